import json
from collections import Counter

import pytest

from flareboard import cli
from flareboard.table.state import Outcome
from flareboard.tools.playtest import Played, Report
from flareboard.tools.simulate import simulate
from flareboard.tools.targets import at_its_hardest, mission_setup, resolve_target
from flareboard.tools.win_table import Row, line, missions_meant


def report(won, lost, unfinished=0):
    outcomes = [Outcome(True, "")] * won + [Outcome(False, "")] * lost + [None] * unfinished
    return Report([Played(outcome, 1, 1, Counter()) for outcome in outcomes])


@pytest.mark.parametrize(
    ("mission", "changed"),
    [
        ("deep-rock/rival-01", {"hazard": ["5"], "harder": ["fewer-breaks", "hot-exit", "last-stand"]}),
        ("zombicide/crossover-01", {"xeno-deck": ["hard"], "spawning": ["surge"]}),
        ("xcom/suppression", {"level": ["expert"]}),
    ],
)
def test_the_hardest_setting_changes_only_the_difficulty(mission, changed):
    easiest = mission_setup(mission, easiest=True)
    assert at_its_hardest(easiest).choices == easiest.choices | changed


def test_dark_sector_is_hardest_with_its_smallest_crew():
    assert len(at_its_hardest(mission_setup("dark-sector/standard")).choices["crew"]) == 2


def test_simulate_plays_the_hardest_setting_unless_a_choice_overrides_it(tmp_path):
    save = str(tmp_path / "game")
    words = ["simulate", "zombicide/crossover-03", "--player", "random", "--hardest", "--save", save]
    for more, deck in ([], "hard"), (["--set", "xeno-deck=full"], "full"):
        assert cli.main([*words, *more]) == 0
        assert resolve_target(save).setup.choices["xeno-deck"] == [deck]


def test_easiest_and_hardest_together_are_refused(capsys):
    assert cli.main(["simulate", "xcom/suppression", "--easiest", "--hardest"]) == 1
    assert "--hardest: not allowed with argument --easiest" in capsys.readouterr().err


def test_a_game_stands_for_its_missions_and_none_is_played_twice():
    meant = missions_meant(["xcom/annihilation", "xcom"])
    assert meant == ["xcom/annihilation", "xcom/first-mission", "xcom/suppression"]


def test_an_unknown_mission_is_named_before_anything_is_played(capsys):
    assert cli.main(["win-table", "xcom", "xcom/supression-2"]) == 1
    printed = capsys.readouterr()
    assert printed.out == ""
    assert 'There is no mission "xcom/supression-2"' in printed.err


# Wilson's intervals: 30 of 40 is 60-86%, 17 is 29-58%, and 18 is 31-60.2% against the first one's 59.8%.
@pytest.mark.parametrize(("hardest", "harder"), [(17, True), (18, False), (40, False)])
def test_harder_is_measurable_only_when_the_intervals_are_apart(hardest, harder):
    row = Row("a", report(30, 10), report(0, 40), report(hardest, 40 - hardest))
    assert row.is_measurably_harder == harder


def test_a_line_owns_up_to_unfinished_games():
    row = Row("a", report(30, 10), report(0, 38, 2), report(17, 23))
    cells = "a 30/40 (60-86%) 0/40 (0-9%) 17/40 (29-58%) yes (2 unfinished)"
    assert line(row, 1).split() == cells.split()


def test_each_cell_is_what_simulate_gives_and_a_game_is_summed(capsys):
    missions = ["dark-sector/first-mission", "dark-sector/standard"]
    assert cli.main(["win-table", "dark-sector", "--games", "3", "--seed", "5", "--json"]) == 0
    *rows, total = json.loads(capsys.readouterr().out)
    assert [row["id"] for row in (*rows, total)] == [*missions, "dark-sector"]
    columns = {"easiest": (True, "autopilot"), "random": (True, "random"), "hardest": (False, "autopilot")}
    for column, (easiest, player) in columns.items():
        wins = [simulate(resolve_target(each, easiest=easiest), 3, 5, player).won for each in missions]
        assert [row[column]["won"] for row in rows] == wins
        assert (total[column]["won"], total[column]["games"]) == (sum(wins), 6)
