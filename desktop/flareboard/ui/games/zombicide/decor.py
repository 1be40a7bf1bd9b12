"""What varies a floor. It follows the face, so that a tile is furnished alike in any mission."""

from collections.abc import Mapping
from itertools import islice
from random import Random
from typing import NamedTuple

from flareboard.board.tiles import TILE_SIZE, LaidTile
from flareboard.board.zone_plan import Cell, Plan
from flareboard.games.zombicide.components import DARK_SIDE_PILE
from flareboard.games.zombicide.floor import face_plan
from flareboard.games.zombicide.play import ZombicidePlay


class Spot(NamedTuple):
    seed: str
    in_mine: bool = False  # On a Dark Side tile.

    def random(self, purpose: str) -> Random:
        return Random(f"{self.seed} {purpose}")


Decor = Mapping[Cell, Spot]


def face_decor(plan: Plan, *, in_mine: bool = False) -> Decor:
    """Seeded by one tile's worth of cells, so that a seed does not grow with the map."""
    design = " ".join(f"{zone}{plan.kinds[zone]}" for zone in islice(plan.zones.values(), TILE_SIZE**2))
    return {cell: Spot(f"{design} {cell.name}", in_mine) for cell in plan.zones}


def board_decor(play: ZombicidePlay) -> Decor:
    decor = dict(face_decor(play.plan)) if play.mission.map else {}
    for tile in play.mission.tiles:
        face = play.box.faces[tile.face]
        laid = LaidTile(face_plan(face), tile.column, tile.row, tile.turns)
        spots = face_decor(laid.face, in_mine=face.pile == DARK_SIDE_PILE)
        decor |= {laid.on_board(cell): spot for cell, spot in spots.items()}
    return decor
