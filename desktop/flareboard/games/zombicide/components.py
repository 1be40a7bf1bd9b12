"""What comes in the two boxes and the crossover set."""

import re
from functools import cached_property, lru_cache
from typing import Annotated, Literal, Self

from msgspec import Meta, field
from msgspec.structs import replace

from flareboard.games.zombicide.effects import Abomination as Abomination
from flareboard.games.zombicide.effects import Ambush as Ambush
from flareboard.games.zombicide.effects import Ammo as Ammo
from flareboard.games.zombicide.effects import Attachment as Attachment
from flareboard.games.zombicide.effects import Breed as Breed
from flareboard.games.zombicide.effects import ByHand as ByHand
from flareboard.games.zombicide.effects import CardEffect as CardEffect
from flareboard.games.zombicide.effects import Emerge as Emerge
from flareboard.games.zombicide.effects import ExtraActivation as ExtraActivation
from flareboard.games.zombicide.effects import Gadget as Gadget
from flareboard.games.zombicide.effects import GearEffect as GearEffect
from flareboard.games.zombicide.effects import Keepsake as Keepsake
from flareboard.games.zombicide.effects import Level as Level
from flareboard.games.zombicide.effects import Light as Light
from flareboard.games.zombicide.effects import Oxygen as Oxygen
from flareboard.games.zombicide.effects import Plating as Plating
from flareboard.games.zombicide.effects import Positive as Positive
from flareboard.games.zombicide.effects import Rations as Rations
from flareboard.games.zombicide.effects import SkillId as SkillId
from flareboard.games.zombicide.effects import Spawn as Spawn
from flareboard.games.zombicide.effects import Weapon as Weapon
from flareboard.games.zombicide.effects import XenoId as XenoId
from flareboard.table.components import Box, Card, Component, Count, PieceKind, Side
from flareboard.table.editing import OWN_ENDING
from flareboard.table.meanings import Drawing, naming
from flareboard.table.templates import Worded

LEVELS: tuple[Level, ...] = ("blue", "yellow", "orange", "red")
Colour = Literal["red", "green", "pink", "purple", "yellow"]
Terrain = Literal[
    "corridor",
    "room",
    "security-room",
    "oxygen-room",
    "exterior",
    "dark-corridor",
    "dark-room",
    "dark-security-room",
]
SECURITY_ROOMS = frozenset({"security-room", "dark-security-room"})
OXYGEN_ROOM = "oxygen-room"
ROOMS = frozenset({"room", OXYGEN_ROOM, "dark-room"}) | SECURITY_ROOMS
DARK = frozenset({"dark-corridor", "dark-room", "dark-security-room"})
EquipmentId = Annotated[str, naming("equipment")]

# The decks, tokens and tracks that the rules call by name.
DIE = "six-sided"
XENO_DECK = "xenos"
SPAWNING, SURGE = "spawning", "surge"  # A set-up field, and its house rule.
INVADER_PILE = "invader-equipment"
DARK_SIDE_PILE = "dark-side-equipment"
STARTING_GEAR = "starting-gear"
OXYGEN_TANKS = "oxygen-tanks"
PROTOTYPES = "prototypes"
OBJECTIVES = "objectives"
REMOTES = "remotes"
NOISE = "noise"
EXIT = "exit"
ACTIVE_MOLD = "active-mold"
INACTIVE_MOLD = "inactive-mold"
OPEN_PIT = "open-pit"
CLOSED_PIT = "closed-pit"
DOOR_TOKENS = "door-tokens"
OBJECTIVES_SET = "objectives-set"
DORMANT = "dormant"
ACTIVATED = "activated"
CAMOUFLAGED = "camouflaged"
XP = "xp"

SkillEffect = Literal[
    "extra-action",
    "free-action",
    "extra-die",
    "roll-bonus",
    "extra-damage",
    "extra-range",
    "extra-zone",
    "sprint",
    "zero-g-run",
    "charge",
    "bloodlust",
    "unstoppable",
    "hit-and-run",
    "dual-wield",
    "auto-repair",
    "medic",
    "born-leader",
    "camouflage",
    "combat-reflexes",
    "concentration",
    "enhanced-senses",
    "escalation",
    "die-per-xeno",
    "ironclad",
    "shrug-off",
    "lifesaver",
    "low-profile",
    "lucky",
    "point-blank",
    "reaper",
    "remote-control",
    "exploding-sixes",
    "scavenger",
    "extra-card",
    "shove",
    "sniper",
    "super-strength",
    "tactician",
    "taunt",
    "tough",
    "training",
    "xenos-link",
]


class Skill(Component, kw_only=True):
    effect: SkillEffect
    # What it is limited to: combat, melee, ranged, dual, move, search, machine, bot, sentry,
    # a breed of Xeno, or a weapon's name in lower case.
    scope: str = ""
    shared: bool = False  # Brother in arms: everyone in the Zone has it, given company.
    once_a_turn: bool = False  # Dark Side's limit on Charge and Bloodlust.


class DangerLevel(Component, kw_only=True):
    xp: Count


class Equipment(Card, Worded, kw_only=True):
    wording = "{effect}"
    slot: Literal["hand", "body", "backpack", "none"] = "backpack"  # Where it works.
    effect: Weapon | Attachment | Oxygen | Plating | Light | Rations | Gadget | Ambush | Keepsake = field(
        default_factory=Keepsake
    )

    def as_new(self) -> Self:
        match self.effect:
            case Weapon(melee=True):
                return replace(self, name="Melee weapon", art="sledge", slot="hand")
            case Weapon():
                return replace(self, name="Ranged weapon", art="shotgun", slot="hand")
            case Attachment():
                return replace(self, art="energy-cell")
            case Oxygen() | Plating() | Light() | Gadget():
                return replace(self, art="deck-invader", slot="body")
        return replace(self, art="deck-invader")


class XenoCard(Card, Worded, kw_only=True):
    wording = "{effect}"
    effect: Spawn | Abomination | Emerge | ExtraActivation | ByHand
    numbers: list[int] = []  # As printed on its copies.
    easy: Count = 0  # How many of its copies are in the easy half.

    @classmethod
    def spelt_out(cls, line: str) -> str:
        """A dash between numbers is a range elsewhere, but "2-4-6-8 Workers" has none."""
        return re.sub(r"(?<=\d)\s*[-–]\s*(?=\d)", "/", line)


class SurvivorKind(PieceKind, kw_only=True):
    side: Side = "hero"
    health: Positive = 2  # Armor.
    soldier: bool = False
    positions_only: bool = False  # Not offered at set-up.
    starts_with: list[EquipmentId] = []
    blue: list[SkillId] = []  # All of these Skills, and likewise at Yellow.
    yellow: list[SkillId] = []
    orange: list[SkillId] = []  # One of these, and likewise at Red.
    red: list[SkillId] = []

    def skills_at(self, level: Level) -> list[str]:
        skills: list[str] = getattr(self, level)
        return skills


class ScientistKind(PieceKind, kw_only=True):
    side: Side = "ally"
    health: Positive = 1
    count: Count | None = 1
    skill: SkillId  # What their Leader gains.


class XenoKind(PieceKind, kw_only=True):
    side: Side = "enemy"
    breed: Breed
    driller: bool = False
    actions: Annotated[int, Meta(ge=1, le=5)] = 1
    damage: Positive = 1
    toughness: Positive = 1  # The Damage that eliminates it.
    priority: Positive = 1
    xp: Count = 1
    spreads_mold: bool = False


class MachineKind(PieceKind, kw_only=True):
    side: Side = "ally"
    health: Positive = 1
    model: Literal["bot", "sentry"]
    weapons: list[Weapon] = []


class TokenKind(PieceKind, kw_only=True):
    role: Literal["marker", "objective", "spawn", "prototype", "remote"] = "marker"
    colour: Colour | None = None  # An Objective without one lies face down.
    card: EquipmentId = ""  # What a remote becomes when it is picked up.


class TileFace(Component, kw_only=True):
    """Its id is the printed number and side, such as "06-V". See `board.zone_drawing` for the map."""

    map: Drawing
    zones: dict[str, Terrain] = {}  # The rest are corridors.
    pile: Literal["invader-equipment", "dark-side-equipment"] = "invader-equipment"
    tile: str = ""  # The printed number, which the two faces of a tile share.


@lru_cache(maxsize=512)
def model_of(card_id: str) -> str:
    """What the copies of a card in different piles share. An id is fixed when a card is first named."""
    return re.sub(r"^(starting|dark-side|my)-", "", card_id).replace("-", " ")


class ZombicideBox(Box, kw_only=True):
    levels: dict[str, DangerLevel] = {}
    skills: dict[str, Skill] = {}
    survivors: dict[str, SurvivorKind] = {}
    scientists: dict[str, ScientistKind] = {}
    xenos: dict[str, XenoKind] = {}
    machines: dict[str, MachineKind] = {}
    tokens: dict[str, TokenKind] = {}
    equipment: dict[str, Equipment] = {}
    xeno_cards: dict[str, XenoCard] = {}
    faces: dict[str, TileFace] = {}

    @cached_property
    def weapon_scopes(self) -> dict[str, tuple[str, ...]]:
        """For each weapon, the words by which a Skill is limited to it or to one with the same figures.

        A name stands for its card only where it spells no card's id, so renaming takes no other's Skill.
        """
        weapons = {key: card for key, card in self.equipment.items() if isinstance(card.effect, Weapon)}
        models = {model_of(key) for key in weapons}
        words = {
            key: sorted({model_of(key)} | ({card.name.lower()} - models)) for key, card in weapons.items()
        }
        return {
            key: tuple(
                word for other in weapons if weapons[other].effect == card.effect for word in words[other]
            )
            for key, card in weapons.items()
        }

    def face_label(self, face_id: str) -> str:
        """Its printed number, or the name of a tile that the player made up."""
        face, number = self.faces[face_id], face_id.removesuffix(OWN_ENDING)
        if not face.tile:
            return face.name
        return number if number == face_id else f"{number} (yours)"

    @property
    def faces_by_number(self) -> dict[str, Component]:
        """For forms, since a mission's page names a tile by its number."""
        return {key: Component(name=self.face_label(key), text=face.name) for key, face in self.faces.items()}
