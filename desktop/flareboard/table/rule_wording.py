"""A mission's own objectives and rules in words, for the table, the summary and the sheet."""

from collections.abc import Iterable, Sequence

from flareboard.table.components import Box
from flareboard.table.mission import Mission
from flareboard.table.mission_rules import (
    ELITE,
    BaseTrigger,
    DefeatElite,
    DeliverMarks,
    DestroyMarks,
    KindChange,
    MarkGoal,
    SharedGoal,
    WorkMarks,
)
from flareboard.table.phrases import Writer
from flareboard.table.templates import Worded
from flareboard.table.wording import counted, listed, plural, sentence

# For each moment, what it happens to if the trigger names nothing, and what happens.
_MOMENTS = {
    "kill": ("enemy", "is killed"),
    "dig": ("wall", "is dug"),
    "take": ("token", "is taken"),
    "search": ("room", "is searched"),
    "reveal": ("cave", "is revealed"),
    "take-objective": ("Objective", "is taken"),
    "mark": ("mark", "is done"),
    "round": ("round", "ends"),
}


def _name(box: Box, kind: str) -> str:
    return box.piece_kinds[kind].name if kind in box.piece_kinds else kind


def goal_words(goal: SharedGoal, box: Box) -> str:
    if text := goal.text.strip():
        return text
    if not isinstance(goal, MarkGoal):
        return f"Defeat the {_name(box, ELITE)}" if isinstance(goal, DefeatElite) else ""
    name = _name(box, goal.mark)
    marks = counted(goal.count, name, plural(name)) if goal.count else f"every {name}"
    match goal:
        case DestroyMarks():
            return f"Destroy {marks} ({counted(goal.hits, 'hit')} each)"
        case WorkMarks():
            return f"Work {marks} ({counted(goal.actions, 'action')} each)"
        case DeliverMarks():
            return f"Bring {marks} to the {_name(box, goal.to)}"
    return f"Reach {marks}"


def effect_words(effects: Iterable[Worded], box: Box) -> str:
    return ", ".join(map(Writer(box).phrase, effects))


def trigger_words(trigger: BaseTrigger, box: Box) -> str:
    thing, happens = _MOMENTS[trigger.on]
    thing = _name(box, trigger.of) if trigger.of else thing
    number = "first" if trigger.every == 1 else _ordinal(trigger.every)
    each = "the" if trigger.of == ELITE else "any"
    which = f"the {number}" if trigger.once else each if trigger.every == 1 else f"every {number}"
    done = effect_words(trigger.effects, box) or trigger.text.strip().removesuffix(".")
    return f"When {which} {thing} {happens}: {done}."


def _ordinal(number: int) -> str:
    endings = {} if 10 < number < 20 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def special_rules_in_words(
    mission: Mission, own_rules: Iterable[str], changes: Sequence[KindChange], box: Box
) -> list[str]:
    """The mission's own sentences, then its triggers, then its elite and other changed components."""
    changed = mission.changed_box(box)
    triggers = [trigger_words(trigger, changed) for trigger in mission.trigger_rules()]
    changed_kinds = _changes_in_words(mission.elite_rule(), changes, box)
    return [*filter(None, map(str.strip, own_rules)), *triggers, *changed_kinds]


def _changes_in_words(elite: KindChange | None, changes: Sequence[KindChange], box: Box) -> list[str]:
    """`box` is the one without them. Changes of name alone share a sentence."""
    lines = [_change_words(elite, box, is_elite=True)] if elite else []
    lines += [_change_words(change, box) for change in changes if any(change.figures())]
    renamed = [change for change in changes if change.name.strip() and not any(change.figures())]
    names = [f"{change.name.strip()} ({_name(box, change.kind)})" for change in renamed]
    return [*lines, f"Renamed: {', '.join(names)}."] if names else lines


def _change_words(change: KindChange, box: Box, *, is_elite: bool = False) -> str:
    usual, name = _name(box, change.kind), change.name.strip()
    figures = [f"{'XP' if field == 'xp' else field} {_figure(value)}" for field, value in change.figures()]
    if is_elite:
        opening = f"{name} is an elite {usual}" if name else f"Elite {usual}"
        opening += f", in place of the {_name(box, getattr(change, 'mark', ''))}"
    else:
        opening = f"{sentence(usual)} is called {name}" if name else sentence(usual)
    return f"{opening}{': ' * bool(figures)}{', '.join(figures)}."


def _figure(value: object) -> str:
    return (listed(value).replace("-", " ") or "nothing") if isinstance(value, list) else str(value)
