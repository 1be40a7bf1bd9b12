"""The objectives that both games with a map share: what is done at marks, and how far each has got."""

from collections.abc import Iterable, Sequence

from flareboard.table import changes
from flareboard.table.components import MARKS
from flareboard.table.events import Event
from flareboard.table.game import Objective
from flareboard.table.mission_rules import (
    ELITE,
    DefeatElite,
    DeliverMarks,
    DestroyMarks,
    InWords,
    MarkGoal,
    ReachMarks,
    SharedGoal,
    WorkMarks,
)
from flareboard.table.play import AnyPlay
from flareboard.table.state import Piece
from flareboard.table.triggers import set_off

EFFORT = "effort"  # A counter on a mark: the hits or actions spent on it so far.


def goal_for(goals: Iterable[object], mark: Piece) -> MarkGoal | None:
    return next((goal for goal in goals if isinstance(goal, MarkGoal) and goal.mark == mark.kind), None)


def load_of(hero: Piece) -> str | None:
    """The kind of mark that a hero carries. It is kept as one of their counters."""
    return next((mark for mark in MARKS if hero.counters.get(mark)), None)


def carriers(play: AnyPlay, mark: str) -> list[Piece]:
    return [piece for piece in play.state.pieces.values() if piece.counters.get(mark)]


def goal_progress(play: AnyPlay, goal: SharedGoal, place: int = -1) -> tuple[int, int]:
    """How much is done, of how much. `place` is the goal's in the list of objectives, for a tick by hand."""
    if isinstance(goal, MarkGoal):
        done = play.state.marks_done.get(goal.mark, 0)
        left = len(play.state.pieces_of(goal.mark)) + len(carriers(play, goal.mark))
        return done, goal.count or done + left
    if isinstance(goal, DefeatElite):
        return int(not play.state.pieces_of(ELITE)), 1
    return int(play.state.ticks.get(place, False)), 1


def shared_objective(goal: object, text: str, done: int, needed: int) -> Objective:
    is_optional = isinstance(goal, InWords) and goal.optional
    count = f"{min(done, needed)}/{needed}" if needed > 1 else ""
    return Objective(
        f"{'Optional: ' * is_optional}{text}",
        done=done >= needed,
        progress=count,
        by_hand=isinstance(goal, InWords),
        optional=is_optional,
        art=goal.mark if isinstance(goal, MarkGoal) else "",
    )


def effort_left(goal: MarkGoal | None, mark: Piece) -> int:
    if not isinstance(goal, DestroyMarks | WorkMarks):
        return 1
    needed = goal.hits if isinstance(goal, DestroyMarks) else goal.actions
    return max(1, needed - mark.counters.get(EFFORT, 0))


def verb_for(goal: MarkGoal | None) -> str:
    if isinstance(goal, DestroyMarks):
        return "hit"
    return "pick up" if isinstance(goal, DeliverMarks) else "work"


def deed_at(play: AnyPlay, goal: MarkGoal | None) -> str:
    """Such as "pick up the Star mark"."""
    return f"{verb_for(goal)} the {play.box.piece_kinds[goal.mark].name if goal else 'mark'}"


def why_unworkable(play: AnyPlay, goal: MarkGoal | None, hero: Piece) -> str | None:
    if goal is None or isinstance(goal, ReachMarks):
        return "No objective asks for an action there."
    if isinstance(goal, DeliverMarks) and (load := load_of(hero)):
        return f"{play.name_of(hero)} must deliver the {play.box.piece_kinds[load].name} first."
    return None


def work_on(play: AnyPlay, goals: Iterable[object], hero: Piece, mark: Piece) -> None:
    """Spend one hit or one action on a mark."""
    who, name, goal = play.name_of(hero), play.name_of(mark), goal_for(goals, mark)
    if isinstance(goal, DeliverMarks):
        hero.counters[mark.kind] = 1
        changes.remove(play, [mark], f"{who} picks up the {name}", chore=f"Give the {name} to {who}")
    elif (left := effort_left(goal, mark) - 1) > 0:
        mark.counters[EFFORT] = mark.counters.get(EFFORT, 0) + 1
        text = f"{name} on {mark.at}: {left} more to go"
        play.tell(Event("note", text, who, [mark.id], spaces=list(play.footprint(mark))))
    else:
        finish_mark(play, hero, mark, "destroyed" if isinstance(goal, DestroyMarks) else "done")


def finish_mark(play: AnyPlay, hero: Piece, mark: Piece, state: str) -> None:
    name = play.name_of(mark)
    changes.remove(play, [mark], f"The {name} on {mark.at} is {state}", chore=f"Remove {name} from {mark.at}")
    _count(play, hero, mark.kind, mark.at)


def arrive_at_marks(play: AnyPlay, goals: Sequence[object], heroes: Iterable[Piece]) -> bool:
    """Reach and deliver whatever the heroes stand on. Returns whether there was anything."""
    told = len(play.events)
    for hero in heroes if any(isinstance(goal, MarkGoal) for goal in goals) else ():
        here = [mark for mark in play.state.pieces_of(*MARKS) if mark.at == hero.at]
        for goal in goals:
            if isinstance(goal, DeliverMarks) and load_of(hero) == goal.mark:
                _deliver(play, goal, hero, here)
        for mark in here:
            if isinstance(goal_for(goals, mark), ReachMarks):
                finish_mark(play, hero, mark, "reached")
    return len(play.events) > told


def _deliver(play: AnyPlay, goal: DeliverMarks, hero: Piece, here: list[Piece]) -> None:
    if any(mark.kind == goal.to for mark in here):
        del hero.counters[goal.mark]
        text = f"{play.name_of(hero)} delivers the {play.box.piece_kinds[goal.mark].name}"
        play.tell(Event("note", text, pieces=[hero.id], spaces=list(play.footprint(hero)), chore=text))
        _count(play, hero, goal.mark, hero.at)


def _count(play: AnyPlay, hero: Piece, kind: str, at: str | None) -> None:
    play.state.marks_done[kind] = play.state.marks_done.get(kind, 0) + 1
    set_off(play, "mark", hero, at, kind)


def place_elite(play: AnyPlay, mark: str) -> list[Piece]:
    """At set-up, put an elite in the place of each mark of this kind."""
    spots = play.state.pieces_of(mark) if ELITE in play.box.piece_kinds else []
    for spot in spots:
        play.remove(spot)
    return [play.place(ELITE, spot.at) for spot in spots]
