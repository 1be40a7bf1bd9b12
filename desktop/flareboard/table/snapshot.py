"""A whole game as plain data, which is what a save holds for each decision."""

from typing import Any, Generic, TypeVar

from msgspec import Struct

from flareboard.table.luck import Luck
from flareboard.table.play import StateT
from flareboard.table.questions import Question

StepT = TypeVar("StepT")


class Task(Struct, Generic[StepT], omit_defaults=True):
    step: StepT
    answers: dict[str, str] = {}


class Snapshot(Struct, Generic[StateT, StepT]):
    """A whole game at a moment when it waits for the player."""

    state: StateT
    luck: Luck
    agenda: list[Task[StepT]] = []
    question: Question | None = None


AnySnapshot = Snapshot[Any, Any]
