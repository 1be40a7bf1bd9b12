"""XP, Danger Levels and the Skills that they bring."""

from flareboard.games.zombicide.components import DORMANT, LEVELS, XP, Level
from flareboard.games.zombicide.mission import SpawnLevels
from flareboard.games.zombicide.play import ZombicidePlay, xp_of, zone_of
from flareboard.games.zombicide.rules.skills import CHOSEN_LEVELS, levels_reached
from flareboard.table import changes
from flareboard.table.events import Event
from flareboard.table.questions import Option
from flareboard.table.state import Piece
from flareboard.table.steps import Step


def gain_xp(play: ZombicidePlay, survivor: Piece, xp: int, why: str) -> None:
    if not xp:
        return
    before = play.level_of(survivor)
    survivor.counters[XP] = xp_of(survivor) + xp
    name = play.name_of(survivor)
    play.tell(Event("track", f"{name} gains {xp} XP, now {survivor.counters[XP]}", why, [survivor.id]))
    if (level := play.level_of(survivor)) != before:
        play.tell(Event("track", f"{name} reaches the {level.title()} Danger Level", pieces=[survivor.id]))


def choices_due(play: ZombicidePlay, survivor: Piece) -> list[Level]:
    kind, chosen = play.box.survivors[survivor.kind], play.state.chosen_skills.get(survivor.id, {})
    reached = [level for level in levels_reached(play, survivor) if level in CHOSEN_LEVELS]
    return [level for level in reached if level not in chosen and kind.skills_at(level)]


class ChooseSkill(Step[ZombicidePlay], frozen=True):
    survivor: str
    level: Level

    def run(self, play: ZombicidePlay) -> None:
        survivor = play.piece(self.survivor)
        if play.is_tracker or self.level not in choices_due(play, survivor):
            return
        name, skills = play.name_of(survivor), play.box.skills
        offered = play.box.survivors[survivor.kind].skills_at(self.level)
        options = [
            Option(skill, skills[skill].name, skills[skill].text, skills[skill].art or skill)
            for skill in offered
            if skill in skills
        ]
        if options:
            skill = play.choose("skill", f"{name} reaches {self.level.title()}: choose a Skill.", options)
            play.state.chosen_skills.setdefault(survivor.id, {})[self.level] = skill
            play.note(f"{name} learns {skills[skill].name}", f"{self.level.title()} Danger Level")


def update_danger(play: ZombicidePlay) -> None:
    """Xeno cards are read at the highest level in the team, which some Spawn Zones follow too."""
    danger = max((play.level_of(survivor) for survivor in play.team()), key=LEVELS.index, default=LEVELS[0])
    if danger == play.state.danger:
        return
    has_risen, play.state.danger = LEVELS.index(danger) > LEVELS.index(play.state.danger), danger
    text = f"Xeno cards are now read at {danger.title()}"
    play.tell(Event("track", text, "the highest level in the team", about=danger))
    if has_risen:
        play.mark_moment("danger-level")
    for rule in play.mission.rules_of(SpawnLevels):
        for spawn in play.coloured("spawn", rule.spawn):
            if LEVELS.index(danger) > LEVELS.index(rule.highest):
                changes.remove(play, [spawn], f"The {play.name_of(spawn)} is removed", rule.text)
            else:
                switch_spawn(play, spawn, rule.text, active=LEVELS.index(danger) >= LEVELS.index(rule.lowest))


def switch_spawn(play: ZombicidePlay, spawn: Piece, why: str, *, active: bool) -> None:
    if active == (DORMANT in spawn.conditions):
        spawn.set_condition(DORMANT, not active)
        text = f"The {play.name_of(spawn)} is {'now active' if active else 'switched off'}"
        play.tell(Event("note", text, why, spaces=[zone_of(spawn)], chore=text))
