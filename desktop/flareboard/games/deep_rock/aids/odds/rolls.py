"""Every way that an attack's dice can end up, re-rolls included."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import groupby
from math import comb, prod
from typing import NamedTuple

from flareboard.errors import FlareboardError
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.components import DeepRockBox
from flareboard.games.deep_rock.effects import Attack
from flareboard.table.spread import Spread, certainly, evenly

Faces = tuple[str, ...]

REROLL_POLICY = "on a blank, or else on a scare"
MOST_DIFFERENT_ROLLS = 5000  # Only a home-made weapon has more, and would stall the window.


class Run(NamedTuple):
    """Neighbouring dice of one kind, whose order does not matter."""

    faces: Faces
    dice: int


def runs_of(box: DeepRockBox, attack: Attack) -> tuple[Run, ...]:
    runs = tuple(
        Run(tuple(box.dice[die].faces), len(list(alike)))
        for dice in (attack.dice, attack.stunning_dice)
        for die, alike in groupby(dice)
    )
    if prod(comb(run.dice + len(set(run.faces)) - 1, run.dice) for run in runs) > MOST_DIFFERENT_ROLLS:
        raise FlareboardError(
            f"No odds: these dice can fall in over {MOST_DIFFERENT_ROLLS:,} different ways."
        )
    return runs


@lru_cache(maxsize=128)
def final_faces(runs: tuple[Run, ...], rerolls: int) -> Spread[Faces]:
    rolls: Spread[Faces] = certainly(())
    for run in runs:
        rolls = rolls.joined(_faces_of(run), lambda earlier, faces: earlier + faces)
    return with_rerolls(runs, rolls, rerolls)


def with_rerolls(runs: Sequence[Run], rolls: Spread[Faces], rerolls: int) -> Spread[Faces]:
    for _ in range(rerolls):
        rolls = rolls.then(partial(_bettered, runs))
    return rolls


def rerolled(runs: Sequence[Run], faces: Faces, *places: int) -> Spread[Faces]:
    dice, rolls = [run.faces for run in runs for _ in range(run.dice)], certainly(faces)
    for place in places:
        rolls = rolls.joined(evenly(dice[place]), partial(_with_face, place))
    return rolls.map(partial(_sorted_in_runs, runs))


def _with_face(place: int, faces: Faces, face: str) -> Faces:
    return (*faces[:place], face, *faces[place + 1 :])


def _faces_of(run: Run) -> Spread[Faces]:
    rolls: Spread[Faces] = certainly(())
    for _ in range(run.dice):
        rolls = rolls.joined(evenly(run.faces), lambda faces, face: tuple(sorted((*faces, face))))
    return rolls


def _bettered(runs: Sequence[Run], faces: Faces) -> Spread[Faces]:
    for miss in (terms.BLANK, terms.SCARE):
        if miss in faces:
            return rerolled(runs, faces, faces.index(miss))
    return certainly(faces)


def _sorted_in_runs(runs: Sequence[Run], faces: Faces) -> Faces:
    tidied: list[str] = []
    for run in runs:
        tidied += sorted(faces[len(tidied) : len(tidied) + run.dice])
    return tuple(tidied)
