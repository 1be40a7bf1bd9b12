"""A mission's floor plan, worked out once."""

from functools import lru_cache

from flareboard.board.tiles import LaidTile, lay_tiles
from flareboard.board.zone_drawing import read_drawing
from flareboard.board.zone_plan import Plan
from flareboard.errors import FlareboardError, did_you_mean
from flareboard.games.zombicide.components import TileFace, ZombicideBox
from flareboard.games.zombicide.mission import Tile, ZombicideMission

PlanKey = tuple[str, tuple[tuple[str, str], ...]]  # A map and its Zones' kinds, in a form to cache by.


def floor_plan(mission: ZombicideMission, box: ZombicideBox) -> Plan:
    if mission.map:
        return _drawn((mission.map, tuple(mission.zones.items())))
    return _laid(
        tuple((_key_of(_face(box, tile)), tile.column, tile.row, tile.turns) for tile in mission.tiles)
    )


def face_plan(face: TileFace) -> Plan:
    return _drawn(_key_of(face))


def _face(box: ZombicideBox, tile: Tile) -> TileFace:
    if tile.face not in box.faces:
        raise FlareboardError(f'There is no tile face "{tile.face}".{did_you_mean(tile.face, box.faces)}')
    return box.faces[tile.face]


def _key_of(face: TileFace) -> PlanKey:
    return face.map, tuple(face.zones.items())


@lru_cache(maxsize=128)
def _drawn(drawing: PlanKey) -> Plan:
    text, kinds = drawing
    return read_drawing(text, dict(kinds), "corridor")


@lru_cache(maxsize=32)
def _laid(tiles: tuple[tuple[PlanKey, int, int, int], ...]) -> Plan:
    laid = [LaidTile(_drawn(drawing), column, row, turns) for drawing, column, row, turns in tiles]
    return lay_tiles(laid, outdoors={"exterior"})
