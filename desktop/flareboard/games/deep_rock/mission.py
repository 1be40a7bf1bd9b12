"""A mission: its map, its objectives and its special rules."""

from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from flareboard.board.hex_grid import HexGrid, rectangle
from flareboard.games.deep_rock.components import DeepRockBox, Resistance, Steps
from flareboard.games.deep_rock.effects import CreatureId, Effect, Few, StoredId
from flareboard.limits import MOST_HEXES_ACROSS
from flareboard.table.components import MARKS, Count, Record
from flareboard.table.meanings import POOL, ConditionId, PieceKindId, Prose, naming
from flareboard.table.mission import Mission
from flareboard.table.mission_rules import (
    ELITE,
    BaseTrigger,
    DefeatElite,
    DeliverMarks,
    DestroyMarks,
    InWords,
    KindChange,
    MarkId,
    ReachMarks,
    Times,
    WorkMarks,
    with_changes,
    with_elite,
)
from flareboard.table.state import Space
from flareboard.table.templates import Worded

Turn = Annotated[int, Meta(ge=0, le=5)]  # Sixths of a full turn, clockwise. As a facing, 0 is east.
Side = Annotated[int, Meta(ge=1, le=MOST_HEXES_ACROSS)]
DrawnCardId = Annotated[str, naming("events", "swarms", "caretaker_events")]


class Board(Record):
    """The printed board, unless a mission says otherwise."""

    rows: Side = 15
    columns: Side = 15
    without: tuple[Space, ...] = ("E1", "E15", "K1", "K15")

    @property
    def grid(self) -> HexGrid:
        return rectangle(self.rows, self.columns, self.without)


class Segment(Record, kw_only=True):
    """A tile whose anchor lies on `at`. A later tile covers an earlier one."""

    shape: Annotated[str, naming("shapes")]
    at: Space
    turn: Turn = 0
    flipped: bool = False
    face_down: Literal["", "caves", "crescents"] = ""  # The deck that deals its face.
    flares: bool = True  # Whether its flare symbols are stocked.


class Site(Record):
    """Where the drop pod stands: `at`, its neighbours toward `turn` and the next turn, and one beyond."""

    at: Space
    turn: Turn = 0


class Placed(Record, kw_only=True):
    """A creature or a token on the map. A mineral on rock is a deposit."""

    kind: PieceKindId
    at: Space
    facing: Turn = 0
    health: Count | None = None
    conditions: list[ConditionId] = []


class BaseGoal(Record, kw_only=True, tag_field="do"):
    pass


class Collect(BaseGoal, kw_only=True, tag="collect"):
    """Have this many of a mineral or a pickup in the team's store."""

    item: StoredId
    count: Annotated[int, Meta(ge=1, le=999)]


class Sabotage(BaseGoal, kw_only=True, tag="sabotage"):
    """Hack both power stations, destroy the Caretaker and take the data rack. The vault is always dealt."""


class Eliminate(BaseGoal, kw_only=True, tag="eliminate"):
    """Clear the board of a kind of creature that starts on it."""

    kind: CreatureId


class Explore(BaseGoal, kw_only=True, tag="explore"):
    """Turn up every face-down segment of one deck."""

    segments: Literal["caves", "crescents"] = "crescents"


class MineEverything(BaseGoal, kw_only=True, tag="mine-everything"):
    """Leave no mineral on the board, in the walls or loose."""


Goal = (
    Collect
    | Sabotage
    | Eliminate
    | Explore
    | MineEverything
    | DestroyMarks
    | ReachMarks
    | WorkMarks
    | DeliverMarks
    | DefeatElite
    | InWords
)


class OwnEvent(Record, Worded, kw_only=True):
    """What a mission-specific event card does."""

    wording = "[{effects}][, set aside{set_aside=true}]"
    name: str = "All quiet"
    text: str = ""
    effects: list[Effect] = []
    set_aside: bool = False  # The card stays out of the deck afterwards, to be counted.


class Trigger(BaseTrigger, kw_only=True):
    on: Literal["kill", "dig", "take", "reveal", "mark", "round"] = "round"
    of: Annotated[str, naming("creatures", "loose_tokens", also=(ELITE,))] = ""
    effects: list[Effect] = []


class ChangedCreature(KindChange, kw_only=True):
    kind: CreatureId
    health: Times | None = None
    move: Steps | None = None
    range: Few | None = None
    dice: Few | None = None
    resists: list[Resistance] | None = None


class Elite(ChangedCreature, kw_only=True):
    mark: MarkId = MARKS[-1]  # It starts there, in place of the mark.


class ChangedToken(KindChange, kw_only=True):
    kind: Annotated[str, naming("loose_tokens")]
    heals: Few | None = None
    gold: Few | None = None
    swarm: Few | None = None


class DeepRockMission(Mission, kw_only=True):
    goals: list[Goal] = []
    event: OwnEvent = field(default_factory=OwnEvent)
    special_rules: Prose = ""  # For the player to read. The fields below carry them out.
    hidden_flares: Literal["pickup", "power-station", "ammo", "nothing"] = "pickup"
    carry_to_mine_head: bool = False  # Dwarves carry all they collect, not only Aquarqs.
    sandbox: bool = False  # A table to try things on: no objectives, and no team but the Dwarves in `pieces`.

    board: Board = field(default_factory=Board)
    segments: list[Segment] = []
    rock: list[Space] = []  # Single spaces, laid over the segments.
    floor: list[Space] = []
    pits: list[Space] = []
    stalagmites: list[Space] = []
    exits: list[Space] = []  # Numbered from 1.
    pod: Site | None = None  # The team starts in it, unless `starts` says otherwise, and leaves in it.
    # By class. In a face-down segment, the Dwarf takes its flare symbol.
    starts: dict[Annotated[str, naming("dwarves")], Space] = {}
    pieces: list[Placed] = []

    deposits: list[Space] = []  # Walls that `minerals` are dealt onto.
    minerals: Annotated[dict[Annotated[str, naming("mineral_tokens")], Count], POOL] = {}
    flares: list[Space] = []  # Flare symbols besides those on the segments.
    pickups: Annotated[dict[Annotated[str, naming("pickups")], Count], POOL] = {}  # For face-down pickups.

    triggers: list[Trigger] = []
    creatures: list[ChangedCreature] = []
    elite: Elite | None = None
    tokens: list[ChangedToken] = []
    stacked: list[DrawnCardId] = []  # These lie on top of their decks, in this order.

    @property
    def file_format(self) -> int:
        return 2 if self.stacked else 1

    def changed_box(self, box: DeepRockBox) -> DeepRockBox:
        if not (self.creatures or self.elite or self.tokens):
            return box
        creatures = with_elite(with_changes(box.creatures, *self.creatures), self.elite)
        for kind, change in [*((each.kind, each) for each in self.creatures), (ELITE, self.elite)]:
            if change and change.resists is not None and kind in creatures:  # It outranks a ruling's.
                variants = [replace(variant, resists=None) for variant in creatures[kind].variants]
                creatures[kind] = replace(creatures[kind], variants=variants)
        names = [KindChange(kind=change.kind, name=change.name) for change in self.tokens]
        return replace(
            box,
            creatures=creatures,
            tokens=with_changes(box.tokens, *self.tokens),
            tracks=with_changes(box.tracks, *names),
            pickups=with_changes(box.pickups, *names),
        )

    def trigger_rules(self) -> list[Trigger]:
        return self.triggers

    def elite_rule(self) -> Elite | None:
        return self.elite

    @property
    def is_sabotage(self) -> bool:
        return any(isinstance(goal, Sabotage) for goal in self.goals)


MOST_ROWS = MOST_HEXES_ACROSS  # Its name in 0.1.0, which scripts may use.
