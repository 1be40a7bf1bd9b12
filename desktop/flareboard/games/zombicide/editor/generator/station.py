"""The floor of a new mission: tiles laid one at a time, and turned so that their corridors meet."""

from collections.abc import Iterable, Sequence
from itertools import product
from random import Random

from msgspec.structs import replace

from flareboard.board.tiles import LaidTile, lay_tiles, tile_under
from flareboard.board.zone_plan import DIRECTIONS, Edge, Plan
from flareboard.games.zombicide.components import ROOMS, TileFace, ZombicideBox
from flareboard.games.zombicide.floor import face_plan
from flareboard.games.zombicide.mission import Tile
from flareboard.table.designing import Size, best_of, shuffled
from flareboard.table.editing import OWN_ENDING

TilePosition = tuple[int, int]  # Column and row.

EXTERIOR = "exterior"
# Each # is a tile, and each word a row. Every tile touches one that comes before it, column by column.
OUTLINES: dict[Size, tuple[str, ...]] = {
    "small": ("## ##", "## ##", "### .#.", "### #..", "##. .##"),
    "medium": ("### ###", "### ###", "###. .###", "#### .##.", "### ##. #..", "##. ### .#."),
    "large": ("### ### ###", "#### ####", "### #.# ###", "###. #### .##.", "##.. #### .###"),
}
_TURNS = range(4)
_WAYS_WEIGHED = 24
_MOST_COLUMNS, _MOST_ROWS = 4, 3
# What a border between two tiles is worth.
_CORRIDOR_RUNS_ON, _OTHER_WAY_THROUGH, _WAY_WALLED_UP, _OUTDOORS_SHUT_IN = 4, 1, -2, -2


class Station:
    def __init__(self, box: ZombicideBox, random: Random) -> None:
        self._box, self._random = box, random
        self._laid: dict[TilePosition, Tile] = {}

    @property
    def tiles(self) -> list[Tile]:
        """In reading order, and moved into the board's top left corner."""
        left, top = (min(axis) for axis in zip(*self._laid, strict=True))
        moved = [replace(t, column=t.column - left, row=t.row - top) for t in self._laid.values()]
        return sorted(moved, key=lambda tile: (tile.row, tile.column))

    def build(self, slot: TilePosition, pile: str) -> None:
        """An indoor tile from the box that has this pile of Equipment."""
        faces = self._spare_faces()
        self._lay([slot], [i for i, face in faces.items() if face.pile == pile and not _outdoor_share(face)])

    def add_airlock(self) -> None:
        faces = [i for i, face in self._spare_faces().items() if 0 < _outdoor_share(face) < 1]
        self._lay(self._free_slots_beside(self._laid), faces)

    def add_open_ground(self) -> None:
        """Beside the tile that was laid last."""
        faces = [i for i, face in self._spare_faces().items() if _outdoor_share(face) == 1]
        self._lay(self._free_slots_beside(list(self._laid)[-1:]), faces)

    def _spare_faces(self) -> dict[str, TileFace]:
        """Only numbered tiles, as one traced from a page has that mission's tokens in its picture.

        The player's own drawing of a face takes the place of ours.
        """
        faces = self._box.faces
        used = {faces[tile.face].tile for tile in self._laid.values()}
        numbered = {i: face for i, face in faces.items() if face.tile and i + OWN_ENDING not in faces}
        return {i: face for i, face in numbered.items() if face.tile not in used}

    def _free_slots_beside(self, slots: Iterable[TilePosition]) -> list[TilePosition]:
        free = {beside for slot in slots for beside in _around(slot)} - self._laid.keys()
        return sorted(slot for slot in free if _fits_on_a_table([slot, *self._laid]))

    def _lay(self, slots: Sequence[TilePosition], faces: Sequence[str]) -> None:
        ways = [Tile(face, *slot, turns) for face, slot, turns in product(faces, slots, _TURNS)]
        tile = best_of(self._random, shuffled(self._random, ways)[:_WAYS_WEIGHED], self._fit)
        self._laid[tile.column, tile.row] = tile

    def _fit(self, tile: Tile) -> int:
        neighbours = [self._laid[slot] for slot in _around((tile.column, tile.row)) if slot in self._laid]
        return sum(self._seam_worth(tile, neighbour) for neighbour in neighbours)

    def _seam_worth(self, *pair: Tile) -> int:
        joined, apart = self._plan(*pair), [self._plan(tile) for tile in pair]
        worth = 0
        for border, edge in joined.edges.items():
            if not set(border) <= joined.zones.keys() or len(set(map(tile_under, border))) == 1:
                continue
            kinds = {joined.kinds[joined.zones[cell]] for cell in border}
            if EXTERIOR in kinds and len(kinds) > 1:
                worth += _OUTDOORS_SHUT_IN
            elif edge is not Edge.WALL:
                worth += _OTHER_WAY_THROUGH if kinds & ROOMS else _CORRIDOR_RUNS_ON
            elif any(plan.edges[border] not in (Edge.WALL, Edge.CARRIES_ON) for plan in apart):
                worth += _WAY_WALLED_UP
        return worth

    def _plan(self, *tiles: Tile) -> Plan:
        laid = [LaidTile(face_plan(self._box.faces[t.face]), t.column, t.row, t.turns) for t in tiles]
        return lay_tiles(laid, {EXTERIOR})


def _around(slot: TilePosition) -> list[TilePosition]:
    return [(slot[0] + across, slot[1] + down) for across, down in DIRECTIONS]


def _fits_on_a_table(slots: Sequence[TilePosition]) -> bool:
    columns, rows = [column for column, _ in slots], [row for _, row in slots]
    return max(columns) - min(columns) < _MOST_COLUMNS and max(rows) - min(rows) < _MOST_ROWS


def _outdoor_share(face: TileFace) -> float:
    kinds = list(face_plan(face).kinds.values())
    return kinds.count(EXTERIOR) / len(kinds)
