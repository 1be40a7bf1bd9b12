"""Square tiles, turned and laid side by side into one floor plan."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from flareboard.board.joining import groups_of
from flareboard.board.zone_plan import Border, Cell, Edge, Plan, border_between, reading_order
from flareboard.errors import FlareboardError

TILE_SIZE = 3  # Cells along each side.
_MOST_REMEMBERED = 1024  # Laid tiles. The editor lays the whole board again for each that moves.


class LaidTile(NamedTuple):
    face: Plan
    column: int
    row: int
    turns: int = 0  # Quarter turns clockwise.

    def on_board(self, cell: Cell) -> Cell:
        """Where a cell of the face comes to lie."""
        for _ in range(self.turns % 4):
            cell = Cell(TILE_SIZE - 1 - cell.row, cell.column)
        return cell.shifted(self.column * TILE_SIZE, self.row * TILE_SIZE)


class _Side(NamedTuple):
    """A border as one tile prints it."""

    edge: Edge
    kind: str


def tile_under(cell: Cell) -> tuple[int, int]:
    return cell.column // TILE_SIZE, cell.row // TILE_SIZE


def cells_of_tile(column: int, row: int) -> list[Cell]:
    """In reading order."""
    corner = Cell(column * TILE_SIZE, row * TILE_SIZE)
    return [corner.shifted(across, down) for down in range(TILE_SIZE) for across in range(TILE_SIZE)]


def lay_tiles(tiles: Sequence[LaidTile], outdoors: Collection[str]) -> Plan:
    """Each zone is named after its first cell. `outdoors` lists the kinds that lie beyond an airlock."""
    _check(tiles)
    kinds: dict[Cell, str] = {}
    sides: dict[Border, list[_Side]] = {}
    same_zone: list[tuple[Cell, Cell]] = []
    for tile in tiles:
        for cells, kind in _zones_of(tile):
            same_zone += pairwise(cells)
            kinds |= dict.fromkeys(cells, kind)
        for border, side in _sides_of(tile):
            sides.setdefault(border, []).append(side)

    edges = {}
    for border, printed in sides.items():
        edge = _seam(*printed, outdoors=outdoors) if len(printed) > 1 else printed[0].edge
        if edge is Edge.CARRIES_ON and all(cell in kinds for cell in border):
            same_zone.append(border)
            edge = Edge.OPEN
        edges[border] = edge

    zones: dict[Cell, str] = {}
    for cell, group in groups_of(kinds, same_zone).items():
        if cell not in zones:
            zones |= dict.fromkeys(group, min(group, key=reading_order).name)
    return Plan(zones, edges, {zones[cell]: kinds[cell] for cell in sorted(zones, key=reading_order)})


@lru_cache(maxsize=_MOST_REMEMBERED)
def _zones_of(tile: LaidTile) -> list[tuple[list[Cell], str]]:
    face = tile.face
    return [(list(map(tile.on_board, cells)), face.kinds[zone]) for zone, cells in face.cells.items()]


@lru_cache(maxsize=_MOST_REMEMBERED)
def _sides_of(tile: LaidTile) -> list[tuple[Border, _Side]]:
    face, sides = tile.face, []
    for (one, other), edge in face.edges.items():
        kind = face.kinds[face.zones[one if one in face.zones else other]]
        sides.append((border_between(tile.on_board(one), tile.on_board(other)), _Side(edge, kind)))
    return sides


def _seam(one: _Side, other: _Side, *, outdoors: Collection[str]) -> Edge:
    """What two tiles make of the border that they share."""
    printed = {one.edge, other.edge}
    if Edge.WALL in printed:
        return Edge.WALL
    if (one.kind in outdoors) != (other.kind in outdoors):
        indoors = other if one.kind in outdoors else one
        return Edge.WALL if indoors.edge is Edge.CARRIES_ON else Edge.AIRLOCK
    if printed == {Edge.CARRIES_ON} and one.kind == other.kind:
        return Edge.CARRIES_ON
    for strongest in (Edge.AIRLOCK, Edge.CLOSED_DOOR, Edge.DESTROYED_DOOR, Edge.OPEN_DOOR):
        if strongest in printed:
            return strongest
    return Edge.OPEN if printed == {Edge.OPEN} or one.kind in outdoors else Edge.OPEN_DOOR


def check_face(face: Plan) -> None:
    if face.size != (TILE_SIZE, TILE_SIZE) or len(face.zones) != TILE_SIZE**2:
        raise FlareboardError(f"A tile face must be {TILE_SIZE} by {TILE_SIZE} cells.")


def _check(tiles: Sequence[LaidTile]) -> None:
    taken = set()
    for tile in tiles:
        check_face(tile.face)
        if (tile.column, tile.row) in taken:
            raise FlareboardError(f"Two tiles lie at column {tile.column}, row {tile.row}.")
        taken.add((tile.column, tile.row))
