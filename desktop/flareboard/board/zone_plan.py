"""A floor plan: square cells grouped into zones, and what stands between neighbouring cells."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property
from string import ascii_uppercase
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import networkx

Zone = str
DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Cell(NamedTuple):
    column: int
    row: int

    @property
    def name(self) -> str:
        """Such as "C4": columns are lettered from A and rows numbered from 1."""
        return f"{column_name(self.column)}{self.row + 1}"

    def shifted(self, columns: int, rows: int) -> Cell:
        return Cell(self.column + columns, self.row + rows)


@cache
def column_name(column: int) -> str:
    laps, letter = divmod(column, len(ascii_uppercase))
    return (column_name(laps - 1) if laps > 0 else "") + ascii_uppercase[letter]


Border = tuple[Cell, Cell]  # The left or upper cell comes first.


def border_between(one: Cell, other: Cell) -> Border:
    return (one, other) if one < other else (other, one)


@cache
def border_name(border: Border) -> str:
    return f"{border[0].name}-{border[1].name}"


class Edge(Enum):
    """What stands on a border. The value is its character in a drawing."""

    WALL = "|"
    OPEN = " "
    OPEN_DOOR = "/"
    CLOSED_DOOR = "="
    DESTROYED_DOOR = "x"
    AIRLOCK = "o"
    CARRIES_ON = "~"  # On a tile's rim: the zone may go on into the next tile.

    @property
    def is_door(self) -> bool:
        return self in _DOORS


_DOORS = (Edge.OPEN_DOOR, Edge.CLOSED_DOOR, Edge.DESTROYED_DOOR)


class Passage(NamedTuple):
    """A border between two cells that is not a wall."""

    name: str
    border: Border
    edge: Edge
    zones: tuple[Zone, Zone]

    def beyond(self, zone: Zone) -> Zone:
        return self.zones[1] if zone == self.zones[0] else self.zones[0]


@dataclass(frozen=True, eq=False)
class Plan:
    """A board as it is drawn. Routes and sight read only its `graph`.

    It never changes, so whatever is worked out from it can be cached by its identity.
    """

    zones: Mapping[Cell, Zone]
    edges: Mapping[Border, Edge]  # Every side of every cell, the rim included.
    kinds: Mapping[Zone, str]

    @cached_property
    def graph(self) -> networkx.Graph[Zone]:
        """Zones that touch share an edge, whose `borders` say what stands between each two of their cells.

        A wall is such an edge too, and the borders inside a zone are its self-loop.
        """
        import networkx  # Slow to import, and not needed before a board is laid.

        touching: dict[Zone, dict[Zone, dict[Border, Edge]]] = {zone: {} for zone in self.cells}
        for border, edge in self.edges.items():
            if border[0] in self.zones and border[1] in self.zones:
                one, other = self.zones[border[0]], self.zones[border[1]]
                touching[other][one] = borders = touching[one].setdefault(other, {})
                borders[border] = edge
        graph: networkx.Graph[Zone] = networkx.Graph()
        graph.add_nodes_from(touching)
        for zone, beside in touching.items():  # This order breaks ties between equally short routes.
            graph.add_edges_from((zone, other, {"borders": beside[other]}) for other in sorted(beside))
        return graph

    @cached_property
    def cells(self) -> Mapping[Zone, list[Cell]]:
        """Each zone's cells in reading order."""
        cells: dict[Zone, list[Cell]] = {}
        for cell in sorted(self.zones, key=reading_order):
            cells.setdefault(self.zones[cell], []).append(cell)
        return cells

    @cached_property
    def passages(self) -> Mapping[str, Passage]:
        return self._passages_of([edge for edge in Edge if edge is not Edge.WALL])

    @cached_property
    def doorways(self) -> Mapping[str, Passage]:
        """Found without the other passages, since the editor asks for them after every step."""
        return self._passages_of(_DOORS)

    @cached_property
    def size(self) -> tuple[int, int]:
        """Columns and rows."""
        columns = max((cell.column for cell in self.zones), default=-1)
        rows = max((cell.row for cell in self.zones), default=-1)
        return columns + 1, rows + 1

    @cached_property
    def zones_by_name(self) -> Mapping[str, Zone]:
        """A zone answers to its own name and to that of any of its cells, and a letter to either case."""
        names = {cell.name: zone for cell, zone in self.zones.items()}
        names |= {zone.swapcase(): zone for zone in self.cells if zone.isalpha()}
        return names | {zone: zone for zone in self.cells}

    def centre(self, zone: Zone) -> tuple[float, float]:
        """In cells from the plan's top left corner."""
        cells = self.cells[zone]
        across = sum(cell.column for cell in cells) / len(cells)
        down = sum(cell.row for cell in cells) / len(cells)
        return across + 0.5, down + 0.5

    def _passages_of(self, kinds: Sequence[Edge]) -> dict[str, Passage]:
        borders = sorted((border, edge) for border, edge in self.edges.items() if edge in kinds)
        passages = [
            Passage(border_name((one, other)), (one, other), edge, (self.zones[one], self.zones[other]))
            for (one, other), edge in borders
            if one in self.zones and other in self.zones
        ]
        return {passage.name: passage for passage in passages}


def reading_order(cell: Cell) -> tuple[int, int]:
    return cell.row, cell.column
