"""What a mission's own rules add to the figures and tokens of either game with a map."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from flareboard.table.components import MARKS
from flareboard.table.marked_spaces import effort_left, goal_for, load_of
from flareboard.table.mission_rules import ELITE
from flareboard.table.play import AnyPlay
from flareboard.ui.model.sprites import Sprite

ELITE_RIM = "#ffd24d"


def with_mission_rules(play: AnyPlay, goals: Sequence[object], sprites: Iterable[Sprite]) -> list[Sprite]:
    """An elite has a gold rim, a hero shows the mark that they carry, and a mark the effort that is left."""
    return [_decorated(play, goals, sprite) for sprite in sprites]


def _decorated(play: AnyPlay, goals: Sequence[object], sprite: Sprite) -> Sprite:
    piece = play.piece(sprite.pieces[0])
    if piece.kind == ELITE:
        return replace(sprite, colour=ELITE_RIM, badges=(*sprite.badges, "icons/star"))
    if load := load_of(piece):
        return replace(sprite, badges=(*sprite.badges, play.box.marks[load].art or load))
    if piece.kind in MARKS and len(sprite.pieces) == 1:
        left = effort_left(goal_for(goals, piece), piece)
        return replace(sprite, number=str(left) if left > 1 else "")
    return sprite
