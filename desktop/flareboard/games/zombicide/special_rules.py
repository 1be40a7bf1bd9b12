"""A mission's triggers, changed components and marks: their checks, and their words."""

from collections.abc import Collection, Iterator

from flareboard.games.zombicide.components import ZombicideBox
from flareboard.games.zombicide.mission import Reminder, ZombicideMission
from flareboard.games.zombicide.mission_effects import Drop, Effect, Roll, SpawnXenos
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.table import rule_checks
from flareboard.table.checks import unknown
from flareboard.table.components import MARKS
from flareboard.table.mission import Problem
from flareboard.table.mission_rules import ELITE
from flareboard.table.roll_effect import with_results
from flareboard.table.rule_wording import special_rules_in_words


def rules_in_words(
    mission: ZombicideMission, box: ZombicideBox, *, with_automatic: bool = False
) -> list[str]:
    """The listed rules that the program sees to are left out, unless they are asked for."""
    rules = [rule.text for rule in mission.rules if with_automatic or isinstance(rule, Reminder)]
    return special_rules_in_words(mission, rules, [*mission.xenos, *mission.tokens], box)


def _effects_of(mission: ZombicideMission) -> list[Effect]:
    return list(with_results(effect for trigger in mission.triggers for effect in trigger.effects))


def dropped_kinds(mission: ZombicideMission) -> set[str]:
    return {effect.token for effect in _effects_of(mission) if isinstance(effect, Drop)}


def name_problems(mission: ZombicideMission, box: ZombicideBox) -> Iterator[Problem]:
    elite = [mission.elite] if mission.elite else []
    problems = {
        "goals": rule_checks.unknown_marks(mission.goals, [each.mark for each in elite], box),
        "xenos": unknown("Xeno", [change.kind for change in (*mission.xenos, *elite)], box.xenos),
        "tokens": unknown("token to rename", [change.kind for change in mission.tokens], box.tokens),
        "triggers": _trigger_problems(mission, box),
    }
    yield from (Problem(text, field=field) for field, texts in problems.items() for text in texts)


def _trigger_problems(mission: ZombicideMission, box: ZombicideBox) -> Iterator[str]:
    kinds: dict[str, Collection[str]] = {"kill": [*box.xenos, *[ELITE] * bool(mission.elite)], "mark": MARKS}
    for trigger in mission.triggers:
        yield from rule_checks.trigger_problems(trigger, kinds)
    for effect in _effects_of(mission):
        if isinstance(effect, Drop | SpawnXenos):
            yield from unknown("mark", filter(None, [effect.mark]), box.marks)
        if isinstance(effect, Drop):
            yield from unknown("token to drop", [effect.token], box.tokens)
        elif isinstance(effect, SpawnXenos):
            yield from unknown("Xeno", [effect.xeno], box.xenos)
        elif isinstance(effect, Roll):
            yield from rule_checks.roll_problems(effect, box)


def mark_problems(play: ZombicidePlay) -> Iterator[Problem]:
    mission, dropped = play.mission, dropped_kinds(play.mission)
    yield from rule_checks.goal_problems(play, mission.goals, dropped)
    if mission.elite:
        yield from rule_checks.elite_problems(play, mission.elite.mark, mission.goals)
    for effect in _effects_of(mission):
        if isinstance(effect, Drop | SpawnXenos) and effect.mark and effect.mark not in dropped:
            yield from rule_checks.lacking_marks(play, effect.mark, "for the effect that names it")
