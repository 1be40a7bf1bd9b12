"""What a task roll comes to, and how likely that is. The rules and the odds share `outcome`."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from flareboard.games.xcom.terms import SUCCESS
from flareboard.table.spread import Spread, evenly, total_of


class RollOutcome(NamedTuple):
    successes: int
    loss: bool


class Odds(NamedTuple):
    any_success: Fraction
    enough: Fraction  # Of rolling all the successes that the task still needs.
    loss: Fraction


def outcome(faces: Sequence[str], alien_face: str, threat: int) -> RollOutcome:
    """Successes count even in a roll that is a loss."""
    return RollOutcome(faces.count(SUCCESS), int(alien_face) <= threat)


def successes_of(dice: int, xcom_faces: Sequence[str]) -> Spread[int]:
    return total_of(dice, evenly(xcom_faces).map(lambda face: int(face == SUCCESS)))


def losses(alien_faces: Sequence[str], threat: int) -> Spread[bool]:
    return evenly(alien_faces).map(lambda face: outcome([], face, threat).loss)


def odds(dice: int, xcom_faces: Sequence[str], alien_faces: Sequence[str], threat: int, needed: int) -> Odds:
    rolled = successes_of(dice, xcom_faces)
    return Odds(
        any_success=rolled.chance(bool),
        enough=rolled.chance(lambda hits: hits >= needed),
        loss=losses(alien_faces, threat).chance(bool),
    )
