"""Laying, turning and flipping things on a board of tiles."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from flareboard.board.tiles import cells_of_tile
from flareboard.board.zone_plan import Plan
from flareboard.errors import FlareboardError
from flareboard.games.zombicide import checks
from flareboard.games.zombicide.components import ZombicideBox
from flareboard.games.zombicide.editor import items as roles
from flareboard.games.zombicide.editor import points
from flareboard.games.zombicide.editor.items import DoorDetails, PieceDetails, items_of, with_items
from flareboard.games.zombicide.editor.stamps import board_stamps, tile_stamps
from flareboard.games.zombicide.floor import floor_plan
from flareboard.games.zombicide.mission import ZombicideMission
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.setup import XENO_DECKS, lay_out
from flareboard.limits import MOST_TILES_ACROSS
from flareboard.table.editing import OWN_ENDING, Item, Kit, Point, Stamp, middle_point
from flareboard.table.mission import Problem
from flareboard.table.rule_checks import goal_doubts
from flareboard.table.state import Space

TURNS = ("", ", turned right", ", upside down", ", turned left")


class TileKit(Kit[ZombicideBox, ZombicideMission]):
    map_fields = ("tiles", "start", "scientists", "pieces", "doors")
    pages = {
        "Objectives": ("goals", "hidden_objectives"),
        "Special rules": ("rules", "objective_xp", "deaths_lose", "team", "left_out"),
        "Triggers": ("triggers",),
        "Changes": ("elite", "xenos", "tokens"),
    }

    _cached_plan: tuple[ZombicideMission, Plan] | None = None

    def problems(self, mission: ZombicideMission) -> list[Problem]:
        if not (mission.tiles or mission.map):
            return [Problem("The board has no tiles yet.", lacks=(roles.TILE, ""))]
        return checks.mission_problems(mission, self.box)

    def excess(self, mission: ZombicideMission) -> str | None:
        return checks.excess(mission)

    def doubts(self, mission: ZombicideMission) -> list[Problem]:
        play = self.table(mission)
        if play.plan.cells and not play.tokens("spawn"):
            text = "There is no Spawn Zone, so no Xenos will come."
            return [Problem(text, lacks=(roles.PIECE, "spawn-zone"))]
        return list(goal_doubts(mission.goals))

    def make_stamps(self) -> Iterable[Stamp]:
        return [*tile_stamps(self.box), *board_stamps(self.box)]

    # The map

    def items(self, mission: ZombicideMission) -> list[Item]:
        return items_of(mission, partial(self._point_in, mission))

    def with_items(self, mission: ZombicideMission, items: Sequence[Item]) -> ZombicideMission:
        return with_items(mission, items)

    def table(self, mission: ZombicideMission) -> ZombicidePlay:
        """With no team."""
        box, tiled = self.box, self._with_valid_tiles(mission)
        plan = floor_plan(tiled, box)
        valid = replace(
            tiled,
            pieces=[p for p in mission.pieces if p.kind in box.piece_kinds and p.at in plan.zones_by_name],
            doors=[door for door in mission.doors if door.at in plan.doorways],
        )
        choices = {"xeno-deck": [XENO_DECKS[0].id]}
        return ZombicidePlay(lay_out(valid, box, choices), valid.changed_box(box), valid, choices)

    def covers(self, item: Item) -> Sequence[Point]:
        if item.role != roles.TILE:
            return (item.at,)
        return [points.point_of_cell(cell) for cell in cells_of_tile(*points.tile_at(item.at))]

    def name_of(self, point: Point) -> Space:
        return points.name_at(point) if min(point) > 0 else ""

    def place_of(self, item: Item) -> str:
        if item.role == roles.TILE:
            first, *_, last = map(self.name_of, self.covers(item))
            return f"{first} to {last}{TURNS[item.turn]}"
        if isinstance(item.details, DoorDetails) and item.details != DoorDetails():
            return f"{self.name_of(item.at)} ({item.details.state})"
        return self.name_of(item.at)

    def number_of(self, item: Item) -> int:
        return item.details.how_many if isinstance(item.details, PieceDetails) else 1

    def point_of(self, space: Space) -> Point | None:
        return points.point_named(space)

    def is_on_board(self, mission: ZombicideMission, item: Item) -> bool:
        if item.role == roles.TILE:
            return all(0 <= place < MOST_TILES_ACROSS for place in points.tile_at(item.at))
        plan = self._plan(mission)
        if item.role == roles.DOOR:
            return self.name_of(item.at) in plan.doorways
        return points.cell_at(item.at) in plan.zones

    def refusal(self, mission: ZombicideMission, items: Sequence[Item]) -> str | None:
        """What comes with tiles of its own need only stay on the table."""
        if tiles := [item for item in items if item.role == roles.TILE]:
            if mission.map:
                return "This mission has a drawn map in place of tiles. Clear it under More to lay tiles."
            if all(self.is_on_board(mission, tile) for tile in tiles) and all(min(i.at) > 0 for i in items):
                return None
            return "The board starts at the top left. To make room there, select all and move it."
        stray = next((item for item in items if not self.is_on_board(mission, item)), None)
        if stray and stray.role == roles.DOOR:
            return "A door goes in a doorway. To make one, select the tile and redraw it."
        return "Lay a tile there first." if stray else None

    # Arranging

    def put(self, items: Sequence[Item], added: Sequence[Item]) -> list[Item]:
        added = [item for item in added if _unique_key(item) is None or item not in items]
        claimed = {_unique_key(item) for item in added} - {None}
        return [*(item for item in items if _unique_key(item) not in claimed), *added]

    def moved(self, items: Sequence[Item], before: Sequence[Item], after: Sequence[Item]) -> list[Item]:
        """Each keeps its place in the list, and a tile that is in the way takes a place that was left."""
        result, places = list(items), []
        for old, new in zip(before, after, strict=True):
            places.append(next(i for i, item in enumerate(items) if item == old and i not in places))
            result[places[-1]] = new
        claimed = {_unique_key(item) for item in after} - {None}
        vacated = [item for item in before if _unique_key(item) and _unique_key(item) not in claimed]
        for index, item in enumerate(items):
            if index not in places and _unique_key(item) in claimed:
                left = next(other for other in vacated if other.role == item.role)
                vacated.remove(left)
                result[index] = item._replace(at=left.at)
        return result

    def grip(self, items: Sequence[Item]) -> Point:
        """A tile if there is one, and else a cell, so that turning keeps everything on its grid."""
        tiles = [item for item in items if item.role == roles.TILE]
        pieces = [item for item in items if item.role != roles.DOOR]
        if not pieces and len(items) > 1:
            return points.point_of_cell(points.cell_at(items[0].at))
        return middle_point([item.at for item in tiles or pieces or items])

    def turned(self, item: Item, pivot: Point, steps: int) -> Item:
        across, down = item.at[0] - pivot[0], item.at[1] - pivot[1]
        for _ in range(steps % 4):
            across, down = -down, across
        turn = (item.turn + steps) % 4 if item.role == roles.TILE else 0
        return item._replace(at=(pivot[0] + across, pivot[1] + down), turn=turn)

    def flipped(self, item: Item, pivot: Point) -> Item:
        """A tile is turned over where it lies. The player's own drawing of that side is preferred."""
        faces = self.box.faces
        if item.role != roles.TILE or item.kind not in faces or not (number := faces[item.kind].tile):
            return item
        side = item.kind.removesuffix(OWN_ENDING)
        backs = [key for key, face in faces.items() if face.tile == number and not key.startswith(side)]
        return item._replace(kind=max(backs, key=lambda key: key.endswith(OWN_ENDING), default=item.kind))

    def _with_valid_tiles(self, mission: ZombicideMission) -> ZombicideMission:
        """Without unknown faces, second tiles on one place, or a drawn map that makes no sense."""
        known = {(tile.column, tile.row): tile for tile in mission.tiles if tile.face in self.box.faces}
        tiled = replace(mission, tiles=list(known.values()))
        try:
            floor_plan(tiled, self.box)
        except FlareboardError:
            return replace(tiled, map="")
        return tiled

    def _plan(self, mission: ZombicideMission) -> Plan:
        """Remembered, since it is asked for item by item."""
        if self._cached_plan is None or self._cached_plan[0] is not mission:
            self._cached_plan = mission, floor_plan(self._with_valid_tiles(mission), self.box)
        return self._cached_plan[1]

    def _point_in(self, mission: ZombicideMission, name: str) -> Point | None:
        """On a drawn map, a Zone also answers to its letter."""
        cells = self._plan(mission).cells.get(name) if mission.map else None
        return points.point_of_cell(cells[0]) if cells else points.point_named(name)


def _unique_key(item: Item) -> tuple[str, Point | None] | None:
    """What only one item can have: a place for a tile or a door, or being the start."""
    if item.role == roles.START:
        return item.role, None
    return (item.role, item.at) if item.role in (roles.TILE, roles.DOOR) else None
