"""The exact hits and misses of a handful of dice, with re-rolls and dice that add dice."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from flareboard.games.zombicide.combat import SIDES, adds_a_die, count_hits
from flareboard.table.spread import Spread, certainly, evenly

ADDED_DICE_FOLLOWED = 5  # In a row, from any one die.


class Pool(NamedTuple):
    dice: int
    needed: int
    rerolls: int = 0
    keeps_from: int = 1  # A roll with fewer hits is rolled again, while re-rolls last.
    explodes: bool = False
    roll_bonus: int = 0


class Showing(NamedTuple):
    """What some dice show."""

    hits: int = 0
    misses: int = 0
    adding: int = 0  # How many of them add a die.

    def plus(self, other: "Showing") -> "Showing":
        return Showing(self.hits + other.hits, self.misses + other.misses, self.adding + other.adding)


class Tally(NamedTuple):
    hits: Spread[int]
    misses: Spread[int]
    beyond: Fraction  # The chance that a die is still to be added at the cut-off.


def one_die(pool: Pool) -> Spread[Showing]:
    return evenly(shown_by(pool, [face]) for face in range(1, SIDES + 1))


def shown_by(pool: Pool, faces: list[int]) -> Showing:
    hits = count_hits(faces, pool.needed)
    adding = sum(adds_a_die(face, pool.roll_bonus) for face in faces) if pool.explodes else 0
    return Showing(hits, len(faces) - hits, adding)


@lru_cache(maxsize=256)
def tally(pool: Pool, kept: Showing | None = None) -> Tally:
    """From the start, or from a roll that is `kept`."""
    roll, chain = _final_roll(pool) if kept is None else certainly(kept), _chain(pool)
    ends = chain.chance(lambda end: not end.adding)
    adding = roll.map(lambda shown: shown.adding).chances()
    return Tally(
        _with_added_dice(roll, chain, lambda shown: shown.hits),
        _with_added_dice(roll, chain, lambda shown: shown.misses),
        sum((chance * (1 - ends**dice) for dice, chance in adding.items()), Fraction(0)),
    )


def _final_roll(pool: Pool) -> Spread[Showing]:
    fresh, die = certainly(Showing()), one_die(pool)
    for _ in range(pool.dice):
        fresh = fresh.joined(die, Showing.plus)
    roll = fresh
    for _ in range(pool.rerolls):
        kept = roll.map(lambda shown: shown if shown.hits >= pool.keeps_from else None)
        roll = kept.then(lambda shown: fresh if shown is None else certainly(shown))
    return roll


def _chain(pool: Pool) -> Spread[Showing]:
    """What one added die comes to, with those that it adds in its turn."""
    die = chain = one_die(pool)
    for _ in range(ADDED_DICE_FOLLOWED - 1):
        chain = chain.then(
            lambda so_far: die.map(so_far._replace(adding=0).plus) if so_far.adding else certainly(so_far)
        )
    return chain


def _with_added_dice(
    roll: Spread[Showing], chain: Spread[Showing], count: Callable[[Showing], int]
) -> Spread[int]:
    adding, one_chain = roll.map(lambda shown: shown.adding), chain.map(count)
    added = [certainly(0)]  # By 0, 1, 2… dice that add one.
    for _ in range(max(adding.ways)):
        added.append(added[-1].joined(one_chain, int.__add__))

    def from_rolls_adding(dice: int) -> Spread[int]:
        return roll.given(lambda shown: shown.adding == dice).map(count).joined(added[dice], int.__add__)

    return adding.then(from_rolls_adding)
