"""How a rule asks the player something without knowing that there is a window."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from flareboard.table.events import Event
from flareboard.table.state import Space

QuestionKind = Literal["choice", "tie", "die", "card"]


class Option(Struct, omit_defaults=True):
    id: str
    label: str
    hint: str = ""
    art: str = ""
    space: Space | None = None  # An option with a space is picked on the board too.
    path: list[Space] = []


class Question(Struct, omit_defaults=True):
    key: str
    kind: QuestionKind
    prompt: str
    options: list[Option]
    subject: str = ""  # The id of the die, deck, piece or weapon that it is about.
    lead_up: list[Event] = []  # What the step had done when it asked, such as the roll to keep or redo.

    @property
    def topic(self) -> str:
        """The key as the rule gave it, without the count that keeps repeats apart."""
        return self.key.rpartition("#")[0]


class Asked(Exception):
    """Stops a step, which is run again from its start once the question has an answer."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.prompt)
        self.question = question


class Answers:
    """What one step has been told so far, by the player or by luck."""

    def __init__(self, given: dict[str, str] | None = None) -> None:
        self.given = dict(given or {})
        self._times_asked: Counter[str] = Counter()

    def next_key(self, topic: str) -> str:
        self._times_asked[topic] += 1
        return f"{topic}#{self._times_asked[topic]}"

    def recall(self, key: str, allowed: Sequence[str]) -> str | None:
        """The stored answer, unless Free hand has since made it impossible."""
        answer = self.given.get(key)
        return answer if answer in allowed else None
