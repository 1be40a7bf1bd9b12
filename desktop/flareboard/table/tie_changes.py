"""Changing a settled tie: the last move is played again with the other answer, and replaces the first try."""

from msgspec import structs

from flareboard.table.checklist import TickLines
from flareboard.table.checklist_lines import Decision, Line
from flareboard.table.match import Match
from flareboard.table.snapshot import AnySnapshot
from flareboard.table.steps import Refusal
from flareboard.table.store import MemoryStore

_TOO_LATE = "Play has gone on since that tie was settled. Undo back to it, or move the piece by hand."


def change_tie(match: Match, tie_id: str, answer: str) -> None:
    """Replay the move with another answer. Later answers are reused while the same questions come up."""
    checklist, store = match.state.checklist, match.store
    tie = next((line.tie for line in checklist.lines if line.tie and line.tie.id == tie_id), None)
    start = store.cursor - len(checklist.trail)
    if tie is None or not 0 <= start < store.cursor:
        raise Refusal(_TOO_LATE)
    if answer not in (other.id for other in tie.others):
        raise Refusal("That is not one of the other ways to settle this tie.")
    first_try = [match.engine.unpack(store.read(index).snapshot) for index in range(start, store.cursor + 1)]
    if first_try[0].luck.seed != match.snapshot.luck.seed:  # This game branched off in between.
        raise Refusal(_TOO_LATE)
    (retaken := MemoryStore()).append(store.read(start))
    again = Match(match.setup, retaken)
    for decision, before, after in zip(checklist.trail, first_try, first_try[1:], strict=False):
        again.state.checklist.preferred = decision.preferred | {tie_id: answer}
        if _waiting(again.snapshot) != _waiting(before) or not _take(again, decision):
            break
        done = [_unnumbered(line) for line in after.state.checklist.lines if line.ticked]
        if ticks := [line.number for line in again.state.checklist.lines if _unnumbered(line) in done]:
            again.act(TickLines(tuple(ticks)))
    if len(retaken) == 1:
        raise Refusal(_TOO_LATE)
    store.seek(start)
    for index in range(1, len(retaken)):
        store.append(retaken.read(index))
    match.go_to(store.cursor)


def _take(match: Match, decision: Decision) -> bool:
    try:
        if decision.action:
            match.act(match.engine.unpack_action(decision.action))
        else:
            match.answer(decision.answer, decision.new_card)
    except Refusal:
        return False
    return True


def _waiting(snapshot: AnySnapshot) -> object:
    return snapshot.question and (snapshot.question.key, snapshot.agenda[0].step)


def _unnumbered(line: Line) -> Line:
    return structs.replace(line, number=0, ticked=False, tie=None)
