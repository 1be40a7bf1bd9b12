"""Shortest routes over the spaces that one way of moving can cross, on the board's networkx graph."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from flareboard.board.hex_grid import HexGrid
from flareboard.board.hexes import Space
from flareboard.board.search import breadth_first

if TYPE_CHECKING:
    import networkx

Route = tuple[Space, ...]  # Starts where the figure stands.


def graph_of(grid: HexGrid) -> networkx.Graph[Space]:
    """A view of the board's graph without its gaps."""
    return grid.graph.subgraph(grid.spaces)


class Network:
    """A route may start and end anywhere. Only the spaces between must be passable.

    Almost every move changes what is passable, so it is a rule over one graph and not a graph of its own.
    """

    def __init__(self, grid: HexGrid, passable: frozenset[Space]) -> None:
        self.grid = grid
        self.passable = passable
        self._fields: dict[tuple[Space, int | None], dict[Space, int]] = {}

    def distances(self, start: Space, limit: int | None = None) -> Mapping[Space, int]:
        """The steps from `start` to itself and to every passable space, as far as `limit`."""
        if (start, limit) not in self._fields:
            adjacency, is_passable = self.grid.adjacency, self.passable.__contains__
            self._fields[start, limit] = breadth_first(
                self.grid.graph, start, lambda space: filter(is_passable, adjacency[space]), limit
            )
        return self._fields[start, limit]

    def steps(self, start: Space, end: Space, limit: int | None = None) -> int | None:
        """The length of the shortest route, or None if there is none."""
        field = self.distances(start, limit)
        if end in field:
            return field[end]
        steps = min((field[space] + 1 for space in self.grid.adjacency[end] if space in field), default=None)
        return None if steps is None or (limit is not None and steps > limit) else steps

    def routes(self, start: Space, end: Space, limit: int | None = None) -> Iterator[Route]:
        """All equally short routes, those through the lower spaces first."""
        steps = self.steps(start, end, limit)
        if steps is not None:
            yield from self._routes_back(self.distances(start, limit), end, steps)

    def routes_within(self, start: Space, limit: int) -> dict[Space, list[Route]]:
        """What `routes` gives for every other space up to `limit` steps away, found in one sweep."""
        found: dict[Space, list[Route]] = {start: [(start,)]}
        for here, steps in self.distances(start, limit).items():  # Nearest first.
            for there in self.grid.neighbours[here] if steps < limit else ():
                routes = found.setdefault(there, [])
                if not routes or len(routes[0]) == steps + 2:
                    routes += [(*route, there) for route in found[here]]
        del found[start]
        return found

    def _routes_back(self, field: Mapping[Space, int], end: Space, steps: int) -> Iterator[Route]:
        if steps == 0:
            yield (end,)
            return
        for space in self.grid.adjacency[end]:
            if field.get(space) == steps - 1:
                yield from ((*route, end) for route in self._routes_back(field, space, steps - 1))


@lru_cache(maxsize=48)
def network(grid: HexGrid, passable: frozenset[Space]) -> Network:
    """Figures that move alike share their distance fields, until the board changes."""
    return Network(grid, passable)
