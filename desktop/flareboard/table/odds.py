"""What a roll may come to, in exact fractions, as every game reports it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, Self

from msgspec.structs import replace

from flareboard.table.play import PlayT
from flareboard.table.questions import Question
from flareboard.table.snapshot import AnySnapshot
from flareboard.table.steps import AnyStep


class Chance(NamedTuple):
    label: str  # Follows the figure, as in "to kill the Grunt".
    chance: Fraction


class Odds(NamedTuple):
    goal: Chance
    unit: str = ""  # What the spread counts, such as "Damage".
    spread: Mapping[int, Fraction] = {}
    enough: int = 0  # The least amount that reaches the goal.
    gains: Sequence[Chance] = ()
    risks: Sequence[Chance] = ()  # Friendly fire, losses and wounds.
    notes: Sequence[str] = ()  # What is counted, and the re-roll policy assumed.
    beyond: Fraction = Fraction(0)  # The chance that dice go on adding dice past the cut-off.

    @property
    def headline(self) -> Chance:
        """The goal or, where one roll cannot reach it, the chance of getting any nearer."""
        some = sum((chance for amount, chance in self.spread.items() if amount > 0), Fraction(0))
        is_out_of_reach = self.spread and not self.goal.chance and self.enough > max(self.spread)
        return Chance(f"for any {self.unit.lower()}", some) if is_out_of_reach else self.goal

    @property
    def average(self) -> Fraction:
        return sum((amount * chance for amount, chance in self.spread.items()), Fraction(0))


class Answering(NamedTuple):
    """An answer that the player is thinking of giving."""

    step: AnyStep
    question: Question
    answer: str
    earlier: Mapping[str, str]  # What the step has been told so far, under each question's key.

    @classmethod
    def of(cls, snapshot: AnySnapshot, answer: str) -> Self:
        assert snapshot.question is not None
        waiting = snapshot.agenda[0]
        return cls(waiting.step, snapshot.question, answer, waiting.answers)

    def answers_on(self, topic: str) -> list[str]:
        """In the order given, with the one in mind last."""
        given = {**self.earlier, self.question.key: self.answer}
        return [answer for key, answer in given.items() if key.rpartition("#")[0] == topic]

    @property
    def rolls(self) -> list[list[str]]:
        """The faces of each roll that the step has made."""
        return [[die.face for die in event.dice] for event in self.question.lead_up if event.kind == "roll"]


def possible(chances: Sequence[Chance]) -> list[Chance]:
    return [each for each in chances if each.chance]


def supposing(play: PlayT, **changes: object) -> PlayT:
    """The player's view, with some fields of the state replaced. The real table is untouched."""
    return type(play)(replace(play.state, **changes), play.box, play.mission, play.choices)


def percent(chance: Fraction) -> str:
    """Never 0% or 100% unless it is certain."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and rounded in (0, 100):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"
