"""The miniatures and markers on the world board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.director import forecast
from flareboard.games.xcom.rules.units import RECRUITED
from flareboard.games.xcom.terms import EXALT_MARKER, EXHAUSTED, MELD, UFO, UNIT_ROLES
from flareboard.games.xcom.world import CONTINENTS, POOL, RESERVE, SKIES, TASK_SPACES
from flareboard.table.state import Piece, Space
from flareboard.ui.games.xcom import geometry
from flareboard.ui.games.xcom.style import ROLE_COLOURS
from flareboard.ui.model.sprites import Sprite

_INTERCEPTOR_SIZE = 31
_FORECAST_SIZE = 28

_StackKey = tuple[str, tuple[str, ...]]  # A kind of unit, and its conditions.


class Stack(NamedTuple):
    kind: str
    units: list[Piece]


def stacks(play: XcomPlay, space: Space) -> list[Stack]:
    """The reserve or the pool, in the order of the box.

    A stack that runs out keeps its place, so that the others do not slide away under the pointer.
    """
    units = play.units()
    present: dict[_StackKey, list[Piece]] = {}
    for unit in units:
        if unit.at == space:
            present.setdefault(_stack_key(unit), []).append(unit)
    if space == POOL:
        recruited = [key for key, kind in play.box.units.items() if kind.type in RECRUITED]
        places: set[_StackKey] = {(key, ()) for key in recruited} | set(present)
    else:
        places = {_stack_key(unit) for unit in units if unit.at != POOL}
    kinds = list(play.box.units)
    in_order = sorted(places, key=lambda place: (kinds.index(place[0]), place[1]))
    return [Stack(place[0], present.get(place, [])) for place in in_order]


def _stack_key(unit: Piece) -> _StackKey:
    return unit.kind, tuple(unit.conditions)


def unit_spots(play: XcomPlay) -> Iterator[tuple[list[Piece], QPointF]]:
    """Each unit or stack of them, and where it stands."""
    for space in (RESERVE, POOL):
        row = stacks(play, space)
        for stack, spot in zip(row, geometry.stack_spots(space, len(row)), strict=True):
            if stack.units:
                yield stack.units, spot
    deployed = play.units(*TASK_SPACES)
    for space in TASK_SPACES:
        for index, unit in enumerate(unit for unit in deployed if unit.at == space):
            slots = geometry.unit_slots(space)
            lap, place = divmod(index, len(slots))  # Free hand can overfill a space.
            yield [unit], slots[place] + QPointF(6, -8) * lap


def _unit(play: XcomPlay, pile: Sequence[Piece], spot: QPointF) -> Sprite:
    first, kind = pile[0], play.unit(pile[0])
    return Sprite(
        first.id,
        kind.art or first.kind,
        spot.x(),
        spot.y(),
        _INTERCEPTOR_SIZE if first.at in CONTINENTS else geometry.UNIT_SIZE,
        tuple(unit.id for unit in pile),
        first.at,
        side="ally",
        colour=ROLE_COLOURS[UNIT_ROLES[kind.type]],
        badges=tuple(first.conditions),
        faded=EXHAUSTED in first.conditions or first.at == POOL,
    )


def _markers(play: XcomPlay, kind: str, space: Space, spot: QPointF, size: float) -> Iterator[Sprite]:
    if ids := tuple(piece.id for piece in play.markers(kind, space)):
        art = play.box.markers[kind].art or kind
        yield Sprite(ids[0], art, spot.x(), spot.y(), size, ids, space)


def all_sprites(play: XcomPlay) -> list[Sprite]:
    sprites = [_unit(play, pile, spot) for pile, spot in unit_spots(play)]
    for space in TASK_SPACES:
        sprites += _markers(play, EXALT_MARKER, space, geometry.marker_spot(space), geometry.MARKER_SIZE)
        sprites += _markers(play, MELD, space, geometry.marker_spot(space, 1), geometry.MARKER_SIZE)
    for space in SKIES:
        sprites += _markers(play, UFO, space, geometry.ufo_spot(space), geometry.UFO_SIZE)
    for space, ufos in () if play.is_tracker else forecast(play).items():
        spot = geometry.forecast_spot(space)
        ghost = Sprite(
            f"{space} forecast", UFO, spot.x(), spot.y(), _FORECAST_SIZE, number=f"+{ufos}", faded=True
        )
        sprites.append(ghost)
    return sprites
