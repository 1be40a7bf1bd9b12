"""What a mission's triggers can do, as data."""

from typing import Annotated, Literal

from flareboard.games.zombicide.effects import Breed, Positive, XenoId
from flareboard.table.components import Record
from flareboard.table.meanings import DieId, naming
from flareboard.table.mission_rules import MarkId
from flareboard.table.roll_effect import BaseResult, RollEffect
from flareboard.table.templates import Worded

Who = Literal["you", "everyone"]


class BaseEffect(Record, Worded, kw_only=True, tag_field="do"):
    synonyms = dict.fromkeys(("all Survivors", "every Survivor", "each Survivor"), "everyone")


class SpawnXenos(BaseEffect, kw_only=True, tag="spawn-xenos"):
    """Place Xenos in every active Spawn Zone, at each mark of a kind, or else where it happened."""

    wording = (
        "<spawn |place |>[{count} ]{xeno:n} <there|<in|at> <every|each> Spawn Zone{in_spawn_zones=true}"
        "|<at|on|in> [each ]{mark}[ and in every Spawn Zone{in_spawn_zones=true}]>"
    )
    xeno: XenoId
    count: Positive = 1
    mark: MarkId = ""
    in_spawn_zones: bool = False


class Stir(BaseEffect, kw_only=True, tag="activate"):
    """One more activation for a type of Xeno, or for all."""

    wording = "activate<[ all][ Xenos]| {breed:s}>"
    breed: Breed | None = None


class Drop(BaseEffect, kw_only=True, tag="drop"):
    """Leave tokens at each mark of a kind, or else where it happened."""

    wording = "drop [{count} ]{token}<[ <there|here>]| <on|at> [each ]{mark}>"
    token: Annotated[str, naming("tokens")]
    count: Positive = 1
    mark: MarkId = ""


class Mend(BaseEffect, kw_only=True, tag="regain-armor"):
    wording = "<{who} |>regains/regain {amount} <Armor|health>"
    amount: Positive = 1
    who: Who = "you"


class Hurt(BaseEffect, kw_only=True, tag="take-damage"):
    wording = "<{who} |>takes/take {amount} Damage"
    amount: Positive = 1
    who: Who = "you"


class GainXp(BaseEffect, kw_only=True, tag="gain-xp"):
    wording = "<{who} |>gains/gain {amount} XP"
    amount: Positive = 1
    who: Who = "you"


PlainEffect = SpawnXenos | Stir | Drop | Mend | Hurt | GainXp


class Result(BaseResult, kw_only=True):
    effects: list[PlainEffect] = []


class Roll(BaseEffect, RollEffect, kw_only=True, tag="roll"):
    """Roll a die, and do what is listed for its face."""

    wording = "roll a {die}: {results}"
    die: DieId
    results: list[Result]


Effect = PlainEffect | Roll
