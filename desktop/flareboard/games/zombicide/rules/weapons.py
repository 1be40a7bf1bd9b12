"""What a Survivor can attack with now, with every Skill, attachment and limit worked in."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from flareboard.games.zombicide.components import (
    ACTIVE_MOLD,
    CLOSED_PIT,
    INACTIVE_MOLD,
    OPEN_PIT,
    Weapon,
    model_of,
)
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.combat import Target, needed_roll
from flareboard.games.zombicide.rules.inventory import HANDS, held_in, is_loaded
from flareboard.games.zombicide.rules.skills import Skills, seen_by, skills_of
from flareboard.table.state import Held, Piece, Space

SUPER_STRENGTH_DAMAGE = 3
SINGLY = "singly"  # The id of one gun of a Dual pair, fired without the other.
# The token that each kind of blast turns over, and its other side.
FLIPPED_BY = {"hellfire": (ACTIVE_MOLD, INACTIVE_MOLD), "seismic": (OPEN_PIT, CLOSED_PIT)}


@dataclass(frozen=True)
class Armament:
    """One weapon, a Dual pair, or a Machine's weapon."""

    id: str  # The hand that holds it, SINGLY, or the Machine's id and the weapon's number.
    name: str
    art: str
    weapon: Weapon
    bearer: Piece
    skills: Skills = field(default_factory=lambda: Skills([]))
    loaded: bool = False
    card: str = ""
    own_scopes: tuple[str, ...] = ()  # Those of Skills that are limited to this weapon.
    copies: int = 1
    is_machine: bool = False

    @property
    def style(self) -> str:
        return "melee" if self.weapon.melee else "ranged"

    @property
    def is_blast(self) -> bool:
        return self.weapon.blast != "none"

    @property
    def scopes(self) -> tuple[str, ...]:
        return self.style, "combat", *self.own_scopes

    @property
    def action_kinds(self) -> tuple[str, ...]:
        """The kinds of free Action that can pay for it, the narrowest first."""
        if self.is_machine:
            return ("machine",)
        return ("dual", self.style, "combat") if self.copies > 1 else (self.style, "combat")

    @property
    def dice(self) -> int:
        return (self.weapon.dice + self.skills.count("extra-die", *self.scopes)) * self.copies

    @property
    def roll_bonus(self) -> int:
        return self.skills.count("roll-bonus", *self.scopes)

    @property
    def needed(self) -> int:
        return needed_roll(self.weapon.accuracy, self.roll_bonus)

    @property
    def damage(self) -> int:
        damage = self.weapon.damage
        if self.weapon.melee and self.skills.has("super-strength"):
            damage = max(damage, SUPER_STRENGTH_DAMAGE)
        return damage + self.skills.count("extra-damage", *self.scopes)

    @property
    def ranges(self) -> range:
        if self.weapon.melee:
            return range(1)
        return range(self.weapon.min_range, self.weapon.max_range + self.skills.count("extra-range") + 1)

    @property
    def rerolls(self) -> int:
        # A Prototype's Cell only makes it work.
        return (self.loaded and not self.weapon.prototype) + self.skills.has("lucky")

    @property
    def explodes(self) -> bool:
        return self.skills.has("exploding-sixes", *self.scopes)

    def picks_targets(self, zone: Space) -> bool:
        """Whether hits ignore Targeting Priority, and misses spare the Survivors there."""
        point_blank = zone == self.bearer.at and self.skills.has("point-blank")
        return self.weapon.melee or self.weapon.sniper or self.skills.has("sniper") or point_blank

    def dice_for_numbers(self, xenos: int) -> int:
        """The dice gained by Full auto or Predator, which swap the weapon's own for one per Xeno."""
        if not self.skills.has("die-per-xeno", *self.scopes):
            return 0
        return max(0, xenos - self.weapon.dice * self.copies)

    def is_expert(self, dice: int) -> bool:
        return dice > 1 and self.skills.has("concentration")


def armaments(play: ZombicidePlay, survivor: Piece) -> list[Armament]:
    return [*in_hand(play, survivor), *on_machines(play, survivor)]


def armament_named(play: ZombicidePlay, survivor: Piece, armament_id: str) -> Armament | None:
    return next((armament for armament in armaments(play, survivor) if armament.id == armament_id), None)


def in_hand(play: ZombicidePlay, survivor: Piece) -> list[Armament]:
    skills = skills_of(play, survivor)
    hands = [held for slot in HANDS if (held := held_in(survivor, slot))]
    singles = [armament for held in hands if (armament := wielded(play, survivor, held, skills))]
    if len(singles) < len(HANDS) or not _is_pair(play, *singles):
        return singles
    first, second = singles
    pair = replace(first, copies=len(HANDS), loaded=first.loaded or second.loaded)
    # Fewer dice mean less Friendly Fire, which Melee never risks.
    return [pair] if pair.weapon.melee else [pair, replace(pair, id=SINGLY, copies=1)]


def wielded(play: ZombicidePlay, survivor: Piece, held: Held, skills: Skills) -> Armament | None:
    """The card as a single weapon in this Survivor's hands, if it is a weapon."""
    gear = play.gear(held)
    if not isinstance(gear.effect, Weapon):
        return None
    art, loaded = gear.art or held.card, is_loaded(survivor, held.slot)
    scopes = play.box.weapon_scopes[held.card]
    return Armament(held.slot, gear.name, art, gear.effect, survivor, skills, loaded, held.card, scopes)


def are_identical(play: ZombicidePlay, card: str, other_card: str) -> bool:
    """One model from two piles, even if only one is corrected; or, as with photos, the same figures."""
    one, other = play.box.equipment[card].effect, play.box.equipment[other_card].effect
    if not (isinstance(one, Weapon) and isinstance(other, Weapon)):
        return False
    is_same_sort = (one.melee, one.dual) == (other.melee, other.dual)
    return one == other or (is_same_sort and model_of(card) == model_of(other_card))


def _is_pair(play: ZombicidePlay, one: Armament, other: Armament) -> bool:
    if one.is_blast or not are_identical(play, one.card, other.card):
        return False
    both_work = not one.weapon.prototype or (one.loaded and other.loaded)
    return both_work and (one.weapon.dual or one.skills.has("dual-wield", one.style))


def controls(play: ZombicidePlay, survivor: Piece, machine: Piece) -> bool:
    model = play.box.machines[machine.kind].model
    at_the_trigger = model == "sentry" and machine.at == survivor.at
    return at_the_trigger or skills_of(play, survivor).has("remote-control", model)


def on_machines(play: ZombicidePlay, survivor: Piece) -> Iterator[Armament]:
    for machine in play.machines():
        if controls(play, survivor, machine):
            kind = play.box.machines[machine.kind]
            for number, weapon in enumerate(kind.weapons):
                art = kind.art or machine.kind
                yield Armament(f"{machine.id}/{number}", kind.name, art, weapon, machine, is_machine=True)


def why_unusable(play: ZombicidePlay, armament: Armament) -> str | None:
    weapon = armament.weapon
    if weapon.prototype and not armament.loaded:
        return f"The {armament.name} does nothing until an Energy Cell is attached."
    if weapon.ammo == "canister" and not armament.loaded:
        return f"The {armament.name} needs a Canister attached."
    if weapon.ammo == "bullets" and play.is_exterior(zone_of(armament.bearer)):
        return "Bullets weapons do not work outdoors."
    return None


def is_hellfire_outdoors(play: ZombicidePlay, armament: Armament, zone: Space) -> bool:
    return armament.weapon.blast == "hellfire" and play.is_exterior(zone)


def zones_in_range(play: ZombicidePlay, armament: Armament) -> list[Space]:
    if armament.weapon.melee:
        return [zone_of(armament.bearer)]
    seen = seen_by(play, armament.bearer, lit=armament.weapon.prototype)
    ranges = {*armament.ranges, 0} if armament.skills.has("point-blank") else armament.ranges
    return [zone for zone, line in seen.items() if line.range in ranges]


def why_out_of_range(play: ZombicidePlay, armament: Armament, zone: Space) -> str | None:
    if zone in zones_in_range(play, armament):
        return None
    if armament.weapon.melee:
        return f"The {armament.name} reaches only its own Zone."
    if line := seen_by(play, armament.bearer, lit=armament.weapon.prototype).get(zone):
        return f"{zone} is at Range {line.range}, and the {armament.name} has Range {span(armament.ranges)}."
    if zone in play.sight().seen_from(zone_of(armament.bearer)):
        return f"It is too dark to aim at {zone} without a Search Light or a Prototype."
    return f"{zone} is out of sight. Sight runs in straight lines, and stops in the first room."


def span(ranges: range) -> str:
    return f"{ranges.start}–{ranges[-1]}" if len(ranges) > 1 else str(ranges.start)


def targets_in(play: ZombicidePlay, zone: Space, attacked_from: Space) -> list[Target]:
    sheltered = zone != attacked_from and zone in play.zones_with(OPEN_PIT)
    kinds = {xeno.id: play.xeno_kind(xeno) for xeno in play.xenos(zone)}
    return [Target(xeno, kind, kind.toughness + (sheltered and kind.driller)) for xeno, kind in kinds.items()]


def in_line_of_fire(play: ZombicidePlay, armament: Armament, zone: Space) -> list[Piece]:
    """Those whom a miss could hit."""
    if armament.picks_targets(zone):
        return []
    others = [piece for piece in play.people(zone) if piece.id != armament.bearer.id]
    return [piece for piece in others if not skills_of(play, piece).has("low-profile")]
