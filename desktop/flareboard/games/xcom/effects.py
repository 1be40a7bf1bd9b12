"""The vocabulary in which cards and invasion plans say what they do."""

import re
from typing import Annotated, Literal, get_args

from msgspec import Meta

from flareboard.games.xcom.terms import ROLES, Role, TaskStage, UnitType
from flareboard.table.components import Record
from flareboard.table.meanings import naming
from flareboard.table.phrases import Writer
from flareboard.table.templates import Worded
from flareboard.table.wording import sentence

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

_NAMES: dict[str, str] = {
    "most-panicked": "the most panicked continent",
    "least-panicked": "the least panicked continent",
    "beside-most-panicked": "each neighbour of the most panicked continent",
    "headquarters": "the HQ continent",
    "your-choice": "a continent of your choice",
    "every-continent": "every continent",
    **{name: name.replace("-", " ").title() for name in (*get_args(Continent), *ROLES)},
    "next-roll": "the next roll",
    "every-roll": "every roll of this task",
}


def _kebab_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()


class BaseEffect(Record, Worded, tag_field="do", tag=_kebab_case):
    """One thing that a card does. The rules module that it concerns carries it out."""

    value_names = _NAMES

    def words(self) -> str:
        return sentence(Writer().phrase(self))


class Counted(BaseEffect):
    """An effect that applies to a number of things."""

    amount: Amount = 1

    def place(self) -> str:
        """The part of the wording that says where, or whose."""
        found = re.search(r"\{(where|tasks|to|role)\}", self.wording)
        return Writer().phrase(self, found[0]) if found else ""


class OnContinents(Counted):
    where: Where = "most-panicked"


class OnUnits(Counted):
    unit: UnitType = "soldier"


class RaisePanic(OnContinents):
    wording = "raise panic by {amount} in {where}"
    short = (
        "<panic {amount:+}|{amount:+} panic|<raise|increase> panic[ by {amount}]>< in|> {where}"
        "|{where} panic {amount:+}"
    )


class LowerPanic(OnContinents):
    wording = "lower panic by {amount} in {where}"
    short = (
        "<panic {amount:minus}|{amount:minus} panic|<lower|reduce> panic[ by {amount}]>< in|> {where}"
        "|{where} panic {amount:minus}"
    )


class AddUfos(Counted):
    wording = "place {amount} UFO/UFOs in {where}"
    short = "[<add|place|spawn> ]<{amount} |>UFO/UFOs <in|over|on|to> {where}"
    where: Sky = "orbit"


class DestroyUfos(Counted):
    wording = "destroy {amount} UFO/UFOs {where}"
    short = "destroy {amount} UFO/UFOs[ {where}]"
    where: Literal["anywhere", "in-orbit", "over-continents"] = "anywhere"


class DivertUfos(Counted):
    wording = "move {amount} UFO/UFOs from a continent to a neighbouring one, or to orbit"
    short = "divert {amount} UFO/UFOs"


class LandUfos(OnContinents):
    wording = "move {amount} UFO/UFOs from orbit to {where}"
    short = "land {amount} UFO/UFOs in {where}"


class DamageBase(Counted):
    wording = "the base takes {amount} damage"
    short = "{amount} base damage|base damage {amount:+}|damage the base[[ by] {amount}]"


class RepairBase(Counted):
    wording = "repair {amount} base damage"


class AddEnemies(Counted):
    wording = "draw {amount} enemy/enemies into the base"
    short = "{amount} enemy/enemies <in|into> the base"


class GainCredits(Counted):
    wording = "add {amount} credit/credits to this round's budget"
    short = "[gain ]{amount} credit/credits"


class GainFunds(Counted):
    wording = "add {amount} credit/credits to the emergency fund"
    short = "[emergency ]funds {amount:+}"


class LoseFunds(Counted):
    wording = "take {amount} credit/credits out of the emergency fund"
    short = "[emergency ]funds {amount:minus}|lose {amount} credit/credits"


class CutNextBudget(Counted):
    wording = "the next budget is {amount} credit/credits smaller"
    short = "next budget {amount:minus}"


class LoseUnits(OnUnits):
    wording = (
        "<lose {amount} {unit:n}{unit=soldier}|destroy {amount} {unit:n}{unit=interceptor}"
        "|<exhaust|lose> {amount} {unit:n}>[ on the board{on_the_board=true}]"
    )
    on_the_board: bool = False  # Those in the reserve cannot be picked instead.

    def place(self) -> str:
        return " on the board" if self.on_the_board else ""


class ScrapUnits(OnUnits):
    wording = "remove {amount} {unit:n} from the game"


class ReadyUnits(OnUnits):
    wording = "ready {amount} {unit:n}"


class RecruitUnits(OnUnits):
    wording = "take {amount} {unit:n} from the recruitment pool"
    short = "recruit {amount} {unit:n}"


class RedeployUnits(OnUnits):
    wording = "move {amount} {unit:n} from the reserve or a task to another open task"
    short = "redeploy {amount} {unit:n}"


class BuildMec(BaseEffect):
    wording = "recruit a MEC Trooper"


class Promote(Counted):
    wording = "make {amount} soldier/soldiers elite"
    short = "promote {amount}< soldier/soldiers|>"


class DrawTechs(Counted):
    wording = "draw {amount} tech/techs"


class LoseResearch(Counted):
    wording = "remove {amount} success token/tokens from each lab"
    short = "lose {amount} research"


class GainSalvage(Counted):
    wording = "gain {amount} salvage"


class LoseSalvage(Counted):
    wording = "discard {amount} salvage"


class DrawExalt(Counted):
    wording = "draw {amount} EXALT marker/markers"
    short = "draw {amount} EXALT"


class RevealExalt(Counted):
    wording = "turn {amount} EXALT marker/markers in the supply face up"
    short = "reveal {amount} EXALT[ marker]"


class RemoveExalt(Counted):
    wording = "remove {amount} EXALT marker/markers from the board"
    short = "remove {amount} EXALT[ marker]"


class MakeDangerous(BaseEffect):
    wording = "{tasks} tasks are dangerous< this round|>"
    tasks: TaskStage = "mission"


class RaiseThreat(Counted):
    wording = "threat starts {amount} higher in {tasks} tasks this round"
    short = "threat {amount:+} in {tasks}[ tasks]"
    tasks: TaskStage = "mission"


class LowerThreat(Counted):
    wording = "lower the threat by {amount}"
    short = "threat {amount:minus}"


class AddDice(Counted):
    wording = "add {amount} die/dice to {to}"
    short = "{amount:+} die/dice[ to {to}]"
    to: Literal["next-roll", "every-roll"] = "next-roll"


class AddSuccesses(Counted):
    wording = "place {amount} success token/tokens on the task"
    short = "{amount:+} success/successes"


class RerollMisses(BaseEffect):
    wording = "after a roll, reroll the XCOM dice that missed"
    short = "reroll misses"


class RerollAlienDie(BaseEffect):
    wording = "after a loss, reroll the alien die"
    short = "reroll the alien die"


class PreventLoss(BaseEffect):
    wording = "after a loss, no unit is lost"
    short = "prevent a loss"


class CancelCrisis(BaseEffect):
    wording = "discard the top crisis of the pool unresolved"
    short = "cancel a crisis"


class ReadyCard(BaseEffect):
    wording = "ready an exhausted card, unless it readies cards too"
    short = "ready a card"


class ExhaustCards(Counted):
    wording = "exhaust {amount} of the {role}'s cards"
    role: Role = "commander"


class RemoveAsset(BaseEffect):
    wording = "remove {asset} from the game"
    asset: Annotated[str, naming("assets", by_name=True)] = "Skyranger"


class HastenFinalMission(Counted):
    wording = "the final mission comes {amount} round/rounds sooner"
    short = "final mission {amount}[ round] sooner"


class ByHand(BaseEffect):
    wording = "resolve this card with Free hand"
    short = "[resolve ]by hand"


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
FOR_A_ROLL = (AddDice, AddSuccesses, LowerThreat, RerollMisses, RerollAlienDie, PreventLoss)


def in_words(effects: list[Effect]) -> str:
    return " ".join(f"{effect.words()}." for effect in effects)
