"""A mission's record, in words."""

from flareboard.files.ledger import Result
from flareboard.files.records import MissionRecord


def in_brief(record: MissionRecord, round_name: str) -> str:
    best = record.best
    mark = f"{round_name.lower()} {best.round}" if best.score is None else f"score {best.score}"
    return f"Won {record.won} of {record.played} · best: {mark}"


def in_full(result: Result, round_name: str) -> str:
    score = "" if result.score is None else f" with a score of {result.score}"
    return f"{'won' if result.won else 'lost'} in {round_name.lower()} {result.round}{score}"
