"""Turns the mouse and the arrow keys on the board into spaces and pieces."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from flareboard.table.state import Space
from flareboard.ui.scene.board_scene import BoardScene
from flareboard.ui.scene.camera import Camera
from flareboard.ui.scene.sprite_item import SpriteItem

_ARROW_ANGLES: dict[int, int] = {
    Qt.Key.Key_Right: 0,
    Qt.Key.Key_Up: 89,
    Qt.Key.Key_Left: 180,
    Qt.Key.Key_Down: 269,
}
_WIDEST_ARROW_MISS = 50  # Degrees


class Spot(NamedTuple):
    """What is under the pointer."""

    space: Space | None = None
    piece: str | None = None


class BoardWidget(Camera):
    pointed = Signal(Spot)
    clicked = Signal(Spot)
    lifted = Signal(str)
    dropped = Signal(str, Spot)
    menu_wanted = Signal(Spot, QPoint)

    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene, scene.board_layout.bounds)
        self.board = scene
        self.spot = Spot()
        self._pressed_at: QPoint | None = None
        self._held: SpriteItem | None = None
        self._dragging = False
        self.setMouseTracking(True)
        self.setAccessibleName("Board")

    def point_of(self, space: Space) -> QPoint:
        return self.mapFromScene(self.board.board_layout.centres[space])

    def turn_by(self, degrees: int) -> None:
        super().turn_by(degrees)
        self.board.turn_to(self.degrees)

    def cancel_drag(self) -> None:
        if self._held:
            self._held.go_home()
        self._pressed_at, self._held, self._dragging = None, None, False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = event.position().toPoint()
            self._held = self.board.piece_item_at(self.mapToScene(self._pressed_at))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position = event.position().toPoint()
        if self._pressed_at is not None:
            self._drag_to(position, self._pressed_at)
        self._point_at(self._spot_at(position))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._pressed_at is None:
            return
        spot, held, dragged = self._spot_at(event.position().toPoint()), self._held, self._dragging
        self.cancel_drag()
        if not dragged or (held and spot.space == held.sprite.space):
            self.clicked.emit(self._spot_at(event.position().toPoint()))
        elif held:
            self.dropped.emit(held.sprite.pieces[0], spot)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.cancel_drag()
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        self.menu_wanted.emit(self._spot_at(event.pos()) if by_mouse else self.spot, event.globalPos())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(Spot())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROW_ANGLES:
            self._step_cursor(_ARROW_ANGLES[event.key()])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.spot.space:
            self.clicked.emit(self.spot)
        else:
            event.ignore()

    def _drag_to(self, position: QPoint, last: QPoint) -> None:
        if not self._dragging:
            if (position - last).manhattanLength() < QApplication.startDragDistance():
                return
            self._dragging = True
            if self._held:
                self.lifted.emit(self._held.sprite.pieces[0])
        if self._held:
            self._held.setPos(self.mapToScene(position))
        else:
            self.pan_by(position - last)
            self._pressed_at = position

    def _spot_at(self, position: QPoint) -> Spot:
        point = self.mapToScene(position)
        item = None if self._dragging else self.board.piece_item_at(point)
        space = self.board.board_layout.space_at(point) or (item.sprite.space if item else None)
        return Spot(space, item.sprite.pieces[0] if item else None)

    def _point_at(self, spot: Spot) -> None:
        if spot != self.spot:
            self.spot = spot
            self.pointed.emit(spot)

    def _step_cursor(self, angle: int) -> None:
        """Point at the nearest space in an arrow key's direction, starting from the active piece."""
        centres = self.board.board_layout.centres
        active = (item.sprite.space for item in self.board.sprite_items.values() if item.sprite.active)
        start = self.spot.space or next(active, None) or next(iter(centres), None)
        if start not in centres:
            return
        ahead = {}
        for space in self.board.board_layout.cells:
            step = QLineF(self.point_of(start), self.point_of(space))
            miss = abs((step.angle() - angle + 180) % 360 - 180)
            if space != start and miss < _WIDEST_ARROW_MISS:
                ahead[space] = step.length() * (1 + miss / 90)
        space = min(ahead, key=ahead.__getitem__, default=start)
        item = self.board.piece_item_on(space)
        self.bring_into_view(centres[space])
        self._point_at(Spot(space, item.sprite.pieces[0] if item else None))
