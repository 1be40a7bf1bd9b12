"""Exact distributions. They count ways in whole numbers, which is far quicker than adding fractions."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


@dataclass(frozen=True)
class Spread(Generic[T]):
    """Each outcome that can happen, with its share of some number of equally likely ways."""

    ways: dict[T, int]

    @property
    def all_ways(self) -> int:
        return sum(self.ways.values())

    def chance(self, happens: Callable[[T], object]) -> Fraction:
        return Fraction(sum(ways for outcome, ways in self.ways.items() if happens(outcome)), self.all_ways)

    def chances(self) -> dict[T, Fraction]:
        all_ways = self.all_ways
        return {outcome: Fraction(ways, all_ways) for outcome, ways in self.ways.items()}

    def map(self, meaning: Callable[[T], U]) -> "Spread[U]":
        found: dict[U, int] = defaultdict(int)
        for outcome, ways in self.ways.items():
            found[meaning(outcome)] += ways
        return Spread(found)

    def then(self, sequel: Callable[[T], "Spread[U]"]) -> "Spread[U]":
        """Follow each outcome with a roll that depends on it."""
        branches = [(ways, sequel(outcome)) for outcome, ways in self.ways.items()]
        common = lcm(*(branch.all_ways for _, branch in branches))
        found: dict[U, int] = defaultdict(int)
        for ways, branch in branches:
            share = ways * common // branch.all_ways
            for outcome, further_ways in branch.ways.items():
                found[outcome] += share * further_ways
        return Spread(found)

    def joined(self, other: "Spread[U]", join: Callable[[T, U], T]) -> "Spread[T]":
        """Follow each outcome with a roll that does not depend on it."""
        found: dict[T, int] = defaultdict(int)
        for outcome, ways in self.ways.items():
            for addition, further_ways in other.ways.items():
                found[join(outcome, addition)] += ways * further_ways
        return Spread(found)


def evenly(outcomes: Iterable[T]) -> Spread[T]:
    """Such as the faces of a die, where one that is listed twice is twice as likely."""
    return Spread(Counter(outcomes))


def certainly(outcome: T) -> Spread[T]:
    return Spread({outcome: 1})


def total_of(dice: int, die: Spread[int]) -> Spread[int]:
    """The sum of so many dice, each of which scores as `die` does."""
    total = certainly(0)
    for _ in range(dice):
        total = total.joined(die, int.__add__)
    return total
