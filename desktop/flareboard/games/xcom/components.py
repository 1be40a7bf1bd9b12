"""What comes in the XCOM box."""

from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from msgspec import Meta, field
from msgspec.structs import replace

from flareboard.games.xcom.effects import FOR_A_ROLL, Amount, BaseEffect, ByHand, Continent, Effect, in_words
from flareboard.games.xcom.terms import STAGE_NAMES, CardStage, Role, Skill, TaskStage, UnitType
from flareboard.table.components import Box, Card, Component, Count, PieceKind, Record, TrackKind
from flareboard.table.meanings import naming
from flareboard.table.templates import Worded
from flareboard.table.wording import counted

Few = Annotated[int, Meta(ge=0, le=9)]
Skills = Annotated[list[Skill], Meta(max_length=4)]
Percent = Annotated[int, Meta(ge=0, le=400)]

_TERMS_OF_USE = (
    "<for the |>{role} & <used in|during> {used_in} & costs {credit_cost} credit/credits"
    " & costs {salvage_cost} salvage & crew {crew:#} & single use{single_use=true}"
    " & not against {not_against}"
)


class Unit(PieceKind, kw_only=True):
    type: UnitType
    in_pool: Count = 0  # How many start in the recruitment pool instead of the reserve.
    speciality: Skill | None = None  # The gold-bordered icon.
    skills: Skills = []  # The other icons.
    mec: bool = False


class XcomCard(Card, kw_only=True):
    evolution: bool = False  # Bears the expansion's symbol.

    def rules(self) -> str:
        """What the card does, worded from its data, so that it stays true when the card is edited."""
        return self.text

    def _keeps_text(self, effects: list[Effect]) -> bool:
        return bool(self.text) and (not effects or any(isinstance(effect, ByHand) for effect in effects))

    def _worded(self, effects: list[Effect]) -> str:
        return self.text if self._keeps_text(effects) else in_words(effects)


class Upgrade(XcomCard, Worded, kw_only=True, dict=True):
    """A card that a role keeps, and may exhaust once a round."""

    wording = f"[{{effects}}], <{_TERMS_OF_USE}>"
    value_names = BaseEffect.value_names
    role: Role = "commander"
    used_in: list[CardStage] = field(default_factory=lambda: ["timed"])
    effects: list[Effect] = []
    credit_cost: Few = 0
    salvage_cost: Few = 0
    crew: Annotated[list[UnitType], Meta(max_length=4)] = []  # Placed on the card from the reserve.
    single_use: bool = False
    not_against: list[Annotated[str, naming("enemies", by_name=True)]] = []

    def as_new(self) -> Self:
        """Nothing is rolled in the timed phase, so a card for a roll serves in any task unless it says."""
        if self.used_in == ["timed"] and any(isinstance(effect, FOR_A_ROLL) for effect in self.effects):
            return replace(self, used_in=list(get_args(TaskStage)))
        return self

    def rules(self) -> str:
        return self._rules

    @cached_property
    def _rules(self) -> str:
        return self.text if self._keeps_text(self.effects) else f"{self.timing()}: {self.summary()}"

    def summary(self, *, with_costs: bool = True) -> str:
        """The rules, without when they apply."""
        if self._keeps_text(self.effects):
            return self.text
        sentences = [in_words(self.effects)]
        if with_costs and (costs := self.costs()):
            sentences.append(f"Costs {' and '.join(costs)}.")
        if self.not_against:
            sentences.append(f"Not against: {', '.join(self.not_against)}.")
        if self.single_use:
            sentences.append("Discarded after use.")
        return " ".join(sentences)

    def timing(self) -> str:
        return ", ".join(STAGE_NAMES[stage].lower() for stage in self.used_in).capitalize()

    def costs(self) -> list[str]:
        costs = [f"{counted(self.crew.count(unit), unit)} on the card" for unit in dict.fromkeys(self.crew)]
        if self.credit_cost:
            costs.append(counted(self.credit_cost, "credit"))
        if self.salvage_cost:
            costs.append(f"{self.salvage_cost} salvage")
        return costs


class Asset(Upgrade, kw_only=True):
    wording = f"[{{effects}}], <{_TERMS_OF_USE} & HQ in {{headquarters}}>"
    headquarters: Continent | None = None  # In play only when the HQ is on this continent.


class Tech(Upgrade, kw_only=True):
    wording = f"[{{effects}}], <<research|level> {{research}} & {_TERMS_OF_USE}>"
    research: Amount = 2  # The successes needed.

    def as_new(self) -> Self:
        """It goes by its first effect, as its whole line would not fit in a lab."""
        return replace(super().as_new(), name=self.effects[0].words() if self.effects else "Tech")


class Crisis(XcomCard, Worded, kw_only=True):
    wording = "[{effects}]"
    effects: list[Effect] = []

    def rules(self) -> str:
        return self._worded(self.effects)


class Destruction(XcomCard, Worded, kw_only=True):
    wording = "[{loss}][, or pay {or_pay}< credit/credits|>]"
    loss: list[Effect] = []
    or_pay: Amount = 2  # Credits from the emergency fund.

    def rules(self) -> str:
        price = counted(self.or_pay, "credit")
        return f"{in_words(self.loss)} Or buy it off: the emergency fund loses {price}."


class Enemy(XcomCard, Worded, kw_only=True):
    wording = (
        "<health {health}|{health} health> & skills {skills} & gold {gold_skills} & dangerous{dangerous=true}"
        " & threat {extra_threat:+} & {fewer_dice} die/dice fewer & heals{heals=true}"
        " & deals {base_damage} damage & on entering[ the base]: {on_entering_base} & on a loss: {on_loss}"
        " & when beaten: {on_defeat}"
    )
    health: Amount = 1
    gold_skills: Skills = []
    skills: Skills = []
    dangerous: bool = False
    extra_threat: Few = 0
    fewer_dice: Few = 0
    heals: bool = False  # Sheds its success tokens after any roll that it survives.
    base_damage: Few = 1
    on_entering_base: list[Effect] = []
    on_loss: list[Effect] = []
    on_defeat: list[Effect] = []

    def as_new(self) -> Self:
        return replace(self, name="Alien", art="alien")

    def rules(self) -> str:
        abilities = (
            (self.dangerous, "Fighting it is dangerous."),
            (self.extra_threat, f"The threat counts as {self.extra_threat} higher."),
            (self.fewer_dice, f"Roll {counted(self.fewer_dice, 'die', 'dice')} fewer, but at least 1."),
            (self.heals, "Heals after any roll that it survives."),
            (self.base_damage != 1, f"Deals {self.base_damage} damage to the base."),
            (self.on_entering_base, f"On entering the base: {in_words(self.on_entering_base)}"),
            (self.on_loss, f"On a loss: {in_words(self.on_loss)}"),
            (self.on_defeat, f"When beaten: {in_words(self.on_defeat)}"),
        )
        return " ".join(words for has, words in abilities if has) or self.text


class MissionTask(Record, Worded):
    """A face-down enemy, or skill icons and the successes needed."""

    wording = "<enemy{enemy=true}|task>[ {skills}][ gold {gold_skills}][ needs {successes}]"
    enemy: bool = False
    gold_skills: Skills = []
    skills: Skills = []
    successes: Amount = 1


MissionTasks = Annotated[list[MissionTask], Meta(min_length=1, max_length=3)]


class MissionCard(XcomCard, Worded, kw_only=True):
    wording = "[{tasks}][, dangerous{dangerous=true}][, <reward: |>{reward}][, MELD: {meld_reward}]"
    tasks: MissionTasks = []
    dangerous: bool = False
    reward: list[Effect] = []
    meld_reward: list[Effect] = []

    def as_new(self) -> Self:
        return replace(self, name="Mission", art="mission")

    def rules(self, before_meld: str = " ") -> str:
        text = f"{'Dangerous. ' if self.dangerous else ''}Reward: {self._worded(self.reward) or 'none.'}"
        return f"{text}{before_meld}MELD: {in_words(self.meld_reward)}" if self.meld_reward else text


class ExaltMarker(XcomCard, Worded, kw_only=True):
    wording = "{space}"
    value_names = BaseEffect.value_names
    space: Literal[Continent, "orbit", "lab-1", "lab-2", "lab-3", "base", "mission"] = "base"


class PromptCard(Component, kw_only=True):
    role: Role = "central-officer"
    seconds: Annotated[int, Meta(ge=1, le=600)] = 15


class Level(Component, kw_only=True):
    """A difficulty level of our own invasion director."""

    extra_credits: Annotated[int, Meta(ge=-9, le=9)] = 0
    ufo_percent: Percent = 100
    extra_crises: Few = 0
    extra_enemies: Few = 0
    starting_panic: Count = 3  # Spread over the continents at random.
    forecasts: Few = 1  # How many of a round's UFO sightings are known in advance.
    scramble_percent: Annotated[int, Meta(ge=0, le=100)] = 50  # The chance for each UFO in orbit.
    time_percent: Annotated[int, Meta(ge=10, le=400)] = 100
    pause_seconds: Count | None = None  # The bank at the start of a round. None is unlimited.


class Track(TrackKind, kw_only=True):
    """On the base damage track, `marks` are the yellow spaces."""

    start: Count = 0
    red: list[int] = []


class PanicTrack(Component, kw_only=True):
    spaces: Annotated[int, Meta(ge=3, le=20)] = 8  # The last one means fallen.
    first_red: Annotated[int, Meta(ge=2, le=19)] = 5


class XcomBox(Box, kw_only=True, dict=True):
    tracks: dict[str, Track] = {}  # type: ignore[assignment]  # The same records, with more on them.
    panic_track: dict[str, PanicTrack] = {}
    units: dict[str, Unit] = {}
    markers: dict[str, PieceKind] = {}
    card_holders: dict[str, PieceKind] = {}
    assets: dict[str, Asset] = {}
    techs: dict[str, Tech] = {}
    crises: dict[str, Crisis] = {}
    enemies: dict[str, Enemy] = {}
    missions: dict[str, MissionCard] = {}
    destruction: dict[str, Destruction] = {}
    exalt_markers: dict[str, ExaltMarker] = {}
    prompts: dict[str, PromptCard] = {}
    levels: dict[str, Level] = {}

    @property
    def panic(self) -> PanicTrack:
        return self.panic_track["panic"]
