"""A mission's content in a few lines."""

from flareboard.games.xcom.components import MissionTask, XcomBox
from flareboard.games.xcom.effects import in_words
from flareboard.games.xcom.mission import InvasionPlan
from flareboard.games.xcom.rules.tasks import icons_of
from flareboard.games.xcom.terms import successes
from flareboard.table.wording import counted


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
