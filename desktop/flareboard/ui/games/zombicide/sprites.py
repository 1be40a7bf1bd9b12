"""Figures and tokens, spread over their Zones so that a crowd stays readable."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from flareboard.board.zone_plan import Plan
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.table.state import Piece, Space
from flareboard.ui.base import theme
from flareboard.ui.games.zombicide.geometry import cell_rect, is_rectangular, outline_of
from flareboard.ui.games.zombicide.terrain import floor_tokens
from flareboard.ui.model.mission_sprites import with_mission_rules
from flareboard.ui.model.sprites import Sprite

SURVIVOR_COLOURS = {
    "baraka": "#ff6b6b",
    "magnus": "#5aa7ff",
    "jared": "#a9c45a",
    "cole": "#ffa245",
    "mitsuki": "#4fe0d2",
    "vivian": "#f57fd6",
    "miles": "#ffe066",
    "radka": "#b18cff",
    "reese": "#d2906a",
    "flint": "#a7b4c6",
    "juno": "#7fe6ff",
}
_OTHER_SURVIVOR = "#eceef3"
_SIDES_IN_ORDER = ("token", "hero", "ally", "enemy")
_LARGEST = 100
_MOST_IN_A_CELL = 9  # Beyond this, Survivors who are not acting stand in one stack.
_PADDING = (12, 24, -12, -12)  # Clear of the walls, and of the Zone's name.
_BULK = {"tank": 1.14, "abomination": 1.38}  # They overhang their places.
_SMALL_XENO = 0.78
_TOKEN_SCALE = 0.74
_FOLLOWER_SCALE = 0.56
_FOLLOWER_PLACES = ((0.36, 0.24), (-0.36, 0.24), (0.38, -0.24))


def colour_of(survivor: Piece) -> str:
    return SURVIVOR_COLOURS.get(survivor.kind, _OTHER_SURVIVOR)


def armor_colour(piece: Piece) -> str:
    return theme.GOOD if (piece.health or 0) > 1 else theme.BAD


def sprites(play: ZombicidePlay) -> list[Sprite]:
    painted = {token.id for token in floor_tokens(play)}
    by_zone: dict[Space, list[Piece]] = {}
    for piece in play.state.pieces.values():
        if piece.at is not None and piece.id not in painted:
            by_zone.setdefault(piece.at, []).append(piece)
    plain = (sprite for zone, pieces in by_zone.items() for sprite in _zone_sprites(play, zone, pieces))
    return with_mission_rules(play, play.mission.goals, plain)


def _zone_sprites(play: ZombicidePlay, zone: Space, pieces: list[Piece]) -> Iterator[Sprite]:
    stacks = _stacks(play, zone, [piece for piece in pieces if piece.owner is None])
    size, places = _places(play.plan, zone, len(stacks))
    for stack, place in zip(stacks, places, strict=False):
        yield _sprite(play, stack, place, size * _bulk(play, stack[0]))
        followers = [piece for piece in pieces if piece.owner in {leader.id for leader in stack}]
        for follower, (across, down) in zip(followers, cycle(_FOLLOWER_PLACES)):
            beside = _sprite(play, [follower], place + QPointF(across, down) * size, size * _FOLLOWER_SCALE)
            yield replace(beside, layer=2)


def _bulk(play: ZombicidePlay, piece: Piece) -> float:
    xeno = play.box.xenos.get(piece.kind)
    return _BULK.get(xeno.breed, _SMALL_XENO) if xeno else 1


def _stacks(play: ZombicidePlay, zone: Space, pieces: list[Piece]) -> list[list[Piece]]:
    """Tokens, then people, then Xenos in Targeting Priority order, with like kinds together."""
    alike: dict[str, list[Piece]] = {}
    for piece in pieces:
        stackable = play.kind_of(piece).side in ("token", "enemy")
        alike.setdefault(piece.kind if stackable else piece.id, []).append(piece)
    stacks = list(alike.values())
    waiting = [piece for piece in play.survivors(zone) if not is_active(play, piece)]
    if waiting and len(stacks) > _MOST_IN_A_CELL * len(play.plan.cells[zone]):
        stacks = [*(stack for stack in stacks if stack[0] not in waiting), waiting]
    return sorted(stacks, key=lambda stack: _rank(play, stack[0]))


def _rank(play: ZombicidePlay, piece: Piece) -> tuple[int, int]:
    side = play.kind_of(piece).side
    priority = play.xeno_kind(piece).priority if side == "enemy" else 0
    return _SIDES_IN_ORDER.index(side), priority


@lru_cache(maxsize=1024)
def _places(plan: Plan, zone: Space, number: int) -> tuple[float, list[QPointF]]:
    """The size of each of so many figures, and where they stand."""
    cells = plan.cells[zone]
    areas = (
        [outline_of(cells).boundingRect()] if is_rectangular(plan, zone) else [cell_rect(c) for c in cells]
    )
    grids = [_grid(area.adjusted(*_PADDING), math.ceil(number / len(areas))) for area in areas]
    return grids[0][0], [place for _, places in grids for place in places]


def _grid(area: QRectF, number: int) -> tuple[float, list[QPointF]]:
    def pitch(columns: int) -> float:
        return min(_LARGEST, area.width() / columns, area.height() / math.ceil(number / columns))

    if not number:
        return _LARGEST, []
    columns = max(range(number, 0, -1), key=pitch)
    rows, size = math.ceil(number / columns), pitch(columns)
    places = []
    for index in range(number):
        row, column = divmod(index, columns)
        in_row = min(columns, number - row * columns)
        places.append(area.center() + QPointF(column - (in_row - 1) / 2, row - (rows - 1) / 2) * size)
    return size, places


def is_active(play: ZombicidePlay, piece: Piece) -> bool:
    return play.state.turn is not None and play.state.turn.survivor == piece.id


def _sprite(play: ZombicidePlay, stack: Sequence[Piece], place: QPointF, size: float) -> Sprite:
    piece, kind = stack[0], play.kind_of(stack[0])
    wounded = kind.health and piece.health is not None and piece.health < kind.health and len(stack) == 1
    conditions = [play.box.conditions[condition] for condition in piece.conditions]
    return Sprite(
        piece.id,
        play.art_of(piece),
        place.x(),
        place.y(),
        min(size, _LARGEST * _TOKEN_SCALE) if kind.side == "token" else size,
        tuple(each.id for each in stack),
        piece.at,
        kind.side,
        colour_of(piece) if kind.side == "hero" and len(stack) == 1 else "",
        (piece.health or 0, kind.health or 0) if wounded else None,
        tuple(condition.art for condition in conditions),
        lying=piece.health == 0,
        faded=len(stack) == 1 and play.state.turn is not None and piece.id in play.state.finished,
        active=is_active(play, piece),
        layer=int(is_active(play, piece)),
    )
