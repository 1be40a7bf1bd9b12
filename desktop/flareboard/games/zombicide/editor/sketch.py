"""A tile face while it is being drawn."""

from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Self, cast

import networkx as nx

from flareboard.board.tiles import TILE_SIZE, cells_of_tile
from flareboard.board.zone_drawing import redraw
from flareboard.board.zone_plan import DIRECTIONS, Border, Cell, Edge, Plan, border_between
from flareboard.games.zombicide.components import Terrain, TileFace

CELLS = cells_of_tile(0, 0)
BORDERS = sorted({border_between(cell, cell.shifted(*way)) for cell in CELLS for way in DIRECTIONS})
CORRIDOR: Terrain = "corridor"
_NEXT_EDGE = {Edge.WALL: Edge.OPEN, Edge.OPEN: Edge.OPEN_DOOR}  # Any other becomes a wall.


def is_on_rim(border: Border) -> bool:
    return not all(cell in CELLS for cell in border)


@dataclass
class Sketch:
    """Between two cells, CARRIES_ON makes them one Zone. It starts as nine open corridors."""

    edges: dict[Border, Edge] = field(default_factory=lambda: dict.fromkeys(BORDERS, Edge.OPEN))
    kinds: dict[Cell, Terrain] = field(default_factory=lambda: dict.fromkeys(CELLS, CORRIDOR))

    @classmethod
    def of(cls, plan: Plan) -> Self:
        def edge(border: Border) -> Edge:
            is_joined = plan.edges[border] is Edge.OPEN and len({plan.zones.get(c) for c in border}) == 1
            return Edge.CARRIES_ON if is_joined else plan.edges[border]

        kinds = {cell: cast(Terrain, plan.kinds[plan.zones[cell]]) for cell in CELLS}
        return cls({border: edge(border) for border in BORDERS}, kinds)

    def cycle(self, border: Border) -> None:
        """Wall, opening, door, and wall again."""
        self.set_edge(border, _NEXT_EDGE.get(self.edges[border], Edge.WALL))

    def set_edge(self, border: Border, edge: Edge) -> None:
        self.edges[border] = edge
        if not is_on_rim(border):
            self.paint(border[0], self.kinds[border[0]])

    def join(self, start: Cell, end: Cell) -> None:
        """Grow the Zone at `start` into a neighbouring cell."""
        if (border := border_between(start, end)) in self.edges:
            self.edges[border] = Edge.CARRIES_ON
            self.paint(start, self.kinds[start])

    def paint(self, cell: Cell, kind: Terrain) -> None:
        self.kinds |= dict.fromkeys(self.zone_of(cell), kind)

    def wall_in(self, cell: Cell) -> None:
        """Turn the openings round a Zone into walls."""
        zone = self.zone_of(cell)
        for border, edge in self.edges.items():
            if edge is Edge.OPEN and (border[0] in zone) != (border[1] in zone):
                self.edges[border] = Edge.WALL

    def zone_of(self, cell: Cell) -> set[Cell]:
        joined: nx.Graph[Cell] = nx.Graph()
        joined.add_nodes_from(CELLS)
        joined.add_edges_from(
            b for b, edge in self.edges.items() if edge is Edge.CARRIES_ON and not is_on_rim(b)
        )
        return set(nx.node_connected_component(joined, cell))

    def face(self, name: str) -> TileFace:
        letters = {cell: ascii_lowercase[min(map(CELLS.index, self.zone_of(cell)))] for cell in CELLS}
        corners = " ".join("+" * (TILE_SIZE + 1))
        lines = [corners]
        for row in range(TILE_SIZE):
            lines += ["".join(f" {letters[cell]}" for cell in CELLS if cell.row == row), corners]
        drawn = {
            border: Edge.OPEN if edge is Edge.CARRIES_ON and not is_on_rim(border) else edge
            for border, edge in self.edges.items()
        }
        drawing = "".join(f"{line.rstrip()}\n" for line in redraw("\n".join(lines), drawn).split("\n"))
        zones = {letters[cell]: kind for cell, kind in self.kinds.items() if kind != CORRIDOR}
        return TileFace(name=name, source="yours", map=drawing, zones=zones)
