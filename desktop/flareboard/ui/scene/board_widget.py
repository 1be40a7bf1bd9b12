"""Turns the mouse and the keyboard on the board into spaces and pieces."""

from collections.abc import Collection
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QCursor, QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from flareboard.table.state import Space
from flareboard.ui.base import paint
from flareboard.ui.base.widgets.focus import came_by_keys, is_enter
from flareboard.ui.model.layout import Layout
from flareboard.ui.scene.board_scene import BoardScene
from flareboard.ui.scene.camera import Camera
from flareboard.ui.scene.cursor_item import CursorItem
from flareboard.ui.scene.cursor_keys import ARROW_ANGLES, nearest_ahead, next_in_turn
from flareboard.ui.scene.sprite_item import SpriteItem

_CLEAR_OF_WALLS = 0.09
_SIDES_IN_TURN = ("hero", "ally", "enemy", "token")


class BoardHit(NamedTuple):
    """What is under the pointer."""

    space: Space | None = None
    piece: str | None = None


class BoardWidget(Camera):
    pointed = Signal(BoardHit)
    clicked = Signal(BoardHit)
    inspected = Signal(BoardHit)
    lifted = Signal(str)
    dropped = Signal(str, BoardHit)
    menu_requested = Signal(BoardHit, QPoint)

    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene, scene.board_layout.bounds)
        self.board_scene = scene
        self.spot = BoardHit()
        self._pressed_at: QPoint | None = None
        self._held: SpriteItem | None = None
        self._dragging = False
        self.cursor_mark = CursorItem()
        scene.addItem(self.cursor_mark)
        self.setMouseTracking(True)
        self.setAccessibleName("Board")

    @property
    def board_layout(self) -> Layout:
        return self.board_scene.board_layout

    def point_of(self, space: Space) -> QPoint:
        return self.mapFromScene(self.board_layout.centres[space])

    def menu_point(self) -> QPoint:
        """Where on the screen a menu about the spot belongs."""
        if self.cursor_mark.isVisible():
            return self.viewport().mapToGlobal(self.mapFromScene(self.cursor_mark.rect.center()))
        return QCursor.pos()

    def point_at_next_space(self, spaces: Collection[Space], step: int) -> None:
        """In reading order, as the board is turned."""
        points = {space: self.point_of(space) for space in spaces if space in self.board_layout.centres}
        if in_turn := sorted(points, key=lambda space: (points[space].y(), points[space].x())):
            self.setFocus()
            self._put_cursor_on(self._spot_on(next_in_turn(in_turn, self.spot.space, step)))

    def point_at_next_piece(self, step: int) -> None:
        """The heroes come first."""
        sprites = [item.sprite for item in self.board_scene.sprite_items.values() if item.sprite.pieces]
        sprites.sort(key=lambda sprite: (_SIDES_IN_TURN.index(sprite.side), sprite.id))
        centres = self.board_layout.centres
        if spots := [
            BoardHit(sprite.space, sprite.pieces[0]) for sprite in sprites if sprite.space in centres
        ]:
            self.setFocus()
            self._put_cursor_on(next_in_turn(spots, self.spot, step))

    def follow_table(self) -> None:
        """The pieces may have moved from under the pointer or the keyboard's cursor."""
        space, item = self.spot.space, self.board_scene.item_of(self.spot.piece or "")
        if space is None or space not in self.board_layout.centres:
            self.cursor_mark.hide()
            self.spot = BoardHit()
        elif self.cursor_mark.isVisible():
            self._put_cursor_on(self.spot if item and item.sprite.space == space else self._spot_on(space))
        elif item and item.sprite.space != space and not self._dragging:
            is_large = self.board_scene.piece_item_at(self.board_layout.centres[space]) is item
            self.spot = self.spot if is_large else BoardHit(space)

    def turn_by(self, degrees: int) -> None:
        super().turn_by(degrees)
        self.board_scene.turn_to(self.degrees)

    def cancel_drag(self) -> None:
        if self._held:
            self._held.go_home()
        self._pressed_at, self._held, self._dragging = None, None, False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.cancel_drag()
            self._pressed_at = event.position().toPoint()
            self._held = self.board_scene.piece_item_at(self.mapToScene(self._pressed_at))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position = event.position().toPoint()
        self.cursor_mark.hide()
        if self._pressed_at is not None:
            self._drag_to(position, self._pressed_at)
        self._point_at(self._spot_at(position))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._pressed_at is None:
            return
        spot, held, dragged = self._spot_at(event.position().toPoint()), self._held, self._dragging
        self.cancel_drag()
        if not dragged or (held and spot.space == held.sprite.space):
            spot = self._spot_at(event.position().toPoint())
            is_looking = spot.piece and event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            (self.inspected if is_looking else self.clicked).emit(spot)
        elif held:
            self.dropped.emit(held.sprite.pieces[0], spot)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.cancel_drag()
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            self.menu_requested.emit(self._spot_at(event.pos()), event.globalPos())
        else:
            self.menu_requested.emit(self.spot, self.menu_point())

    def leaveEvent(self, event: QEvent) -> None:
        if not self.cursor_mark.isVisible():
            self._point_at(BoardHit())

    def focusInEvent(self, event: QFocusEvent) -> None:
        if came_by_keys(event) and (space := self._starting_space()):
            self._put_cursor_on(self._spot_on(space))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if came_by_keys(event):
            self.cancel_drag()
            self.cursor_mark.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_ANGLES:
            self._step_cursor(ARROW_ANGLES[event.key()])
        elif is_enter(event) and self.spot.space:
            self._enter(lifting=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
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
        elif not self.is_fitted:  # Or a grab that just misses a piece would throw the board out of view.
            self.pan_by(position - last)
            self._pressed_at = position

    def _spot_at(self, position: QPoint) -> BoardHit:
        point = self.mapToScene(position)
        item = None if self._dragging else self.board_scene.piece_item_at(point)
        space = self.board_layout.space_at(point) or (item.sprite.space if item else None)
        return BoardHit(space, item.sprite.pieces[0] if item else None)

    def _point_at(self, spot: BoardHit) -> None:
        if spot != self.spot:
            self.spot = spot
            self.pointed.emit(spot)

    def _spot_on(self, space: Space) -> BoardHit:
        item = self.board_scene.piece_item_on(space)
        return BoardHit(space, item.sprite.pieces[0] if item else None)

    def _starting_space(self) -> Space | None:
        centres = self.board_layout.centres
        active = (item.sprite.space for item in self.board_scene.sprite_items.values() if item.sprite.active)
        return next((space for space in (self.spot.space, *active, *centres) if space in centres), None)

    def _step_cursor(self, angle: int) -> None:
        if start := self._starting_space():
            points = {space: self.point_of(space) for space in self.board_layout.cells}
            self._put_cursor_on(self._spot_on(nearest_ahead(points, self.point_of(start), angle) or start))

    def _put_cursor_on(self, spot: BoardHit) -> None:
        layout, item = self.board_layout, self.board_scene.item_of(spot.piece or "")
        assert spot.space is not None
        frame = QRectF()
        for cell in layout.cells.get(spot.space, ()):
            frame |= cell.boundingRect()
        frame = paint.inset(frame, _CLEAR_OF_WALLS * min(frame.width(), frame.height()))
        if item and not self._held:
            frame = paint.square(item.pos(), item.sprite.size)
        if self._held and self._pressed_at is None:
            self._held.setPos(layout.centres[spot.space])
        self.cursor_mark.frame(frame)
        self.bring_into_view(layout.centres[spot.space])
        self._point_at(spot)

    def _enter(self, *, lifting: bool) -> None:
        """A click. With Shift it picks a piece up, and the next one puts it down."""
        held = self._held
        self.cancel_drag()
        if held:
            if self.spot.space != held.sprite.space:
                self.dropped.emit(held.sprite.pieces[0], BoardHit(self.spot.space))
        elif lifting and (piece := self.spot.piece):
            self.lifted.emit(piece)
            self._held = self.board_scene.item_of(piece)
        else:
            self.clicked.emit(self.spot)
