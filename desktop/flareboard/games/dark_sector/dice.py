"""What rolled faces mean. Pure functions, shared by the rules, the odds on screen and the autopilot."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from flareboard.games.dark_sector.components import TRAITS, Trait

Row = Mapping[Trait, int]

HIT = "hit"
ENGULF = "engulf"
CREW_FACES = (*TRAITS, *(f"{first}-{second}" for first in TRAITS for second in TRAITS))
FACE_NAMES = {
    "large": "Large circuit",
    "small": "Small circuit",
    "safe": "Safe Passage",
    "disruption": "Rift Disruption",
    "bad-trip": "Bad Trip",
    "nightmare": "Rift Nightmare",
}


class Blow(NamedTuple):
    """One way to apply a crew die in close combat."""

    trait: Trait
    removes: int  # Chapter dice of that trait.
    extra_wounds: int
    blocks: bool

    @property
    def wounds(self) -> int:
        return self.removes + self.extra_wounds

    def outdoes(self, other: "Blow") -> bool:
        """Whether nobody could prefer the other."""
        same_dice = other.removes == 0 or other.trait == self.trait
        return same_dice and self.wounds >= other.wounds and self.blocks >= other.blocks


def is_double(face: str) -> bool:
    return "-" in face


def face_name(face: str) -> str:
    if face not in CREW_FACES:
        return FACE_NAMES.get(face, face.capitalize())
    first, _, second = face.title().partition("-")
    if first == second:
        return f"Double {first}"
    return f"{first}/{second}" if second else first


def traits_shown(face: str, split_counts: int) -> dict[Trait, int]:
    """How much each trait on a face is worth. Only one of a split double's two is ever applied."""
    symbols = face.split("-")
    shown = {trait: symbols.count(trait) for trait in TRAITS if trait in symbols}
    return dict.fromkeys(shown, split_counts) if len(shown) > 1 else shown


def successes(face: str, needs: str, split_counts: int) -> int:
    if needs == "double":
        return int(is_double(face))
    return sum(worth for trait, worth in traits_shown(face, split_counts).items() if trait == needs)


def blows(face: str, row: Row, abilities: Sequence[str], split_counts: int) -> list[Blow]:
    """`abilities` lists an ability once for each card that gives it."""
    found = []
    for trait, worth in traits_shown(face, split_counts).items():
        removes = min(worth, row[trait])
        extra = abilities.count(f"extra-wound-on-{trait}")
        if is_double(face):
            extra += abilities.count("extra-wound-on-double")
        found.append(Blow(trait, removes, extra if removes else 0, is_double(face)))
    return found


def worth_choosing(candidates: Sequence[Blow]) -> list[Blow]:
    """The blows that no other outdoes, strongest first."""
    kept: list[Blow] = []
    for blow in sorted(candidates, key=lambda blow: (-blow.wounds - blow.blocks, -blow.blocks)):
        if not any(better.outdoes(blow) for better in kept):
            kept.append(blow)
    return kept


def best_blows(candidates: Sequence[Blow], dice_left: int) -> list[Blow]:
    """Those worth choosing, or just one that would finish the enemy."""
    choices = worth_choosing(candidates)
    return [blow for blow in choices if blow.wounds >= dice_left][:1] or choices


class Fighter(NamedTuple):
    """All that matters about a crewmember in close combat."""

    faces: tuple[str, ...]
    abilities: tuple[str, ...]
    split_counts: int

    @property
    def rerolls(self) -> bool:
        return "reroll-in-close-combat" in self.abilities

    @property
    def swaps(self) -> bool:
        return "swap-double-in-close-combat" in self.abilities

    @property
    def may_choose(self) -> bool:
        """Whether a roll can leave more than one result to apply."""
        return self.rerolls or self.swaps or any(len(traits_shown(face, 1)) > 1 for face in self.faces)

    @property
    def deals_extra_wounds(self) -> bool:
        return any(ability.startswith("extra-wound-") for ability in self.abilities)

    def ways_to_apply(self, rolled: Sequence[str], row: Row) -> dict[Blow, str]:
        """Any one of the rolled faces, each way with the face that the die then counts as."""
        return {
            blow: shown
            for face in reversed(rolled)
            for shown in ([face, *TRAITS] if self.swaps and is_double(face) else [face])
            for blow in blows(shown, row, self.abilities, self.split_counts)
        }

    def could_improve(self, rolled: Collection[Blow], row: Row, dice_left: int) -> bool:
        if any(blow.wounds >= dice_left for blow in rolled):
            return False
        possible = self.ways_to_apply(self.faces, row)
        return any(not any(blow.outdoes(other) for blow in rolled) for other in possible)


def hits(faces: Sequence[str]) -> int:
    return sum(face in (HIT, ENGULF) for face in faces)


def hit_chance(faces: Sequence[str]) -> float:
    return hits(faces) / len(faces)
