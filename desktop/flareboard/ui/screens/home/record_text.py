"""A mission's record, in words."""

from fractions import Fraction

from flareboard.files.ledger import Result
from flareboard.files.records import MissionRecord
from flareboard.table.odds import percent


def in_brief(record: MissionRecord, round_name: str) -> str:
    best, tally = record.best, f"Won {record.won} of {record.played}"
    if record.won_with_autopilot:
        return f"{tally}, {record.won_with_autopilot} with autopilot"
    if best.tracked:
        return f"{tally}, in the Tracker"
    mark = f"{round_name.lower()} {best.round}" if best.score is None else f"score {best.score}"
    return f"{tally} · best: {mark}"


def in_full(result: Result, round_name: str) -> str:
    when = "the Tracker" if result.tracked else f"{round_name.lower()} {result.round}"
    words = f"{'won' if result.won else 'lost'} in {when}"
    if result.score is not None:
        words += f" with a score of {result.score}"
    if result.by_autopilot:
        share = percent(Fraction(result.by_autopilot, result.decisions))
        words += f" (the autopilot made {share} of the decisions)"
    return words
