"""The floor of each kind of interior Zone, with its furniture."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from flareboard.board.zone_plan import DIRECTIONS, Cell, Edge, Plan, Zone, border_between
from flareboard.games.zombicide.components import DARK, ROOMS, SECURITY_ROOMS
from flareboard.ui.base import paint, theme
from flareboard.ui.games.zombicide import furniture
from flareboard.ui.games.zombicide.brush import disc, scatter
from flareboard.ui.games.zombicide.culling import cells_in_view, is_far_off
from flareboard.ui.games.zombicide.decor import Decor, Spot
from flareboard.ui.games.zombicide.exterior import DUST, paint_ground
from flareboard.ui.games.zombicide.geometry import CELL, WALL, cell_rect, outline_of


class Flooring(NamedTuple):
    colour: str
    plates: int  # Along each side of a cell.
    furniture: tuple[furniture.Prop, ...]


_CORRIDOR = Flooring("#4b5566", 2, (furniture.lamp, furniture.pipes))
_MINE_CORRIDOR = Flooring("#59524c", 3, (furniture.rubble, furniture.pipes))
_SECURITY_ROOM = Flooring("#94483f", 4, (furniture.gun_rack, furniture.lockers, furniture.console))
_OXYGEN_ROOM = Flooring("#3f93b5", 4, (furniture.air_bottles, furniture.air_bottles))
_ROOMS = (
    Flooring("#ab9a7c", 5, (furniture.bunk, furniture.bunk, furniture.lockers)),
    Flooring("#b3b0a2", 4, (furniture.bench, furniture.console)),
    Flooring("#a38f68", 2, (furniture.crates, furniture.crates, furniture.pipes)),
    Flooring("#a2a07f", 6, (furniture.planter, furniture.planter, furniture.bench)),
)
_NIGHT = "#070821"
_WALKWAY = 62
_FURNISHED_WALLS = 2


def paint_floors(painter: QPainter, plan: Plan, terrain: Mapping[Zone, str], decor: Decor) -> None:
    in_view = cells_in_view(painter, plan)
    indoors = {zone for zone in in_view.values() if terrain[zone] != "exterior"}
    floorings = {
        zone: _flooring(terrain[zone], min(decor[cell] for cell in cells))
        for zone, cells in plan.cells.items()
        if zone in indoors
    }
    if is_far_off(painter, plan):
        colours = {zone: flooring.colour for zone, flooring in floorings.items()}
        _fill(painter, {cell: colours.get(zone, DUST) for cell, zone in in_view.items()})
        return
    paint_ground(painter, [cell for cell, zone in in_view.items() if zone not in indoors], decor)
    for zone, flooring in floorings.items():
        cells = [cell for cell in plan.cells[zone] if cell in in_view]
        painter.save()
        painter.setClipPath(outline_of(cells), Qt.ClipOperation.IntersectClip)
        for cell in cells:
            _paint_plates(painter, cell_rect(cell), flooring, decor[cell].random("plates"))
        for cell in cells:
            if terrain[zone] not in ROOMS:
                _paint_walkway(painter, plan, cell)
            _furnish(painter, plan, cell, flooring, decor[cell].random("furniture"))
        painter.restore()


def _fill(painter: QPainter, colours: Mapping[Cell, str]) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # It would leave seams.
    for cell, colour in colours.items():
        painter.fillRect(cell_rect(cell), QColor(colour))
    painter.restore()


def _flooring(terrain: str, spot: Spot) -> Flooring:
    if terrain in SECURITY_ROOMS:
        return _SECURITY_ROOM
    if terrain == "oxygen-room":
        return _OXYGEN_ROOM
    if terrain in ROOMS:
        return spot.random("purpose").choice(_ROOMS)
    return _MINE_CORRIDOR if spot.in_mine else _CORRIDOR


def paint_darkness(painter: QPainter, plan: Plan, terrain: Mapping[Zone, str]) -> None:
    for zone in dict.fromkeys(cells_in_view(painter, plan).values()):
        if terrain[zone] in DARK:
            painter.fillPath(outline_of(plan.cells[zone]), theme.colour(_NIGHT, 178))


def _paint_plates(painter: QPainter, rect: QRectF, flooring: Flooring, random: Random) -> None:
    colour, plates, side = QColor(flooring.colour), flooring.plates, CELL / flooring.plates
    painter.fillRect(rect, colour.darker(135))
    for index in range(plates**2):
        row, column = divmod(index, plates)
        plate = QRectF(rect.x() + column * side, rect.y() + row * side, side, side)
        painter.fillRect(paint.inset(plate, 1), colour.darker(random.randint(96, 110)))
    for _ in range(3):
        paint.glow(painter, scatter(rect, random), random.uniform(25, 60), "#16100a", 42)
    paint.glow(painter, rect.center(), CELL * 0.55, "#ffffff", 24)


def _paint_walkway(painter: QPainter, plan: Plan, cell: Cell) -> None:
    """A grating that runs from the middle of a corridor to each of its ways out."""
    centre, half = cell_rect(cell).center(), _WALKWAY / 2
    ways = [turn for turn, edge in enumerate(_edges_round(plan, cell)) if edge is not Edge.WALL]
    for turn in ways:
        with paint.placed(painter, centre, 90 * turn):
            painter.fillRect(QRectF(-half, -CELL / 2, _WALKWAY, CELL / 2), QColor("#2b313c"))
            painter.setPen(paint.pen("#48515f", 3))
            painter.drawLines([QLineF(5 - half, y, half - 5, y) for y in range(-95, -int(half), 10)])
            painter.setPen(paint.pen(theme.colour("#e0b040", 150), 2.5))
            painter.drawLines([QLineF(x, -CELL / 2, x, -half) for x in (-half, half)])
    hatch = paint.square(centre, _WALKWAY + 4)
    paint.plate(painter, hatch, "#3b4351", "#232832", 5, 2)
    for corner in (hatch.topLeft(), hatch.topRight(), hatch.bottomLeft(), hatch.bottomRight()):
        disc(painter, centre + (corner - centre) * 0.72, 2.5, "#6d7788")


def _furnish(painter: QPainter, plan: Plan, cell: Cell, flooring: Flooring, random: Random) -> None:
    walls = [turn for turn, edge in enumerate(_edges_round(plan, cell)) if edge is Edge.WALL]
    random.shuffle(walls)
    furniture = random.sample(flooring.furniture, _FURNISHED_WALLS)
    for turn, prop in zip(walls, furniture, strict=False):
        with paint.placed(painter, cell_rect(cell).center(), 90 * turn):
            painter.translate(0, (WALL - CELL) / 2)
            prop(painter, random)


def _edges_round(plan: Plan, cell: Cell) -> list[Edge]:
    """Clockwise from the top. A room that would run on past the board's rim is walled there."""
    edges = [plan.edges[border_between(cell, cell.shifted(*direction))] for direction in DIRECTIONS]
    return [Edge.WALL if edge is Edge.CARRIES_ON else edge for edge in edges]
