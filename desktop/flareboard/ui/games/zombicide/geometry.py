"""Where cells, Zones and doors lie in the scene."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from flareboard.board.tiles import TILE_SIZE
from flareboard.board.zone_plan import Border, Cell, Plan, Zone, reading_order
from flareboard.board.zone_routes import routes
from flareboard.ui.base import paint
from flareboard.ui.model.layout import Layout

CELL = 200
TILE = TILE_SIZE * CELL
WALL = 16
DOOR_WIDTH = 92
_DOOR_DEPTH = 36
_MARGIN = 22
_THRESHOLD = 0.42  # Of the way from a border to the middle of its cell.
_TAG_OFFSET = QPointF(32, CELL - 32)  # Bottom left, since a stack's count is at its top right.
_HEAD_OFFSET = QPointF(CELL / 2 - 10, 36)
_FOOT_OFFSET = QPointF(CELL / 2, CELL + 20)


def cell_rect(cell: Cell) -> QRectF:
    return QRectF(cell.column * CELL, cell.row * CELL, CELL, CELL)


def tile_rect(column: int, row: int) -> QRectF:
    return QRectF(column * TILE, row * TILE, TILE, TILE)


def is_vertical(border: Border) -> bool:
    """Whether it runs from top to bottom, between two cells of one row."""
    return border[0].row == border[1].row


def border_line(border: Border) -> QLineF:
    far = cell_rect(border[1])
    return QLineF(far.topLeft(), far.bottomLeft() if is_vertical(border) else far.topRight())


def door_rect(border: Border) -> QRectF:
    width, height = (_DOOR_DEPTH, DOOR_WIDTH) if is_vertical(border) else (DOOR_WIDTH, _DOOR_DEPTH)
    return paint.centred(border_line(border).center(), width, height)


def outline_of(cells: Iterable[Cell]) -> QPainterPath:
    """Rows are merged first, since Qt takes more than linear time to merge shapes."""
    shape = QPainterPath()
    in_order = enumerate(sorted(cells, key=reading_order))
    for _, run in groupby(in_order, key=lambda each: (each[1].row, each[1].column - each[0])):
        row = [cell for _, cell in run]
        shape.addRect(cell_rect(row[0]) | cell_rect(row[-1]))
    return shape.simplified()


def zone_centre(plan: Plan, zone: Zone) -> QPointF:
    """The middle of a rectangular Zone, or else of the cell nearest to that."""
    middle = QPointF(*plan.centre(zone)) * CELL
    if is_rectangular(plan, zone):
        return middle
    centres = [cell_rect(cell).center() for cell in plan.cells[zone]]
    return min(centres, key=lambda centre: QLineF(centre, middle).length())


def is_rectangular(plan: Plan, zone: Zone) -> bool:
    cells = plan.cells[zone]
    return len({cell.column for cell in cells}) * len({cell.row for cell in cells}) == len(cells)


def corner_of(zone: Zone) -> str:
    """A point where a tag covers no stack's count."""
    return f"{zone} corner"


def head_of(zone: Zone) -> str:
    """A point for a tag above the Zone's figures."""
    return f"{zone} head"


def foot_of(zone: Zone) -> str:
    """A point for a tag below the Zone's figures."""
    return f"{zone} foot"


def through_doorways(plan: Plan, path: list[Zone]) -> list[str]:
    """The path with the passage between each two Zones, so that its line crosses no wall."""
    ways = routes(plan)
    points = path[:1]
    for one, other in pairwise(path):
        if other in ways.neighbours(one):
            points.append(ways.passages(one, other)[0].name)
        points.append(other)
    return points


def threshold(passage: str, zone: Zone) -> str:
    """A point just inside a Zone, by one of its passages."""
    return f"{passage} in {zone}"


@lru_cache(maxsize=4)
def board_layout(plan: Plan) -> Layout:
    """Zones and doorways can be clicked. Other passages, cells and corners only anchor lines and tags."""
    centres = {zone: zone_centre(plan, zone) for zone in plan.cells}
    areas = {zone: [corners_of(cell_rect(cell)) for cell in cells] for zone, cells in plan.cells.items()}
    for name, passage in plan.passages.items():
        centres[name] = middle = border_line(passage.border).center()
        for cell, zone in zip(passage.border, passage.zones, strict=True):
            centres[threshold(name, zone)] = middle + (cell_rect(cell).center() - middle) * _THRESHOLD
    areas |= {name: [corners_of(door_rect(doorway.border))] for name, doorway in plan.doorways.items()}
    for zone, cells in plan.cells.items():
        centres[corner_of(zone)] = cell_rect(cells[0]).topLeft() + _TAG_OFFSET
        centres[head_of(zone)] = cell_rect(cells[0]).topLeft() + _HEAD_OFFSET
        centres[foot_of(zone)] = cell_rect(cells[-1]).topLeft() + _FOOT_OFFSET
    centres |= {middle_of(cell): cell_rect(cell).center() for cell in plan.zones}
    columns, rows = plan.size
    return Layout(paint.inset(QRectF(0, 0, columns * CELL, rows * CELL), -_MARGIN), centres, areas)


def middle_of(cell: Cell) -> str:
    return f"{cell.name} middle"


def corners_of(rect: QRectF) -> QPolygonF:
    return QPolygonF([rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()])
