"""A strip above the table, for news that must not be missed and must not stop play."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from flareboard.ui.base.widgets import basic


class Banner(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = ""
        self._row = basic.row()
        self._row.setContentsMargins(12, 6, 12, 6)
        self.setLayout(self._row)
        self.setProperty("role", "banner")
        self.hide()

    def say(self, heading: str, text: str, buttons: Mapping[str, Callable[[], object]]) -> None:
        if text == self.text:
            return
        self.dismiss()
        self.text = text
        self._row.addWidget(basic.label(heading, 14, bold=True, wrap=False))
        self._row.addSpacing(6)
        self._row.addWidget(basic.label(text, 12), stretch=1)
        for name, pressed in buttons.items():
            self._row.addWidget(button := basic.button(name, pressed))
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the board.
        self.show()

    def dismiss(self) -> None:
        self.text = ""
        basic.clear(self._row)
        self.hide()
