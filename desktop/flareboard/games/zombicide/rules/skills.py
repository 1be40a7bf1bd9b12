"""Which Skills a Survivor has now: from their card, their Scientists, their gear and their company."""

from collections.abc import Mapping

from flareboard.board.zone_sight import SightLine
from flareboard.games.zombicide.components import (
    DARK,
    LEVELS,
    Gadget,
    Level,
    Light,
    Skill,
    SkillEffect,
    ZombicideBox,
)
from flareboard.games.zombicide.play import ZombicidePlay, memoized, zone_of
from flareboard.games.zombicide.rules.inventory import equipped
from flareboard.games.zombicide.rulings import DARKNESS
from flareboard.table.state import Piece, Space

CHOSEN_LEVELS: tuple[Level, ...] = ("orange", "red")
_GENERAL_SCOPES = ("combat", "melee", "ranged", "dual", "move", "search", "machine", "bot", "sentry")


class Skills:
    def __init__(self, skills: list[Skill]) -> None:
        self.all = skills
        self._effects = {skill.effect for skill in skills}

    def matching(self, effect: SkillEffect, *scopes: str) -> list[Skill]:
        """Skills with this effect. Given scopes, only those that are unlimited or limited to one of them."""
        if effect not in self._effects:
            return []
        with_effect = [skill for skill in self.all if skill.effect == effect]
        return [skill for skill in with_effect if not scopes or not skill.scope or skill.scope in scopes]

    def count(self, effect: SkillEffect, *scopes: str) -> int:
        return len(self.matching(effect, *scopes))

    def has(self, effect: SkillEffect, *scopes: str) -> bool:
        return bool(self.matching(effect, *scopes))


def known_scopes(box: ZombicideBox) -> list[str]:
    weapons = [scope for scopes in box.weapon_scopes.values() for scope in scopes]
    return [*_GENERAL_SCOPES, *(xeno.breed for xeno in box.xenos.values()), *weapons]


def skills_of(play: ZombicidePlay, piece: Piece) -> Skills:
    """Machines have none. A Scientist counts as a Survivor, and so shares in Brother in arms."""
    if piece.kind not in play.box.survivors:
        return Skills(_shared_in_zone(play, piece.at) if piece.kind in play.box.scientists else [])
    return _skills_in(play, piece.id, piece.at)


@memoized
def _skills_in(play: ZombicidePlay, survivor_id: str, zone: Space | None) -> Skills:
    own, shared = _own_skills(play, survivor_id), _shared_in_zone(play, zone)
    return Skills(own.all + shared) if shared else own


@memoized
def _own_skills(play: ZombicidePlay, survivor_id: str) -> Skills:
    survivor = play.state.pieces[survivor_id]
    lent = [play.box.scientists[scientist.kind].skill for scientist in play.led_by(survivor)]
    gadgets = [effect.skill for effect in equipped(play, survivor, Gadget)]
    own = _looked_up(play, [*learned(play, survivor_id), *lent, *gadgets])
    return Skills([skill for skill in own if not skill.shared])


@memoized
def _shared_in_zone(play: ZombicidePlay, zone: Space | None) -> list[Skill]:
    """Brother in arms, which needs company. Two copies of one do not add up."""
    if zone is None or not (company := play.survivors(zone)):
        return []
    known = dict.fromkeys(skill for friend in company for skill in learned(play, friend.id))
    shared = [skill for skill in _looked_up(play, list(known)) if skill.shared]
    return shared if shared and len(play.people(zone)) > 1 else []


@memoized
def learned(play: ZombicidePlay, survivor_id: str) -> list[str]:
    survivor = play.state.pieces[survivor_id]
    kind = play.box.survivors[survivor.kind]
    chosen = play.state.chosen_skills.get(survivor.id, {})
    skills = list(play.state.granted_skills.get(survivor.id, []))
    for level in levels_reached(play, survivor):
        if level not in CHOSEN_LEVELS:
            skills += kind.skills_at(level)
        elif level in chosen:
            skills.append(chosen[level])
    return skills


def levels_reached(play: ZombicidePlay, survivor: Piece) -> tuple[Level, ...]:
    return LEVELS[: LEVELS.index(play.level_of(survivor)) + 1]


def seen_by(play: ZombicidePlay, piece: Piece, *, lit: bool = False) -> Mapping[str, SightLine]:
    """The Zones that a Survivor or Machine can see. `lit` is for a weapon with a light of its own."""
    here = zone_of(piece)
    if skills_of(play, piece).has("enhanced-senses"):
        return play.sight(rooms_deep=2).seen_from(here)
    seen = play.sight().seen_from(here)
    if lit or any(equipped(play, friend, Light) for friend in play.survivors(here)):
        return seen
    terrain = play.state.terrain
    if play.follows(DARKNESS, "out-of"):
        return {here: seen[here]} if terrain[here] in DARK else seen
    return {zone: line for zone, line in seen.items() if zone == here or terrain[zone] not in DARK}


def _looked_up(play: ZombicidePlay, skill_ids: list[str]) -> list[Skill]:
    return [play.box.skills[skill] for skill in skill_ids if skill in play.box.skills]
