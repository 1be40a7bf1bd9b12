"""Where everything lies on the world board. A unit is about a pixel in a laptop's window."""

import re
from functools import cache, reduce
from xml.etree import ElementTree

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from flareboard.files.resources import ASSETS
from flareboard.games.xcom import world
from flareboard.table.state import Space

BOUNDS = QRectF(0, 0, 940, 660)
SKY = QRectF(0, 0, 740, 312)
CONSOLE = QRectF(0, 558, 740, 102)
CONSOLE_BODY = CONSOLE.adjusted(6, 24, -6, -5)
CONSOLE_HEADING = QRectF(CONSOLE.x(), CONSOLE.y(), CONSOLE.width(), 23)
CLOCK = QRectF(CONSOLE.right() - 172, CONSOLE.y() - 3, 170, 27)
# The window lays drawn cards and dice over this column, so it holds nothing to click.
PLAN = QRectF(744, 0, 196, 156)
MIDDLE_PANEL = QRectF(744, 160, 196, 244)
LOWER_PANEL = QRectF(744, 408, 196, 252)
OUTLOOK_PANELS = MIDDLE_PANEL.united(LOWER_PANEL)
PANELS: dict[Space, QRectF] = {
    world.ORBIT: QRectF(0, 0, 84, 312),
    **{lab: QRectF(index * 132, 316, 128, 88) for index, lab in enumerate(world.LABS)},
    world.BASE: QRectF(396, 316, 344, 88),
    world.MISSION: QRectF(0, 408, 368, 88),
    world.FINAL_MISSION: QRectF(372, 408, 368, 88),
    world.RESERVE: QRectF(0, 500, 440, 54),
    world.POOL: QRectF(444, 500, 296, 54),
}
NAMEPLATES: dict[Space, QRectF] = {
    continent: QRectF(x - 52, y - 15, 104, 30)
    for continent, (x, y) in zip(
        world.CONTINENTS, ((206, 76), (258, 212), (432, 58), (452, 176), (602, 82), (640, 226)), strict=True
    )
}
DAMAGE_ROW = QRectF(PANELS[world.BASE].x() + 48, PANELS[world.BASE].y() + 8, 146, 6)
UNIT_SIZE = 33
UFO_SIZE = 42
MARKER_SIZE = 26

_MAP_CORNER, _MAP_SCALE = QPointF(92, 3), 0.64
_SQUAD_WIDTH = 148


@cache
def coastlines() -> dict[Space, list[QPolygonF]]:
    """Each continent's land masses, from a drawing made of straight lines."""
    drawing = ElementTree.parse(ASSETS / "xcom" / "world.svg")
    return {
        world.SPACES_BY_ID[path.attrib["id"]]: [_land_mass(ring) for ring in path.attrib["d"].split("M")[1:]]
        for path in drawing.findall("{*}path")
    }


@cache
def land_bounds(continent: Space) -> QRectF:
    """With room for the coast's shadow."""
    lands = (land.boundingRect() for land in coastlines()[continent])
    return reduce(QRectF.united, lands).adjusted(-1, -1, 3, 4) & SKY


def _land_mass(ring: str) -> QPolygonF:
    corners = re.findall(r"([-\d.]+),([-\d.]+)", ring)
    return QPolygonF([_MAP_CORNER + QPointF(float(x), float(y)) * _MAP_SCALE for x, y in corners])


def column_with_news(lower_height: float, news_height: float) -> tuple[QRectF, QRectF, QRectF]:
    """The two panels' room, in three. The news lies lowest, where no drawn card covers it."""
    room = OUTLOOK_PANELS
    news = room.adjusted(0, room.height() - news_height, 0, 0)
    lower = QRectF(room.x(), news.top() - 4 - lower_height, room.width(), lower_height)
    return QRectF(room.x(), room.y(), room.width(), lower.top() - 4 - room.y()), lower, news


def side_by_side(row: QRectF, count: int, widest: float, gap: float = 4) -> list[QRectF]:
    step = min(widest + gap, (row.width() + gap) / max(1, count))
    return [QRectF(row.x() + index * step, row.y(), step - gap, row.height()) for index in range(count)]


def unit_slots(space: Space) -> list[QPointF]:
    places = range(world.room_on(space))
    if space in NAMEPLATES:
        return [NAMEPLATES[space].center() + QPointF(-14 + 31 * place, 34) for place in places]
    panel = PANELS[space]
    if space == world.ORBIT:
        return [QPointF(36, 166 + 39 * place) for place in places]
    if space in world.LABS:
        return [panel.topLeft() + QPointF(26 + 38 * place, 68) for place in places]
    return [panel.topRight() + QPointF(21 - _SQUAD_WIDTH + 35 * place, 46) for place in places]


def airspace(continent: Space) -> QRectF:
    """Its nameplate and the slots below, which reach out to sea."""
    return NAMEPLATES[continent].adjusted(-22, -14, 26, 38)


def panic_row(continent: Space) -> QRectF:
    plate = NAMEPLATES[continent]
    return QRectF(plate.x() + 7, plate.y() + 19, plate.width() - 12, 6)


def ufo_spot(space: Space) -> QPointF:
    return QPointF(36, 62) if space == world.ORBIT else NAMEPLATES[space].center() + QPointF(-52, 36)


def forecast_spot(space: Space) -> QPointF:
    return QPointF(36, 106) if space == world.ORBIT else NAMEPLATES[space].center() + QPointF(-68, -2)


def marker_spot(space: Space, place: int = 0) -> QPointF:
    if space in NAMEPLATES:
        return NAMEPLATES[space].center() + QPointF(64, 0)
    return (
        QPointF(66, 30) if space == world.ORBIT else PANELS[space].topRight() + QPointF(-16 - 28 * place, 13)
    )


def card_row(space: Space) -> QRectF:
    """Where the base's enemies or a mission's tasks lie, left of the squad."""
    return PANELS[space].adjusted(6, 21, -_SQUAD_WIDTH - 2, -5)


def enemy_tiles(count: int) -> list[QRectF]:
    return side_by_side(card_row(world.BASE), count, widest=68, gap=2)


def task_tiles(space: Space, count: int) -> list[QRectF]:
    return side_by_side(card_row(space), count, widest=70, gap=3)


def stack_spots(space: Space, count: int) -> list[QPointF]:
    """Along the reserve or the recruitment pool, right of its name."""
    row = PANELS[space].adjusted(62, 0, -4, 0)
    return [QPointF(cell.center().x(), row.y() + 22) for cell in side_by_side(row, count, widest=46, gap=0)]


def heading_spot(space: Space) -> QPointF:
    """A place on a panel that no piece or card ever covers."""
    panel = PANELS[space]
    if space in (world.RESERVE, world.POOL):
        return QPointF(panel.x() + 30, panel.center().y())
    return QPointF(panel.center().x(), panel.y() + 14)
