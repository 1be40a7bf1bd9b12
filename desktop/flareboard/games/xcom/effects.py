"""The vocabulary in which cards and invasion plans say what they do."""

import re
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from flareboard.games.xcom.terms import STAGE_NAMES, Role, TaskStage, UnitType
from flareboard.games.xcom.world import SPACES_BY_ID
from flareboard.table.components import Record
from flareboard.table.meanings import naming
from flareboard.table.wording import counted

Amount = Annotated[int, Meta(ge=1, le=24)]
Continent = Literal["north-america", "south-america", "europe", "africa", "asia", "australia"]
Where = Literal[
    "most-panicked",
    "least-panicked",
    "beside-most-panicked",
    "headquarters",
    "your-choice",
    "every-continent",
    Continent,
]
Sky = Literal["orbit", Where]

_PLACES = {
    "most-panicked": "the most panicked continent",
    "least-panicked": "the least panicked continent",
    "beside-most-panicked": "each neighbour of the most panicked continent",
    "headquarters": "the HQ continent",
    "your-choice": "a continent of your choice",
    "every-continent": "every continent",
    **SPACES_BY_ID,
    "orbit": "orbit",
}


def _kebab_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()


class Deed(Record, tag_field="do", tag=_kebab_case):
    """One thing that a card does. The rules module that it concerns carries it out."""

    wording: ClassVar[str]

    def words(self) -> str:
        return self.wording


class Counted(Deed):
    """A deed done to a number of things, which `wording` takes as {things} or as the bare {amount}."""

    noun: ClassVar[str] = ""
    plural: ClassVar[str] = ""
    amount: Amount = 1

    def words(self) -> str:
        return self.wording.format(amount=self.amount, things=self.things(), place=self.place())

    def things(self) -> str:
        return counted(self.amount, self.noun, self.plural)

    def place(self) -> str:
        return ""


class OnContinents(Counted):
    where: Where = "most-panicked"

    def place(self) -> str:
        return _PLACES[self.where]


class OnUnits(Counted):
    unit: UnitType = "soldier"

    def things(self) -> str:
        return counted(self.amount, self.unit)


class RaisePanic(OnContinents):
    wording = "Raise panic by {amount} in {place}"


class LowerPanic(OnContinents):
    wording = "Lower panic by {amount} in {place}"


class AddUfos(Counted):
    wording, noun = "Place {things} in {place}", "UFO"
    where: Sky = "orbit"

    def place(self) -> str:
        return _PLACES[self.where]


class DestroyUfos(Counted):
    wording, noun = "Destroy {things} {place}", "UFO"
    where: Literal["anywhere", "in-orbit", "over-continents"] = "anywhere"

    def place(self) -> str:
        return self.where.replace("-", " ")


class DivertUfos(Counted):
    wording, noun = "Move {things} from a continent to a neighbouring one, or to orbit", "UFO"


class LandUfos(OnContinents):
    wording, noun = "Move {things} from orbit to {place}", "UFO"


class DamageBase(Counted):
    wording = "The base takes {amount} damage"


class RepairBase(Counted):
    wording = "Repair {amount} base damage"


class AddEnemies(Counted):
    wording, noun, plural = "Draw {things} into the base", "enemy", "enemies"


class GainCredits(Counted):
    wording, noun = "Add {things} to this round's budget", "credit"


class GainFunds(Counted):
    wording, noun = "Add {things} to the emergency fund", "credit"


class LoseFunds(Counted):
    wording, noun = "Take {things} out of the emergency fund", "credit"


class CutNextBudget(Counted):
    wording, noun = "The next budget is {things} smaller", "credit"


class LoseUnits(OnUnits):
    on_the_board: bool = False  # Those in the reserve cannot be picked instead.

    def words(self) -> str:
        fate = {"soldier": "Lose", "interceptor": "Destroy"}.get(self.unit, "Exhaust")
        return f"{fate} {self.things()}{self.place()}"

    def place(self) -> str:
        return " on the board" if self.on_the_board else ""


class ScrapUnits(OnUnits):
    wording = "Remove {things} from the game"


class ReadyUnits(OnUnits):
    wording = "Ready {things}"


class RecruitUnits(OnUnits):
    wording = "Take {things} from the recruitment pool"


class RedeployUnits(OnUnits):
    wording = "Move {things} from the reserve or a task to another open task"


class BuildMec(Deed):
    wording = "Recruit a MEC Trooper"


class Promote(Counted):
    wording, noun = "Make {things} elite", "soldier"


class DrawTechs(Counted):
    wording, noun = "Draw {things}", "tech"


class LoseResearch(Counted):
    wording, noun = "Remove {things} from each lab", "success token"


class GainSalvage(Counted):
    wording = "Gain {amount} salvage"


class LoseSalvage(Counted):
    wording = "Discard {amount} salvage"


class DrawExalt(Counted):
    wording, noun = "Draw {things}", "EXALT marker"


class RevealExalt(Counted):
    wording, noun = "Turn {things} in the supply face up", "EXALT marker"


class RemoveExalt(Counted):
    wording, noun = "Remove {things} from the board", "EXALT marker"


class MakeDangerous(Deed):
    tasks: TaskStage = "mission"

    def words(self) -> str:
        return f"{STAGE_NAMES[self.tasks]} tasks are dangerous this round"


class RaiseThreat(Counted):
    wording = "Threat starts {amount} higher in {place} tasks this round"
    tasks: TaskStage = "mission"

    def place(self) -> str:
        return STAGE_NAMES[self.tasks].lower()


class LowerThreat(Counted):
    wording = "Lower the threat by {amount}"


class AddDice(Counted):
    wording, noun, plural = "Add {things} to {place}", "die", "dice"
    to: Literal["next-roll", "every-roll"] = "next-roll"

    def place(self) -> str:
        return "the next roll" if self.to == "next-roll" else "every roll of this task"


class AddSuccesses(Counted):
    wording, noun = "Place {things} on the task", "success token"


class RerollMisses(Deed):
    wording = "After a roll, reroll the XCOM dice that missed"


class RerollAlienDie(Deed):
    wording = "After a loss, reroll the alien die"


class PreventLoss(Deed):
    wording = "After a loss, no unit is lost"


class CancelCrisis(Deed):
    wording = "Discard the top crisis of the pool unresolved"


class ReadyCard(Deed):
    wording = "Ready an exhausted card, unless it readies cards too"


class ExhaustCards(Counted):
    wording = "Exhaust {amount} of the {place}'s cards"
    role: Role = "commander"

    def place(self) -> str:
        return self.role.replace("-", " ").title()


class RemoveAsset(Deed):
    asset: Annotated[str, naming("assets", by_name=True)] = "Skyranger"

    def words(self) -> str:
        return f"Remove {self.asset} from the game"


class HastenFinalMission(Counted):
    wording, noun = "The final mission comes {things} sooner", "round"


class ByHand(Deed):
    wording = "Resolve this card with Free hand"


# fmt: off
Effect = (
    RaisePanic | LowerPanic | AddUfos | DestroyUfos | DivertUfos | LandUfos
    | DamageBase | RepairBase | AddEnemies
    | GainCredits | GainFunds | LoseFunds | CutNextBudget
    | LoseUnits | ScrapUnits | ReadyUnits | RecruitUnits | RedeployUnits | BuildMec | Promote
    | DrawTechs | LoseResearch | GainSalvage | LoseSalvage
    | DrawExalt | RevealExalt | RemoveExalt
    | MakeDangerous | RaiseThreat | LowerThreat | AddDice | AddSuccesses
    | RerollMisses | RerollAlienDie | PreventLoss
    | CancelCrisis | ReadyCard | ExhaustCards | RemoveAsset | HastenFinalMission | ByHand
)
# fmt: on


def in_words(effects: list[Effect]) -> str:
    return " ".join(f"{effect.words()}." for effect in effects)
