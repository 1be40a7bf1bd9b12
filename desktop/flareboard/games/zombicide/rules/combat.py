"""From rolled faces to an outcome. Pure functions, shared by the rules, the odds and the autopilot."""

from collections.abc import Sequence
from functools import cache
from math import comb
from typing import NamedTuple

from flareboard.games.zombicide.components import XenoKind

SIDES = 6
BEST_ACCURACY = 2


class Target(NamedTuple):
    id: str
    kind: XenoKind
    toughness: int  # With the shelter of an Open Pit counted.


def needed_roll(accuracy: int, bonus: int) -> int:
    return max(BEST_ACCURACY, accuracy - bonus)


def count_hits(faces: Sequence[int], needed: int) -> int:
    return sum(face >= needed for face in faces)


def adds_a_die(face: int, bonus: int) -> bool:
    """For the Skill "Roll 6: +1 die". A natural 1 never counts."""
    return face + bonus >= SIDES and face > 1


def exposed(targets: Sequence[Target], *, free_choice: bool) -> list[Target]:
    """Those that the next hit may go to, the most dangerous first."""
    first_rank = min((target.kind.priority for target in targets), default=0)
    allowed = [target for target in targets if free_choice or target.kind.priority == first_rank]
    return sorted(allowed, key=_danger, reverse=True)


def toughest_first(targets: Sequence[Target], *, free_choice: bool) -> list[Target]:
    """Those that an attack may be concentrated on."""
    return sorted(exposed(targets, free_choice=free_choice), key=lambda target: -target.toughness)


def killable(targets: Sequence[Target], damage: int, *, free_choice: bool) -> list[Target]:
    """Those that the next hit could eliminate. One that it cannot hurt shields the ranks behind."""
    return [target for target in exposed(targets, free_choice=free_choice) if target.toughness <= damage]


def kills(targets: Sequence[Target], hits: int, damage: int, *, free_choice: bool) -> list[Target]:
    """What so many hits eliminate when each goes to the most dangerous Xeno that it can."""
    standing = list(targets)
    fallen: list[Target] = []
    while len(fallen) < hits and (candidates := killable(standing, damage, free_choice=free_choice)):
        fallen.append(candidates[0])
        standing.remove(candidates[0])
    return fallen


def concentration_kills(target: Target, hits: int, damage: int) -> bool:
    return hits * damage >= target.toughness


@cache
def hit_chances(dice: int, needed: int) -> tuple[float, ...]:
    """The chance of exactly 0, 1, 2… hits."""
    hit = (SIDES + 1 - needed) / SIDES
    return tuple(comb(dice, hits) * hit**hits * (1 - hit) ** (dice - hits) for hits in range(dice + 1))


def _danger(target: Target) -> tuple[int, int, bool]:
    return target.kind.damage * target.kind.actions, target.kind.actions, target.kind.driller
