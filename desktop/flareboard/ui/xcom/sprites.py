"""The miniatures and markers on the world board."""

from collections import Counter
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.terms import EXALT_MARKER, EXHAUSTED, MELD, UFO
from flareboard.games.xcom.world import CONTINENTS, POOL, RESERVE, SKIES, TASK_SPACES
from flareboard.table.state import Piece, Space
from flareboard.ui.view.sprites import Sprite
from flareboard.ui.xcom import geometry
from flareboard.ui.xcom.style import ROLE_COLOURS, UNIT_ROLES

_INTERCEPTOR_SIZE = 31
_FORECAST_SIZE = 28


def forecast(play: XcomPlay) -> Counter[Space]:
    return Counter(space for cue in play.state.upcoming for space in cue.forecast)


def stacks(play: XcomPlay, units: Sequence[Piece]) -> list[list[Piece]]:
    """Units that are alike, in the order of the box."""
    alike: dict[tuple[int, tuple[str, ...]], list[Piece]] = {}
    kinds = list(play.box.units)
    for unit in units:
        alike.setdefault((kinds.index(unit.kind), tuple(unit.conditions)), []).append(unit)
    return [alike[key] for key in sorted(alike)]


def unit_sprites(play: XcomPlay) -> Iterator[Sprite]:
    for space in (RESERVE, POOL):
        piles = stacks(play, play.units(space))
        for pile, spot in zip(piles, geometry.stack_spots(space, len(piles)), strict=True):
            yield _unit(play, pile, spot)
    for space in TASK_SPACES:
        slots = geometry.unit_slots(space)
        for index, unit in enumerate(play.units(space)):
            lap, place = divmod(index, len(slots))  # Free hand can overfill a space.
            yield _unit(play, [unit], slots[place] + QPointF(6, -8) * lap)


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
    sprites = list(unit_sprites(play))
    for space in TASK_SPACES:
        sprites += _markers(play, EXALT_MARKER, space, geometry.marker_spot(space), geometry.MARKER_SIZE)
        sprites += _markers(play, MELD, space, geometry.marker_spot(space, 1), geometry.MARKER_SIZE)
    for space in SKIES:
        sprites += _markers(play, UFO, space, geometry.ufo_spot(space), geometry.UFO_SIZE)
    for space, ufos in forecast(play).items():
        spot = geometry.forecast_spot(space)
        ghost = Sprite(
            f"{space} forecast", UFO, spot.x(), spot.y(), _FORECAST_SIZE, number=f"+{ufos}", faded=True
        )
        sprites.append(ghost)
    return sprites
