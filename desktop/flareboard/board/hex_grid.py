"""A board of hexes as a graph: which spaces exist, which touch, and what lies within a range."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from flareboard.board.hex_sight import centre_lines, corner_lines
from flareboard.board.hexes import DIRECTIONS, Hex, Space, distance, hex_of, name_of, placed, reading_order
from flareboard.board.search import breadth_first

if TYPE_CHECKING:
    import networkx

_LATER = ((1, 0), (-1, 1), (0, 1))  # The neighbours that follow a hex in reading order.


class Sight(NamedTuple):
    clear: bool
    blocker: Space | None = None  # None without sight means that the board's edge is in the way.


_CLEAR = Sight(True)


class _Neighbours(Mapping[Space, tuple[Space, ...]]):
    """The spaces that touch each space, in reading order: a view of the graph's edges."""

    def __init__(self, grid: HexGrid) -> None:
        self._grid = grid

    def __getitem__(self, space: Space) -> tuple[Space, ...]:
        is_space = self._grid.cells.__contains__
        if not is_space(space):
            raise KeyError(space)
        return tuple(filter(is_space, self._grid.adjacency[space]))

    def __iter__(self) -> Iterator[Space]:
        return iter(self._grid.spaces)

    def __len__(self) -> int:
        return len(self._grid.spaces)


class HexGrid:
    """Shapes and lines of sight are geometry, and need only `cells`. All else is read from `graph`."""

    def __init__(self, spaces: Iterable[Space]) -> None:
        self.spaces = tuple(sorted(spaces, key=reading_order))
        self.cells = {space: hex_of(space) for space in self.spaces}
        self.neighbours: Mapping[Space, tuple[Space, ...]] = _Neighbours(self)
        self._names = {cell: space for space, cell in self.cells.items()}
        self._discs: dict[tuple[Space, int], tuple[Space, ...]] = {}
        self._lines: dict[tuple[Space, Space, bool], list[list[Space | None]]] = {}

    def __contains__(self, space: object) -> bool:
        return space in self.cells

    @cached_property
    def graph(self) -> networkx.Graph[Space]:
        """Hexes that touch share an edge. A gap in the board is a node too, which only range crosses."""
        import networkx  # Slow to import, and not needed to draw a board.

        rows = 1 + max((cell.r for cell in self._names), default=-1)
        width = 1 + max([1, *(cell.column for cell in self._names)])
        names: dict[tuple[int, int], Space]
        names = {cell: self._names.get(cell) or name_of(cell) for cell in _cells_of(rows, width)}
        graph: networkx.Graph[Space] = networkx.Graph()
        graph.add_nodes_from(names.values())
        graph.add_edges_from(  # Each hex comes to list its neighbours in reading order.
            (name, near)
            for (q, r), name in names.items()
            for dq, dr in _LATER
            if (near := names.get((q + dq, r + dr)))
        )
        return graph

    @cached_property
    def adjacency(self) -> Mapping[Space, Iterable[Space]]:
        """The graph's own tables of neighbours, for searches: its views take several times as long."""
        return dict(self.graph.adjacency())

    def space(self, cell: Hex) -> Space | None:
        return self._names.get(cell)

    def step(self, space: Space, facing: int, steps: int = 1) -> Space | None:
        return self.space(hex_of(space).plus(DIRECTIONS[facing % 6].times(steps)))

    def cover(self, shape: Iterable[Hex], anchor: Space, turn: int = 0) -> list[Space]:
        """The spaces under a shape, less any part that hangs over the edge."""
        return [self._names[cell] for cell in placed(shape, hex_of(anchor), turn) if cell in self._names]

    def within(self, centre: Space, radius: int) -> tuple[Space, ...]:
        """The centre and all spaces up to that range from it, in reading order."""
        if centre not in self.graph:  # Off the board.
            return tuple(space for space in self.spaces if distance(centre, space) <= radius)
        if (centre, radius) not in self._discs:
            near = breadth_first(self.graph, centre, self.adjacency.__getitem__, radius)
            self._discs[centre, radius] = tuple(sorted(near.keys() & self.cells.keys(), key=reading_order))
        return self._discs[centre, radius]

    def around(self, spaces: Iterable[Space]) -> list[Space]:
        """The ring of spaces round a shape, in reading order."""
        return list(_ring(self, frozenset(spaces)))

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
                return _CLEAR
        return Sight(False, next(filter(None, blockers), None))

    def _lines_between(self, start: Space, end: Space, corners: bool) -> list[list[Space | None]]:
        if (start, end, corners) not in self._lines:
            origin = hex_of(start)
            lines = (corner_lines if corners else centre_lines)(hex_of(end).minus(origin))
            named = [[self.space(origin.plus(cell)) for cell in line] for line in lines]
            self._lines[start, end, corners] = named
        return self._lines[start, end, corners]


@lru_cache(maxsize=64)
def _ring(grid: HexGrid, shape: frozenset[Space]) -> list[Space]:
    cells = set(map(hex_of, shape))
    ring = {cell.plus(direction) for cell in cells for direction in DIRECTIONS} - cells
    return sorted(filter(None, map(grid.space, ring)), key=reading_order)


def _cells_of(rows: int, width: int) -> list[Hex]:
    """In reading order. The width is in doubled columns."""
    return [Hex.at(row, column) for row in range(rows) for column in range(row % 2, width, 2)]


@lru_cache(maxsize=16)
def rectangle(rows: int, columns: int, without: tuple[Space, ...] = ()) -> HexGrid:
    """Rows of `columns` spaces, with a row one shorter between each two."""
    return HexGrid(set(map(name_of, _cells_of(rows, 2 * columns - 1))) - set(without))
