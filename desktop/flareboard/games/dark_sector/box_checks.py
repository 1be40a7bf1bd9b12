"""Validates a box: the components that the rules could not work with."""

from collections.abc import Iterator
from typing import get_args

from flareboard.errors import did_you_mean
from flareboard.games.dark_sector.components import TRAITS, Ammo, ChapterDeck, ItemDeck, SectorBox
from flareboard.games.dark_sector.dice import CREW_FACES, ENGULF, HIT
from flareboard.games.dark_sector.effects import DieTable
from flareboard.games.dark_sector.mission import FEWEST_CREW, MOST_CREW
from flareboard.games.dark_sector.state import POOL
from flareboard.table.checks import unknown

HIT_OR_MISS = (HIT, "miss", "blank")

FACES_ALLOWED: dict[str, tuple[str, ...]] = {
    "chapter": TRAITS,
    "hit": HIT_OR_MISS,
    "tech": ("large", "small", "chip", "skull"),
    "rift": ("safe", "disruption", "bad-trip", "nightmare"),
    **dict.fromkeys(get_args(Ammo), (*HIT_OR_MISS, ENGULF)),
}


def box_problems(box: SectorBox) -> Iterator[str]:
    yield from _shortages(box)
    yield from _dice_problems(box)
    for name, table in _die_tables(box):
        for face in table.results:
            if face not in (allowed := FACES_ALLOWED[table.die]):
                yield f'{name}: the {table.die} die has no face "{face}".{did_you_mean(face, allowed)}'
    for item in box.items.values():
        if item.gun and not item.gun.lowest_fire_rate <= min(item.gun.highest_fire_rate, item.gun.capacity):
            yield f"{item.name}: its lowest fire rate is above its highest, or above its capacity."
    for card in box.items.keys() & box.chapters.keys():
        yield f'"{card}" names both a chapter and an item.'


def _shortages(box: SectorBox) -> Iterator[str]:
    for deck in (*get_args(ChapterDeck), *get_args(ItemDeck)):
        if deck not in box.decks:
            yield f'The deck "{deck}" is missing.'
    if POOL not in box.places:
        yield "The item pool is missing."
    if sum(member.pack == "core" for member in box.crew.values()) < FEWEST_CREW:
        yield f"The core set needs at least {FEWEST_CREW} crewmembers."
    implants = [item for item in box.items.values() if item.deck == "implants"]
    if sum(item.pack == "core" for item in implants) < MOST_CREW or not all(item.count for item in implants):
        yield f"The core set needs at least {MOST_CREW} implants, and a copy of each."
    if not any(drone.pack == "core" for drone in box.drones.values()):
        yield "The core set needs a drone."


def _dice_problems(box: SectorBox) -> Iterator[str]:
    needed = FACES_ALLOWED | {member.die: CREW_FACES for member in box.crew.values()}
    for die, allowed in needed.items():
        if die not in box.dice:
            yield from unknown("die", [die], box.dice)
            continue
        for face in dict.fromkeys(box.dice[die].faces):
            if face not in allowed:
                yield f'{box.dice[die].name} cannot show "{face}".{did_you_mean(face, allowed)}'


def _die_tables(box: SectorBox) -> Iterator[tuple[str, DieTable]]:
    for drone in box.drones.values():
        if drone.advanced:
            yield drone.name, drone.advanced
    for chapter in box.chapters.values():
        tables = [chapter.roll, *(choice.roll for choice in chapter.choices)]
        tables.append(chapter.enemy.special_roll if chapter.enemy else None)
        yield from ((chapter.name, table) for table in tables if table)
