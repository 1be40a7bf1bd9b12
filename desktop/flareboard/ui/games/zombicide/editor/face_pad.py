"""Drawing a tile face: its walls and doors, its Zones and their floors."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QMenu, QWidget

from flareboard.board.zone_plan import Border, Cell, Edge
from flareboard.games.zombicide.components import ROOMS, Terrain
from flareboard.games.zombicide.editor import points
from flareboard.games.zombicide.editor.sketch import BORDERS, CELLS, Sketch, is_on_rim
from flareboard.games.zombicide.floor import face_plan
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.sizes import fit_transform
from flareboard.ui.base.widgets.cached_widget import drawn_picture
from flareboard.ui.base.widgets.input_guard import allow_repeats
from flareboard.ui.games.zombicide.editor.geometry import border_near, cell_near, centre_of, shape_at
from flareboard.ui.games.zombicide.geometry import TILE, border_line
from flareboard.ui.games.zombicide.terrain import paint_face
from flareboard.ui.games.zombicide.walls import paint_face_walls
from flareboard.ui.screens.editor.highlights import highlight

HOW_TO_DRAW = (
    "Click an edge to go through wall, opening and door; right-click it for an airlock and more. Click a "
    "cell to give it the chosen floor. Drag across cells to make them one Zone."
)
_MARGIN = 44
_BORDER_REACH = 38
_PICTURE_OPACITY = 0.85
_EDGE_NAMES = {Edge.WALL: "Wall", Edge.OPEN: "Opening", Edge.OPEN_DOOR: "Door", Edge.AIRLOCK: "Airlock"}


class FacePad(QWidget):
    changed = Signal()
    stroke_ended = Signal()

    def __init__(self, game_art: GameArt, sketch: Sketch, picture: QImage | None) -> None:
        super().__init__()
        self.sketch = sketch
        self.floor: Terrain = "room"
        self._game_art, self._picture = game_art, picture
        self._painted: QPixmap | None = None
        self._pointer: QPointF | None = None
        self._last_cell: Cell | None = None  # Of a drag that joins cells.
        self._was_room = False
        allow_repeats(self)  # Clicks on a border go through its kinds.
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # Or Ctrl+Z would go to the field last typed in.
        self.setMinimumSize(300, 300)
        self.setAccessibleName("Tile face")

    def position_of(self, place: Cell | Border) -> QPointF:
        point = points.point_of_cell(place) if isinstance(place, Cell) else points.point_of_border(place)
        return self._to_widget().map(centre_of(point))

    def set_picture(self, picture: QImage | None) -> None:
        self._picture, self._painted = picture, None
        self.update()

    def redraw(self) -> None:
        self._painted = None
        self.update()
        self.changed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painted = self._painted or drawn_picture(
            self.size(), self.devicePixelRatioF(), self._paint_face
        )
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._painted)
            painter.setRenderHints(paint.SMOOTH)
            painter.setTransform(self._to_widget())
            if border := self._border():
                highlight(painter, [shape_at(points.point_of_border(border))], self._game_art.accent, 60)
            elif cell := self._cell():
                zone = [shape_at(points.point_of_cell(each)) for each in self.sketch.zone_of(cell)]
                highlight(painter, zone, self._game_art.accent, 25)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._painted = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())
        if event.button() == Qt.MouseButton.LeftButton:
            border = self._border()
            self._last_cell = None if border else self._cell()
            self._was_room = self._last_cell is not None and self.sketch.kinds[self._last_cell] in ROOMS
            if border:
                self.sketch.cycle(border)
                self.redraw()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())
        cell = None if self._border() else self._cell()
        if self._last_cell and cell and cell != self._last_cell:
            self.sketch.paint(self._last_cell, self.floor)
            self.sketch.join(self._last_cell, cell)
            self._last_cell = cell
            self.redraw()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._last_cell:
            self.sketch.paint(self._last_cell, self.floor)
            if self.floor in ROOMS and not self._was_room:
                self.sketch.wall_in(self._last_cell)
            self._last_cell = None
            self.redraw()
        self.stroke_ended.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._point_at(QPointF(event.pos()))
        if border := self._border():
            menu = QMenu(self)
            menu.aboutToHide.connect(menu.deleteLater)
            joined = "The room runs on into the next tile" if is_on_rim(border) else "Nothing: one Zone"
            for edge, name in {**_EDGE_NAMES, Edge.CARRIES_ON: joined}.items():
                menu.addAction(name, partial(self._set_edge, border, edge))
            menu.popup(event.globalPos())

    def _set_edge(self, border: Border, edge: Edge) -> None:
        self.sketch.set_edge(border, edge)
        self.redraw()
        self.stroke_ended.emit()

    def _point_at(self, position: QPointF) -> None:
        self._pointer = self._to_widget().inverted()[0].map(position)
        self.update()

    def _border(self) -> Border | None:
        if self._pointer is None:
            return None
        point, gap = border_near(self._pointer)
        return points.border_at(point) if gap < _BORDER_REACH and points.border_at(point) in BORDERS else None

    def _cell(self) -> Cell | None:
        cell = None if self._pointer is None else points.cell_at(cell_near(self._pointer))
        return cell if cell in CELLS else None

    def _to_widget(self) -> QTransform:
        return fit_transform(paint.inset(QRectF(0, 0, TILE, TILE), -_MARGIN), QRectF(self.rect()))

    def _paint_face(self, painter: QPainter) -> None:
        plan = face_plan(self.sketch.face(""))
        painter.fillRect(self.rect(), theme.BACKGROUND)
        painter.setTransform(self._to_widget())
        paint_face(painter, self._game_art, plan)
        if self._picture is not None:
            painter.setOpacity(_PICTURE_OPACITY)
            painter.drawImage(QRectF(0, 0, TILE, TILE), self._picture)
            painter.setOpacity(1)
            paint_face_walls(painter, plan)
        painter.setPen(paint.pen(self._game_art.accent, 6, Qt.PenStyle.DotLine))
        painter.drawLines([border_line(b) for b, edge in plan.edges.items() if edge is Edge.CARRIES_ON])
