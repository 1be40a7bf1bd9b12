"""Each mission's record. The saves are the truth, and only one that has changed is read again."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from flareboard.errors import FlareboardError
from flareboard.files.ledger import Line, Result, read_ledger, write_ledger
from flareboard.files.save_file import plain_errors, read_ends, read_save
from flareboard.files.saves import Stamp, save_stamps
from flareboard.table.events import made_by_teammate
from flareboard.table.luck import Luck
from flareboard.table.state import Outcome, Settings, Stage

_NANOSECONDS = 1e9


class MissionRecord(NamedTuple):
    played: int  # To the end.
    won: int
    won_with_autopilot: int
    best: Result
    latest: Result


class Records(NamedTuple):
    missions: dict[str, MissionRecord]
    saves: dict[Path, bool]  # Newest first, and whether each is finished.
    problem: str
    stages: Sequence[Line] = ()  # The games that were started in a campaign.


class _StateSummary(Struct):
    round: int = 1
    outcome: Outcome | None = None
    simulated: bool = False
    settings: Settings = msgspec.field(default_factory=Settings)
    campaign_stage: Stage | None = None


class _SnapshotSummary(Struct):
    """What can be read of a snapshot without importing its game."""

    state: _StateSummary
    luck: Luck


def update_records() -> Records:
    """Bring the records file up to date with the saves, and sum it up."""
    ledger, stamps = read_ledger(), save_stamps()
    lines = _caught_up(ledger.lines, {str(path): stamp for path, stamp in stamps.items()})
    if ledger.writable and (ledger.problem or lines != ledger.lines):
        write_ledger(lines)
    finished = {(line.save, line.stamp) for line in lines if line.result}
    saves = {path: (str(path), stamp) in finished for path, stamp in stamps.items()}
    return Records(_by_mission(lines), saves, ledger.problem, [line for line in lines if line.stage])


def _caught_up(lines: list[Line], stamps: dict[str, Stamp]) -> list[Line]:
    known = {(line.save, line.stamp) for line in lines}
    by_save_and_game = {(line.save, line.game): line for line in lines}
    for save, stamp in stamps.items():
        if (save, stamp) not in known:
            with suppress(FlareboardError):  # A damaged save keeps the line that it had.
                _revise(by_save_and_game, _read_line(save, stamp), stamps)
    lines = list(by_save_and_game.values())
    return [
        line
        for line in lines
        if stamps.get(line.save) == line.stamp or (line.result and line.game is not None)
    ]


def _revise(lines: dict[tuple[str, int | None], Line], line: Line, stamps: dict[str, Stamp]) -> None:
    earlier = lines.get((line.save, line.game))
    if earlier and earlier.result:
        if line.result and msgspec.structs.replace(line.result, ended=earlier.result.ended) == earlier.result:
            line = msgspec.structs.replace(line, result=earlier.result)  # It was only looked at.
        else:  # The ending was taken back, so it goes under the save's former names too.
            for save, game in [key for key in lines if key[1] == line.game and key[0] not in stamps]:
                del lines[save, game]
    lines[line.save, line.game] = line


def _read_line(save: str, stamp: Stamp) -> Line:
    mission_id, *snapshots = read_ends(Path(save))
    with plain_errors(Path(save), "read"):
        first, last = (msgspec.json.decode(snapshot, type=_SnapshotSummary) for snapshot in snapshots)
        result = _result(Path(save), stamp, last.state)
    game = None if last.state.simulated else first.luck.seed
    return Line(save, stamp, mission_id, game, result, last.state.campaign_stage)


def _result(save: Path, stamp: Stamp, state: _StateSummary) -> Result | None:
    """Only a finished game is read whole."""
    if (outcome := state.outcome) is None:
        return None
    game, _ = read_save(save)
    decisions = game.decisions[1 : game.cursor + 1]
    by_autopilot = sum(made_by_teammate(decision.unpacked_events()) for decision in decisions)
    ended = datetime.fromtimestamp(stamp.modified_ns // _NANOSECONDS)
    return Result(
        outcome.won,
        outcome.reason,
        state.round,
        outcome.score,
        ended,
        len(decisions),
        by_autopilot,
        state.settings.tracker,
    )


def _by_mission(lines: list[Line]) -> dict[str, MissionRecord]:
    endings: dict[str, dict[int, list[Result]]] = {}
    for line in lines:
        if line.result and line.game is not None:
            endings.setdefault(line.mission, {}).setdefault(line.game, []).append(line.result)
    return {mission: _record(list(games.values())) for mission, games in endings.items()}


def _record(games: list[list[Result]]) -> MissionRecord:
    """Copies of a save are one game, which counts by its best ending."""
    results = [max(endings, key=_merit) for endings in games]
    latest = max(results, key=lambda result: result.ended.timestamp())
    wins = [result for result in results if result.won]
    with_autopilot = sum(win.by_autopilot > 0 for win in wins)
    return MissionRecord(len(results), len(wins), with_autopilot, max(results, key=_merit), latest)


def _merit(result: Result) -> tuple[bool, bool, int, int]:
    """A win, then one under the rules, then the higher score, then the quicker win or the longer stand."""
    return result.won, not result.tracked, result.score or 0, -result.round if result.won else result.round
