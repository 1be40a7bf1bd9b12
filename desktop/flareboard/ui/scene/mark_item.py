"""Drawing overlays. Lines and words keep their size on screen, however the board is zoomed or turned."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QLinearGradient, QPainter, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from flareboard.table.state import Space
from flareboard.ui.base import paint, theme
from flareboard.ui.model.layout import Layout
from flareboard.ui.model.marks import Area, Callout, Cross, Halo, Mark, Route, Stop, Symbols, Tag, Tone
from flareboard.ui.scene.paint_guard import guarded
from flareboard.ui.scene.symbols import paint_callout, paint_stop, paint_symbol

TONES: dict[Tone, str] = {
    "move": "#7fe0c3",
    "attack": "#ff9f43",
    "enemy": "#ff5f6d",
    "warning": theme.WARNING,
    "info": "#4aa8ff",
    "choice": "#ffffff",
}
_FILL_ALPHA = {"fill": 54, "strong": 105, "outline": 16, "hatch": 130, "stripes": 120}
_CASED = ("attack", "enemy", "warning", "info")  # Their dashes need a dark casing on a brown floor.
_MARGIN = 40
_TAG_HEIGHT = 17  # Pixels
_FIGURE = 80  # A base's width in the scene. Symbols grow with it.
_STRIPE = QPointF(6, -6)  # From one stripe to the next, in pixels. They cross a hatch's lines.


def area_brush(area: Area) -> QBrush:
    colour = theme.colour(TONES[area.tone], round(_FILL_ALPHA[area.style] * area.weight))
    if area.style != "stripes":
        hatched = area.style == "hatch"
        return QBrush(colour, Qt.BrushStyle.BDiagPattern if hatched else Qt.BrushStyle.SolidPattern)
    stripes, clear = QLinearGradient(QPointF(), _STRIPE), theme.colour(TONES[area.tone], 0)
    stripes.setSpread(QGradient.Spread.RepeatSpread)
    stripes.setStops([(0, clear), (0.1, colour), (0.3, colour), (0.4, clear), (1, clear)])
    return QBrush(stripes)


class MarkItem(QGraphicsRectItem):
    """One layer of overlays."""

    def __init__(self, depth: float) -> None:
        super().__init__()
        self._over_pieces = depth > 0
        self._marks: Sequence[Mark] = ()
        self._layout = Layout(QRectF(), {}, {})
        self._to_screen = QTransform()
        self.setZValue(depth)
        self.hide()
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def set_marks(self, marks: Sequence[Mark], layout: Layout) -> None:
        if marks == self._marks and layout is self._layout:
            return
        self._marks, self._layout = marks, layout
        self.setRect(paint.inset(self._extent(), -_MARGIN))
        self.setVisible(bool(marks))
        self.update()

    def _extent(self) -> QRectF:
        """Lines and words may reach anywhere, but areas keep to their cells."""
        areas = [mark for mark in self._marks if isinstance(mark, Area)]
        if len(areas) < len(self._marks):
            return self._layout.bounds
        return reduce(or_, (cell.boundingRect() for area in areas for cell in self._cells(area)), QRectF())

    @guarded
    def paint(self, painter: QPainter, _: QStyleOptionGraphicsItem, __: QWidget | None = None) -> None:
        painter.save()
        self._to_screen = painter.worldTransform()
        painter.setWorldTransform(QTransform())
        painter.setRenderHints(paint.SMOOTH)
        for mark in self._marks:
            match mark:
                case Area() if self._over_pieces:
                    self._paint_rim(painter, mark)
                case Area():
                    self._paint_area(painter, mark)
                case Route(is_trail=True):
                    self._paint_trail(painter, mark)
                case Route():
                    self._paint_route(painter, mark)
                case Tag():
                    self._paint_tag(painter, mark)
                case Cross():
                    self._paint_cross(painter, mark)
                case Symbols():
                    self._paint_symbols(painter, mark)
                case Halo():
                    self._paint_halo(painter, mark)
                case Stop():
                    self._paint_stop(painter, mark)
                case Callout():
                    self._paint_callout(painter, mark)
        painter.restore()

    @property
    def _figure(self) -> float:
        """A base's width in pixels."""
        return self._to_screen.map(QLineF(0, 0, _FIGURE, 0)).length()

    def _paint_symbols(self, painter: QPainter, mark: Symbols) -> None:
        """Wings and strikes stand high, clear of a figure's face and a space's name."""
        size = self._figure * (0.6 if mark.symbol == "ring" else 0.28)
        rise = QPointF(0, self._figure * {"wings": 0.4, "strikes": 0.36}.get(mark.symbol, 0))
        for point in self._points(*mark.spaces):
            paint_symbol(painter, point - rise, size, mark, TONES[mark.tone])

    def _paint_stop(self, painter: QPainter, stop: Stop) -> None:
        for point in self._points(stop.space):
            paint_stop(painter, point, max(18, self._figure * 0.52), stop.number, TONES[stop.tone])

    def _paint_halo(self, painter: QPainter, halo: Halo) -> None:
        if points := self._points(*halo.spaces):
            middle = sum(points, QPointF()) * (1 / len(points))
            ring = paint.square(middle, self._figure * halo.across / _FIGURE + 4)
            for colour, width in ((theme.INK, 5), (TONES["choice"], 3)):
                painter.setPen(paint.pen(colour, width))
                painter.drawArc(ring, -40 * 16, 260 * 16)

    def _paint_callout(self, painter: QPainter, mark: Callout) -> None:
        board = self._to_screen.mapRect(self._layout.bounds)
        others = [paint.square(point, self._figure / 2) for point in self._points(*mark.clear_of)]
        for point in self._points(mark.space):
            figure = paint.square(point, self._figure)
            paint_callout(painter, figure, mark.text, TONES[mark.tone], board, others)

    def _points(self, *spaces: Space) -> list[QPointF]:
        centres = self._layout.centres
        return [self._to_screen.map(centres[space]) for space in spaces if space in centres]

    def _cells(self, area: Area) -> list[QPolygonF]:
        return [cell for space in area.spaces for cell in self._layout.cells.get(space, ())]

    def _outline(self, area: Area) -> list[QLineF]:
        return [self._to_screen.map(edge) for edge in self._layout.outline(area.spaces)]

    def _paint_rim(self, painter: QPainter, area: Area) -> None:
        edges = self._outline(area)
        for colour, width in ((theme.INK, 5), (TONES[area.tone], 3)):
            painter.setPen(paint.pen(colour, width))
            painter.drawLines(edges)

    def _paint_area(self, painter: QPainter, area: Area) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(area_brush(area))
        painter.setRenderHints(paint.SMOOTH, False)  # The outline covers the steps.
        for cell in self._cells(area):
            painter.drawPolygon(self._to_screen.map(cell))
        painter.setRenderHints(paint.SMOOTH)
        style = Qt.PenStyle.DashLine if area.style == "outline" else Qt.PenStyle.SolidLine
        pens, edges = [paint.pen(theme.colour(TONES[area.tone], 230), 2, style)], self._outline(area)
        if area.style == "outline" and area.tone in _CASED:
            pens.insert(0, paint.pen(theme.colour(theme.INK, 220), 5))
        for pen in pens:
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)  # Round ends take Qt twenty times as long.
            painter.setPen(pen)
            painter.drawLines(edges)

    def _paint_route(self, painter: QPainter, route: Route) -> None:
        points = self._points(*route.spaces)
        if len(points) < 2:
            return
        if route.from_rim:
            points[0] += QLineF.fromPolar(self._figure * 0.55, QLineF(points[0], points[1]).angle()).p2()
        if route.to_rim:
            points[-1] += QLineF.fromPolar(self._figure * 0.55, QLineF(points[-1], points[-2]).angle()).p2()
        colour = theme.colour(TONES[route.tone], 130 if route.faint else 255)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if not route.faint:
            painter.setPen(paint.pen(theme.colour(theme.INK, 170), 6))
            painter.drawPolyline(points)
        style = Qt.PenStyle.DotLine if route.dashed else Qt.PenStyle.SolidLine
        painter.setPen(paint.pen(colour, 2 if route.faint else 3, style))
        painter.drawPolyline(points)
        if route.arrow:
            tip, angle = points[-1], QLineF(points[-1], points[-2]).angle()
            barbs = [tip + QLineF.fromPolar(11, angle + spread).p2() for spread in (-42, 42)]
            painter.setPen(paint.pen(theme.INK))
            painter.setBrush(colour)
            painter.drawPolygon([tip - QLineF.fromPolar(6, angle).p2(), *barbs])
        if route.label:
            self._paint_label(painter, points[0], route.label, route.tone)

    def _paint_trail(self, painter: QPainter, trail: Route) -> None:
        points, colour = self._points(*trail.spaces), theme.colour(TONES[trail.tone], 190)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(paint.pen(colour, 3.5, Qt.PenStyle.DotLine))
        painter.drawPolyline(points)
        painter.setPen(paint.pen(colour, 2))
        for start in points[:1]:
            painter.drawEllipse(paint.square(start, 12))

    def _paint_tag(self, painter: QPainter, tag: Tag) -> None:
        rise = self._figure / 2 + _TAG_HEIGHT / 4 if tag.raised else 0
        for point in self._points(tag.space):
            self._paint_label(painter, point - QPointF(0, rise), tag.text, tag.tone)

    def _paint_label(self, painter: QPainter, centre: QPointF, text: str, tone: Tone) -> None:
        font = theme.font(11, bold=True)
        rect = QRectF(0, 0, max(18, paint.text_width(text, font) + 10), _TAG_HEIGHT)
        rect.moveCenter(centre)
        paint.plate(painter, rect, TONES[tone], theme.INK, radius=8)
        paint.line(painter, rect, text, font, theme.INK, paint.CENTRE)

    def _paint_cross(self, painter: QPainter, cross: Cross) -> None:
        for point in self._points(cross.space):
            box = paint.square(point, 16)
            strokes = [QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())]
            for colour, width in ((theme.INK, 7), (theme.BAD, 4)):
                painter.setPen(paint.pen(QColor(colour), width))
                painter.drawLines(strokes)
