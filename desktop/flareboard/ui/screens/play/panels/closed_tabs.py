"""Closing a panel, and the way back: a tab for each closed one, down the window's edge."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QDockWidget, QToolBar, QWidget

from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.screens.play.panels.panel import PADDING

_THICKNESS, _PADDING = 22, 12


def title_bar(dock: QDockWidget, height: int) -> QWidget:
    title = basic.heading(dock.windowTitle())
    title.setIndent(PADDING)
    title.setFixedHeight(height)
    closing = basic.action("×", dock, dock.toggleViewAction().trigger)
    closing.setToolTip("Close. A tab at the window's edge brings it back.")
    button = basic.named(basic.tool_button(closing), f"Close {dock.windowTitle()}")
    button.setProperty("role", "close")
    button.setFixedSize(height, height)
    return basic.container(basic.row(title, button, spacing=0))


class _Tab(QAbstractButton):
    def __init__(self, dock: QDockWidget) -> None:
        super().__init__()
        self._title = dock.windowTitle()
        self.setAccessibleName(f"Show {self._title}")
        self.setToolTip(self.accessibleName())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedSize(_THICKNESS, round(paint.text_width(self._title, theme.font(12))) + 2 * _PADDING)
        self.clicked.connect(dock.toggleViewAction().trigger)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smoothly(self) as painter:
            painter.translate(self.width(), 0)
            painter.rotate(90)
            face = paint.inset(QRectF(0, 0, self.height(), self.width()), 1)
            is_lit = self.underMouse() or self.hasFocus()
            paint.plate(painter, face, theme.LINE, theme.TEXT if is_lit else theme.FAINT, radius=5)
            paint.line(painter, face, self._title, theme.font(12), align=paint.CENTRE)


class ClosedTabs(QToolBar):
    def __init__(self, docks: Iterable[QDockWidget]) -> None:
        super().__init__("Closed panels")
        self.setObjectName("closed-panels")
        self.setMovable(False)
        self.toggleViewAction().setVisible(False)
        self._tabs = {dock: self.addWidget(_Tab(dock)) for dock in docks}
        self.hide()

    def show_for(self, closed: list[QDockWidget]) -> None:
        for dock, tab in self._tabs.items():
            tab.setVisible(dock in closed)
        self.setVisible(bool(closed))
