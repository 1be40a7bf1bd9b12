"""A game's own player, which can say what it would do and why."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from flareboard.table.play import PlayT
from flareboard.table.questions import Question
from flareboard.table.state import Space
from flareboard.table.steps import AnyAction

ChoiceT = TypeVar("ChoiceT", covariant=True)


@dataclass(frozen=True)
class Advice(Generic[ChoiceT]):
    choice: ChoiceT  # An action, or the id of an option.
    what: str  # An order with no full stop, such as "Move to F7".
    reason: str  # One short sentence, such as "It is 3 spaces nearer the Morkite."
    spaces: tuple[Space, ...] = ()  # Where to point on the board.


class Autopilot(ABC, Generic[PlayT]):
    """A stateless strategy, so it can step in at any point. It sees the player's view, with no seed."""

    @abstractmethod
    def advise_actions(self, play: PlayT) -> Iterator[Advice[AnyAction]]:
        """Legal actions that are worth taking now, best first, down to one that moves the game on.

        A teammate passes over those that touch a hero whom the player has kept, and takes the next.
        There are none where only the player can go on, as when an app must be listened to.
        """

    @abstractmethod
    def advise_answer(self, play: PlayT, question: Question) -> Advice[str]:
        """The best option of a choice or a tie. Real dice and cards never come here."""

    def act(self, play: PlayT) -> AnyAction:
        return next(self.advise_actions(play)).choice

    def answer(self, play: PlayT, question: Question) -> str:
        return self.advise_answer(play, question).choice
