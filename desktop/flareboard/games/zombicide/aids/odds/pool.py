"""The exact hits and misses of a handful of dice, with re-rolls and dice that add dice."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from flareboard.games.zombicide.rules.combat import SIDES, adds_a_die, count_hits
from flareboard.table.spread import Spread, certainly, evenly, total_of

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


Measure = Callable[[Showing], int]
Score = tuple[int, int]  # The hits on first faces, up to those that keep the roll, and the amount counted.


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
    total = partial(_total, pool) if kept is None else partial(_total_from, pool, kept)
    return Tally(
        total(lambda shown: shown.hits),
        total(lambda shown: shown.misses),
        total(lambda shown: shown.adding).chance(bool),
    )


def _total_from(pool: Pool, kept: Showing, count: Measure) -> Spread[int]:
    lying = count(kept._replace(adding=0))
    return total_of(kept.adding, _chain(pool).map(count)).map(lambda added: lying + added)


def _total(pool: Pool, count: Measure) -> Spread[int]:
    """Each die is followed to its end at once. Only its first face has a say in the re-roll."""
    enough = pool.keeps_from if pool.rerolls else 0

    def followed(first: Showing) -> Spread[Score]:
        return _total_from(pool, first, count).map(lambda amount: (first.hits, amount))

    def plus(so_far: Score, more: Score) -> Score:
        (hits, amount), (hit, further) = so_far, more
        return hits + hit if hits < enough else enough, amount + further

    fresh, die = certainly((0, 0)), one_die(pool).then(followed)
    for _ in range(pool.dice):
        fresh = fresh.joined(die, plus)
    roll = fresh
    for _ in range(pool.rerolls):
        kept = roll.map(lambda score: score if score[0] == enough else None)
        roll = kept.then(lambda score: fresh if score is None else certainly(score))
    return roll.map(lambda score: score[1])


def _chain(pool: Pool) -> Spread[Showing]:
    """What one added die comes to, with those that it adds in its turn."""
    die = chain = one_die(pool)
    for _ in range(ADDED_DICE_FOLLOWED - 1):
        chain = chain.then(
            lambda so_far: die.map(so_far._replace(adding=0).plus) if so_far.adding else certainly(so_far)
        )
    return chain
