"""The signs that overlays put on spaces, in pixels, for the board and its legend alike."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from flareboard.ui.base import paint, theme
from flareboard.ui.model.marks import Symbols

_HEADLINE_HEIGHT = 24
_POINTER = 7


def paint_symbol(painter: QPainter, centre: QPointF, size: float, mark: Symbols, colour: str) -> None:
    """`size` is the width of a dot."""
    painter.setPen(paint.pen(theme.INK, 1.5))
    painter.setBrush(QColor(colour))
    match mark.symbol:
        case "dot":
            painter.drawEllipse(paint.square(centre, size))
        case "wings":
            painter.drawPath(_wings(centre, size))
        case "strikes":
            for index in range(mark.count):
                middle = centre + QPointF((index - (mark.count - 1) / 2) * size * 0.72, 0)
                corners = ((0, -0.62), (0.38, 0), (0, 0.62), (-0.38, 0))
                painter.drawPolygon(QPolygonF([middle + QPointF(*corner) * size for corner in corners]))
        case "ring":
            painter.setBrush(theme.colour(colour, 70))
            painter.setPen(paint.pen(colour, size / 7, Qt.PenStyle.DotLine))
            painter.drawEllipse(paint.square(centre, size * 1.3))


def _wings(centre: QPointF, size: float) -> QPainterPath:
    def at(x: float, y: float) -> QPointF:
        return centre + QPointF(x, y) * size

    path = QPainterPath(at(0, -0.1))
    path.quadTo(at(0.5, -0.85), at(1.3, -0.3))
    path.quadTo(at(0.5, -0.15), at(0, 0.6))
    path.quadTo(at(-0.5, -0.15), at(-1.3, -0.3))
    path.quadTo(at(-0.5, -0.85), at(0, -0.1))
    return path


def paint_stop(painter: QPainter, centre: QPointF, size: float, number: int, colour: str) -> None:
    disc = paint.square(centre, size)
    paint.plate(painter, disc, colour, theme.INK, size / 2, 2)
    paint.line(painter, disc, str(number), theme.font(round(size * 0.62), bold=True), theme.INK, paint.CENTRE)


def paint_callout(
    painter: QPainter, figure: QRectF, text: str, colour: str, within: QRectF, clear_of: list[QRectF]
) -> None:
    font = theme.font(13, bold=True)

    def placed(side: int, lean: int) -> tuple[QPointF, QRectF]:
        """Above or below, and centred or reaching out to the left or right."""
        tip = figure.center() + QPointF(0, side * figure.height() * 0.56)
        plate = QRectF(0, 0, paint.text_width(text, font) + 20, _HEADLINE_HEIGHT)
        reach = lean * (plate.width() / 2 - 3 * _POINTER)
        plate.moveCenter(tip + QPointF(reach, side * (_POINTER + _HEADLINE_HEIGHT / 2)))
        plate.moveLeft(max(within.left(), min(plate.left(), within.right() - plate.width())))
        return tip, plate

    def hidden(place: tuple[int, int]) -> tuple[bool, int]:
        _, plate = placed(*place)
        return not within.top() <= plate.center().y() <= within.bottom(), sum(map(plate.intersects, clear_of))

    side, lean = min(((side, lean) for lean in (0, 1, -1) for side in (-1, 1)), key=hidden)
    tip, plate = placed(side, lean)
    paint.plate(painter, plate, theme.INK, colour, 6, 2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon([tip, *(tip + QPointF(x, side * (_POINTER + 1)) for x in (-_POINTER, _POINTER))])
    paint.line(painter, plate, text, font, theme.TEXT, paint.CENTRE)
