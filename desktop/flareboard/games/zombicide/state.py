"""What Zombicide adds to the shared table."""

from typing import Literal

from msgspec import Struct

from flareboard.games.zombicide.components import Breed, Level
from flareboard.games.zombicide.mission import DoorState
from flareboard.table.state import Space, State


class Turn(Struct, omit_defaults=True):
    survivor: str
    kind: Literal["normal", "lent", "extra"] = "normal"  # Born leader lends; Xenos link gives an extra one.
    begun: bool = False
    spent: int = 0
    used: list[str] = []  # Free Actions, and whatever is allowed once a Turn.
    bonus: str = ""  # The kind of Action that is free if it comes next.
    streak: list[str] = []  # The Combat Actions just made in a row: "melee" or "ranged".
    arranging: Literal["no", "free", "paid"] = "no"  # Cards move freely until the next Action.
    partner: str | None = None


class Taken(Struct):
    """An Objective that a Survivor took."""

    colour: str
    at: Space


class ZombicideState(State, kw_only=True):
    team: list[str] = []
    doors: dict[str, DoorState] = {}  # A doorway that is not listed is open.
    turn: Turn | None = None
    lending_turn: Turn | None = None  # Waits while another Survivor spends a lent Action.
    interrupted_turn: Turn | None = None  # Waits while a Tactician takes theirs.
    finished: list[str] = []
    chosen_skills: dict[str, dict[Level, str]] = {}
    granted_skills: dict[str, list[str]] = {}  # By Free hand.
    danger: Level = "blue"
    taken: list[Taken] = []
    prototypes_taken: int = 0
    spawns_due: list[Space] = []
    reacted: list[str] = []  # Survivors who have used Combat reflexes on the card in hand.
    linked_turns: list[str] = []  # Survivors owed a Turn by Xenos link.
    held_activation: Breed | None = None  # The Extra Activation that waits for those Turns.
    awaits_card: bool = False  # The Tracker has halted at the first of `spawns_due`.
