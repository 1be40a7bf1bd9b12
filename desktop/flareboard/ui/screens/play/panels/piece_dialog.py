"""Free hand for one piece: its health, counters, conditions and cards."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QWidget

from flareboard.table import free_hand
from flareboard.table.state import Held, Piece
from flareboard.ui.base.cards import READABLE
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.card_widget import CardWidget
from flareboard.ui.base.widgets.controls import ComboBox
from flareboard.ui.base.widgets.flow import FlowWidget
from flareboard.ui.base.widgets.input_guard import allow_repeats
from flareboard.ui.model.dashboards import Setter
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.panels.table_dialog import TableDialog

_FACINGS = 6


class PieceDialog(TableDialog):
    def __init__(self, controller: MatchController, piece_id: str | None, parent: QWidget) -> None:
        super().__init__(controller, "Pieces", parent, (780, 520))
        play = controller.play
        self._which = ComboBox("Piece")
        for piece in sorted(play.state.pieces.values(), key=lambda piece: play.kind_of(piece).side != "hero"):
            kind = play.kind_of(piece)
            if kind.side != "token" or piece.counters or piece.cards or piece.id == piece_id:
                place = f" ({piece.at})" if piece.at else ""
                icon = controller.game_art.icon(controller.game_art.of_kind(piece.kind, kind))
                self._which.addItem(icon, kind.name + place, piece.id)
        self._which.select(piece_id)
        self._which.currentIndexChanged.connect(self.refresh)
        self._card = CardWidget(controller.game_art, photo_side=READABLE)
        self._rows = basic.column(spacing=4)
        fields = basic.column(self._which, basic.scroll_area(self._rows))
        self.set_content(basic.row(basic.column(self._card, basic.STRETCH), fields, spacing=14))

    def refresh(self) -> None:
        basic.clear(self._rows)
        piece = self.controller.match.state.pieces.get(self._which.currentData())
        self._card.show_face(self.controller.view.piece_card(self.controller.play, piece) if piece else None)
        if piece is None:
            self._rows.addWidget(basic.label("That piece has left the game.", role="muted"))
        else:
            self._add_figures(piece)
            self._add_conditions(piece)
            if piece.cards:
                self._rows.addWidget(basic.heading("Cards, and the tokens on them"))
            for index, held in enumerate(piece.cards):
                self._rows.addLayout(self._card_row(piece, index, held))
        self._rows.addStretch()

    def _add_figures(self, piece: Piece) -> None:
        meters = self.controller.view.figures(self.controller.play, piece)
        game_words = {meter.setter: meter.label for meter in meters}  # Such as "Armor" and "XP".

        def add(name: str, value: int, setter: Setter) -> None:
            self._rows.addLayout(self.stepper(game_words.get(setter, name), value, setter))

        if piece.health is not None:
            add("Health", piece.health, Setter(free_hand.SetHealth, piece.id))
        for counter, value in piece.counters.items():
            name = counter.replace("-", " ").capitalize()
            add(name, value, Setter(free_hand.SetCounter, piece.id, counter))
        if piece.facing is not None:
            turn = partial(self.act, free_hand.TurnPiece(piece.id, (piece.facing + 1) % _FACINGS))
            self._rows.addWidget(
                allow_repeats(basic.button("Turn", turn, icon=self.controller.game_art.icon("rotate")))
            )

    def _add_conditions(self, piece: Piece) -> None:
        boxes = []
        play = self.controller.play
        for condition_id in self.controller.view.conditions_for(play, piece):
            condition, present = play.box.conditions[condition_id], condition_id in piece.conditions
            box = QCheckBox(basic.plain_caption(condition.name))
            box.setChecked(present)
            box.setToolTip(basic.plain_tip(condition.text))
            toggle = free_hand.SetCondition(piece.id, condition_id, not present)
            box.clicked.connect(lambda _, action=toggle: self.act(action))
            boxes.append(box)
        if boxes:
            self._rows.addWidget(basic.heading("Conditions"))
            self._rows.addWidget(FlowWidget(boxes, gap=10))

    def _card_row(self, piece: Piece, index: int, held: Held) -> QHBoxLayout:
        name = self.controller.play.box.card(held.deck, held.card).name
        set_tokens = partial(free_hand.SetCardTokens, piece.id, index)
        line = self.stepper(name, held.tokens, lambda tokens: set_tokens(tokens, held.turned))
        flip = partial(self.act, set_tokens(held.tokens, not held.turned))
        line.addWidget(turn := basic.button("Turn back" if held.turned else "Turn over", flip))
        turn.setMinimumWidth(104)  # The same for both captions, so that the columns line up.
        discard = free_hand.MoveCard(held.deck, held.card, from_holder=piece.id)
        line.addWidget(basic.button("Discard", partial(self.act, discard)))
        return line
