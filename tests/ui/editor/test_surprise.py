import multiprocessing
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from flareboard.files.catalogue import load_mission
from flareboard.table.state import Outcome
from flareboard.tools import surprise, workers
from flareboard.tools.playtest import Played
from flareboard.tools.surprise import Wish, drafts
from flareboard.ui.screens.editor import surprise_dialog
from tests.ui.editor.pen import at_home, editing
from tests.ui.hand import button_named


@pytest.fixture(autouse=True)
def _quick_and_known(monkeypatch):
    """The dialog opens on seed 0 and the first objective, and a draft passes after one game."""
    monkeypatch.setattr(surprise_dialog, "randrange", lambda _: 0)
    monkeypatch.setattr(surprise, "AUTOPILOT_GAMES", 1)
    monkeypatch.setattr(workers, "cores", lambda: 1)
    monkeypatch.setattr(surprise, "RANDOM_GAMES", 0)
    monkeypatch.setattr(surprise, "is_worth_playing", lambda *_: True)


def mission_offered(pen):
    pen.qtbot.waitUntil(lambda: not pen.dialog.task_bar.is_busy, timeout=120_000)
    return pen.dialog.found.setup.mission


def test_from_the_home_screen_to_the_table(qtbot):
    pen = at_home(qtbot, "zombicide")
    pen.press("Surprise me")
    QTest.keyClick(pen.dialog.map_size, Qt.Key.Key_Up)
    pen.press("Another one", pen.dialog)
    mission = mission_offered(pen)
    assert mission == next(drafts(Wish("zombicide", 1, "rescue", "small"))).mission
    assert pen.dialog.title.text() == mission.title
    pen.answer("Play")
    pen.press("Start mission")
    assert pen.hand.match.setup.mission == mission == load_mission(pen.hand.match.setup.mission_id)


def test_from_the_editor_into_the_editor(qtbot, monkeypatch):
    won = Played(Outcome(True, "Home."), 9, 0, Counter())
    monkeypatch.setattr(surprise, "in_parallel", lambda _, trials, tick: (won for _ in trials))
    pen = editing(qtbot, "deep-rock/rival-01")
    pen.editor.action_set["surprise"].trigger()
    mission = mission_offered(pen)
    verdict = pen.dialog.verdict.text()
    assert "won 1 of 1" in verdict
    assert "stand-ins" in verdict
    pen.answer("Edit")
    assert (pen.mission, pen.problems(), pen.editor.save_controller.status) == (mission, [], "Saved")


def test_a_difficulty_is_picked_and_the_verdict_shows_that_it_was_met(qtbot, monkeypatch):
    def win_all(_, trials, tick):
        return (Played(Outcome(True, "Home."), 9, 0, Counter()) for _ in trials)

    monkeypatch.setattr(surprise, "in_parallel", win_all)
    pen = at_home(qtbot, "deep-rock")
    pen.press("Surprise me")
    QTest.keyClick(pen.dialog.difficulty, Qt.Key.Key_Down)
    assert mission_offered(pen).level == "Surprise 0, easy"
    assert "won 16 of 16" in pen.dialog.verdict.text()


@pytest.mark.parametrize("button", ["Stop", "Close"])
def test_stopping_offers_nothing_and_ends_the_workers(qtbot, monkeypatch, button):
    monkeypatch.setattr(surprise, "AUTOPILOT_GAMES", 10_000)
    pen = at_home(qtbot, "deep-rock")
    pen.press("Surprise me")
    qtbot.waitUntil(
        lambda: bool(multiprocessing.active_children() and pen.dialog.preview.play), timeout=30_000
    )
    assert not button_named(pen.dialog, "Play").isEnabled()
    pen.press(button, pen.dialog)
    qtbot.waitUntil(lambda: not multiprocessing.active_children())


def test_a_game_without_a_map_offers_no_surprise(qtbot):
    with pytest.raises(StopIteration):
        at_home(qtbot, "xcom").press("Surprise me")
