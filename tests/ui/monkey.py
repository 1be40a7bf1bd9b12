"""Seeded random clicks, drags and keys, sent to whichever window is on top as the desktop would send them."""

from PySide6.QtCore import QPoint, Qt, QThread, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QGraphicsView, QMenu, QWidget

from flareboard.ui.base.widgets.painted_panel import PaintedPanel
from flareboard.ui.screens.play.screen import PlayScreen
from tests.ui import desktop

Key, Modifier = Qt.Key, Qt.KeyboardModifier
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN_KEYS = [
    *(Key(ord(character)) for character in "1234567890ABCDEEEEFGHMNPRSTX.,[]<&/+- "),
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown),
    *(Key.Key_Home, Key.Key_End, Key.Key_Delete, Key.Key_Backspace, Key.Key_Menu, Key.Key_F5),
    *(Key.Key_Return, Key.Key_Escape, Key.Key_Tab) * 4,
]
STROKES = [
    *((key, Modifier.NoModifier) for key in PLAIN_KEYS),
    *((Key(ord(character)), Modifier.ControlModifier) for character in "ZZZYYRACVXSFT0=-"),
    *((key, Modifier.ShiftModifier) for key in (Key.Key_Return, Key.Key_Backtab, Key.Key_R)),
]
LEAVES_THE_SCREEN = ("Home", "Quit", "Close the editor")


class Monkey:
    def __init__(self, window, rng):
        self.window, self.rng = window, rng
        self._nudge = QTimer(window)
        self._nudge.timeout.connect(self._go_on_while_waiting)
        self._nudge.start()

    def _go_on_while_waiting(self):
        """A button's menu keeps the click that opened it waiting, in an event loop of its own."""
        if QThread.currentThread().loopLevel():
            self.do_something()

    @property
    def top(self):
        popup = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        return popup or next(iter(desktop.dialogs()), self.window)

    def do_something(self):
        """Returns the name of what it did."""
        if isinstance(self.top, QMenu):
            weights = {self.pick_from_menu: 8, self.key: 1, self.close: 1}
        elif self.top is not self.window:
            weights = {self.press_button: 5, self.click_anywhere: 5, self.key: 5, self.drag: 1, self.close: 2}
        else:
            weights = {self.key: 28, self.press_button: 20, self.click_board: 24, self.drag: 10}
            weights |= {self.click_panel: 6, self.click_anywhere: 7, self.command: 4, self.resize: 1}
        deed = self.rng.choices(list(weights), list(weights.values()))[0]
        deed()
        return deed.__name__

    def key(self):
        top = self.top
        if not top.isActiveWindow() and not QApplication.activePopupWidget():
            top.activateWindow()
            QApplication.processEvents()
        self._send(QTest.keyClick, *self.rng.choice(STROKES))

    def press_button(self):
        button = self._any(QAbstractButton)
        self._click(button.mapTo(self.top, button.rect().center()) if button else self._anywhere())

    def click_anywhere(self):
        self._click(self._anywhere(), self.rng.choice((LEFT, LEFT, LEFT, RIGHT)))

    def click_board(self):
        self._click(self._on_board(), RIGHT if self.rng.random() < 0.05 else LEFT)

    def click_panel(self):
        panel = self._any(PaintedPanel)
        if panel and panel.hotspots:
            rect = self.rng.choice(panel.hotspots).rect
            along = QPoint(round(rect.x() + self.rng.random() * rect.width()), round(rect.center().y()))
            self._click(panel.mapTo(self.top, along))
        else:
            self.click_anywhere()

    def drag(self):
        """Now and then a key is pressed half way."""
        top, end = self.top, self._on_board()
        start = self._on_piece() if self.rng.random() < 0.7 else self._anywhere()
        QTest.mousePress(top.windowHandle(), LEFT, pos=start)
        QTest.mouseMove(top.windowHandle(), (start + end) / 2)
        if self.rng.random() < 0.4:
            self.key()
        self._send(QTest.mouseMove, end)
        self._send(QTest.mouseRelease, LEFT, pos=end)

    def command(self):
        actions = [each for each in desktop.menu_actions(self.window) if each.text() not in LEAVES_THE_SCREEN]
        self.rng.choice(actions).trigger()

    def pick_from_menu(self):
        menu = self.top
        if actions := [action for action in menu.actions() if action.isEnabled() and action.text()]:
            self._click(menu.actionGeometry(self.rng.choice(actions)).center())
        else:
            menu.close()

    def close(self):
        self.top.close()

    def resize(self):
        self.window.resize(self.rng.randrange(1000, 1500), self.rng.randrange(500, 900))

    def _click(self, point, button=LEFT):
        self._send(QTest.mouseMove, point)
        self._send(QTest.mouseClick, button, pos=point)

    def _send(self, event, *details, **named):
        top = self.top  # PySide drops a handle together with the last name for a widget that Qt made.
        event(top.windowHandle(), *details, **named)

    def _any(self, kind):
        top = self.top
        shown = [
            each
            for each in top.findChildren(kind)
            if each.window() is top and not each.visibleRegion().isEmpty()
        ]
        return self.rng.choice(shown) if shown else None

    def _within(self, widget):
        shown = widget.visibleRegion().boundingRect()
        offset = QPoint(*(self.rng.randrange(1, max(2, side)) for side in shown.size().toTuple()))
        return widget.mapTo(self.top, shown.topLeft() + offset)

    def _anywhere(self):
        return self._within(self._any(QWidget) or self.top)

    @property
    def _table(self):
        screen = self.window.current_screen
        return screen if isinstance(screen, PlayScreen) else None

    def _on_board(self):
        table = self._table
        if table and self.top is self.window and self.rng.random() < 0.6:
            board, spaces = table.board_area.board, table.board_area.scene.board_layout.centres
            if lit := sorted(space for space in table.tool_manager.tool.targets() if space in spaces):
                return board.mapTo(self.window, board.point_of(self.rng.choice(lit)))
        views = [view for view in self.top.findChildren(QGraphicsView) if view.isVisible()]
        return self._within(views[0].viewport() if views else self.top)

    def _on_piece(self):
        table = self._table
        if (
            table
            and self.top is self.window
            and (items := list(table.board_area.scene.sprite_items.values()))
        ):
            board = table.board_area.board
            return board.mapTo(self.window, board.mapFromScene(self.rng.choice(items).pos()))
        return self._on_board()
