"""Rules run as small records on an agenda, so a game can be saved between any two of them."""

from collections.abc import Iterator
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from flareboard.errors import FlareboardError

PlayT = TypeVar("PlayT")


class Refusal(FlareboardError):
    """An illegal move, with its reason. Nothing has changed."""


class Step(Struct, Generic[PlayT], frozen=True, tag=True, tag_field="step"):
    """One small piece of the rules: one creature, one attack, one card.

    Its class name and fields are written into saves.
    """

    is_idempotent: ClassVar[bool] = False  # A second run of it does nothing.

    def run(self, play: PlayT) -> None:
        raise NotImplementedError


class Action(Step[PlayT], frozen=True):
    """A step that the player starts."""

    any_time: ClassVar[bool] = False  # May cut in while a question is waiting.
    after_the_end: ClassVar[bool] = False
    needs_turns: ClassVar[bool] = True  # Part of the order of play, and so refused in the Tracker.
    folds_into_last: ClassVar[bool] = False  # Saved with the last decision, as passing time is.
    counts_as: ClassVar[str] = ""  # The action that a lesson takes it for, if another.

    def refusal(self, play: PlayT) -> str | None:
        """Why this is not allowed now, as a sentence for the player."""
        return None


AnyStep = Step[Any]
AnyAction = Action[Any]


def steps_defined_in(*packages: str) -> Iterator[type[AnyStep]]:
    """Every imported kind of step from these packages that can be run."""
    unvisited: list[type[AnyStep]] = [Step]
    while unvisited:
        kind = unvisited.pop()
        unvisited.extend(kind.__subclasses__())
        if kind.run is not Step.run and f"{kind.__module__}.".startswith(tuple(f"{p}." for p in packages)):
            yield kind
