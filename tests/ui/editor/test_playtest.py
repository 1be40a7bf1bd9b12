import multiprocessing
import time
from collections import Counter

import pytest
from PySide6.QtTest import QTest

from flareboard.files.packed_game import PackedSetup
from flareboard.table.state import Outcome
from flareboard.tools import workers
from flareboard.tools.playtest import Played, Trial, play_trial
from flareboard.tools.targets import at_its_hardest, mission_setup
from flareboard.ui.screens.editor.playtest import panel
from flareboard.ui.screens.editor.playtest.heat_map import bands
from tests.ui.editor.pen import editing, new_mission

PATIENCE_MS = 120_000


@pytest.fixture(autouse=True)
def _one_worker(monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 1)


@pytest.fixture
def one_game(monkeypatch):
    monkeypatch.setattr(panel, "USUAL_GAMES", 1)


def report_of(pen):
    pen.qtbot.waitUntil(lambda: not pen.editor.playtest.task_bar.is_busy, timeout=PATIENCE_MS)
    return pen.editor.playtest.report_panel.report


def colour_on(pen, space):
    return pen.canvas.viewport().grab().toImage().pixel(pen.point_of(space))


def wait_for_workers(pen, *, running):
    pen.qtbot.waitUntil(lambda: bool(multiprocessing.active_children()) == running, timeout=10_000)


def test_unsaved_edits_are_playtested_and_a_later_edit_makes_the_report_stale(qtbot, one_game):
    pen = editing(qtbot, "deep-rock/first-mission")
    pen.place("Floor", "B2")
    edited, playtest = pen.editor.save_controller.setup(), pen.editor.playtest
    pen.press("Playtest")
    pen.click("B3")  # The editor can be used meanwhile.
    report = report_of(pen)
    assert report.played == [play_trial(Trial(PackedSetup.of(edited), 0))]
    assert playtest.note.text().startswith("Out of date")
    pen.keys("Ctrl+Z")
    assert playtest.note.text() == "By the autopilot, at the easiest setting."
    assert f"Played 1: {report.won} won" in playtest.report_panel.accessibleDescription()


def test_the_report_grows_as_games_end_and_stopping_keeps_it(qtbot, monkeypatch):
    games = [Played(Outcome(True, "Home."), 9, 0, Counter(D2=3))]

    def endless_playtest(*_, each, progress, **__):
        while True:
            progress(0)
            each(games.pop()) if games else time.sleep(0.01)

    monkeypatch.setattr(panel, "playtest", endless_playtest)
    pen = editing(qtbot, "deep-rock/rival-01")
    playtest = pen.editor.playtest
    bare = {space: colour_on(pen, space) for space in ("D2", "F2")}
    pen.press("Playtest")
    qtbot.waitUntil(playtest.report_panel.isVisible)
    games.append(Played(Outcome(False, "Overrun."), 4, 0, Counter(D2=2)))
    qtbot.waitUntil(lambda: playtest.report_panel.report.games == 2)
    pen.press("Stop")
    assert "Played 2: 1 won, 1 lost." in playtest.report_panel.accessibleDescription()
    assert playtest.heat.damage == {"D2": 5}
    assert [space for space in bare if colour_on(pen, space) != bare[space]] == ["D2"]
    playtest.heat_shown.setFocus()
    pen.keys("Space")
    assert colour_on(pen, "D2") == bare["D2"]


@pytest.mark.parametrize(
    ("mission_id", "setting", "unit"),
    [("dark-sector/standard", "Standard", "chapter"), ("xcom/suppression", "Hardest", "round")],
)
def test_a_game_without_a_map_is_playtested_at_the_chosen_setting(qtbot, one_game, mission_id, setting, unit):
    pen = editing(qtbot, mission_id)
    QTest.keyClicks(pen.editor.playtest.setting, setting)
    pen.keys("Shift+F5")
    setup = mission_setup(mission_id, easiest=False)
    setup = at_its_hardest(setup) if setting == "Hardest" else setup
    assert report_of(pen).played == [play_trial(Trial(PackedSetup.of(setup), 0))]
    assert pen.editor.playtest.report_panel.isVisible()
    assert unit in pen.editor.playtest.report_panel.accessibleDescription()
    assert not pen.editor.playtest.heat_shown.isVisible()


@pytest.mark.parametrize("way", ["Stop", "Missions", "close"])
def test_the_workers_end_when_the_playtest_is_no_longer_wanted(qtbot, monkeypatch, way):
    monkeypatch.setattr(panel, "USUAL_GAMES", 10_000)
    pen = editing(qtbot, "dark-sector/standard")
    pen.press("Playtest")
    wait_for_workers(pen, running=True)
    if way == "close":
        pen.window.close()
    else:
        pen.press(way)
    wait_for_workers(pen, running=False)


def test_a_worker_that_dies_is_reported(qtbot, monkeypatch):
    monkeypatch.setattr(panel, "USUAL_GAMES", 10_000)
    pen = editing(qtbot, "dark-sector/standard")
    pen.press("Playtest")
    wait_for_workers(pen, running=True)
    multiprocessing.active_children()[0].kill()
    report_of(pen)
    assert "A background process stopped unexpectedly" in pen.editor.playtest.note.text()


def test_a_mission_with_problems_is_not_playtested(qtbot):
    pen = new_mission(qtbot, "zombicide")
    pen.press("Playtest")
    assert pen.message == "The mission cannot be playtested yet. The board has no tiles yet."


@pytest.mark.parametrize(
    ("worst", "key"), [(1, ["1"]), (5, ["1", "2", "3–5"]), (40, ["1–5", "6–10", "11–20", "21–40"])]
)
def test_the_key_covers_every_amount_in_doubling_steps(worst, key):
    assert [band.words for band in bands({"A1": 1, "B2": worst})] == key
