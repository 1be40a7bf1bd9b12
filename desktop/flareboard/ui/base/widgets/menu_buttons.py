"""The buttons at the right of the menu bar."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QMenuBar, QToolButton, QWidget

from flareboard.ui.base.widgets import basic

_ROOM_FOR_MENUS = 250
_GROUP_GAP = 14
_CHANGES_OF_ROOM = (QEvent.Type.Resize, QEvent.Type.ShowToParent, QEvent.Type.HideToParent)


class MenuButtons(QWidget):
    """Where they would crowd the menus out, the buttons lose their words, from the left."""

    def __init__(self, bar: QMenuBar, neighbour: QWidget) -> None:
        super().__init__(bar)
        self._bar, self._neighbour = bar, neighbour
        self._worded: list[QToolButton] = []
        self._row = basic.row(spacing=2, margin=1)
        self.setLayout(self._row)
        bar.installEventFilter(self)
        neighbour.installEventFilter(self)

    def add(self, action: QAction, *, starts_group: bool, worded: bool) -> QToolButton:
        button = basic.tool_button(action, worded=worded)
        button.setIconSize(QSize(15, 15))
        button.setFixedHeight(24)
        self._row.addSpacing(_GROUP_GAP if starts_group else 0)
        self._row.addWidget(button)
        if worded:
            self._worded.append(button)
        return button

    def clear(self) -> None:
        basic.clear(self._row)
        self._worded = []

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        taken = 0 if self._neighbour.isHidden() else self._neighbour.sizeHint().width()
        room = self._bar.width() - _ROOM_FOR_MENUS - taken
        for button in self._worded:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for button in self._worded:
            if self._row.sizeHint().width() > room:
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES_OF_ROOM and not self.isHidden():
            self._fit()
        return False
