"""Looking through a deck without learning its order, and moving its cards by Free hand."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from flareboard.table.events import CardRef
from flareboard.table.free_hand import PILE_NAMES, DiscardUnnamed, MoveCard, ShuffleDeck
from flareboard.table.state import Pile
from flareboard.table.unnamed import UNNAMED, backs
from flareboard.ui.base.cards import READABLE, CardFace
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.card_widget import CardWidget
from flareboard.ui.base.widgets.controls import ComboBox
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.model.unnamed_cards import card_back
from flareboard.ui.screens.play.card_menu import pop_up_card_menu
from flareboard.ui.screens.play.panels.table_dialog import TableDialog

_PILE_TITLES: dict[Pile, str] = {
    "top": "Known, on top",
    "pool": "In the deck, in no order",
    "bottom": "Known, at the bottom",
    "in_play": "In play",
    "discard": "Discards",
    "aside": "Set aside",
}
_WHERE = Qt.ItemDataRole.UserRole


class DeckDialog(TableDialog):
    def __init__(self, controller: MatchController, deck_id: str | None, parent: QWidget) -> None:
        super().__init__(controller, "Decks", parent, (660, 560))
        self._which = ComboBox("Deck")
        for each in controller.match.state.decks:
            kind = controller.play.box.decks[each]
            self._which.addItem(controller.game_art.icon(kind.art or each), kind.name, each)
        self._which.select(deck_id)
        self.search = basic.search_field()
        self.cards = basic.named(QTreeWidget(), "Cards")
        self.cards.setHeaderHidden(True)
        self.cards.setIconSize(QSize(22, 22))
        self._card = CardWidget(controller.game_art, photo_side=READABLE)
        self._move = basic.menu_button("Move this card to")
        self.move_menu = self._move.menu()
        self._which.currentIndexChanged.connect(self.refresh)
        self.search.textChanged.connect(self.refresh)
        self.cards.currentItemChanged.connect(self._show_card)
        self.cards.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.cards.customContextMenuRequested.connect(
            lambda at: self._offer_corrections(self.cards.viewport().mapToGlobal(at))
        )
        self._correct = basic.button(
            "Correct or confirm it",
            lambda: self._offer_corrections(basic.below(self._correct)),
        )
        controller.corrected.connect(self._show_corrected)
        side = basic.column(
            self._card,
            self._correct,
            basic.STRETCH,
            basic.heading("Free hand"),
            self._move,
            basic.button("Shuffle", lambda: self.act(ShuffleDeck(self._deck))),
            basic.button(
                "Shuffle in the discards", lambda: self.act(ShuffleDeck(self._deck, with_discards=True))
            ),
        )
        self.set_content(
            basic.row(basic.column(basic.row(self._which, self.search), self.cards), side, spacing=14)
        )

    @property
    def _deck(self) -> str:
        return str(self._which.currentData())

    def refresh(self) -> None:
        self.cards.clear()
        play = self.controller.play
        for pile, title in _PILE_TITLES.items():
            self._add_group(title, play.state.decks[self._deck].pile(pile), pile, "")
        for piece in play.state.pieces.values():
            held = [held.card for held in (*piece.cards, *backs(piece)) if held.deck == self._deck]
            self._add_group(play.name_of(piece), held, "in_play", piece.id)
        self.cards.expandAll()
        if first := self.cards.topLevelItem(0):
            self.cards.setCurrentItem(first.child(0))

    def _offer_corrections(self, at: QPoint) -> None:
        pop_up_card_menu(self.controller, self, self._card.face, at)

    def _show_corrected(self) -> None:
        """The list stays where it was."""
        place = self.cards.currentIndex()
        group, row = place.parent().row(), place.row()
        self.message.clear()
        self.refresh()
        if (top := self.cards.topLevelItem(group)) and row < top.childCount():
            self.cards.setCurrentItem(top.child(row))

    def _add_group(self, title: str, cards: list[str], pile: Pile, holder: str) -> None:
        controller = self.controller
        group = QTreeWidgetItem([f"{title} ({len(cards)})"])
        group.setFlags(Qt.ItemFlag.ItemIsEnabled)
        for card, copies in Counter(cards).items() if pile == "pool" else [(card, 1) for card in cards]:
            face = self._face(card)
            if self.search.text().casefold() in f"{face.title} {face.text}".casefold():
                item = QTreeWidgetItem(group, [f"{face.title}  ×{copies}" if copies > 1 else face.title])
                item.setIcon(0, controller.game_art.icon(face.art))
                item.setData(0, _WHERE, (card, pile, holder))
        if group.childCount():
            self.cards.addTopLevelItem(group)

    def _face(self, card: str) -> CardFace:
        view, play = self.controller.view, self.controller.play
        return (
            card_back(play, self._deck)
            if card == UNNAMED
            else view.card_face(play, CardRef(self._deck, card))
        )

    def _show_card(self, item: QTreeWidgetItem | None) -> None:
        where = item.data(0, _WHERE) if item else None
        self._move.setEnabled(where is not None)
        self._correct.setEnabled(where is not None and where[0] != UNNAMED)
        self.move_menu.clear()
        if where is None:
            self._card.show_face(None)
            return
        card, source, holder = where
        play = self.controller.play
        self._card.show_face(self._face(card))
        if card == UNNAMED:
            self.move_menu.addAction("The discards", partial(self.act, DiscardUnnamed(holder, self._deck)))
            return
        move = partial(MoveCard, self._deck, card, source, from_holder=holder)
        targets = [(name.capitalize(), move(pile)) for pile, name in PILE_NAMES.items() if pile != "in_play"]
        heroes = [piece for piece in play.state.pieces.values() if play.kind_of(piece).side == "hero"]
        for name, action in [*targets, *((play.name_of(hero), move(to_holder=hero.id)) for hero in heroes)]:
            self.move_menu.addAction(basic.plain_caption(name), partial(self.act, action))
