"""A board of hexes: which spaces exist, which touch, and what can be seen from where."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from flareboard.board.hex_sight import centre_lines, corner_lines
from flareboard.board.hexes import DIRECTIONS, Hex, Space, hex_of, name_of, placed, reading_order


class Sight(NamedTuple):
    clear: bool
    blocker: Space | None = None  # None without sight means that the board's edge is in the way.


class HexGrid:
    def __init__(self, spaces: Iterable[Space]) -> None:
        self.spaces = tuple(sorted(spaces, key=reading_order))
        self._names = {hex_of(space): space for space in self.spaces}
        self.neighbours = {space: self._around(space) for space in self.spaces}
        self._discs: dict[tuple[Space, int], tuple[Space, ...]] = {}
        self._lines: dict[tuple[Space, Space, bool], list[list[Space | None]]] = {}

    def __contains__(self, space: object) -> bool:
        return space in self.neighbours

    def space(self, cell: Hex) -> Space | None:
        return self._names.get(cell)

    def step(self, space: Space, facing: int, steps: int = 1) -> Space | None:
        return self.space(hex_of(space).plus(DIRECTIONS[facing % 6].times(steps)))

    def cover(self, shape: Iterable[Hex], anchor: Space, turn: int = 0) -> list[Space]:
        """The spaces under a shape, less any part that hangs over the edge."""
        return [self._names[cell] for cell in placed(shape, hex_of(anchor), turn) if cell in self._names]

    def within(self, centre: Space, radius: int) -> tuple[Space, ...]:
        """The centre and all spaces up to that range from it, in reading order."""
        if (centre, radius) not in self._discs:
            middle = hex_of(centre)
            in_rows = [cell for cell in self._names if abs(cell.r - middle.r) <= radius]
            near = [self._names[cell] for cell in in_rows if middle.distance(cell) <= radius]
            self._discs[centre, radius] = tuple(near)
        return self._discs[centre, radius]

    def around(self, spaces: Iterable[Space]) -> list[Space]:
        """The spaces that touch a group and are not in it, in reading order."""
        group = set(spaces)
        touching = {neighbour for space in group for neighbour in self.neighbours[space]}
        return sorted(touching - group, key=reading_order)

    def sight(
        self, start: Space, end: Space, blocks: Callable[[Space], bool], *, corners: bool = False
    ) -> Sight:
        """There is sight if any one line is free of blocking spaces. The two ends never block."""
        blockers = []
        for line in self._lines_between(start, end, corners):
            for space in line:
                if space is None or blocks(space):
                    blockers.append(space)
                    break
            else:
                return Sight(True)
        return Sight(False, next(filter(None, blockers), None))

    def _lines_between(self, start: Space, end: Space, corners: bool) -> list[list[Space | None]]:
        if (start, end, corners) not in self._lines:
            origin = hex_of(start)
            lines = (corner_lines if corners else centre_lines)(hex_of(end).minus(origin))
            named = [[self.space(origin.plus(cell)) for cell in line] for line in lines]
            self._lines[start, end, corners] = named
        return self._lines[start, end, corners]

    def _around(self, space: Space) -> tuple[Space, ...]:
        return tuple(sorted(self.cover(DIRECTIONS, space), key=reading_order))


@lru_cache(maxsize=16)
def rectangle(rows: int, columns: int, without: tuple[Space, ...] = ()) -> HexGrid:
    """Rows of `columns` spaces, with a row one shorter between each two."""
    cells = (Hex.at(row, column) for row in range(rows) for column in range(row % 2, 2 * columns - 1, 2))
    return HexGrid({name_of(cell) for cell in cells} - set(without))
