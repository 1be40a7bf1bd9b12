"""A mission's map as a list of items, and back."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from flareboard.board.hexes import Hex, hex_of, name_of
from flareboard.errors import FlareboardError
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.mission import DeepRockMission, Placed, Segment, Site
from flareboard.table.components import Count
from flareboard.table.editing import Details, Item, Point, by_role
from flareboard.table.meanings import ConditionId
from flareboard.table.state import Space

# Roles. A painted space has its terrain's id, and a face-down segment its deck's.
SEGMENT = "segment"
EXIT = "exit"
POD = "pod"
START = "start"
PIECE = "piece"
DEPOSIT = "deposit"
FLARE = "flare"

FACE_DOWN: dict[str, Literal["caves", "crescents"]] = {terms.CAVES: "caves", terms.CRESCENTS: "crescents"}
TILES = (SEGMENT, *FACE_DOWN)
PAINTED = {terms.ROCK: "rock", terms.FLOOR: "floor", terms.PIT: "pits", terms.STALAGMITE: "stalagmites"}
SPACE_LISTS = {**PAINTED, DEPOSIT: "deposits", FLARE: "flares"}  # Each role's field of the mission.


class SegmentDetails(Details, frozen=True):
    stock_flare_symbols: bool = True


class ExitDetails(Details, frozen=True):
    number: Annotated[int, Meta(ge=1, le=99)] = 0  # One that has yet to be placed goes last.


class PieceDetails(Details, frozen=True):
    health_if_wounded: Count | None = None
    conditions: tuple[ConditionId, ...] = ()


@cache
def space_at(point: Point) -> Space:
    return name_of(Hex(*point))


def items_of(mission: DeepRockMission) -> list[Item]:
    try:
        return _items_of(mission)
    except ValueError as error:
        raise FlareboardError(f"{mission.title} cannot be edited: {error}") from error


def _items_of(mission: DeepRockMission) -> list[Item]:
    items = [
        Item(s.face_down or SEGMENT, s.shape, hex_of(s.at), s.turn, s.flipped, SegmentDetails(s.flares))
        for s in mission.segments
    ]
    for role, field in SPACE_LISTS.items():
        items += [_plain_item(role, space) for space in getattr(mission, field)]
    if mission.pod:
        items.append(Item(POD, "", hex_of(mission.pod.at), mission.pod.turn))
    items += [Item(EXIT, "", hex_of(at), details=ExitDetails(n)) for n, at in enumerate(mission.exits, 1)]
    items += [Item(START, class_id, hex_of(at)) for class_id, at in mission.starts.items()]
    for piece in mission.pieces:
        details = PieceDetails(piece.health, tuple(piece.conditions))
        items.append(Item(PIECE, piece.kind, hex_of(piece.at), piece.facing, details=details))
    return items


@cache
def _plain_item(role: str, space: Space) -> Item:
    return Item(role, "", hex_of(space))


def with_items(mission: DeepRockMission, items: Sequence[Item]) -> DeepRockMission:
    listed = by_role(items)
    return replace(
        mission,
        segments=[_segment(item) for item in items if item.role in TILES],
        pod=next((Site(space_at(item.at), item.turn) for item in listed[POD]), None),
        exits=[space_at(item.at) for item in listed[EXIT]],
        starts={item.kind: space_at(item.at) for item in listed[START]},
        pieces=[_placed(item) for item in listed[PIECE]],
        **{field: [space_at(item.at) for item in listed[role]] for role, field in SPACE_LISTS.items()},
    )


def _segment(item: Item) -> Segment:
    assert isinstance(item.details, SegmentDetails)
    return Segment(
        shape=item.kind,
        at=space_at(item.at),
        turn=item.turn,
        flipped=item.flipped,
        face_down=FACE_DOWN.get(item.role, ""),
        flares=item.details.stock_flare_symbols,
    )


def _placed(item: Item) -> Placed:
    assert isinstance(item.details, PieceDetails)
    health, conditions = item.details.health_if_wounded, list(item.details.conditions)
    return Placed(
        kind=item.kind, at=space_at(item.at), facing=item.turn, health=health, conditions=conditions
    )
