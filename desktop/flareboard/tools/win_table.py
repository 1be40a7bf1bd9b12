"""How well the autopilot plays each mission, beside a random player and beside its hardest setting."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby, islice
from typing import NamedTuple

from flareboard.files.catalogue import shipped_paths
from flareboard.files.packed_game import PackedSetup
from flareboard.games import GAMES
from flareboard.tools.playtest import Report, Trial, play_trial
from flareboard.tools.targets import at_its_hardest, mission_setup
from flareboard.tools.workers import in_parallel

HEADINGS = ("Autopilot, easiest", "Random, easiest", "Autopilot, hardest")
_COLUMN_WIDTH = 22
_DIGITS = 3


class Row(NamedTuple):
    name: str  # A mission's id, or a game's for the sum of its missions.
    easiest: Report
    random: Report
    hardest: Report

    @property
    def reports(self) -> dict[str, Report]:
        return {"easiest": self.easiest, "random": self.random, "hardest": self.hardest}

    @property
    def is_measurably_harder(self) -> bool:
        """Whether the two settings' intervals do not even touch."""
        return self.hardest.interval[1] < self.easiest.interval[0]


def missions_meant(names: Sequence[str]) -> list[str]:
    """A game's id stands for all of its shipped missions, and no name at all for those of every game."""
    meant: list[str] = []
    for name in names or GAMES:
        if name in GAMES:
            meant += [mission for mission in shipped_paths() if _game_of(mission) == name]
        else:
            meant.append(mission_setup(name).mission_id)
    return list(dict.fromkeys(meant))


def win_table(missions: Sequence[str], games: int, seed: int = 0) -> Iterator[Row]:
    """A row for each mission as soon as it is played, and a sum after several missions of one game."""
    trials = (trial for mission in missions for trial in _trials(mission, range(seed, seed + games)))
    with closing(in_parallel(play_trial, trials)) as results:
        for game, of_that_game in groupby(missions, key=_game_of):
            rows = []
            for mission in of_that_game:
                rows.append(Row(mission, *(Report(list(islice(results, games))) for _ in HEADINGS)))
                yield rows[-1]
            if len(rows) > 1:
                yield _sum(game, rows)


def _game_of(mission_id: str) -> str:
    return mission_id.partition("/")[0]


def _trials(mission_id: str, seeds: range) -> Iterator[Trial]:
    setup = mission_setup(mission_id, easiest=True)
    easiest, hardest = PackedSetup.of(setup), PackedSetup.of(at_its_hardest(setup))
    yield from (Trial(easiest, seed) for seed in seeds)
    yield from (Trial(easiest, seed, "random") for seed in seeds)
    yield from (Trial(hardest, seed) for seed in seeds)


def _sum(name: str, rows: list[Row]) -> Row:
    columns = zip(*(row.reports.values() for row in rows), strict=True)
    return Row(name, *(Report([game for report in column for game in report.played]) for column in columns))


def heading(name_width: int) -> str:
    return _in_columns("Mission", name_width, [*HEADINGS, "Measurably harder"])


def line(row: Row, name_width: int) -> str:
    cells = [_cell(report) for report in row.reports.values()]
    verdict = "yes" if row.is_measurably_harder else "no"
    unfinished = sum(report.unfinished for report in row.reports.values())
    note = f"  ({unfinished} unfinished)" if unfinished else ""
    return _in_columns(row.name, name_width, [*cells, verdict + note])


def _cell(report: Report) -> str:
    low, high = report.interval
    return f"{report.won}/{report.games} ({low * 100:.0f}-{high:.0%})"


def _in_columns(name: str, name_width: int, cells: list[str]) -> str:
    return f"{name:<{name_width}}  {''.join(cell.ljust(_COLUMN_WIDTH) for cell in cells)}".rstrip()


def figures(row: Row) -> dict[str, object]:
    columns = {
        key: {
            "games": report.games,
            "won": report.won,
            "unfinished": report.unfinished,
            "interval": [round(end, _DIGITS) for end in report.interval],
        }
        for key, report in row.reports.items()
    }
    return {"id": row.name, **columns, "measurably_harder": row.is_measurably_harder}
