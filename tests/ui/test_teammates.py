"""Handing heroes to the autopilot, and asking it for a move, in the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from flareboard.files.saves import open_saved_match, start_saved_match
from flareboard.games.xcom.aids.autopilot.pilot import XcomAutopilot
from flareboard.table.autopilot import Advice
from flareboard.table.free_hand import TurnLesson
from flareboard.table.luck import Luck
from flareboard.table.teammates import suggestion
from flareboard.tools.simulate import MOST_DECISIONS, decide
from flareboard.tools.targets import mission_setup
from flareboard.ui.games.xcom.timer import PromptTimer
from flareboard.ui.games.xcom.view import XcomView
from flareboard.ui.screens.play import teammates
from tests.support import copy_of, packed, start_mission
from tests.teammates import hand_over_all_but, heroes_of, let_teammates_play
from tests.ui.desktop import menu_named
from tests.ui.hand import button_named, click, open_window

GAMES = ["deep-rock", "zombicide", "dark-sector", "xcom"]
CTRL = Qt.KeyboardModifier.ControlModifier
LONG_ENOUGH_TO_MOVE = 80  # Milliseconds
PATIENCE = 120_000
MOVES_WATCHED = 15


@pytest.fixture(autouse=True)
def _little_time_to_read(monkeypatch):
    """With less, Windows would play the whole game within one call of processEvents."""
    monkeypatch.setattr(teammates, "READING_MILLISECONDS", 50)


def table_of(qtbot, mission, wanted=None, animation="Off", **settings):
    return open_window(qtbot, start_mission(mission, wanted, **settings), animation)


def until_decisions(qtbot, hand, count):
    qtbot.waitUntil(lambda: hand.match.store.cursor >= count, timeout=PATIENCE)


def stands_still(hand):
    before = packed(hand.match)
    QTest.qWait(LONG_ENOUGH_TO_MOVE)
    return packed(hand.match) == before


def log_of(hand):
    lines = hand.table.docks.log.lines
    return [lines.item(row).text() for row in range(lines.count())]


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_team_is_taken_back_and_handed_over_again_to_the_end(qtbot, game):
    match = start_mission(f"{game}/first-mission")
    hand_over_all_but(match)
    let_teammates_play(match, most=MOST_DECISIONS)
    assert match.state.outcome
    match.go_to(resumed := match.store.cursor - MOVES_WATCHED)
    hand = open_window(qtbot, match)
    hand.key("a")
    until_decisions(qtbot, hand, resumed + 3)
    hand.key(Qt.Key.Key_T, CTRL)
    assert hand.match.state.teammates == [] and stands_still(hand)
    assert not hand.table.teammate_strip.isVisible()
    hand.play_out(hand.match.setup.game.autopilot(), most_decisions=1)
    hand.key(Qt.Key.Key_T, CTRL)
    hand.window.setUpdatesEnabled(False)  # Painting every position would double the time.
    qtbot.waitUntil(lambda: hand.match.state.outcome is not None, timeout=PATIENCE)
    assert hand.table.board_area.end_screen.isVisible() and not hand.table.teammate_strip.isVisible()


@pytest.mark.parametrize("game", GAMES)
def test_each_dashboard_has_a_switch_that_hands_over_and_takes_back(qtbot, monkeypatch, game):
    monkeypatch.setattr(teammates, "READING_MILLISECONDS", PATIENCE)
    hand = table_of(qtbot, f"{game}/first-mission")
    for hero in heroes_of(hand.match):
        name = hand.controller.play.name_of(hand.match.state.pieces[hero])
        hand.click_hotspot(f"Hand over {name}")
        assert hand.match.state.teammates == [hero]
        hand.click_hotspot(f"Take back {name}")
        assert hand.match.state.teammates == []


def test_the_play_menu_lists_the_heroes(qtbot):
    hand = table_of(qtbot, "deep-rock/rival-01", {"team": ["scout"]})
    menu = menu_named(hand.window, "Hand over to the autopilot")
    menu.aboutToShow.emit()
    assert [action.text() for action in menu.actions()] == ["Scout", "Bosco"]
    menu.actions()[1].trigger()
    menu.aboutToShow.emit()
    assert [action.isChecked() for action in menu.actions()] == [False, True]


def test_a_move_is_announced_and_then_logged_with_its_reason(qtbot, monkeypatch):
    monkeypatch.setattr(teammates, "READING_MILLISECONDS", PATIENCE)
    hand = table_of(qtbot, "deep-rock/rival-02")
    advice, strip = suggestion(hand.match), hand.table.teammate_strip
    hand.click_hotspot("Hand over Gunner")
    assert (strip.what.text(), strip.why.text()) == (f"Gunner: {advice.what}", advice.reason)
    assert strip.isVisible() and not hand.table.bar.buttons
    click(button_named(strip, "Pause (A)"))
    click(button_named(strip, "Play on (A)"))
    assert f"Gunner: {advice.what} {advice.reason}" in log_of(hand)
    hand.key("a")
    click(button_named(strip, "Undo one move"))
    click(button_named(strip, "Take back"))
    assert (hand.match.state.turn.actions, hand.match.state.teammates) == (3, [])
    assert hand.table.bar.buttons and not strip.isVisible()


def test_undo_goes_back_to_the_players_own_decision_and_stays_there(qtbot):
    hand = table_of(qtbot, "deep-rock/rival-02", auto_ties=True)
    hand.click_hotspot("Hand over Driller")
    assert stands_still(hand)
    before = packed(hand.match)
    hand.key("e")
    until_decisions(qtbot, hand, 5)
    hand.key(Qt.Key.Key_Z, CTRL)
    assert packed(hand.match) == before and stands_still(hand)
    hand.key("e")
    until_decisions(qtbot, hand, 5)


def test_a_hero_is_taken_back_and_the_game_left_in_the_middle_of_a_replay(qtbot):
    hand = table_of(qtbot, "deep-rock/rival-02", animation="Slow")
    match = hand.match
    hand.click_hotspot("Hand over Gunner")
    qtbot.waitUntil(lambda: match.store.cursor == 2 and hand.table.playback.playing, timeout=PATIENCE)
    click(button_named(hand.table.teammate_strip, "Take back"))
    assert (match.store.cursor, match.state.teammates) == (3, [])
    hand.click_hotspot("Hand over Gunner")
    until_decisions(qtbot, hand, 5)
    hand.key(Qt.Key.Key_N, CTRL)
    cursor = match.store.cursor
    QTest.qWait(LONG_ENOUGH_TO_MOVE)
    assert hand.table is None and match.store.cursor == cursor


@pytest.mark.parametrize("key", ["f", "d", "t", "a"], ids=["free hand", "a dialog", "the timeline", "pause"])
def test_teammates_wait_for(qtbot, key):
    hand = table_of(qtbot, "xcom/suppression")
    match = hand.match
    hand.key(Qt.Key.Key_T, CTRL)
    hand.key(key)
    QTest.qWait(LONG_ENOUGH_TO_MOVE)
    cursor = match.store.cursor
    QTest.qWait(LONG_ENOUGH_TO_MOVE)
    assert match.store.cursor == cursor
    hand.key(Qt.Key.Key_Escape if key == "d" else key)
    if key == "t":
        hand.key("a")
    until_decisions(qtbot, hand, cursor + 2)


def test_a_reopened_game_has_the_same_teammates_and_waits(qtbot):
    hand = open_window(qtbot, start_saved_match(mission_setup("xcom/suppression"), Luck(0)))
    path = hand.table.save_path
    hand.key(Qt.Key.Key_T, CTRL)
    until_decisions(qtbot, hand, 3)
    hand.key(Qt.Key.Key_N, CTRL)
    hand.window.play(open_saved_match(path))
    assert len(hand.match.state.teammates) == 4 and stands_still(hand)
    cursor = hand.match.store.cursor
    click(button_named(hand.table.teammate_strip, "Play on (A)"))
    until_decisions(qtbot, hand, cursor + 2)


def breaking(self, play):
    raise ZeroDivisionError


def circling(self, play):
    yield Advice(TurnLesson(0), "Read on", "It is a good read.")


def cheating(self, play):
    yield Advice("no such answer", "Cheat", "Nobody is looking.")


@pytest.mark.parametrize("fault", [breaking, circling, cheating])
def test_an_autopilot_that_fails_stops_with_a_message_and_the_player_plays_on(qtbot, monkeypatch, fault):
    hand = table_of(qtbot, "xcom/suppression")
    monkeypatch.setattr(XcomAutopilot, "advise_actions", fault)
    hand.key(Qt.Key.Key_T, CTRL)
    qtbot.waitUntil(hand.table.faults.isVisible)
    assert "The autopilot is stuck" in hand.table.faults.text and stands_still(hand)
    hand.key("e")
    assert hand.match.state.prompt.kind == "budget"
    monkeypatch.undo()
    cursor = hand.match.store.cursor
    hand.key("a")
    assert hand.match.store.cursor > cursor


def test_the_player_may_open_a_zombicide_round_ahead_of_a_teammate(qtbot):
    hand = table_of(qtbot, "zombicide/first-mission")
    hand.click_hotspot("Hand over Magnus")
    assert stands_still(hand) and "To go first" in hand.table.teammate_strip.why.text()
    hand.click_hotspot("Cole")
    assert hand.match.state.turn.survivor == "cole" and stands_still(hand)


def test_xcoms_clock_runs_only_on_the_players_own_prompts_and_no_teammate_unpauses_it(qtbot, monkeypatch):
    seconds = [0.0]
    monkeypatch.setattr(XcomView, "clock", staticmethod(lambda: seconds[0]))
    monkeypatch.setattr(teammates, "READING_MILLISECONDS", PATIENCE)
    hand = table_of(qtbot, "xcom/suppression", {"clock": ["timed"]})
    timer = hand.controller.findChild(PromptTimer)
    allowed = timer.left_ms
    for switch, spent in (("Hand over", 0), ("Take back", 5000)):
        hand.click_hotspot(f"{switch} Chief Scientist")
        seconds[0] += 5
        timer.poll()
        assert allowed - timer.left_ms == spent
    hand.click_hotspot("Hand over Chief Scientist")
    hand.key("p")
    cursor = hand.match.store.cursor
    hand.key("a")
    hand.key("a")
    assert (hand.match.store.cursor, timer.mode) == (cursor + 1, "paused")


def test_with_the_official_app_the_player_is_told_what_stays_theirs(qtbot):
    hand = table_of(qtbot, "xcom/suppression", {"director": ["official-app"]})
    hand.click_hotspot("Hand over Commander")
    assert "cannot hear the official app" in hand.notice and stands_still(hand)


# Suggest a move


@pytest.mark.parametrize("asked", [False, True], ids=["an action", "an answer"])
@pytest.mark.parametrize("game", GAMES)
def test_a_suggestion_is_shown_with_its_reason_and_taken_with_one_key(qtbot, game, asked):
    mission = f"{game}/{'crossover-01' if game == 'zombicide' else 'first-mission'}"
    match = start_mission(mission)
    pilot = match.setup.game.autopilot()
    while asked and not match.question:
        decide(match, pilot)
    twin, advice = copy_of(match), suggestion(match)
    hand = open_window(qtbot, match)
    hand.key("g")
    assert (hand.table.bar.prompt.text(), hand.table.bar.detail.text()) == (
        f"Suggested: {advice.what}",
        advice.reason,
    )
    assert packed(match) == packed(twin)
    hand.key("e")
    decide(twin, pilot)
    assert packed(match) == packed(twin) and not hand.table.bar.detail.isVisible()


def test_a_suggestion_is_taken_on_the_board_or_waved_away(qtbot):
    hand = table_of(qtbot, "deep-rock/rival-02")
    target = suggestion(hand.match).spaces[-1]
    hand.key("g")
    hand.key(Qt.Key.Key_Escape)
    assert hand.match.store.cursor == 0 and not hand.table.bar.detail.isVisible()
    click(hand.window.menus.buttons["suggest"])
    assert target in hand.table.tool_manager.tool.overlay()[-2].spaces
    hand.click_space(target)
    assert hand.match.state.pieces["gunner"].at == target
