"""The vocabulary of things that a chapter, an item, a drone or a boss can do."""

from typing import Annotated, Literal

from msgspec import Meta

from flareboard.table.components import Record
from flareboard.table.meanings import DieFace

Amount = Annotated[int, Meta(ge=1, le=12)]
# "You" turned the card, rolled the die or used the item. For "anyone" the player picks one crewmember.
Who = Literal["you", "anyone", "others", "everyone"]


class BaseEffect(Record, tag_field="do"):
    """Something that happens."""


class CrewEffect(BaseEffect, kw_only=True):
    """Something that happens to crewmembers, one at a time."""

    who: Who = "you"


class LoseHp(CrewEffect, tag="lose-hp"):
    amount: Amount = 1


class Heal(CrewEffect, tag="heal"):
    amount: Amount = 1


class HealOrCure(CrewEffect, tag="heal-or-cure"):
    """Restore HP, or discard a mutation instead."""

    amount: Amount = 3


class RollHitDice(CrewEffect, tag="roll-hit-dice"):
    dice: Amount = 1
    damage: Amount = 1


class DiscardItem(CrewEffect, tag="discard-item"):
    """Give up one weapon or piece of gear, of the player's choice."""


class ReloadAll(CrewEffect, tag="reload-all"):
    """Fill every ordinary weapon that can be reloaded."""


class LoseAmmo(CrewEffect, tag="lose-ammo"):
    """Empty every weapon that can be reloaded."""


class Mutate(CrewEffect, tag="mutate"):
    """Take a mutation, or lose 1 HP if there is none to take."""


class Replicate(CrewEffect, tag="replicate"):
    """Take weapons or gear from the discard pile."""

    items: Amount = 1


class DrawIntoInventory(CrewEffect, tag="draw-into-inventory"):
    """Take the top card of the item deck."""


class FindItems(BaseEffect, tag="find-items"):
    """Draw into the item pool."""

    items: Amount = 1


class FindArtefact(BaseEffect, tag="find-artefact"):
    number: Amount = 1


class PassItemsLeft(BaseEffect, tag="pass-items-left"):
    """Each crewmember's weapons and gear go to the next."""


class RollRiftDie(BaseEffect, tag="roll-rift-die"):
    """Roll as for entering a Rift chapter."""


class WoundEnemy(BaseEffect, tag="wound-enemy"):
    wounds: Amount = 1


class ReinforceEnemy(BaseEffect, tag="reinforce-enemy"):
    """Roll more chapter dice into the enemy's row."""

    dice: Amount = 1


class ForceCloseCombat(BaseEffect, tag="force-close-combat"):
    """Ranged combat ends, or never begins."""


class AvoidCombat(BaseEffect, tag="avoid-combat"):
    """The enemy is left behind, and so is its reward."""


class DrainDrone(BaseEffect, tag="drain-drone"):
    """The drone turns to its recharging side."""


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


class DieTable(Record, kw_only=True):
    """Roll one die, and apply what is listed under its face. A face that is not listed does nothing."""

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
