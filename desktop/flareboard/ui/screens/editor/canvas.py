"""The editor's graphics view. It forwards the mouse and the arrow keys to the current tool."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QPolygonF
from PySide6.QtWidgets import QApplication, QGraphicsScene

from flareboard.table.state import Space
from flareboard.tools.editing.groups import Group
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.focus import ARROWS, is_enter
from flareboard.ui.scene.board_scene import MarkLayers
from flareboard.ui.scene.camera import Camera
from flareboard.ui.scene.paint_guard import guarded
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.highlights import cells_of, highlight
from flareboard.ui.screens.editor.map_item import MapItem
from flareboard.ui.screens.editor.tools.place import PlaceTool
from flareboard.ui.screens.editor.tools.select import SelectTool
from flareboard.ui.screens.editor.tools.tool import GroupTransform, Tool

_FURTHEST_NUDGE = 4
_ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class MapCanvas(Camera):
    pointed = Signal()
    tool_changed = Signal()
    menu_requested = Signal(QPoint)

    gutter = 0

    def __init__(self, controller: EditorController) -> None:
        scene, map_item = QGraphicsScene(), MapItem(controller)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        scene.addItem(map_item)
        super().__init__(scene, map_item.boundingRect())
        scene.setParent(self)
        self.controller = controller
        self.tool: Tool = SelectTool(controller)
        self.overlays = MarkLayers(scene, 0)
        self.spotlit: Sequence[Space] = ()
        self._map_item = map_item
        self._pressed_at: QPoint | None = None
        self._dragged_to: QPointF | None = None
        self.setMouseTracking(True)
        self.setAcceptDrops(False)  # Files are for the window.
        self.setAccessibleName("Map")
        for signal in (controller.document_changed, controller.box_changed, controller.picture_changed):
            signal.connect(self._sync)
        controller.selection_changed.connect(self._refresh)
        controller.tool_finished.connect(lambda: self.use(SelectTool(controller)))
        controller.flags_changed.connect(self._refresh)

    def use(self, tool: Tool) -> None:
        self.cancel_gesture()
        tool.pointer, self.tool = self.tool.pointer, tool
        if not isinstance(tool, SelectTool):
            self.controller.select([])
        self.tool_changed.emit()
        self._refresh()

    def cancel_gesture(self) -> bool:
        was_pressed = self._pressed_at is not None
        self._pressed_at = self._dragged_to = None
        self.tool.cancel()
        self._refresh()
        return was_pressed

    def reorient(self, verb: str, transform: GroupTransform) -> None:
        """Turn or flip what is being placed or dragged, or else the selection."""
        if not self.tool.reorient(transform) and self.controller.selection.items:
            self.controller.rearrange(verb, self._nudged_onto_board(transform(self.controller.selection)))
        self._refresh()

    def turn(self, steps: int) -> None:
        self.reorient("Turn", lambda group: group.turned(self.controller.kit, steps))

    def point_at(self, position: QPointF | None) -> None:
        self.tool.pointer = position
        self._refresh()

    def position_of(self, on_screen: QPoint) -> QPointF | None:
        """Where in the scene a point of the screen is, if it is over the map."""
        local = self.viewport().mapFromGlobal(on_screen)
        return self.mapToScene(local) if self.viewport().rect().contains(local) else None

    def spotlight(self, spaces: Sequence[Space]) -> None:
        self.spotlit = spaces
        for cell in self._cells(spaces)[:1]:
            self.bring_into_view(cell.boundingRect().center())
        self._refresh()

    # Qt's events

    @guarded
    def drawForeground(self, painter: QPainter, _: QRectF | QRect) -> None:
        controller = self.controller
        painter.setRenderHints(paint.SMOOTH)
        flagged = self._cells(controller.flagged.spaces if controller.flagged else ())
        highlight(painter, flagged, theme.WARNING, 40, 1.5)
        selected = cells_of(controller.renderer, controller.selection.items)
        highlight(painter, selected, controller.game_art.accent, 45, 2.5)
        highlight(painter, self._cells(self.spotlit), theme.BAD, 70, 3)
        self.tool.paint(painter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at, self.spotlit = event.position().toPoint(), ()
            position = self.mapToScene(self._pressed_at)
            self.tool.press(position, adding=bool(event.modifiers() & _ADDING))
            self.point_at(position)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        local = event.position().toPoint()
        position = self.mapToScene(local)
        if (pressed := self._pressed_at) is not None:
            is_drag = (local - pressed).manhattanLength() >= QApplication.startDragDistance()
            if self._dragged_to is None and is_drag:
                self._dragged_to = self.mapToScene(pressed)
            if self._dragged_to is not None:
                self.tool.drag(self._dragged_to, position)
                self._dragged_to = position
        self.point_at(position)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._pressed_at is not None:
            self._pressed_at = self._dragged_to = None
            self.tool.release(self.mapToScene(event.position().toPoint()))
            self._refresh()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if isinstance(self.tool, PlaceTool):
            self.turn(1)
            return
        self.use(SelectTool(self.controller))
        under = self.tool.items_under(self.mapToScene(event.pos()))
        if not any(item in self.controller.selection.items for item in under):
            self.controller.select(under[:1])
        self.menu_requested.emit(event.globalPos())

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pointer = self.tool.pointer
        if event.key() in ARROWS:
            self.cancel_gesture()
            self._step(*ARROWS[event.key()])
        elif is_enter(event) and pointer is not None:
            self.cancel_gesture()
            self.tool.press(pointer, adding=bool(event.modifiers() & _ADDING))
            self.tool.release(pointer)
            self._refresh()
        else:
            event.ignore()

    def _step(self, across: int, down: int) -> None:
        """Move the selection if there is one, and else the pointer."""
        controller, renderer = self.controller, self.controller.renderer
        if controller.selection.items:
            controller.rearrange(
                "Move", controller.selection.shifted(renderer.step(controller.selection, across, down))
            )
            return
        held = self.tool.group if isinstance(self.tool, PlaceTool) else Group()
        start = self._map_item.boundingRect().center() if self.tool.pointer is None else self.tool.pointer
        held = held.held_at(renderer.snap(start, held))
        position = renderer.centre(held.shifted(renderer.step(held, across, down)).grip)
        if self._map_item.boundingRect().contains(position):
            self.bring_into_view(position)
            self.point_at(position)

    def _nudged_onto_board(self, group: Group) -> Group:
        """One thing that has been turned over the edge steps back, or it could be turned no further."""
        renderer, nudged = self.controller.renderer, [group]
        for _ in range(_FURTHEST_NUDGE if len(group.items) == 1 else 0):
            if fitting := next((each for each in nudged if self.tool.fits(each.items)), None):
                return fitting
            nudged = [each.shifted(renderer.step(each, *way)) for each in nudged for way in ARROWS.values()]
        return group

    def _cells(self, spaces: Sequence[Space]) -> list[QPolygonF]:
        points = (self.controller.kit.point_of(space) for space in spaces)
        return [self.controller.renderer.cell(point) for point in points if point is not None]

    def _sync(self) -> None:
        self._map_item.sync()
        self.set_bounds(self._map_item.boundingRect())
        self.spotlit = ()

    def _refresh(self) -> None:
        self.controller.is_in_gesture = self._pressed_at is not None
        if (marks := self.tool.marks()) or self.overlays.marks:
            self.overlays.set_marks(marks, self.controller.board_layout)
        self.viewport().update()
        self.pointed.emit()
