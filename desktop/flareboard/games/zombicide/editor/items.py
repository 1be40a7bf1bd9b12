"""A mission's map as a list of items, and back."""

from collections.abc import Callable, Sequence
from typing import TypeVar, get_args

from msgspec.structs import replace

from flareboard.errors import FlareboardError
from flareboard.games.zombicide.components import Colour, Positive
from flareboard.games.zombicide.editor.points import name_at, point_of_tile, tile_at
from flareboard.games.zombicide.mission import (
    AnyGoal,
    AnyRule,
    Door,
    DoorState,
    NeedsScientist,
    Placement,
    SealAirlock,
    TakeObjectives,
    Tile,
    ZombicideMission,
)
from flareboard.table.components import Count
from flareboard.table.editing import OWN_ENDING, Details, Item, Point, by_role

# Roles. A door's kind is its colour, if it has one.
TILE = "tile"
DOOR = "door"
START = "start"
SCIENTIST = "scientist"
PIECE = "piece"

COLOURS: dict[str, Colour] = {colour: colour for colour in get_args(Colour)}

ClauseT = TypeVar("ClauseT", AnyGoal, AnyRule)


class DoorDetails(Details, frozen=True):
    state: DoorState = "closed"


class PieceDetails(Details, frozen=True):
    how_many: Positive = 1
    health_if_wounded: Count | None = None


def items_of(mission: ZombicideMission, point_of: Callable[[str], Point | None]) -> list[Item]:
    def at(name: str) -> Point:
        if (point := point_of(name)) is None:
            raise FlareboardError(f'{mission.title} cannot be edited: "{name}" is not a place, such as "C4".')
        return point

    return [
        *(Item(TILE, tile.face, point_of_tile(tile.column, tile.row), tile.turns) for tile in mission.tiles),
        *(
            Item(DOOR, door.colour or "", at(door.at), details=DoorDetails(door.state))
            for door in mission.doors
        ),
        *([Item(START, "", at(mission.start))] if mission.start else []),
        *(Item(SCIENTIST, "", at(place)) for place in mission.scientists),
        *(Item(PIECE, p.kind, at(p.at), details=PieceDetails(p.count, p.health)) for p in mission.pieces),
    ]


def with_items(mission: ZombicideMission, items: Sequence[Item]) -> ZombicideMission:
    listed = by_role(items)
    faces = {item.kind.removesuffix(OWN_ENDING): item.kind for item in listed[TILE]}
    return replace(
        mission,
        tiles=[Tile(item.kind, *tile_at(item.at), item.turn) for item in listed[TILE]],
        doors=[_door(item) for item in listed[DOOR]],
        start=next((name_at(item.at) for item in listed[START]), ""),
        scientists=[name_at(item.at) for item in listed[SCIENTIST]],
        pieces=[_placement(item) for item in listed[PIECE]],
        goals=[_following(goal, faces) for goal in mission.goals],
        rules=[_following(rule, faces) for rule in mission.rules],
    )


def _door(item: Item) -> Door:
    assert isinstance(item.details, DoorDetails)
    return Door(name_at(item.at), item.details.state, COLOURS.get(item.kind))


def _placement(item: Item) -> Placement:
    assert isinstance(item.details, PieceDetails)
    return Placement(item.kind, name_at(item.at), item.details.how_many, item.details.health_if_wounded)


def _following(clause: ClauseT, faces: dict[str, str]) -> ClauseT:
    """A goal or rule that names a tile follows it to whichever drawing of that face is laid."""

    def laid(face: str) -> str:
        return faces.get(face.removesuffix(OWN_ENDING), face)

    if isinstance(clause, SealAirlock):
        return replace(clause, tile=laid(clause.tile))  # type: ignore[call-arg]  # No rule is also a goal.
    if isinstance(clause, TakeObjectives | NeedsScientist):
        return replace(clause, tiles=[laid(face) for face in clause.tiles])
    return clause
