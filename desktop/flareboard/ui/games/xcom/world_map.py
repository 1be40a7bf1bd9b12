"""Painting the continents and orbit."""

from collections.abc import Iterator
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from flareboard.games.xcom.play import PanicZone, XcomPlay
from flareboard.games.xcom.rules.tasks import dangers
from flareboard.games.xcom.world import CONTINENTS, ORBIT
from flareboard.table.state import Space
from flareboard.ui.base import paint, theme
from flareboard.ui.games.xcom import geometry, style
from flareboard.ui.games.xcom.geometry import NAMEPLATES, PANELS, SKY
from flareboard.ui.model.regions import Region, region

_LAND: dict[PanicZone, tuple[str, str, str]] = {  # North, south, and the coast.
    "yellow": ("#23688a", "#174761", "#6fd6f2"),
    "red": ("#8e3340", "#5c1f2d", "#ff8a86"),
    "fallen": ("#3a2a22", "#241a17", "#b9692a"),
}
_GRID = 39
_STARS = 46
_GLOBE_RADIUS = 900
_GLOBE_CENTRE = QPointF(76 + _GLOBE_RADIUS, SKY.center().y())
_FLAG_RISE = 12
_ORBIT_LABEL = QRectF(10, 4, 60, 18)


def world_regions(play: XcomPlay) -> Iterator[Region]:
    yield region(SKY, _paint_globe)
    for continent in CONTINENTS:
        yield region(geometry.land_bounds(continent), _paint_land, continent, play.panic_zone(continent))
    for continent in CONTINENTS:
        panic = None if play.panic_zone(continent) == "fallen" else style.panic_track(play, continent)
        dangerous, is_headquarters = bool(dangers(play, continent)), continent == play.state.headquarters
        area = NAMEPLATES[continent].adjusted(0, -_FLAG_RISE, 0, 0)
        yield region(area, _paint_nameplate, continent, panic, dangerous, is_headquarters)
    colour = style.DANGER if dangers(play, ORBIT) else style.ROLE_COLOURS["central-officer"]
    yield region(_ORBIT_LABEL, paint.line, _ORBIT_LABEL, ORBIT, style.HEADING, colour)


def _paint_globe(painter: QPainter) -> None:
    frame = QPainterPath()
    frame.addRoundedRect(SKY, 8, 8)
    painter.save()
    painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
    _paint_space(painter)
    _paint_ocean(painter)
    painter.restore()
    paint.plate(painter, SKY, None, style.EDGE, radius=8)


def _paint_space(painter: QPainter) -> None:
    painter.fillRect(SKY, QColor("#04060d"))
    stars = Random(0)
    for _ in range(_STARS):
        painter.setPen(paint.pen(theme.colour("#ffffff", stars.randint(50, 190)), stars.uniform(0.8, 1.7)))
        painter.drawPoint(QPointF(stars.uniform(2, 74), stars.uniform(2, SKY.height())))


def _paint_ocean(painter: QPainter) -> None:
    reach = _GLOBE_RADIUS + 22
    globe = QRadialGradient(_GLOBE_CENTRE, reach)
    stops = ((0, "#081423"), (0.6, "#0d2138"), (0.93, "#0b1d33"), (0.972, "#17527c"), (0.976, "#66d4f5"))
    for at, colour in stops:
        globe.setColorAt(at, QColor(colour))
    globe.setColorAt(0.979, theme.colour("#2a8fd0", 110))
    globe.setColorAt(1, theme.colour("#2a8fd0", 0))
    painter.fillRect(SKY, globe)
    left = round(PANELS[ORBIT].right()) + 8
    painter.setPen(paint.pen(theme.colour(style.CYAN, 17)))
    painter.drawLines([QLineF(x, 0, x, SKY.bottom()) for x in range(left + _GRID, int(SKY.right()), _GRID)])
    painter.drawLines([QLineF(left, y, SKY.right(), y) for y in range(_GRID, int(SKY.bottom()), _GRID)])


def _paint_land(painter: QPainter, continent: Space, zone: PanicZone) -> None:
    north, south, coast = _LAND[zone]
    for land in geometry.coastlines()[continent]:
        shade = QLinearGradient(land.boundingRect().topLeft(), land.boundingRect().bottomRight())
        shade.setColorAt(0, QColor(north))
        shade.setColorAt(1, QColor(south))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("#000000", 90))
        painter.drawPolygon(land.translated(1.5, 2.5))
        painter.setBrush(shade)
        painter.drawPolygon(land)
        scorched = QBrush(theme.colour(coast, 110), Qt.BrushStyle.BDiagPattern)
        painter.setBrush(scorched if zone == "fallen" else QBrush())
        painter.setPen(paint.pen(theme.colour(coast, 200), 0))
        painter.drawPolygon(land)


def _paint_nameplate(
    painter: QPainter, continent: Space, panic: style.Track | None, dangerous: bool, is_headquarters: bool
) -> None:
    plate = NAMEPLATES[continent]
    edge = style.DANGER if dangerous else style.EDGE
    paint.plate(painter, plate, theme.colour(style.DEEP, 235), edge)
    name = QRectF(plate.x(), plate.y() + 2, plate.width(), 14)
    paint.line(painter, name, continent, theme.font(11, bold=True), align=paint.CENTRE)
    row = geometry.panic_row(continent)
    if panic is None:
        paint.line(painter, row, "Fallen", style.HEADING, style.PANIC_COLOURS["fallen"], paint.CENTRE)
    else:
        style.track(painter, row, *panic)
    if is_headquarters:
        flag = QRectF(plate.center().x() - 13, plate.y() - _FLAG_RISE, 26, 13)
        paint.plate(painter, flag, style.GOLD, radius=3)
        paint.line(painter, flag, "HQ", theme.font(9, bold=True), theme.INK, paint.CENTRE)
