"""What changes during a mission, besides the shared records."""

from msgspec import Struct, field

from flareboard.table.state import Space, State


class LaidSegment(Struct, omit_defaults=True):
    shape: str
    spaces: list[Space]
    deck: str = ""  # For a segment that was dealt face down.
    hidden: bool = False
    flares: bool = True


class DwarfTurn(Struct, omit_defaults=True):
    dwarf: str = ""
    actions: int = 0
    bosco_actions: int = 0
    ending: bool = False  # The actions are over and the event is being resolved.
    skipped: bool = False  # The Dwarf began it unconscious, so he draws no event.
    moved: bool = False
    used: list[str] = []  # The weapons, gear and free shot used so far.
    guns_fired: list[str] = []  # Turrets and the sentry gun shoot once a turn.
    wearing_off: list[str] = []  # Conditions that end with this turn's actions.


class DeepRockState(State, kw_only=True):
    team: list[str] = []  # The Dwarves in turn order.
    turn: DwarfTurn = field(default_factory=DwarfTurn)
    segments: list[LaidSegment] = []
    pod_returned: bool = False
    eliminated: list[str] = []  # Kinds of creature whose elimination was an objective.
    unknown_minerals: list[str] = []  # What the unknown deposits hold between them.
    swarm_due: bool = False  # The drop pod has returned, and a swarm card replaces the next event.
