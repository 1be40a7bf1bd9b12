"""What changes during a game, beyond the shared records.

The enemy's row is three tracks, one per trait. The item pool is a piece that holds cards. A gun's
ammo is the tokens on its card, and a primed gun is a turned card.
"""

from typing import Literal

from msgspec import Struct

from flareboard.games.dark_sector.components import Challenge, Chapter, Enemy, Trait
from flareboard.table.events import CardRef, Roll
from flareboard.table.state import State

POOL = "item-pool"
DRONE = "drone"
ENEMY = "enemy"  # Events and options point at the enemy, a crewmember's id or a trait as if at a space.
INSTALLED = "implant"  # The slot of an implant that is working, rather than carried.
RECHARGING = "recharging"
FLANKING = "flanking"

# The rules wait for an action in "between", "test" and "orders". In the others they are at work.
Stage = Literal["between", "reading", "choice", "test", "orders", "round"]
AT_REST: tuple[Stage, ...] = ("between", "test", "orders")
OrderKind = Literal["shoot", "snipe", "fight", "reload", "trade", "cover", "flank", "drone"]


class Order(Struct, frozen=True, omit_defaults=True):
    """One crewmember's action for a round of combat."""

    kind: OrderKind
    item: str = ""
    dice: int = 0
    source: str = ""  # The crewmate, or the pool, that a trade takes from.
    advanced: bool = False


class Foe(Struct):
    """An enemy that waits behind the one being fought."""

    enemy: Enemy
    row: dict[Trait, int]


class Combat(Struct, omit_defaults=True):
    close: bool = False
    round: int = 1
    declared: dict[str, Order] = {}
    wounds: int = 0  # Dealt, but their dice are still to be picked from the row.
    blocking: list[str] = []
    used_items: list[str] = []  # Crewmembers who have used an item this round.
    flank_used: bool = False
    rolled: dict[str, list[str]] = {}  # Each fighter's faces, the reroll last, until one is applied.
    waiting: list[Foe] = []
    awaits_dice: bool = False  # The row is empty because the player has yet to set it out.


class Attempt(Struct):
    """A test under way. `rollers` names the crewmember for each roll that is left."""

    test: Challenge
    crew: str
    rollers: list[str]
    successes: int = 0


class SectorState(State, kw_only=True):
    crew: list[str]  # Clockwise, so each has the next on their left.
    stage: Stage = "reading"
    story: list[CardRef] = []  # The chapters turned so far. Those of the Tracker are unnamed.
    reader: str = ""  # Who turned the latest.
    attempts: list[Attempt] = []
    test_failed: bool = False  # By anyone, in this chapter.
    combat: Combat | None = None
    spent: dict[str, list[str]] = {}  # For each once-a-chapter ability, the cards that have used it.
    hp_chart: dict[str, list[int]] = {}  # Each crewmember's HP as each chapter was turned.
    showing: dict[str, list[Roll]] = {}  # The dice that lie in front of each crewmember.
    told: Chapter | None = None  # The chapter in play, as the player has changed it by hand.
