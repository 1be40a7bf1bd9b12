"""What a task roll comes to, and how likely that is. The rules and the odds share `outcome`."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from flareboard.games.xcom.terms import SUCCESS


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


def odds(dice: int, xcom_faces: Sequence[str], alien_faces: Sequence[str], threat: int, needed: int) -> Odds:
    hit = Fraction(xcom_faces.count(SUCCESS), len(xcom_faces))
    exactly = [comb(dice, hits) * hit**hits * (1 - hit) ** (dice - hits) for hits in range(dice + 1)]
    losing_faces = sum(outcome([], face, threat).loss for face in alien_faces)
    return Odds(
        any_success=1 - exactly[0],
        enough=sum(exactly[needed:], Fraction()),
        loss=Fraction(losing_faces, len(alien_faces)),
    )
