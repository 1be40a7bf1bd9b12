"""The menus of all that Free hand can do to a space, and to the table."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QWidget

from flareboard.table import free_hand
from flareboard.table.components import Side
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction
from flareboard.ui.base.art import die_art
from flareboard.ui.base.cards import CardFace
from flareboard.ui.base.widgets.basic import plain_caption
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.screens.play.card_menu import components_of
from flareboard.ui.screens.play.panels.deck_dialog import DeckDialog
from flareboard.ui.screens.play.panels.piece_dialog import PieceDialog
from flareboard.ui.screens.play.panels.track_dialog import TrackDialog

_PLACEABLE: dict[Side, str] = {"enemy": "Place an enemy", "ally": "Place an ally", "token": "Place a token"}
_ENDINGS = [
    ("Won", "icons/trophy", free_hand.EndGame(won=True)),
    ("Lost", "icons/skull", free_hand.EndGame(won=False)),
]
_PIECES_LISTED = 12
_TOPMOST_FIRST: tuple[Side, ...] = ("enemy", "hero", "ally", "token")


class FreeHandMenu(QMenu):
    def __init__(self, controller: MatchController, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self._owner = parent
        self.aboutToHide.connect(self.deleteLater)

    def pop_up_for(self, spot: BoardHit, at: QPoint, drawn: CardFace | None = None) -> None:
        """It starts with the corrections for what lies there, and for the card that was just drawn."""
        play, view = self._controller.play, self._controller.view
        clicked = [view.piece_card(play, piece)] if (piece := play.state.pieces.get(spot.piece or "")) else []
        lying = view.space_card(play, spot.space) if spot.space else None
        others = [play.kind_of(each) for each in play.state.pieces_at(spot.space)] if spot.space else []
        self._controller.menu_opening.emit(
            self, [*components_of(*clicked, lying), *others, *components_of(drawn)]
        )
        if spot.space:
            self._add_space(spot.space, spot.piece)
        elif spot.piece:
            self._add_piece(self._controller.play.piece(spot.piece))
        self.popup(at)

    def pop_up_for_table(self, at: QPoint) -> None:
        controller, owner, box = self._controller, self._owner, self._controller.play.box
        for label, art, dialog in (
            ("Pieces…", "icons/heart", partial(PieceDialog, controller, None, owner)),
            ("Decks…", "icons/cards", partial(DeckDialog, controller, None, owner)),
            ("Tracks…", "icons/flag", partial(TrackDialog, controller, owner)),
        ):
            entry = self.addAction(controller.game_art.icon(art), label)
            entry.triggered.connect(lambda _=False, dialog=dialog: dialog().open())
        dice = [(die.name, die_art(box, i), free_hand.RollDice((i,))) for i, die in box.dice.items()]
        self._add_list("Roll a die", dice)
        self._add_list("End the game", _ENDINGS)
        self.popup(at - QPoint(0, self.sizeHint().height()))

    def _add_space(self, space: Space, clicked: str | None) -> None:
        controller = self._controller
        heading = f"Free hand on {controller.view.space_name(controller.play, space)}"
        self.addAction(plain_caption(heading)).setEnabled(False)
        there = [
            each for each in controller.play.state.pieces.values() if each.at == space or each.id == clicked
        ]
        alike = {(piece.kind, piece.health): piece for piece in there}
        pieces = sorted(
            alike.values(), key=lambda each: _TOPMOST_FIRST.index(controller.play.kind_of(each).side)
        )
        offers = list(controller.view.free_hand_offers(controller.play, space))
        for piece in pieces[:_PIECES_LISTED]:
            self._add_piece(piece, [offer.action for offer in offers])
        self.addSeparator()
        if controller.view.places_pieces:
            self._add_placements(space)
        if space in controller.match.state.terrain:
            terrains = controller.play.box.terrains.items()
            self._add_list(
                "Change the space", [(t.name, "", free_hand.ChangeSpace(space, i)) for i, t in terrains]
            )
        for offer in offers:
            self._add(self, offer.label, offer.art, offer.action)

    def _add_piece(self, piece: Piece, offered: Sequence[AnyAction] = ()) -> None:
        """Without what is `offered` for its space already."""
        kind, game_art = self._controller.play.kind_of(piece), self._controller.game_art
        if kind.side != "token" or piece.counters or piece.cards:
            icon = game_art.icon(game_art.of_kind(piece.kind, kind))
            edit = self.addAction(icon, plain_caption(f"Edit {kind.name}…"))
            edit.triggered.connect(lambda: PieceDialog(self._controller, piece.id, self._owner).open())
        if removal := self._controller.view.removal(self._controller.play, piece):
            self._add(self, f"Remove {kind.name}", "icons/trash", removal)
        for offer in self._controller.view.piece_offers(self._controller.play, piece):
            if offer.action not in offered:
                self._add(self, offer.label, offer.art, offer.action)

    def _add_placements(self, space: Space) -> None:
        art_of = self._controller.game_art.of_kind
        for side, title in _PLACEABLE.items():
            kinds = [
                (i, kind) for i, kind in self._controller.play.box.piece_kinds.items() if kind.side == side
            ]
            self._add_list(title, [(k.name, art_of(i, k), free_hand.PlacePiece(i, space)) for i, k in kinds])

    def _add_list(self, title: str, entries: Sequence[tuple[str, str, AnyAction]]) -> None:
        if entries:
            menu = self.addMenu(title)
            menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
            for entry in entries:
                self._add(menu, *entry)

    def _add(self, menu: QMenu, label: str, art: str, action: AnyAction) -> None:
        entry = menu.addAction(plain_caption(label))
        if art:
            entry.setIcon(self._controller.game_art.icon(art))
        entry.triggered.connect(lambda: self._controller.act(action))
