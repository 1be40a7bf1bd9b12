"""What a roll may come to, in exact fractions, as every game reports it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple


class Chance(NamedTuple):
    label: str  # Follows the figure, as in "to kill the Grunt".
    chance: Fraction


class Odds(NamedTuple):
    goal: Chance
    unit: str  # What the spread counts, such as "Damage".
    spread: Mapping[int, Fraction]
    enough: int  # The least amount that reaches the goal.
    gains: Sequence[Chance] = ()
    risks: Sequence[Chance] = ()  # Friendly fire, losses and wounds.
    notes: Sequence[str] = ()  # What is counted, and the re-roll policy assumed.
    beyond: Fraction = Fraction(0)  # The chance that dice go on adding dice past the cut-off.

    @property
    def average(self) -> Fraction:
        return sum((amount * chance for amount, chance in self.spread.items()), Fraction(0))
