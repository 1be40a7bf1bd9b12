import json
from collections import Counter
from dataclasses import replace

import msgspec
import pytest

from flareboard import cli
from flareboard.files.catalogue import shipped_paths
from flareboard.files.packed_game import PackedSetup
from flareboard.games import GAMES
from flareboard.table.in_place import stop_keeping_snapshots
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.state import Outcome
from flareboard.tools import playtest as playtesting
from flareboard.tools import playtest_words, workers
from flareboard.tools.playtest import Played, Report, Trial, play_trial, playtest, win_interval
from flareboard.tools.simulate import RandomPlayer, play_out, simulate
from flareboard.tools.targets import Target, mission_setup, resolve_target


def played(outcome, rounds, **damage):
    return Played(outcome, rounds, 0, Counter(damage))


def play_here(setup, seed=0, player="autopilot"):
    return play_trial(Trial(PackedSetup.of(setup), seed, player))


# The textbook examples of the score method.
@pytest.mark.parametrize(
    ("won", "games", "interval"),
    [
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (0, 20, (0, 0.1611)),
        (1, 29, (0.0061, 0.1718)),
    ],
)
def test_the_interval_is_wilsons(won, games, interval):
    assert win_interval(won, games) == pytest.approx(interval, abs=0.00005)


def test_a_report_sums_up_its_games():
    report = Report(
        [
            played(Outcome(True, "Home."), 9, A1=2),
            played(Outcome(False, "Miles fell.", cause="Someone fell."), 4, A1=1, B2=5),
            played(Outcome(False, "Cole fell.", cause="Someone fell."), 6),
            played(None, 101),
        ]
    )
    assert playtest_words.lines(report, on_map=True) == [
        "Played 4: 1 won, 2 lost, 1 unfinished.",
        "Win rate: 25% (5% to 70%, with 95% confidence).",
        "Usually 6 rounds, from 4 to 9.",
        "1 game had not ended after 100 rounds or 5,000 decisions.",
        "Lost 2: Someone fell.",
        "The heroes took 2.0 damage a game, most on B2, A1.",
    ]


def test_the_result_depends_on_the_seed_and_not_on_the_cores():
    setup, told = mission_setup("zombicide/first-mission"), []
    here = [play_here(setup, seed) for seed in (5, 6, 7)]
    assert playtest(setup, 3, 5, workers=2, each=told.append).played == told == here


def test_the_workers_play_with_the_box_that_they_are_given():
    setup = mission_setup("dark-sector/standard")
    frail = {key: msgspec.structs.replace(member, health=1) for key, member in setup.box.crew.items()}
    changed = replace(setup, box=msgspec.structs.replace(setup.box, crew=frail), mission_id="")
    (game,) = playtest(changed, 1).played
    assert game == play_here(changed) != play_here(setup)


def test_the_deaths_of_different_survivors_are_one_cause():
    setup = mission_setup("zombicide/crossover-06", easiest=False)
    report = Report([play_here(setup, seed, "random") for seed in range(4)])
    deaths = [game.outcome.reason for game in report.played if "eliminated" in game.outcome.reason]
    assert len(set(deaths)) > 1
    assert report.causes_of_loss["A Survivor was eliminated."] == len(deaths)


def test_the_heat_map_holds_the_damage_that_the_log_gives_the_heroes():
    setup = mission_setup("deep-rock/rival-01")
    match = Target("mission", setup, None).start(3)
    play_out(match, RandomPlayer(setup.game, 3))  # Who blunders is sure to be hurt.
    wounds = [event for event in match.recent_events(len(match.store)) if " takes " in event.text]
    to_dwarves = [wound for wound in wounds if wound.text.startswith(("Gunner takes", "Driller takes"))]
    logged = Counter(wound.spaces[0] for wound in to_dwarves if wound.spaces for _ in range(wound.amount))
    assert logged
    assert len(to_dwarves) < len(wounds)
    assert play_here(setup, 3, "random").damage == logged


@pytest.mark.parametrize("limit", ["MOST_ROUNDS", "MOST_DECISIONS"])
def test_a_game_that_goes_on_too_long_is_unfinished(monkeypatch, limit):
    monkeypatch.setattr(playtesting, limit, 1)
    report = Report([play_here(mission_setup("deep-rock/first-mission"))])
    assert (report.won, report.lost, report.unfinished) == (0, 0, 1)
    assert playtest_words.figures(report, on_map=True)["rounds"] is None


def test_the_command_agrees_with_simulate(capsys, monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 1)
    assert cli.main(["playtest", "dark-sector/standard", "--games", "4", "--seed", "7", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    tally = simulate(resolve_target("dark-sector/standard", easiest=False), 4, 7)
    assert (figures["won"], figures["lost"], figures["damage"]) == (tally.won, tally.lost, None)
    assert figures["rounds"]["mean"] == round(tally.rounds / 4, 1)


def test_a_sandbox_is_refused(tmp_path, capsys):
    path = tmp_path / "sandbox.toml"
    path.write_text('format = 1\ngame = "deep-rock"\ntitle = "Sand"\nsandbox = true\n')
    assert cli.main(["playtest", str(path)]) == 1
    assert "no objective" in capsys.readouterr().err


def test_the_command_refuses_a_save(tmp_path, capsys):
    simulate(resolve_target("dark-sector/standard"), save=tmp_path / "save", most_decisions=1)
    assert cli.main(["playtest", str(tmp_path / "save")]) == 1
    assert capsys.readouterr().err == 'Only a mission can be playtested. Use "simulate" for a save.\n'


@pytest.mark.parametrize("game", GAMES)
def test_a_game_played_in_place_is_the_same_game_and_leaves_the_box_alone(game):
    setup = mission_setup(next(mission for mission in shipped_paths() if mission.startswith(game)))
    box = msgspec.json.encode([setup.box, setup.mission])
    kept, in_place = Match.start(setup, Luck(3)), Match.start(setup, Luck(3))
    stop_keeping_snapshots(in_place)
    for match in (kept, in_place):
        play_out(match, RandomPlayer(setup.game), most_decisions=120)
    assert msgspec.json.encode(in_place.snapshot) == msgspec.json.encode(kept.snapshot)
    assert in_place.recent_events(120) == kept.recent_events(120)
    assert not in_place.store.read(1).snapshot
    assert msgspec.json.encode([setup.box, setup.mission]) == box
