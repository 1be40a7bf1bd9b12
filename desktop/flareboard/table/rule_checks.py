"""Validates the objectives and rules that both games with a map share."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from flareboard.table.checks import unknown
from flareboard.table.components import Box
from flareboard.table.mission import Problem
from flareboard.table.mission_rules import ELITE, BaseTrigger, DefeatElite, DeliverMarks, InWords, MarkGoal
from flareboard.table.play import AnyPlay
from flareboard.table.roll_effect import RollEffect
from flareboard.table.rule_wording import goal_words

_PIECE = "piece"  # The role of a token among the editor's items.


def _marks_in(goals: Sequence[object]) -> list[str]:
    """The marks that the goals use, once for each use. Deliveries may share a destination."""
    destinations = dict.fromkeys(goal.to for goal in goals if isinstance(goal, DeliverMarks))
    return [*(goal.mark for goal in goals if isinstance(goal, MarkGoal)), *destinations]


def unknown_marks(goals: Sequence[object], others: Iterable[str], box: Box) -> Iterator[str]:
    return unknown("mark", [*_marks_in(goals), *filter(None, others)], box.marks)


def roll_problems(roll: RollEffect, box: Box) -> Iterator[str]:
    yield from unknown("die", [roll.die], box.dice)
    if not (roll.results and all(result.faces for result in roll.results)):
        yield "A roll needs results, each with a face of the die."
    if die := box.dice.get(roll.die):
        known = ", ".join(dict.fromkeys(die.faces))
        for face in (face for result in roll.results for face in result.faces if face not in die.faces):
            yield f'The {die.name} has no face "{face}". Its faces are: {known}.'


def trigger_problems(trigger: BaseTrigger, kinds: Mapping[str, Collection[str]]) -> Iterator[str]:
    """`kinds` has, for each moment, those to which it can happen."""
    if not (trigger.effects or trigger.text.strip()):
        yield "A trigger does nothing. Give it effects, or words to follow by hand."
    if trigger.of and trigger.of not in kinds.get(trigger.on, ()):
        yield f'A trigger on "{trigger.on}" never happens to "{trigger.of}". Pick another, or Any.'


def goal_problems(play: AnyPlay, goals: Sequence[object], dropped: Collection[str]) -> Iterator[Problem]:
    """`play` is the table as laid out, and `dropped` the kinds that effects can add to it."""
    if goals and all(isinstance(goal, InWords) and goal.optional for goal in goals):
        yield Problem("The mission needs an objective that is not optional.", field="goals")
    for mark in (mark for mark, uses in Counter(_marks_in(goals)).items() if uses > 1):
        text = f"The {play.box.marks[mark].name} has two uses among the objectives. Give each its own mark."
        yield Problem(text, field="goals")
    for goal in goals:
        if isinstance(goal, InWords) and not goal.text.strip():
            yield Problem("An objective in words has no words yet.", field="goals")
        if isinstance(goal, DefeatElite) and play.mission.elite_rule() is None:
            yield Problem("There is no elite to defeat. Switch one on, and describe it.", field=ELITE)
        if isinstance(goal, MarkGoal):
            why = f"for this objective: {goal_words(goal, play.box)}"
            if not (goal.count and goal.mark in dropped):
                yield from lacking_marks(play, goal.mark, why, goal.count or 1)
            if isinstance(goal, DeliverMarks):
                yield from lacking_marks(play, goal.to, why)


def lacking_marks(play: AnyPlay, mark: str, why: str, needed: int = 1) -> Iterator[Problem]:
    if (lacking := needed - len(play.state.pieces_of(mark))) > 0:
        name = play.box.marks[mark].name
        yield Problem(f"Place {lacking} × {name} on the map, {why}.", lacks=(_PIECE, mark))


def elite_problems(play: AnyPlay, mark: str, goals: Sequence[object]) -> Iterator[Problem]:
    if mark in _marks_in(goals):
        text = f"The elite takes the place of the {play.box.marks[mark].name}, which an objective needs."
        yield Problem(f"{text} Start it on another mark.", field=ELITE)
    elif not play.state.pieces_of(ELITE):
        yield from lacking_marks(play, mark, "where the elite starts")


def goal_doubts(goals: Iterable[object]) -> Iterator[Problem]:
    if any(isinstance(goal, InWords) and not goal.optional for goal in goals):
        text = "Only you can tick an objective in words, so a playtest cannot win unless it is optional."
        yield Problem(text, field="goals")
