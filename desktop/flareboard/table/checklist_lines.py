"""The Checklist as the state holds it: what the real table still lacks, and the ties that can be changed."""

from typing import Literal

from msgspec import Struct

from flareboard.table.components import Amendment

LineKind = Literal["move", "place", "remove", "attack", "note", "warning"]


class Alternative(Struct, omit_defaults=True):
    """An answer to a settled tie that was not taken."""

    id: str
    label: str
    space: str
    path: list[str] = []


class Tie(Struct):
    """A tie that was settled without asking, as its answers came to the same thing."""

    id: str
    space: str  # Where the answer taken leads.
    others: list[Alternative]


class Line(Struct, omit_defaults=True):
    kind: LineKind
    text: str
    number: int = 0
    names: dict[str, str] = {}  # The pieces that it is about, by id. They may since have left the game.
    path: list[str] = []  # Its arrow.
    spaces: list[str] = []
    about: str = ""  # With its pieces, which figure it sets.
    amount: int = 0  # How far that figure is from the real table's.
    tie: Tie | None = None
    ticked: bool = False
    older: bool = False  # Later moves have made lines since.


class Decision(Struct, omit_defaults=True):
    """A decision that can be played again: an action, as JSON, or else an answer."""

    action: str = ""
    answer: str = ""
    new_card: Amendment | None = None
    preferred: dict[str, str] = {}  # The player's answers to its settled ties, by their ids.


class Checklist(Struct, omit_defaults=True):
    lines: list[Line] = []
    dropped: int = 0  # How many unticked lines have made room for newer ones.
    moved_on: bool = False  # A move has begun since the latest line was made.
    trail: list[Decision] = []  # The decisions since the first of the ties that can still be changed.
    preferred: dict[str, str] = {}  # A decision's own, while it is being played again.

    @property
    def open_lines(self) -> list[Line]:
        return [line for line in self.lines if not line.ticked]
