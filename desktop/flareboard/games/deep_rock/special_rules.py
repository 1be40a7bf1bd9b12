"""A mission's triggers, changed components and marks: their checks, and their words."""

from collections.abc import Collection, Iterator

from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.box_checks import effect_problems
from flareboard.games.deep_rock.components import DeepRockBox
from flareboard.games.deep_rock.effects import Drop, Effect, SpawnAt, SpawnOnMarker
from flareboard.games.deep_rock.mission import DeepRockMission
from flareboard.games.deep_rock.play import DeepRockPlay
from flareboard.table import rule_checks
from flareboard.table.checks import unknown
from flareboard.table.components import MARKS
from flareboard.table.marked_spaces import goal_for
from flareboard.table.mission import Problem
from flareboard.table.mission_rules import ELITE, DeliverMarks, ReachMarks
from flareboard.table.roll_effect import with_results
from flareboard.table.rule_wording import special_rules_in_words


def rules_in_words(mission: DeepRockMission, box: DeepRockBox) -> list[str]:
    changes = [*mission.creatures, *mission.tokens]
    return special_rules_in_words(mission, [mission.special_rules], changes, box)


def _effects_of(mission: DeepRockMission) -> list[Effect]:
    triggered = (effect for trigger in mission.triggers for effect in trigger.effects)
    return list(with_results([*mission.event.effects, *triggered]))


def dropped_kinds(mission: DeepRockMission) -> set[str]:
    return {effect.token for effect in _effects_of(mission) if isinstance(effect, Drop)}


def name_problems(mission: DeepRockMission, box: DeepRockBox) -> Iterator[Problem]:
    elite = [mission.elite] if mission.elite else []
    changes = [*mission.creatures, *elite]
    icons = [icon for change in changes for icon in change.resists or ()]
    kinds: dict[str, Collection[str]] = {
        "kill": [*box.creatures, *[ELITE] * len(elite)],
        "take": box.loose_tokens.keys() - MARKS,
        "mark": MARKS,
    }
    problems = {
        "goals": rule_checks.unknown_marks(mission.goals, [each.mark for each in elite], box),
        "creatures": unknown("creature", [change.kind for change in changes], box.creatures),
        "elite": unknown("resistance", icons, box.resistances),
        "tokens": unknown("token to change", [change.kind for change in mission.tokens], box.loose_tokens),
    }
    yield from (Problem(text, field=field) for field, texts in problems.items() for text in texts)
    for trigger in mission.triggers:
        texts = *rule_checks.trigger_problems(trigger, kinds), *effect_problems(trigger.effects, box)
        yield from (Problem(text, field="triggers") for text in texts)


def mark_problems(play: DeepRockPlay) -> Iterator[Problem]:
    mission, effects = play.mission, _effects_of(play.mission)
    dropped = dropped_kinds(mission)
    yield from rule_checks.goal_problems(play, mission.goals, dropped)
    if mission.elite:
        yield from rule_checks.elite_problems(play, mission.elite.mark, mission.goals)
    for effect in effects:
        if isinstance(effect, Drop | SpawnAt) and effect.mark and effect.mark not in dropped:
            yield from rule_checks.lacking_marks(play, effect.mark, "for the effect that names it")
        if isinstance(effect, SpawnOnMarker) and not play.first(terms.MARKER):
            yield Problem("The mission's event needs a [!] token on the map.", lacks=("piece", terms.MARKER))
    destinations = {goal.to for goal in mission.goals if isinstance(goal, DeliverMarks)}
    for mark in play.state.pieces_of(*MARKS):
        space = play.space_of(mark)
        is_stood_on = mark.kind in destinations or isinstance(goal_for(mission.goals, mark), ReachMarks)
        if is_stood_on and space in mission.exits:
            text = f"The {play.name_of(mark)} on {space} is on an exit, where no Dwarf can stop."
            yield Problem(text, (space,))
