"""The vocabulary of Equipment and Xeno cards: what they do, as data."""

from typing import Annotated, Literal

from msgspec import Meta

from flareboard.table.components import Count, Record
from flareboard.table.meanings import naming
from flareboard.table.templates import Worded

Level = Literal["blue", "yellow", "orange", "red"]
Breed = Literal["worker", "hunter", "tank", "blitzer", "abomination"]
Ammo = Literal["none", "bullets", "energy", "canister"]
Positive = Annotated[int, Meta(ge=1, le=99)]
SkillId = Annotated[str, naming("skills")]
XenoId = Annotated[str, naming("xenos")]

_RANGE = "range <{min_range,max_range}|{min_range} to {max_range}>"
_FIGURES = (
    "{dice} die/dice & <accuracy|hits on> {accuracy} & <damage {damage}|{damage} damage>"
    " & noisy{noisy=true} & <uses |>{ammo} & dual{dual=true} & prototype{prototype=true}"
    " & sniper{sniper=true} & {blast} blast"
)


class GearEffect(Record, Worded, tag_field="do"):
    """What an Equipment card is for."""


class Weapon(GearEffect, tag="weapon"):
    wording = f"<melee{{melee=true}}|ranged>< weapon|>, <{_RANGE} & {_FIGURES}>|{_RANGE}, <{_FIGURES}>"
    melee: bool = False
    min_range: Count = 0
    max_range: Count = 0
    dice: Annotated[int, Meta(ge=0, le=20)] = 1
    accuracy: Annotated[int, Meta(ge=2, le=6)] = 4
    damage: Positive = 1
    noisy: bool = False
    ammo: Ammo = "none"
    dual: bool = False
    prototype: bool = False
    sniper: bool = False
    blast: Literal["none", "hellfire", "seismic"] = "none"  # Kills the whole Zone without dice.


class Attachment(GearEffect, tag="attach"):
    wording = "attaches to {ammo} weapons"
    ammo: Ammo = "energy"


class Oxygen(GearEffect, tag="breathe"):
    wording = "oxygen"


class Plating(GearEffect, tag="absorb-hit"):
    wording = "absorbs a hit"


class Light(GearEffect, tag="light"):
    wording = "light"


class Rations(GearEffect, tag="gain-xp"):
    wording = "gain {xp} XP"
    xp: Positive = 3


class Gadget(GearEffect, tag="grant-skill"):
    wording = "grants {skill}"
    skill: SkillId


class Ambush(GearEffect, tag="ambush"):
    wording = "ambush< by|> [{number} ]{xeno:n}"
    xeno: XenoId
    number: Positive = 1


class Keepsake(GearEffect, tag="nothing"):
    """A token, or a card whose text is resolved by hand."""

    wording = "[resolve ]by hand"


class CardEffect(Record, Worded, tag_field="do"):
    """What a Xeno card does."""


class Spawn(CardEffect, tag="spawn"):
    wording = (
        "[spawn ]<{blue}/{yellow}/{orange}/{red} {xeno:s}|{blue,yellow,orange,red} {xeno:n} at every level"
        "|{xeno:s}: blue {blue}, yellow {yellow}, orange {orange}, red {red}"
        "|blue {blue}, yellow {yellow}, orange {orange}, red {red} {xeno:s}"
        "|{xeno:s} {blue}, {yellow}, {orange}, {red}|{blue}, {yellow}, {orange}, {red} {xeno:s}>"
    )
    xeno: XenoId
    blue: Count = 1
    yellow: Count = 1
    orange: Count = 1
    red: Count = 1

    def number_at(self, level: Level) -> int:
        number: int = getattr(self, level)
        return number


class Abomination(CardEffect, tag="abomination"):
    wording = "[a ]{xeno:breed=abomination}|abomination: {xeno}"
    xeno: XenoId


class Emerge(CardEffect, tag="emerge"):
    """Drillers come out of every Open Pit, and other Xenos out of all Active Mold."""

    wording = "<{number} |>{xeno:n} <from Mold or Pits|from <Mold|Pits>|emerge>"
    xeno: XenoId
    number: Positive = 1


class ExtraActivation(CardEffect, tag="extra-activation"):
    wording = "extra activation<: | for >{breed:s}|{breed:s} extra activation|activate {breed:s}"
    breed: Breed


class ByHand(CardEffect, tag="nothing"):
    """The game waits while the player follows the card's text with Free hand."""

    wording = "[resolve ]by hand|nothing"
