"""The floor of each kind of Zone, with its furniture."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from flareboard.board.zone_plan import DIRECTIONS, Cell, Edge, Plan, Zone, border_between
from flareboard.games.zombicide.components import DARK, ROOMS
from flareboard.ui.look import paint, theme
from flareboard.ui.zombicide import props
from flareboard.ui.zombicide.brush import disc, glow, placed, ragged, scatter
from flareboard.ui.zombicide.geometry import CELL, WALL, cell_rect, outline_of


class Flooring(NamedTuple):
    colours: tuple[str, ...]  # A Zone takes one of these.
    plates: int  # Along each side of a cell.
    furniture: tuple[props.Prop, ...]


_CORRIDOR = Flooring(("#4b5566",), 2, props.CORRIDOR_PROPS)
_ROOM = Flooring(("#a3977e", "#9c9684", "#a89878"), 5, props.ROOM_PROPS)
_SECURITY = Flooring(("#94483f",), 4, props.SECURITY_PROPS)
FLOORINGS = {
    "corridor": _CORRIDOR,
    "dark-corridor": _CORRIDOR._replace(furniture=(props.pipes,)),
    "room": _ROOM,
    "dark-room": _ROOM,
    "security-room": _SECURITY,
    "dark-security-room": _SECURITY,
    "oxygen-room": Flooring(("#3f93b5",), 4, props.OXYGEN_PROPS),
}
_DUST = "#a8623a"
_NIGHT = "#070821"
_WALKWAY = 62
_FURNISHED_WALLS = 2


def paint_floors(painter: QPainter, plan: Plan, terrain: Mapping[Zone, str]) -> None:
    outdoors = [cell for cell, zone in plan.zones.items() if terrain[zone] not in FLOORINGS]
    _paint_ground(painter, outdoors)
    for zone, cells in plan.cells.items():
        if flooring := FLOORINGS.get(terrain[zone]):
            painter.save()
            painter.setClipPath(outline_of(plan.cells[zone]), Qt.ClipOperation.IntersectClip)
            colour = QColor(Random(zone).choice(flooring.colours))
            for cell in cells:
                _paint_plates(painter, cell, colour, flooring.plates)
            for cell in cells:
                if terrain[zone] not in ROOMS:
                    _paint_walkway(painter, plan, cell)
                _furnish(painter, plan, cell, flooring)
            painter.restore()


def paint_darkness(painter: QPainter, plan: Plan, terrain: Mapping[Zone, str]) -> None:
    for zone in plan.cells:
        if terrain[zone] in DARK:
            painter.fillPath(outline_of(plan.cells[zone]), theme.colour(_NIGHT, 178))


def _paint_plates(painter: QPainter, cell: Cell, colour: QColor, plates: int) -> None:
    rect, random, side = cell_rect(cell), Random(cell.name), CELL / plates
    painter.fillRect(rect, colour.darker(135))
    for index in range(plates**2):
        row, column = divmod(index, plates)
        plate = QRectF(rect.x() + column * side, rect.y() + row * side, side, side)
        paint.plate(painter, paint.inset(plate, 1), colour.darker(random.randint(96, 110)), radius=3)
    for _ in range(3):
        glow(painter, scatter(rect, random), random.uniform(25, 60), "#16100a", 42)
    glow(painter, rect.center(), CELL * 0.55, "#ffffff", 24)


def _paint_walkway(painter: QPainter, plan: Plan, cell: Cell) -> None:
    """A grating that runs from the middle of a corridor to each of its ways out."""
    centre, half = cell_rect(cell).center(), _WALKWAY / 2
    ways = [turn for turn, edge in enumerate(_edges_round(plan, cell)) if edge is not Edge.WALL]
    for turn in ways:
        with placed(painter, centre, 90 * turn):
            painter.fillRect(QRectF(-half, -CELL / 2, _WALKWAY, CELL / 2), QColor("#2b313c"))
            painter.setPen(paint.pen("#48515f", 3))
            painter.drawLines([QLineF(5 - half, y, half - 5, y) for y in range(-95, -int(half), 10)])
            painter.setPen(paint.pen(theme.colour("#e0b040", 150), 2.5))
            painter.drawLines([QLineF(x, -CELL / 2, x, -half) for x in (-half, half)])
    hatch = paint.square(centre, _WALKWAY + 4)
    paint.plate(painter, hatch, "#3b4351", "#232832", 5, 2)
    for corner in (hatch.topLeft(), hatch.topRight(), hatch.bottomLeft(), hatch.bottomRight()):
        disc(painter, centre + (corner - centre) * 0.72, 2.5, "#6d7788")


def _furnish(painter: QPainter, plan: Plan, cell: Cell, flooring: Flooring) -> None:
    random = Random(f"{cell.name} furniture")
    walls = [turn for turn, edge in enumerate(_edges_round(plan, cell)) if edge is Edge.WALL]
    random.shuffle(walls)
    furniture = random.sample(flooring.furniture * _FURNISHED_WALLS, _FURNISHED_WALLS)
    for turn, prop in zip(walls, furniture, strict=False):
        with placed(painter, cell_rect(cell).center(), 90 * turn):
            painter.translate(0, (WALL - CELL) / 2)
            prop(painter, random)


def _edges_round(plan: Plan, cell: Cell) -> list[Edge]:
    """Clockwise from the top. A room that would run on past the board's rim is walled there."""
    edges = [plan.edges[border_between(cell, cell.shifted(*direction))] for direction in DIRECTIONS]
    return [Edge.WALL if edge is Edge.CARRIES_ON else edge for edge in edges]


def _paint_ground(painter: QPainter, cells: list[Cell]) -> None:
    """The planet's surface: dust, craters and loose rock, running on from cell to cell."""
    painter.save()
    painter.setClipPath(outline_of(cells), Qt.ClipOperation.IntersectClip)
    painter.fillPath(outline_of(cells), QColor(_DUST))
    for cell in cells:
        random = Random(cell.name)
        for shade in ("#d9925a", "#63301f", "#c98350", "#6f3a3a"):
            glow(painter, scatter(cell_rect(cell), random), random.uniform(70, 140), shade, 95)
    for cell in cells:
        _strew(painter, cell_rect(cell), Random(f"{cell.name} rocks"))
    painter.restore()


def _strew(painter: QPainter, rect: QRectF, random: Random) -> None:
    if random.random() < 0.45:
        centre, radius = scatter(paint.inset(rect, 45), random), random.uniform(18, 36)
        disc(painter, centre, radius + 4, theme.colour("#e0a070", 110))
        disc(painter, centre, radius, theme.colour("#55281a", 150))
        disc(painter, centre + QPointF(3, 4), radius - 6, theme.colour("#9a5733", 200))
    for _ in range(26):
        disc(painter, scatter(rect, random), random.uniform(1, 2.4), theme.colour("#3c1c12", 90))
    for _ in range(4):
        rock = ragged(scatter(rect, random), random.uniform(6, 15), 7, 0.35, random)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("#2a120b", 110))
        painter.drawPolygon(rock.translated(3, 4))
        painter.setPen(paint.pen("#4a2618", 1.5))
        painter.setBrush(QColor(random.choice(("#8d5a43", "#7a4c3c", "#b47c58"))))
        painter.drawPolygon(rock)
