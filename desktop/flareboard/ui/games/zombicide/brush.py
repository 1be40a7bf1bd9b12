"""Strokes and colours shared by the painters of the tiles."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from flareboard.ui.base import paint, theme

COLOURS = {
    "red": "#ee4b43",
    "green": "#4fd06a",
    "pink": "#ff86c8",
    "purple": "#a874f5",
    "yellow": "#ffd83d",
    "blue": "#4da3ff",
    "orange": "#ff9330",
}
HAZARD = "#e9b62f"


def disc(painter: QPainter, centre: QPointF, radius: float, fill: str | QColor, edge: str = "") -> None:
    painter.setPen(paint.pen(edge, 2) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawEllipse(centre, radius, radius)


def hazard_stripes(painter: QPainter, area: QPainterPath, colour: str = HAZARD) -> None:
    bounds, width = area.boundingRect(), 9
    painter.save()
    painter.setClipPath(area, Qt.ClipOperation.IntersectClip)
    painter.fillRect(bounds, QColor("#17181c"))
    painter.setPen(paint.pen(colour, width))
    for offset in range(0, int(bounds.width() + bounds.height() + 3 * width), int(3 * width)):
        top = bounds.topLeft() + QPointF(offset, 0)
        painter.drawLine(top, top + QPointF(-bounds.height(), bounds.height()))
    painter.restore()


def rect_path(rect: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addRect(rect)
    return path


def ragged(centre: QPointF, radius: float, corners: int, roughness: float, random: Random) -> QPolygonF:
    """An uneven ring, for rocks and the rims of holes."""
    reaches = [radius * (1 - roughness * random.random()) for _ in range(corners)]
    angles = [math.tau * corner / corners for corner in range(corners)]
    return QPolygonF(
        [centre + QPointF(math.cos(a), math.sin(a)) * r for a, r in zip(angles, reaches, strict=True)]
    )


def scatter(rect: QRectF, random: Random) -> QPointF:
    return QPointF(random.uniform(rect.left(), rect.right()), random.uniform(rect.top(), rect.bottom()))


def paint_colour_name(painter: QPainter, origin: QPointF, colour: str, rise: float) -> None:
    """Missions speak of the Pink door or the Yellow Spawn Zone, which must be told apart without colour."""
    font = theme.font(17, bold=True, capitals=True)
    tag = paint.centred(QPointF(0, -rise), paint.text_width(colour, font) + 14, 24)
    with paint.upright(painter, origin):
        paint.plate(painter, tag, theme.INK, COLOURS[colour], 6, 2)
        paint.line(painter, tag, colour, font, theme.TEXT, paint.CENTRE)
