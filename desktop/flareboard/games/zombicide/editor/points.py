"""Points count half cells, so that the middle of a cell and the middle of a border each have one."""

import re
from string import ascii_uppercase

from flareboard.board.tiles import TILE_SIZE, tile_under
from flareboard.board.zone_plan import Border, Cell, border_name
from flareboard.table.editing import Point

TILE_STRIDE = 2 * TILE_SIZE
CELL_STRIDE = 2
_CELL_NAME = re.compile(r"([A-Z]{1,2})([1-9][0-9]?)")


def point_of_cell(cell: Cell) -> Point:
    return 2 * cell.column + 1, 2 * cell.row + 1


def point_of_border(border: Border) -> Point:
    one, other = border
    return one.column + other.column + 1, one.row + other.row + 1


def point_of_tile(column: int, row: int) -> Point:
    return column * TILE_STRIDE + TILE_SIZE, row * TILE_STRIDE + TILE_SIZE


def cell_at(point: Point) -> Cell:
    return Cell(point[0] // 2, point[1] // 2)


def tile_at(point: Point) -> tuple[int, int]:
    return tile_under(cell_at(point))


def is_border(point: Point) -> bool:
    return point[0] % 2 != point[1] % 2


def border_at(point: Point) -> Border:
    return cell_at((point[0] - 1, point[1] - 1)), cell_at(point)


def name_at(point: Point) -> str:
    return border_name(border_at(point)) if is_border(point) else cell_at(point).name


def point_named(name: str) -> Point | None:
    """For a cell such as "C4", or a border such as "C4-C5"."""
    cells = [cell for part in name.split("-") if (cell := _cell_named(part))]
    if len(cells) != name.count("-") + 1 or len(cells) > 2:
        return None
    return point_of_border((cells[0], cells[-1]))


def _cell_named(name: str) -> Cell | None:
    if (match := _CELL_NAME.fullmatch(name)) is None:
        return None
    column = -1
    for letter in match[1]:
        column = (column + 1) * len(ascii_uppercase) + ascii_uppercase.index(letter)
    return Cell(column, int(match[2]) - 1)
