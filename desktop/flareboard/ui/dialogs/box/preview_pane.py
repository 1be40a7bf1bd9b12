"""The right of My box: the component as a card, and what can be done with it as a whole."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from flareboard.table.components import Component
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CARD_WIDTH
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.card_widget import CardWidget

_SCROLL_BAR = 10


class PreviewPane(QWidget):
    confirmed = Signal()
    reset_requested = Signal()
    apply_requested = Signal()
    versions_requested = Signal()
    form_requested = Signal()

    def __init__(self, game_art: GameArt) -> None:
        super().__init__()
        self.card = CardWidget(game_art)
        self._more = basic.button("Picture and more…", self.form_requested.emit)
        tip = "Mark what is our stand-in as checked against your box."
        self._confirm = basic.button("Mine is the same", self.confirmed.emit, tip=tip)
        self._reset = basic.button("", self.reset_requested.emit)
        self._versions = basic.button("Earlier versions of it…", self.versions_requested.emit)
        self._note = basic.label("The game in progress has a different copy of this.", 12, "muted")
        self._apply = basic.button("Apply to this game", self.apply_requested.emit)
        self.setFixedWidth(CARD_WIDTH + _SCROLL_BAR)
        self._offers = self._more, self._versions, self._confirm, self._reset, self._note, self._apply
        content = basic.container(basic.column(self.card, *self._offers, basic.STRETCH))
        content.setFixedWidth(CARD_WIDTH)
        self.setLayout(basic.column(basic.scroll_area(content)))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)  # A tall card scrolls.

    def clear(self) -> None:
        self.card.show_face(None)
        for widget in self._offers:
            widget.hide()

    def offer(
        self, component: Component, shipped: Component | None, *, can_apply: bool, in_table: bool
    ) -> None:
        self._more.setVisible(in_table)
        self._versions.show()
        self._confirm.setVisible(component.has_stand_ins)
        self._reset.setVisible(component != shipped)
        self._reset.setText("Remove it" if shipped is None else "Reset it")
        self._note.setVisible(can_apply)
        self._apply.setVisible(can_apply)
