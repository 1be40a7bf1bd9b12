"""Full screen: a board that reads from across a table, with the prompt and the Checklist in large type."""

from functools import reduce
from operator import or_

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtWidgets import QMainWindow

from flareboard.ui.base import paint
from flareboard.ui.base.sizes import MENU_BAR_HEIGHT
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.checklist_arrows import ChecklistArrows
from flareboard.ui.screens.play.panels.docks import Docks

_PIXELS_PER_FACTOR = 430  # Of the window's height: type is 1.8 times its size at 768, and 2.5 at 1080.
_NUMBERS_GROW = 0.8  # Beside the type.
_ROOM_ROUND_A_FIGURE = 220  # Scene units
_CLEAR_OF_THE_EDGE = 100
_LEAST_FACTOR = 1.3
_NO_LIMIT = 2**24 - 1  # Qt's QWIDGETSIZE_MAX


class FullScreen(QObject):
    def __init__(self, area: BoardArea, docks: Docks, arrows: ChecklistArrows) -> None:
        super().__init__(area)
        self._area, self._docks, self._arrows = area, docks, arrows
        self._frame = QRectF()
        self.is_on = False
        area.controller.changed.connect(self._follow_figures)
        docks.installEventFilter(self)

    def toggle(self) -> None:
        window, self.is_on = self._area.window(), not self.is_on
        if self.is_on:
            self._docks.put_away()
        others, full = (
            window.windowState() & ~Qt.WindowState.WindowFullScreen,
            Qt.WindowState.WindowFullScreen,
        )
        window.setWindowState(others | full if self.is_on else others)
        if isinstance(window, QMainWindow):  # Folded and not hidden, so that its shortcuts still work.
            window.menuBar().setMinimumHeight(0 if self.is_on else MENU_BAR_HEIGHT)
            window.menuBar().setMaximumHeight(0 if self.is_on else _NO_LIMIT)
        self._enlarge()
        if not self.is_on:
            self._docks.bring_back()
        self._frame = QRectF()
        self._area.board.frame(self._area.controller.view.close_up if self.is_on else None)
        self._follow_figures()
        self._area.tell("Esc or F11 leaves full screen." if self.is_on else "")

    def leave(self) -> None:
        if self.is_on:
            self.toggle()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.is_on:
            self._enlarge()
        return False

    def _enlarge(self) -> None:
        controller, factor = self._area.controller, self._area.window().height() / _PIXELS_PER_FACTOR
        if not controller.view.has_map and controller.play.state.settings.way == "screen":
            factor = 0  # There is nothing to copy, and the table has more use for the room.
        factor = max(_LEAST_FACTOR, factor) if self.is_on else 1
        self._docks.enlarge_checklist(factor)
        self._arrows.enlarge(max(1, factor * _NUMBERS_GROW))

    def _follow_figures(self) -> None:
        """Close in on the part of a map that is in play. The view stays still until something leaves it."""
        controller, scene = self._area.controller, self._area.scene
        if not (self.is_on and controller.view.has_map):
            return
        layout = scene.board_layout
        lines = controller.play.state.checklist.open_lines
        spaces = [space for line in lines if not line.older for space in (*line.path, *line.spaces)]
        spaces += self._area.asked_spaces
        sprites = [item.sprite for item in scene.sprite_items.values()]
        points = [QPointF(sprite.x, sprite.y) for sprite in sprites if sprite.side != "token"]
        points += [layout.centres[space] for space in spaces if space in layout.centres]

        def holding_all(side: float) -> QRectF:
            return reduce(or_, (paint.square(point, side) for point in points), QRectF()) & layout.bounds

        if points and not self._frame.contains(holding_all(_CLEAR_OF_THE_EDGE)):
            self._frame = holding_all(_ROOM_ROUND_A_FIGURE)
            self._area.board.frame(self._frame)
