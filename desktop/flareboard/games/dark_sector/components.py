"""What comes in the box: crew, chapters, items and drones."""

from typing import Annotated, Literal, Self, get_args

from msgspec import Meta
from msgspec.structs import replace

from flareboard.games.dark_sector.effects import Amount, DieTable, Effect
from flareboard.table.components import Box, Card, Component, Count, PieceKind, Record, Side
from flareboard.table.meanings import DieId
from flareboard.table.mission import Choices
from flareboard.table.templates import Worded

Figure = Annotated[int, Meta(ge=0, le=12)]
Trait = Literal["might", "cunning", "wisdom"]
Pack = Literal["core", "twisted-tech", "quantum-rift", "mutations"]
Ammo = Literal["ballistic", "energy", "explosive", "special", "flame"]
ChapterDeck = Literal["start", "act-1", "act-2", "act-3", "boss"]
ItemDeck = Literal["items", "starting-weapons", "artefacts", "implants", "mutations"]
Scenery = Literal["corridor", "cells", "lab", "reactor", "hangar", "garden", "void", "rift"]
Ability = Literal[
    "reroll-in-close-combat",
    "swap-double-in-close-combat",
    "reroll-in-tests",
    "swap-double-in-tests",
    "reroll-one-ammo-die",
    "reroll-any-ammo-dice",
    "reroll-hit-dice",
    "reroll-tech-die",
    "reroll-rift-die",
    "command-drone",
    "shield-in-close-combat",
    "shield-at-range",
    "extra-wound-on-might",
    "extra-wound-on-cunning",
    "extra-wound-on-wisdom",
    "extra-wound-on-double",
    "heal-after-combat",
]

TRAITS: tuple[Trait, ...] = get_args(Trait)
FULL_HP = 12
SLOTS = 4


class Crewmember(PieceKind, kw_only=True):
    side: Side = "hero"
    health: Count | None = FULL_HP
    die: DieId
    pack: Pack = "core"


class Drone(PieceKind, Worded, kw_only=True):
    wording = "[{basic}][, advanced: {advanced}]"
    side: Side = "ally"
    pack: Pack = "core"
    basic: list[Effect] = []
    advanced: DieTable | None = None
    advanced_name: str = "Advanced function"
    advanced_shoots: bool = False  # It counts as the Shoot action.


class Gun(Record, Worded, kw_only=True):
    wording = (
        "{ammo}< gun| weapon|>, <<{capacity} ammo|<capacity|ammo> {capacity}> & reload {reload}"
        " & <fire |>rate <{lowest_fire_rate,highest_fire_rate}|{lowest_fire_rate} to {highest_fire_rate}>"
        " & fired by {fired_by}>"
    )
    ammo: Ammo = "ballistic"
    capacity: Amount = 2
    reload: Figure = 2  # Ammo dice gained by one Reload. With 0 it cannot be reloaded.
    lowest_fire_rate: Amount = 1
    highest_fire_rate: Amount = 1
    fired_by: Literal["shoot", "fight", "snipe"] = "shoot"


class Item(Card, Worded, kw_only=True):
    wording = (
        "[{when_used}], <{gun}{kind=weapon} & built in {gun} & {kind} & {abilities} & {slots} slot/slots"
        " & {uses} use/uses & <only |>{usable} & Artefact {artefact_number}>"
    )
    deck: ItemDeck = "items"
    kind: Literal["weapon", "gear", "implant", "mutation"] = "gear"
    slots: Annotated[int, Meta(ge=1, le=SLOTS)] = 1
    gun: Gun | None = None
    abilities: list[Ability] = []  # These work for as long as it is carried, or installed.
    when_used: list[Effect] = []
    uses: Amount = 1
    usable: Literal["any-time", "in-combat", "outside-combat"] = "any-time"
    artefact_number: Figure = 0
    pack: Pack = "core"

    def as_new(self) -> Self:
        if self.deck == "mutations" or self.kind == "mutation":
            return replace(self, name="Mutation", art="mutation", kind="mutation")
        if self.deck == "implants" or self.kind == "implant":
            return replace(self, name="Cybernetic implant", art="implant", kind="implant")
        if self.gun:
            return replace(self, name=f"{self.gun.ammo.title()} weapon", art="slug-pistol")
        return replace(self, name=self.kind.title(), art="shock-baton" if self.kind == "weapon" else "crate")

    @property
    def full_tokens(self) -> int:
        """What lies on the card when it is found: its ammo, or its uses if it has several."""
        if self.gun:
            return self.gun.capacity
        return self.uses if self.uses > 1 else 0

    @property
    def is_equipment(self) -> bool:
        """Only weapons and gear can be replicated, passed by the Rift or lost to it."""
        return self.kind in ("weapon", "gear")


class Enemy(Record, Worded, kw_only=True):
    wording = (
        "<[enemy ]{might_dice+cunning_dice+wisdom_dice}|enemy>, <{dice_per_crewmember} per <crewmember"
        "|crew> & <damage {close_damage,ranged_damage}|{close_damage,ranged_damage} damage>"
        " & <close< damage|> {close_damage}|{close_damage} close damage>"
        " & <ranged< damage|> {ranged_damage}|{ranged_damage} ranged damage>"
        " & {hit_dice} hit die/dice & ballistic {wounds_from_ballistic}"
        " & energy {wounds_from_energy} & explosive {wounds_from_explosive} & close< combat"
        "|> only{close_combat_only=true} & <unblockable|ignores blocks>{ignores_blocks=true}"
        " & reward {reward_items}< item/items|> & reward Artefact {reward_artefact}"
        " & [after ]each round: {after_each_round} & special: {special_roll}>"
    )
    might_dice: Figure = 0
    cunning_dice: Figure = 0
    wisdom_dice: Figure = 0
    dice_per_crewmember: Figure = 1
    close_damage: Figure = 1
    ranged_damage: Figure = 1
    hit_dice: Amount = 1
    wounds_from_ballistic: Figure = 1
    wounds_from_energy: Figure = 1
    wounds_from_explosive: Figure = 2
    close_combat_only: bool = False
    ignores_blocks: bool = False
    reward_items: Figure = 1
    reward_artefact: Figure = 0
    after_each_round: list[Effect] = []
    special_roll: DieTable | None = None  # Also after each round.

    @property
    def printed_dice(self) -> dict[Trait, int]:
        return {"might": self.might_dice, "cunning": self.cunning_dice, "wisdom": self.wisdom_dice}

    @property
    def wounds_by_ammo(self) -> dict[Ammo, int]:
        return {
            "ballistic": self.wounds_from_ballistic,
            "energy": self.wounds_from_energy,
            "explosive": self.wounds_from_explosive,
        }

    def wounds_per_hit(self, ammo: Ammo) -> int:
        """Nothing resists flame or special ammo."""
        return self.wounds_by_ammo.get(ammo, 1)


class Challenge(Record, Worded, kw_only=True):
    """A test of crew dice. `rolls` is per crewmember; a crew that tries "together" adds up its successes."""

    wording = (
        "test[ {who}][ {successes}] {needs}< in {rolls} roll/rolls|>, <pass: {if_passed} & fail: {if_failed}>"
    )
    who: Literal["you", "anyone", "everyone", "together"] = "you"
    needs: Literal["might", "cunning", "wisdom", "double"] = "might"
    successes: Amount = 1
    rolls: Amount = 2
    if_passed: list[Effect] = []
    if_failed: list[Effect] = []


class Choice(Record, Worded, kw_only=True):
    wording = "choice {label} ([{effects}], <costs an item{costs_an_item=true} & {roll} & {test}>)"
    label: str
    costs_an_item: bool = False
    effects: list[Effect] = []
    roll: DieTable | None = None
    test: Challenge | None = None


class Chapter(Card, Worded, kw_only=True):
    """Played in this order: the Rift, effects, the roll, a choice, tests, and last the enemy."""

    wording = "[{effects}], <rift chapter{rift=true} & {roll} & {choices} & {test} & {enemy}>"
    deck: ChapterDeck = "act-1"
    enemy: Enemy | None = None
    effects: list[Effect] = []
    roll: DieTable | None = None
    choices: list[Choice] = []
    test: Challenge | None = None
    rift: bool = False
    scenery: Scenery = "corridor"
    pack: Pack = "core"

    def as_new(self) -> Self:
        card = replace(self, scenery="rift") if self.rift else self
        if self.enemy:
            return replace(card, name="Boss" if self.deck == "boss" else "Enemy", art="unknown-enemy")
        return replace(card, name="Test", art="terminal") if self.test else replace(card, art="door")

    def lacks(self) -> str:
        """A boss that was no enemy would win the game as soon as it was turned."""
        is_harmless_boss = self.deck == "boss" and not self.enemy
        return 'A boss needs its dice, such as "might wisdom".' if is_harmless_boss else ""


class Level(Component, kw_only=True):
    """A difficulty level of our own. The published game has none."""

    fewer_hp: Annotated[int, Meta(ge=0, le=11)] = 0  # At the start, and at most.
    extra_dice: Figure = 0  # Chapter dice rolled for each enemy.

    def full_hp(self, member: PieceKind) -> int:
        return max(1, (member.health or FULL_HP) - self.fewer_hp)


AS_PRINTED = Level(name="As printed")


class SectorBox(Box, kw_only=True):
    crew: dict[str, Crewmember] = {}
    chapters: dict[str, Chapter] = {}
    items: dict[str, Item] = {}
    drones: dict[str, Drone] = {}
    places: dict[str, PieceKind] = {}
    levels: dict[str, Level] = {}

    def level_in(self, choices: Choices) -> Level:
        """Games begun before 0.3.0 have none."""
        return self.levels.get(choices.get("level", [""])[0], AS_PRINTED)
