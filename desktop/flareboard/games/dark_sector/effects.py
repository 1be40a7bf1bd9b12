"""The vocabulary of things that a chapter, an item, a drone or a boss can do."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from flareboard.table.components import Record
from flareboard.table.meanings import DieFace
from flareboard.table.templates import Worded

Amount = Annotated[int, Meta(ge=1, le=12)]
# "You" turned the card, rolled the die or used the item. For "anyone" the player picks one crewmember.
Who = Literal["you", "anyone", "others", "everyone"]


class BaseEffect(Record, Worded, tag_field="do"):
    """Something that happens."""


class CrewEffect(BaseEffect, kw_only=True):
    """Something that happens to crewmembers, one at a time."""

    value_names: ClassVar = {"anyone": "one of you", "others": "everyone else"}
    synonyms = dict.fromkeys(("all", "all crew", "each crewmember", "every crewmember"), "everyone")
    who: Who = "you"


class LoseHp(CrewEffect, tag="lose-hp"):
    wording = "<{who} |>loses/lose {amount}< HP|>"
    amount: Amount = 1


class Heal(CrewEffect, tag="heal"):
    wording = "<{who} |>heals/heal {amount}< HP|>|<{who} |><gains/gain|restores/restore> {amount} HP"
    amount: Amount = 1


class HealOrCure(CrewEffect, tag="heal-or-cure"):
    """Restore HP, or discard a mutation instead."""

    wording = "<{who} |>heals/heal {amount}< HP|> or {who:v}sheds/shed a mutation"
    amount: Amount = 3


class RollHitDice(CrewEffect, tag="roll-hit-dice"):
    wording = "<{who} |>rolls/roll {dice} hit die/dice< ({damage} HP a hit)|>"
    short = "<{who} |>rolls/roll {dice} hit die/dice[ for {damage}< HP|>]"
    dice: Amount = 1
    damage: Amount = 1


class DiscardItem(CrewEffect, tag="discard-item"):
    """Give up one weapon or piece of gear, of the player's choice."""

    wording = "<{who} |>discards/discard an item"


class ReloadAll(CrewEffect, tag="reload-all"):
    """Fill every ordinary weapon that can be reloaded."""

    wording = "<{who} |>refills/refill< ordinary|> weapons"


class LoseAmmo(CrewEffect, tag="lose-ammo"):
    """Empty every weapon that can be reloaded."""

    wording = "<{who} |>loses/lose< all|>< reloadable|> ammo"


class Mutate(CrewEffect, tag="mutate"):
    """Take a mutation, or lose 1 HP if there is none to take."""

    wording = "<{who} |>mutates/mutate< (without mutations, 1 HP)|>"
    short = "<{who} |>mutates/mutate"


class Replicate(CrewEffect, tag="replicate"):
    """Take weapons or gear from the discard pile."""

    wording = "<{who} |>takes/take {items} item/items from the discards"
    items: Amount = 1


class DrawIntoInventory(CrewEffect, tag="draw-into-inventory"):
    """Take the top card of the item deck."""

    wording = "<{who} |>draws/draw an item"


class FindItems(BaseEffect, tag="find-items"):
    """Draw into the item pool."""

    wording = "find {items} item/items"
    items: Amount = 1


class FindArtefact(BaseEffect, tag="find-artefact"):
    wording = "take Artefact {number}"
    number: Amount = 1


class PassItemsLeft(BaseEffect, tag="pass-items-left"):
    """Each crewmember's weapons and gear go to the next."""

    wording = "<all |>items pass< to|> the left"


class RollRiftDie(BaseEffect, tag="roll-rift-die"):
    """Roll as for entering a Rift chapter."""

    wording = "roll the rift die"


class WoundEnemy(BaseEffect, tag="wound-enemy"):
    wording = "deal {wounds} wound/wounds"
    wounds: Amount = 1


class ReinforceEnemy(BaseEffect, tag="reinforce-enemy"):
    """Roll more chapter dice into the enemy's row."""

    wording = "the enemy gains {dice} die/dice"
    dice: Amount = 1


class ForceCloseCombat(BaseEffect, tag="force-close-combat"):
    """Ranged combat ends, or never begins."""

    wording = "the enemy closes in"


class AvoidCombat(BaseEffect, tag="avoid-combat"):
    """The enemy is left behind, and so is its reward."""

    wording = "no combat"


class DrainDrone(BaseEffect, tag="drain-drone"):
    """The drone turns to its recharging side."""

    wording = "the drone is drained"


Effect = (
    LoseHp
    | Heal
    | HealOrCure
    | RollHitDice
    | DiscardItem
    | ReloadAll
    | LoseAmmo
    | Mutate
    | Replicate
    | DrawIntoInventory
    | FindItems
    | FindArtefact
    | PassItemsLeft
    | RollRiftDie
    | WoundEnemy
    | ReinforceEnemy
    | ForceCloseCombat
    | AvoidCombat
    | DrainDrone
)


class DieTable(Record, Worded, kw_only=True):
    """Roll one die, and apply what is listed under its face. A face that is not listed does nothing."""

    wording = "roll the {die} die: {results}|{die} die table"
    die: Literal["tech", "rift"] = "tech"
    results: dict[DieFace, list[Effect]] = {}


RIFT_TRAVEL = DieTable(
    die="rift",
    results={
        "disruption": [PassItemsLeft()],
        "bad-trip": [LoseHp(who="everyone")],
        "nightmare": [LoseHp(who="everyone"), DiscardItem(who="everyone")],
    },
)
