"""What happened and why. Events drive the log, the animation and the checklist."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from flareboard.table.checklist_lines import Tie
from flareboard.table.state import Space

EventKind = Literal[
    "turn",  # A heading: a turn or a phase begins.
    "move",  # `pieces` travel along `path`, which starts where they stood.
    "attack",  # `path` is the attacker's space and then the target's.
    "damage",  # Whatever stands on `spaces` loses `amount` health, or gains it if negative.
    "spawn",
    "remove",
    "roll",  # `spaces` are its targets, or else where it is made.
    "card",  # `spaces` is where it is turned up for, if anywhere.
    "reveal",
    "track",
    "note",
    "free-hand",
]
Animation = Literal["", "shot", "melee", "blast", "dig", "death"]
# What a die came to. "hit" is for the players and "harm" against them; a blocked die would have hit.
Verdict = Literal["", "hit", "partly-blocked", "blocked", "miss", "harm"]
# A turning point of the game, which the window stages.
Moment = Literal[
    "",
    "swarm",
    "shield-falls",
    "caretaker-wakes",
    "caretaker-dies",
    "nemesis",
    "danger-level",
    "abomination",
    "rift",
    "boss",
    "continent-falls",
    "base-attack",
    "final-mission",
    "victory",
    "defeat",
]


class Roll(Struct, frozen=True):
    die: str
    face: str


class CardRef(Struct, frozen=True):
    deck: str
    card: str


class Event(Struct, omit_defaults=True):
    kind: EventKind
    text: str
    why: str = ""
    pieces: list[str] = []
    path: list[Space] = []
    spaces: list[Space] = []
    amount: int = 0
    dice: list[Roll] = []
    card: CardRef | None = None
    chore: str = ""  # What to copy onto the real table, such as "Patrol Bot F7 → H8".
    by_teammate: bool = False  # It opens a decision that the autopilot made.
    warning: bool = False  # It must not be missed, and stands out in the log and the checklist.
    about: str = ""  # Which figure of its pieces, or which track, the chore sets. `amount` is the change.
    chosen: bool = False  # The player picked just this, and needs no line in the checklist.
    tie: Tie | None = None
    faces_known: bool = True  # Otherwise `why` is what the player told, and `dice` merely come to the same.
    is_attack: bool = False  # Of a roll of real dice, so that an attack's place among several can be told.
    animation: Animation = ""  # How it looks, where its kind leaves that open.
    moment: Moment = ""
    verdicts: list[Verdict] = []  # One for each of `dice`, where the rule that rolled them says.

    @property
    def shown_dice(self) -> list[Roll]:
        return self.dice if self.faces_known else []

    @property
    def reveals(self) -> bool:
        return self.kind in ("roll", "card", "reveal")


def made_by_teammate(decision: Sequence[Event]) -> bool:
    """Whether these are the events of a decision that the autopilot made."""
    return bool(decision) and decision[0].by_teammate
