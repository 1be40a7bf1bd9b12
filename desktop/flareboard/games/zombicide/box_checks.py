"""Validates a box: the components that the rules could not work with."""

from collections.abc import Iterator

from flareboard.board.tiles import check_face
from flareboard.errors import FlareboardError
from flareboard.games.zombicide import components as named
from flareboard.games.zombicide.components import (
    LEVELS,
    Abomination,
    Ambush,
    Emerge,
    Gadget,
    Spawn,
    ZombicideBox,
)
from flareboard.games.zombicide.floor import face_plan
from flareboard.table.checks import missing, unknown

REQUIRED = {
    "dice": (named.DIE,),
    "levels": LEVELS,
    "tracks": (named.DOOR_TOKENS, named.OBJECTIVES_SET),
    "tokens": (
        named.NOISE,
        named.EXIT,
        named.ACTIVE_MOLD,
        named.INACTIVE_MOLD,
        named.OPEN_PIT,
        named.CLOSED_PIT,
    ),
    "decks": (
        named.XENO_DECK,
        named.INVADER_PILE,
        named.DARK_SIDE_PILE,
        named.STARTING_GEAR,
        named.OXYGEN_TANKS,
        named.PROTOTYPES,
        named.OBJECTIVES,
        named.REMOTES,
    ),
}


def box_problems(box: ZombicideBox) -> list[str]:
    problems = list(missing(box, REQUIRED))
    if named.DIE in box.dice and not set(box.dice[named.DIE].faces) <= set("123456"):
        problems.append("The die's faces must be numbers from 1 to 6.")
    gear = [card.effect for card in box.equipment.values()]
    skills = [skill for kind in box.survivors.values() for level in LEVELS for skill in kind.skills_at(level)]
    skills += [kind.skill for kind in box.scientists.values()]
    skills += [effect.skill for effect in gear if isinstance(effect, Gadget)]
    effects = [card.effect for card in box.xeno_cards.values()]
    xenos = [effect.xeno for effect in effects if isinstance(effect, Spawn | Abomination | Emerge)]
    xenos += [effect.xeno for effect in gear if isinstance(effect, Ambush)]
    cards = [card for kind in box.survivors.values() for card in kind.starts_with]
    cards += [kind.card for kind in box.tokens.values() if kind.role == "remote"]
    problems += [*unknown("Skill", skills, box.skills), *unknown("Xeno", xenos, box.xenos)]
    return [*problems, *unknown("Equipment card", cards, box.equipment), *_face_problems(box)]


def _face_problems(box: ZombicideBox) -> Iterator[str]:
    for face_id, face in box.faces.items():
        try:
            check_face(face_plan(face))
        except FlareboardError as error:
            yield f"Tile face {face_id}: {error}"
