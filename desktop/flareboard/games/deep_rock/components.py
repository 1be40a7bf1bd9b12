"""What comes in the box."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Annotated, Literal, Self

from msgspec import Meta, field
from msgspec.structs import replace

from flareboard.games.deep_rock.effects import Attack, Effect, Few, Spawn
from flareboard.games.deep_rock.shorthand import with_choices, with_or, with_shared_exits
from flareboard.games.deep_rock.terms import BITE, FREEZE, STUN, UNKNOWN_DEPOSIT
from flareboard.table.components import MARKS, Box, Card, Component, Count, PieceKind, Record
from flareboard.table.meanings import DieId, Drawing, PieceKindId, naming
from flareboard.table.templates import Worded

Footprint = Literal["single", "long", "triangle", "rhombus", "cable"]
Steps = Annotated[int, Meta(ge=0, le=6)]
WeaponId = Annotated[str, naming("weapons")]
TokenId = Annotated[str, naming("tokens")]
GearId = Annotated[str, naming("gear")]
Resistance = Annotated[str, naming("dice", also=("bite", "stun", "freeze"))]
CounterName = Annotated[str, naming(also=("primary-ammo", "secondary-ammo", "shields", "rockets", "revives"))]


class Miniature(PieceKind, kw_only=True):
    """Anything that stands or lies on the board."""

    footprint: Footprint = "single"
    stands: bool = False  # No other figure can end a move on its space.
    rival: bool = False  # Rival technology blocks movement and sight.
    blocks_sight: bool = False


class DwarfClass(Miniature, kw_only=True):
    actions: Few = 3
    move: Steps = 3
    primaries: list[WeaponId] = []
    secondary: WeaponId = ""  # Suggested at set-up.
    built_in: list[WeaponId] = []  # Weapons that need no card.
    gear: list[GearId] = []
    counters: dict[CounterName, Count] = {}
    grapples: bool = False
    drills: bool = False
    free_shot: bool = False
    flies: bool = False


class Harm(Record):
    damage: Few = 0
    condition: Literal["", "stunned", "webbed", "knocked-over"] = ""


class Variant(Record, kw_only=True):
    """Figures that replace a creature's own under one reading of a ruling."""

    ruling: str
    reading: str
    resists: list[Resistance] | None = None
    alert: Harm | None = None


class Creature(Miniature, kw_only=True):
    number: Count  # Creatures activate in this order.
    behaviour: Literal["hunts", "explodes", "breeds", "wards", "guards", "waits"] = "hunts"
    movement: Literal["walks", "flies", "tunnels", "tramples"] = "walks"
    move: Steps = 0
    range: Few = 0
    dice: Few = 0
    alert: Harm = field(default_factory=Harm)  # What each [!] does.
    resists: list[Resistance] = []  # One entry for each icon: a die, "bite", "stun" or "freeze".
    weak_rear: bool = False
    weak_within: Few = 0  # No resistance from this near, nor against throwables.
    ward: Few = 0  # Damage that it keeps off each creature in its range.
    turret_proof: bool = False
    immune: bool = False  # Never stunned or frozen, even by an attack that ignores resistance.
    ignores: list[PieceKindId] = []  # Targets that it never goes for.
    blast_die: DieId = ""  # Rolled against all its neighbours when it dies.
    blast_spares: list[PieceKindId] = []
    reward: Literal["", "rock-n-stone", "throwables"] = ""
    variants: list[Variant] = []


class Token(Miniature, kw_only=True):
    taken_by: Literal["", "stepping", "pickaxe"] = ""
    mineral: bool = False
    stored: bool = False  # Goes to the team's store, on the track of the same id.
    needs_a_dwarf: bool = False  # Bosco cannot harvest it.
    heals: Few = 0
    gold: Few = 0
    mineral_rolls: Few = 0
    swarm: Few = 0
    draws: Literal["", "throwables", "rock-n-stone", "upgrades", "tools"] = ""
    refills: Literal["", "primary-ammo", "secondary-ammo"] = ""


class Gear(Miniature, kw_only=True):
    """Something that a class puts on the board."""

    actions: Few = 1  # Gear that costs none can be used once a turn.
    ammo: Few = 0
    range: Few = 0
    attack: Attack | None = None


class Weapon(Card, Worded, kw_only=True):
    wording = "{attack}[, overclocked: {overclocked}]"
    attack: Attack
    overclocked: Attack | None = None
    uses: CounterName = ""  # The counter that a built-in weapon spends, if any.


class Upgrade(Card, Worded, kw_only=True):
    wording = (
        "[{dice:#}], <<range {range:+}|{range:+} range> & stunning {stunning_dice:#}"
        " & {rerolls} reroll/rerolls & doubles a die{doubles_a_die=true}"
        " & ignores resistance{ignores_resistance=true} & stuns{stuns=true} & any ammo{any_ammo=true}>"
    )
    range: Few = 0
    dice: list[DieId] = []
    stunning_dice: list[DieId] = []
    rerolls: Few = 0
    doubles_a_die: bool = False
    ignores_resistance: bool = False
    stuns: bool = False
    any_ammo: bool = False


class Throwable(Card, Worded, kw_only=True):
    wording = "{attack}[, waits as {leaves}][, sticks and shifts {sticks}]"
    attack: Attack
    leaves: TokenId = ""  # A token that waits on the board, in place of an attack now.
    sticks: Steps = 0  # How far its victim is shifted before the blast.

    def as_new(self) -> Self:
        return replace(self, name="Throwable")


def _first_creature(effects: Sequence[Effect]) -> str:
    return next((effect.kind for effect in effects if hasattr(effect, "kind")), "")


class Choice(Record, Worded):
    wording = "choice {label} ({effects})"
    label: str
    effects: list[Effect] = []


class EventCard(Card, Worded, kw_only=True):
    wording = "[{effects}], <{choices} & optional{optional=true}>"
    joints = ("and", "or")
    effects: list[Effect] = []
    choices: list[Choice] = []  # The Dwarf picks one, after the effects.
    optional: bool = False  # The choices may be passed up, and a Dwarf who is down must pass.

    @classmethod
    def spelt_out(cls, line: str) -> str:
        return with_choices(with_shared_exits(line))

    @classmethod
    def shortened(cls, line: str) -> str:
        return with_or(line)

    def as_new(self) -> Self:
        return replace(self, art=_first_creature(self.effects))


class SwarmCard(Card, Worded, kw_only=True):
    # "Activate" may be typed, and adds nothing: the rules activate all creatures after a swarm anyway.
    wording = "[{spawns}][, activate[ all][ creatures]]"
    joints = ("and",)
    spawns: list[Spawn] = []

    @classmethod
    def spelt_out(cls, line: str) -> str:
        return with_shared_exits(line)

    def as_new(self) -> Self:
        return replace(self, art=_first_creature(self.spawns))


class SupplyCard(Card, Worded, kw_only=True):
    wording = "{primary} primary[ ammo] & {secondary} secondary[ ammo] & {health} health"
    primary: Few = 0
    secondary: Few = 0
    health: Few = 0


class HandCard(Card, Worded, kw_only=True):
    """A Rock 'n' Stone card or a rival tool."""

    wording = "[{effects}][, for another[ Dwarf]{for_another=true}]"
    effects: list[Effect] = []
    for_another: bool = False  # Played on a teammate, unless the Dwarf is alone.


class Shape(Component, kw_only=True):
    """A tile: `.` is floor, `o` a pit, `^` a stalagmite and `F` a flare symbol. Its first mark anchors it."""

    drawing: Drawing
    back_of: Annotated[str, naming("shapes")] | None = None  # For a dark side, the bright one.


class Cave(Card, kw_only=True):
    """The face of a hidden segment, drawn like a shape. Each mark in `legend` is a piece on floor."""

    drawing: Drawing
    legend: dict[str, PieceKindId] = {}


class Hazard(Component, kw_only=True):
    swarm_start: Few
    extra_grunts: Few = 0  # At each exit, in set-up.
    grunt_alert_damage: Few = 0


class DeepRockBox(Box, kw_only=True):
    dwarves: dict[str, DwarfClass] = {}
    creatures: dict[str, Creature] = {}
    tokens: dict[str, Token] = {}
    gear: dict[str, Gear] = {}
    weapons: dict[str, Weapon] = {}
    upgrades: dict[str, Upgrade] = {}
    throwables: dict[str, Throwable] = {}
    events: dict[str, EventCard] = {}
    caretaker_events: dict[str, EventCard] = {}
    swarms: dict[str, SwarmCard] = {}
    supplies: dict[str, SupplyCard] = {}
    rock_n_stone: dict[str, HandCard] = {}
    tools: dict[str, HandCard] = {}
    pickups: dict[str, Card] = {}
    shapes: dict[str, Shape] = {}
    caves: dict[str, Cave] = {}
    crescents: dict[str, Cave] = {}
    hazards: dict[str, Hazard] = {}

    @cached_property
    def miniatures(self) -> Mapping[str, Miniature]:
        return {**self.dwarves, **self.creatures, **self.tokens, **self.gear}

    @cached_property
    def classes(self) -> list[str]:
        """The Dwarves that can be picked for a team."""
        return [class_id for class_id, dwarf in self.dwarves.items() if dwarf.side == "hero"]

    @property
    def stored_tokens(self) -> Mapping[str, Token]:
        return {kind: token for kind, token in self.tokens.items() if token.stored}

    @property
    def loose_tokens(self) -> Mapping[str, Token]:
        """Those that an effect can drop."""
        return {
            kind: token
            for kind, token in self.tokens.items()
            if (token.taken_by and token.footprint == "single" and kind != UNKNOWN_DEPOSIT) or kind in MARKS
        }

    @property
    def mineral_tokens(self) -> Mapping[str, Token]:
        minerals = {kind: token for kind, token in self.tokens.items() if token.mineral}
        return {kind: token for kind, token in minerals.items() if kind != UNKNOWN_DEPOSIT}

    def faces(self, deck: str) -> Mapping[str, Cave]:
        """The faces in a deck of hidden segments."""
        return {card_id: card for card_id, card in self.cards(deck).items() if isinstance(card, Cave)}

    @cached_property
    def turrets(self) -> list[str]:
        return [kind for kind, creature in self.creatures.items() if creature.behaviour == "guards"]

    def has_facing(self, kind: str) -> bool:
        creature = self.creatures.get(kind)
        return self.miniatures[kind].footprint != "single" or bool(creature and creature.weak_rear)

    @property
    def resistances(self) -> list[str]:
        return [*self.dice, BITE, STUN, FREEZE]

    def left_by(self, token: str) -> Attack:
        """The attack that waits in a thrown token."""
        return next((card.attack for card in self.throwables.values() if card.leaves == token), Attack())
