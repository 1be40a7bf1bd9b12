"""Draws the Checklist on the board: numbered arrows, attacks, and rings where a piece comes or goes."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from flareboard.table.checklist_lines import Line, LineKind
from flareboard.ui.base import paint, theme
from flareboard.ui.scene.checklist_marks import LineMark
from flareboard.ui.scene.mark_item import TONES
from flareboard.ui.scene.paint_guard import guarded

COLOURS: dict[LineKind, str] = {
    "move": "#ffffff",
    "attack": TONES["enemy"],
    "place": theme.GOOD,
    "remove": theme.MUTED,
    "note": theme.INFO,
    "warning": theme.WARNING,
}
_OLDER_OPACITY = 0.6
_MARGIN = 150
_RING = 85 * 16, 280 * 16  # In sixteenths of a degree. It is open at the top right, where a count stands.


def paint_number(
    painter: QPainter, centre: QPointF, radius: float, line: Line, colours: Mapping[LineKind, str] = COLOURS
) -> None:
    """The same in the list and on the board. It is dark, unlike a board's costs and counts."""
    box, ink = paint.square(centre, 2 * radius), theme.INK if line.kind == "warning" else theme.TEXT
    if line.kind == "attack":
        rays = (QLineF.fromPolar(radius * (1.6, 1.15)[ray % 2], ray * 18).p2() for ray in range(20))
        painter.setPen(paint.pen(theme.INK, 1.5))
        painter.setBrush(QColor(colours[line.kind]))
        painter.drawPolygon(QPolygonF([centre + ray for ray in rays]))
        paint.plate(painter, paint.inset(box, radius / 7), theme.INK, radius=radius)
    elif line.kind == "warning":
        paint.plate(painter, box, theme.WARNING, theme.INK, 3)
    else:
        paint.plate(painter, paint.inset(box, -1), theme.INK, colours[line.kind], radius + 1, radius / 5.5)
    font = theme.font(round(radius * (1.3 if line.number < 10 else 1.15)), bold=True)
    paint.line(painter, paint.inset(box, -radius), str(line.number), font, ink, paint.CENTRE)


class ChecklistItem(QGraphicsItem):
    """Lines and numbers keep their size on screen. With `lit`, it draws the one that is pointed at."""

    colours = COLOURS

    def __init__(
        self, depth: float, marks_at: Callable[[], Sequence[LineMark]], *, lit: bool = False
    ) -> None:
        super().__init__()
        self.radius = 0.0  # Of a number, in pixels.
        self.others: list[list[complex]] = []  # The ways to the other answers of a settled tie.
        self._marks_at, self._lit = marks_at, lit
        self._bounds = QRectF()
        self._to_screen = QTransform()
        self.setZValue(depth)
        self.hide()
        if not lit:
            self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def redraw(self, board: QRectF, radius: float, *, visible: bool) -> None:
        self.prepareGeometryChange()
        self._bounds, self.radius = paint.inset(board, -_MARGIN), radius
        self.setVisible(visible)
        self.update()

    def boundingRect(self) -> QRectF:
        return self._bounds

    @guarded
    def paint(self, painter: QPainter, _: QStyleOptionGraphicsItem, __: QWidget | None = None) -> None:
        painter.save()
        self._to_screen, marks = painter.worldTransform(), self._marks_at()
        painter.setWorldTransform(QTransform())
        painter.setRenderHints(paint.SMOOTH)
        for way in self.others:
            self._paint_other(painter, [*map(self._point, way)])
        for mark in marks:
            painter.setOpacity(_OLDER_OPACITY if mark.line.older and not self._lit else 1)
            self._paint_way(painter, mark)
        painter.setOpacity(1)
        for mark in marks:
            centre = self._point(mark.number_at)
            if self._lit:
                halo = paint.square(centre, 3.2 * self.radius)
                paint.plate(painter, halo, theme.WARNING, theme.INK, 1.6 * self.radius)
            paint_number(painter, centre, self.radius * (1.2 if self._lit else 1), mark.line, self.colours)
        painter.restore()

    def _point(self, point: complex) -> QPointF:
        return self._to_screen.map(QPointF(point.real, point.imag))

    def _paint_way(self, painter: QPainter, mark: LineMark) -> None:
        points, kind = [*map(self._point, mark.way)], mark.line.kind
        figure = QLineF(self._point(0), self._point(mark.figure)).length()
        colour = theme.WARNING if self._lit else self.colours[kind]
        width = self.radius * (0.5 if self._lit else 0.34)
        if len(points) > 1:
            self._paint_arrow(painter, points, figure, colour, width, dashed=kind != "move")
            return
        (centre,), number = points, self._point(mark.number_at)
        leader = QLineF(number, centre)
        leader.setLength(max(0.1, leader.length() - figure))
        cross = paint.square(centre, figure)
        for pen in (paint.pen(theme.INK, width + 2), paint.pen(colour, width * 0.7)):
            painter.setPen(pen)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawLine(leader)
            if kind == "remove" and (self._lit or not mark.line.older):  # Another may stand there by now.
                painter.drawLine(cross.topLeft(), cross.bottomRight())
                painter.drawLine(cross.topRight(), cross.bottomLeft())
            if kind in ("place", "remove") or self._lit:
                painter.drawArc(paint.square(centre, figure * 2.16), *_RING)

    def _paint_arrow(
        self, painter: QPainter, way: list[QPointF], figure: float, colour: str, width: float, *, dashed: bool
    ) -> None:
        """It stops short of the last point, where the piece stands."""
        back = QLineF(way[-1], way[-2])
        tip = way[-1] + QLineF.fromPolar(min(figure * 0.45, back.length() / 3), back.angle()).p2()
        barbs = [tip + QLineF.fromPolar(width * 4, back.angle() + spread).p2() for spread in (-32, 32)]
        shaft = [*way[:-1], QLineF(barbs[0], barbs[1]).center()]
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(paint.pen(theme.INK, width + 3))
        painter.drawPolyline(shaft)
        painter.setPen(paint.pen(colour, width, Qt.PenStyle.DotLine if dashed else Qt.PenStyle.SolidLine))
        painter.drawPolyline(shaft)
        painter.setPen(paint.pen(theme.INK, 1.5))
        painter.setBrush(QColor(colour))
        painter.drawPolygon([tip, *barbs])
        if not dashed:
            painter.drawEllipse(way[0], width * 1.4, width * 1.4)

    def _paint_other(self, painter: QPainter, way: list[QPointF]) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(paint.pen(theme.colour(theme.WARNING, 190), 2, Qt.PenStyle.DotLine))
        painter.drawPolyline(way)
        box = paint.square(way[-1], 2.4 * self.radius)
        paint.plate(painter, box, theme.colour(theme.INK, 200), theme.WARNING, 1.2 * self.radius, 1.5)
        font = theme.font(round(self.radius * 1.2), bold=True)
        paint.line(painter, box, "or", font, theme.WARNING, paint.CENTRE)
