"""Which hexes a line of sight crosses, worked out in whole numbers so that no line is a close call."""

from functools import cache

from flareboard.board.hexes import ORIGIN, Hex

Point = tuple[int, int]  # Half a hex's width across, and half a side's length down.
Line = tuple[Hex, ...]

_CORNERS: tuple[Point, ...] = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


@cache
def centre_lines(end: Hex) -> tuple[Line, ...]:
    """What lies between the origin and `end`, with the line shifted a hair to either side."""
    return tuple(dict.fromkeys(_shifted_lines((0, 0), _centre(end), end)))


@cache
def corner_lines(end: Hex) -> tuple[Line, ...]:
    """Like `centre_lines`, with the lines from any corner to any corner as well."""
    x, y = _centre(end)
    lines = list(centre_lines(end))
    for start in _CORNERS:
        for across, down in _CORNERS:
            lines += _shifted_lines(start, (x + across, y + down), end)
    return tuple(dict.fromkeys(lines))


def _centre(cell: Hex) -> Point:
    return cell.column, 3 * cell.r


def _shifted_lines(start: Point, finish: Point, end: Hex) -> tuple[Line, Line]:
    across, down = finish[0] - start[0], finish[1] - start[1]
    length = 3 * across * across + down * down
    half_width = max(across * y - down * x for x, y in _CORNERS)
    left, right = [], []
    for cell, (x, y) in _cells_around(end):
        aside = across * (y - start[1]) - down * (x - start[0])
        along = 3 * across * (x - start[0]) + down * (y - start[1])
        if 0 < along < length:
            if -half_width < aside <= half_width:
                left.append((along, cell))
            if -half_width <= aside < half_width:
                right.append((along, cell))
    return tuple(cell for _, cell in sorted(left)), tuple(cell for _, cell in sorted(right))


@cache
def _cells_around(end: Hex) -> list[tuple[Hex, Point]]:
    """Every hex that a line from the origin's hex to `end` might touch, but for those two."""
    rows = range(min(0, end.r) - 1, max(0, end.r) + 2)
    columns = range(min(0, end.column) - 2, max(0, end.column) + 3)
    cells = [Hex.at(row, column) for row in rows for column in columns if (row + column) % 2 == 0]
    return [(cell, _centre(cell)) for cell in cells if cell not in (ORIGIN, end)]
