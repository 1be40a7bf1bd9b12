"""What would stop a plan or a box from being played, and a plan in a few lines."""

from flareboard.errors import did_you_mean
from flareboard.games.xcom import terms
from flareboard.games.xcom.components import MissionTask, XcomBox
from flareboard.games.xcom.effects import in_words
from flareboard.games.xcom.mission import InvasionPlan
from flareboard.games.xcom.rules.tasks import icons_of
from flareboard.games.xcom.terms import successes
from flareboard.games.xcom.world import BASE, FINAL_MISSION, LABS, MISSION, id_of
from flareboard.table.wording import counted

_NEEDED = {
    "dice": (terms.XCOM_DIE, terms.ALIEN_DIE, terms.DANGEROUS_DIE),
    "tracks": (terms.THREAT, terms.BASE_DAMAGE, terms.CREDITS, terms.FUND, terms.COUNTDOWN),
    "panic_track": ("panic",),
    "markers": (terms.UFO, terms.EXALT_MARKER, terms.MELD),
    "prompts": terms.PROMPT_KINDS,
    "card_holders": (
        *terms.ROLES,
        *(terms.TECH_HAND, terms.SALVAGE, terms.CRISIS_POOL, terms.ON_OFFER),
        *map(id_of, (*LABS, BASE, MISSION, FINAL_MISSION)),
    ),
}


def plan_problems(plan: InvasionPlan, box: XcomBox) -> list[str]:
    return [
        f'The enemy deck lists "{enemy}", which is not in the box.{did_you_mean(enemy, box.enemies)}'
        for enemy in plan.enemies
        if enemy not in box.enemies
    ]


def box_problems(box: XcomBox) -> list[str]:
    missing = [
        f'The rules need "{key}" among the {section.replace("_", " ")}.'
        for section, keys in _NEEDED.items()
        for key in keys
        if key not in getattr(box, section)
    ]
    if not box.levels:
        missing.append("The director needs at least one difficulty level.")
    taskless = [f"{card.name} needs at least one task." for card in box.missions.values() if not card.tasks]
    return missing or [*taskless, *_die_problems(box), *_track_problems(box)]


def _die_problems(box: XcomBox) -> list[str]:
    problems = [
        f"Every face of the {die.name} must be a number."
        for die in (box.dice[terms.ALIEN_DIE], box.dice[terms.DANGEROUS_DIE])
        if not all(face.isdecimal() for face in die.faces)
    ]
    if terms.SUCCESS not in box.dice[terms.XCOM_DIE].faces:
        problems.append(f'The {box.dice[terms.XCOM_DIE].name} needs a face called "{terms.SUCCESS}".')
    return problems


def _track_problems(box: XcomBox) -> list[str]:
    problems = [
        f"{track.name} needs a last space beyond its first."
        for track in (box.tracks[terms.BASE_DAMAGE], box.tracks[terms.THREAT])
        if track.high is None or track.high <= max(track.low, track.start)
    ]
    if box.tracks[terms.BASE_DAMAGE].low:
        problems.append("Base damage is counted from 0, the blue space.")
    if box.panic.first_red >= box.panic.spaces:
        problems.append("The panic track's first red space must come before its last space.")
    return problems


def task_in_words(task: MissionTask) -> str:
    if task.enemy:
        return "a face-down enemy"
    skills = ", ".join(f"gold {icon.skill}" if icon.gold else icon.skill for icon in icons_of(task))
    return f"{successes(task.successes)} ({skills or 'any soldier'})"


def summary(plan: InvasionPlan, box: XcomBox) -> list[str]:
    last = len(plan.waves)
    waves = [
        f"Round {number}{' and after' if number == last else ''}: {counted(wave.ufos, 'UFO')}, "
        f"{counted(wave.crises, 'crisis', 'crises')}, {counted(wave.enemies, 'enemy', 'enemies')}, "
        f"{counted(wave.exalt_markers, 'EXALT marker')}"
        for number, wave in enumerate(plan.waves, 1)
    ]
    return [
        f"Final mission: {'; '.join(map(task_in_words, plan.final_mission))}",
        f"It opens after {counted(plan.countdown, 'round')}, less one for each mission completed",
        f"Red base damage: {in_words(plan.on_red_damage) or 'nothing more'}",
        f"Enemies: {', '.join(box.enemies[enemy].name for enemy in plan.enemies)}",
        *waves,
    ]
