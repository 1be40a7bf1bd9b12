"""A mission as data. Goals and special rules name colours and tiles, never Zones, so they fit any layout."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from flareboard.games.zombicide.components import Colour, Level, Positive, Terrain, XenoId, ZombicideBox
from flareboard.games.zombicide.mission_effects import Effect
from flareboard.limits import MOST_TILES_ACROSS
from flareboard.table import mission_rules as shared
from flareboard.table.components import MARKS, Count, Record
from flareboard.table.meanings import Drawing, PieceKindId, naming
from flareboard.table.mission import Mission

Coordinate = Annotated[int, Meta(ge=0, le=MOST_TILES_ACROSS - 1)]
FaceId = Annotated[str, naming("faces_by_number")]
DoorState = Literal["open", "closed", "destroyed"]


class Tile(Record):
    face: Annotated[str, naming("faces")]
    column: Coordinate
    row: Coordinate
    turns: Annotated[int, Meta(ge=0, le=3)] = 0  # Quarter turns clockwise.


class Placement(Record):
    kind: PieceKindId
    at: str  # Any cell of the Zone, such as "C4".
    count: Positive = 1
    health: Count | None = None


class Door(Record):
    at: str  # The cells on either side, left or upper first, such as "C4-C5".
    state: DoorState = "closed"
    colour: Colour | None = None  # Locked until the Objective of this colour is taken.


class Goal(Record, tag_field="do", kw_only=True):
    text: str = ""  # Without any, it is worded from its figures.
    stage: Positive = 1  # Goals of one stage may be met in any order.


class RallyScientists(Goal, tag="rally", kw_only=True):
    """Have this many Scientists following Survivors."""

    count: Positive = 3


class TakeObjectives(Goal, tag="take-objectives", kw_only=True):
    """Take Objectives: any, or only those of one colour or on certain tiles."""

    count: Positive = 1
    colour: Colour | None = None
    tiles: list[FaceId] = []


class TakePrototypes(Goal, tag="take-prototypes", kw_only=True):
    """Take this many Prototype weapons."""

    count: Positive = 4
    powered: bool = False  # Each needs an Energy Cell attached.


class PlantCharges(Goal, tag="plant-charges", kw_only=True):
    """Carry Red Objectives to the Zone of a marking Objective, and set them there."""

    count: Positive
    marker: Colour  # The Objective that marks the Zone.


class SealAirlock(Goal, tag="seal-airlock", kw_only=True):
    """Carry Red Objectives to a tile's airlock, and pile them on it."""

    count: Positive
    tile: FaceId


class ReachExit(Goal, tag="escape", kw_only=True):
    """Every Survivor leaves by the Exit."""

    scientists: bool = True


class ClearBoard(Goal, tag="clear-board", kw_only=True):
    """Leave no Xeno on the board."""


class DestroyMarks(shared.DestroyMarks, tag="destroy", kw_only=True):
    """Spend an Action in its Zone for each hit, or catch it in Hellfire or a grenade."""

    stage: Positive = 1


class ReachMarks(shared.ReachMarks, tag="reach", kw_only=True):
    """End a Move in each marked Zone."""

    stage: Positive = 1


class WorkMarks(shared.WorkMarks, tag="work", kw_only=True):
    """Spend Actions at each mark, as to repair or switch on something."""

    stage: Positive = 1


class DeliverMarks(shared.DeliverMarks, tag="deliver", kw_only=True):
    """Pick up marks for an Action, one at a time, and bring each to another mark."""

    stage: Positive = 1


class DefeatElite(shared.DefeatElite, tag="defeat-elite", kw_only=True):
    """Kill the elite, which is described under Changes."""

    stage: Positive = 1


class InWords(shared.InWords, tag="in-words", kw_only=True):
    """Anything else. You tick it yourself, in the Mission panel."""

    stage: Positive = 1


OwnGoal = (
    RallyScientists | TakeObjectives | TakePrototypes | PlantCharges | SealAirlock | ReachExit | ClearBoard
)
AnyGoal = OwnGoal | DestroyMarks | ReachMarks | WorkMarks | DeliverMarks | DefeatElite | InWords


class Rule(Record, tag_field="do", kw_only=True):
    text: str = ""


class StartEscorting(Rule, tag="start-with-scientists", kw_only=True):
    """Scientists start with the team, already rallied."""

    count: Positive = 3
    charges: bool = False  # Each brings a Red Objective.


class StartWithOxygen(Rule, tag="start-with-oxygen", kw_only=True):
    """Every Survivor starts with an Oxygen Tank."""


class NeedsScientist(Rule, tag="needs-scientist", kw_only=True):
    """Only a Survivor who leads a Scientist can take these Objectives."""

    tiles: list[FaceId] = []  # Without any, every Objective.


class Landmark(Rule, tag="landmark", kw_only=True):
    """An Objective that marks a Zone and is never taken."""

    colour: Colour


class TakenByRally(Rule, tag="taken-by-rally", kw_only=True):
    """Rallying a Scientist takes the Objective in the Zone where they started."""


class Reward(Rule, tag="reward", kw_only=True):
    """Taking an Objective of these colours also gives something."""

    colours: list[Colour]
    gives: Literal["prototype", "scientist"]


class CarryObjectives(Rule, tag="carry-objectives", kw_only=True):
    """Red Objectives stay with whoever takes them."""

    takes_slot: bool = False


class WalkingScientists(Rule, tag="walking-scientists", kw_only=True):
    """Scientists cannot be rallied, and walk toward an Objective each round."""

    toward: Colour


class SpawnSwitch(Rule, tag="spawn-switch", kw_only=True):
    """A Spawn Zone that starts dormant, and switches on or off as each of these Objectives is taken."""

    spawn: Colour
    objectives: list[Colour]


class SpawnLevels(Rule, tag="spawn-levels", kw_only=True):
    """A Spawn Zone that works only between two Danger Levels."""

    spawn: Colour
    lowest: Level = "blue"
    highest: Level = "red"


class Reminder(Rule, tag="reminder", kw_only=True):
    """Only its text, for what the layout or the player sees to."""


AnyRule = (
    StartEscorting
    | StartWithOxygen
    | NeedsScientist
    | Landmark
    | TakenByRally
    | Reward
    | CarryObjectives
    | WalkingScientists
    | SpawnSwitch
    | SpawnLevels
    | Reminder
)
RuleT = TypeVar("RuleT", bound=Rule)


class Trigger(shared.BaseTrigger, kw_only=True):
    on: Literal["kill", "search", "take-objective", "mark", "round"] = "round"
    of: Annotated[str, naming("xenos", "marks", also=(shared.ELITE,))] = ""
    effects: list[Effect] = []


class ChangedXeno(shared.KindChange, kw_only=True):
    kind: XenoId
    actions: Annotated[int, Meta(ge=1, le=5)] | None = None
    damage: Positive | None = None
    toughness: Positive | None = None
    xp: Count | None = None


class Elite(ChangedXeno, kw_only=True):
    mark: shared.MarkId = MARKS[-1]  # It starts there, in place of the mark.


class RenamedToken(shared.KindChange, kw_only=True):
    kind: Annotated[str, naming("tokens")]


class ZombicideMission(Mission, kw_only=True):
    minutes: Count = 0
    team: list[Annotated[str, naming("survivors")]] = []  # The Survivors offered first, if not the usual six.
    tiles: list[Tile] = []
    map: Drawing = ""  # One drawing of any size, in place of tiles.
    zones: dict[str, Terrain] = {}  # The kinds of that drawing's Zones.
    start: str = ""
    scientists: list[str] = []  # Where lone Scientists stand.
    pieces: list[Placement] = []
    doors: list[Door] = []
    hidden_objectives: list[Colour] = []  # Shuffled among the face-down Objectives; the rest are Red.
    left_out: list[Annotated[str, naming("xeno_cards")]] = []  # Xeno cards that stay in the box.
    objective_xp: Count = 5
    deaths_lose: bool = True
    goals: list[AnyGoal] = []
    rules: list[AnyRule] = []
    triggers: list[Trigger] = []
    xenos: list[ChangedXeno] = []
    elite: Elite | None = None
    tokens: list[RenamedToken] = []

    def changed_box(self, box: ZombicideBox) -> ZombicideBox:
        if not (self.xenos or self.elite or self.tokens):
            return box
        xenos = shared.with_elite(shared.with_changes(box.xenos, *self.xenos), self.elite)
        return replace(box, xenos=xenos, tokens=shared.with_changes(box.tokens, *self.tokens))

    def trigger_rules(self) -> list[Trigger]:
        return self.triggers

    def elite_rule(self) -> Elite | None:
        return self.elite

    def rules_of(self, kind: type[RuleT]) -> list[RuleT]:
        return [rule for rule in self.rules if isinstance(rule, kind)]
