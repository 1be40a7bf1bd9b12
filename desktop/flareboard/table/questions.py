"""How a rule asks the player something without knowing that there is a window."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

import msgspec
from msgspec import Struct

from flareboard.table.events import Event
from flareboard.table.state import Space
from flareboard.table.wording import sentence

QuestionKind = Literal["choice", "tie", "die", "card"]
UNTOLD = "untold"  # Begins the key of a card question that asks what the card does, not which it is.
LEAVE_TO_LUCK = "<luck>"  # The answer that has the program roll or draw after all.


class Option(Struct, omit_defaults=True):
    id: str
    label: str
    hint: str = ""
    art: str = ""
    space: Space | None = None  # An option with a space is picked on the board too.
    path: list[Space] = []
    is_risky: bool = False  # It could hurt a friend, as its hint tells the player.


def space_options(spaces: Iterable[Space]) -> list[Option]:
    return [Option(space, space, space=space) for space in spaces]


class RollResult(Struct, omit_defaults=True):
    """One answer for a whole roll."""

    phrases: list[str]  # One for each symbol that counts, such as "2+ hits".
    faces: list[str]  # A roll that comes to it.
    is_exact: bool = False  # No other roll does.
    figure: str = ""  # The first phrase's, such as "2+".

    @property
    def id(self) -> str:
        return f"<{'/'.join(self.faces)}>"

    @property
    def label(self) -> str:
        return sentence(", ".join(self.phrases))


class WholeRoll(Struct, omit_defaults=True):
    """The real dice whose faces are still to be entered. One answer fills all their keys."""

    dice: list[str]
    keys: list[str]
    results: list[RollResult] = []  # With none, the answer is `faces_answer`.
    entered: int = 0  # Dice of the same roll that were told one by one.
    roller: str = ""
    art: str = ""
    is_attack: bool = False
    source: Space | None = None
    targets: list[Space] = []
    opening: str = ""  # The prompt without its question.
    is_ordered: bool = False

    def answers_for(self, answer: str) -> dict[str, str] | None:
        """The answers to store, by key. None if this is not an answer for all these dice."""
        if result := next((result for result in self.results if result.id == answer), None):
            faces, words = result.faces, "" if result.is_exact else result.label
        else:
            try:
                faces, words = msgspec.json.decode(answer, type=list[str]), ""
            except msgspec.DecodeError:
                return None
        if len(faces) != len(self.keys):
            return None
        told = {} if self.entered or LEAVE_TO_LUCK in faces else {told_key(self.keys[0]): words}
        return dict(zip(self.keys, faces, strict=True)) | told


def faces_answer(faces: Sequence[str]) -> str:
    """The answer that gives a face, or `LEAVE_TO_LUCK`, for each die of a `WholeRoll`."""
    return msgspec.json.encode(faces).decode()


def told_key(first_key: str) -> str:
    """The answer key under which a roll that was answered as a whole keeps the player's words."""
    return f"told {first_key}"


class Question(Struct, omit_defaults=True):
    key: str
    kind: QuestionKind
    prompt: str
    options: list[Option]
    subject: str = ""  # The id of the die, deck, piece or weapon that it is about.
    lead_up: list[Event] = []  # What the step had done when it asked, such as the roll to keep or redo.
    roll: WholeRoll | None = None  # For real dice. The options are the faces of the next die alone.
    spaces: list[Space] = []  # Where a card is turned up, for the board to mark.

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
