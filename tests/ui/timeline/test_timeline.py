"""Looking back over a game, in the window."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from flareboard.files.saves import list_saves, open_saved_match
from flareboard.games import GAMES
from flareboard.table.free_hand import SetHealth
from flareboard.table.past import ONLY_LOOKING
from flareboard.ui.dialogs.saved_games import SavesDialog
from flareboard.ui.games.xcom.timer import PromptTimer
from flareboard.ui.games.xcom.view import XcomView
from flareboard.ui.screens.play.timeline import replay
from tests.endings import finish, saved_game
from tests.support import packed, start_mission, take_first_options
from tests.ui.caves import in_the_hall
from tests.ui.hand import LEFT, button_named, click, open_window

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def look_back(hand):
    hand.key(Key.Key_T)
    timeline = hand.table.timeline.shown
    while not timeline.story.is_read:
        QApplication.processEvents()
    return timeline


def click_step(timeline, step, height=44):
    scrubber = timeline.scrubber
    QTest.mouseClick(scrubber, LEFT, pos=QPoint(round(scrubber.axis.x_of(step)), height))
    QApplication.processEvents()


def last_logged(hand):
    lines = hand.table.docks.log.lines
    return lines.item(lines.count() - 1).data(Qt.ItemDataRole.UserRole)


def drawn_at(hand, piece):
    return hand.table.board_area.scene.item_of(piece).sprite.space


def after_a_walk(qtbot):
    hand = in_the_hall(qtbot)
    for space in ("B3", "B5"):
        hand.click_space(space)
    return hand


@pytest.mark.parametrize("game", GAMES)
def test_every_step_is_shown_and_looking_changes_nothing(qtbot, game):
    match = saved_game(f"{game}/first-mission", decisions=6)
    hand = open_window(qtbot, match)
    before, on_disk, last = packed(match), match.store.path.read_bytes(), match.store.cursor
    look_back(hand)
    hand.key(Key.Key_Home)
    log = []
    for step in range(last + 1):
        log += match.store.events(step)
        assert hand.controller.play.state == match.engine.unpack(match.store.read(step).snapshot).state
        assert not log or last_logged(hand) == log[-1]
        hand.key(Key.Key_Right)
    hand.key(Key.Key_Left)
    hand.key(Key.Key_Escape)
    assert hand.table.bar.isVisible()
    assert hand.match is match
    assert (packed(match), match.store.path.read_bytes()) == (before, on_disk)


def test_the_board_follows_the_scrubber_and_cannot_be_played_on(qtbot):
    hand = after_a_walk(qtbot)
    timeline, before = look_back(hand), packed(hand.controller.present)
    click_step(timeline, 1)
    assert drawn_at(hand, "gunner") == "B3"
    hand.click_space("B4")
    for key in (Key.Key_E, Key.Key_1, Key.Key_F):
        hand.key(key)
    hand.key(Key.Key_Z, Modifier.ControlModifier)
    assert not hand.controller.act(SetHealth("gunner", 1))
    assert hand.notice == ONLY_LOOKING
    click(button_named(timeline, "Close"))
    assert (drawn_at(hand, "gunner"), packed(hand.match)) == ("B5", before)


def test_what_was_undone_stays_hidden_and_can_still_be_redone(qtbot):
    hand = after_a_walk(qtbot)
    hand.key(Key.Key_Z, Modifier.ControlModifier)
    timeline = look_back(hand)
    hand.key(Key.Key_End)
    hand.key(Key.Key_Right)
    assert (timeline.scrubber.maximum(), drawn_at(hand, "gunner")) == (1, "B3")
    hand.key(Key.Key_T)
    hand.key(Key.Key_Y, Modifier.ControlModifier)
    assert drawn_at(hand, "gunner") == "B5"


def test_keys_and_clicks_go_to_rounds_and_key_moments(qtbot):
    match = start_mission("deep-rock/rival-01")
    for health in (4, 0, 2, 3):
        match.act(SetHealth("gunner", health))
    hand = open_window(qtbot, finish(match, won=True, in_round=2))
    timeline = look_back(hand)
    hand.key(Key.Key_Left, Modifier.ShiftModifier)
    assert (timeline.scrubber.value(), timeline.scrubber.accessibleDescription()) == (
        2,
        "Gunner falls unconscious",
    )
    hand.key(Key.Key_Left, Modifier.ControlModifier)
    assert timeline.scrubber.value() == 0
    hand.key(Key.Key_Right, Modifier.ControlModifier)
    assert hand.match.state.round == 2
    click_step(timeline, 2, height=30)
    assert hand.match.state.pieces["gunner"].health == 0


@pytest.mark.parametrize(("animation", "animated"), [("Off", False), ("Fast", True)])
def test_a_replay_plays_every_step_in_turn_and_stops_at_the_end(qtbot, monkeypatch, animation, animated):
    monkeypatch.setattr(replay, "_REST_UNANIMATED", 100)
    hand = open_window(qtbot, after_a_walk(qtbot).match, animation)
    timeline, seen, moving = look_back(hand), [], []
    hand.controller.changed.connect(lambda: seen.append(drawn_at(hand, "gunner")))
    timeline.replay.changed.connect(lambda: moving.append(hand.table.playback.playing))
    hand.key(Key.Key_Up)
    assert timeline.replay.speed == 2
    hand.key(Key.Key_Space)
    assert button_named(timeline, "Pause")
    qtbot.waitUntil(lambda: not timeline.replay.playing)
    assert seen[1:] == ["B3", "B5"]
    assert any(moving) == animated


def test_a_survivor_of_the_past_is_selected_without_being_given_the_turn(qtbot):
    hand = open_window(qtbot, saved_game("zombicide/crossover-01"))
    look_back(hand)
    waiting = hand.match.state.team[-1]
    hand.click_piece(waiting)
    assert (hand.controller.selected.id, hand.notice) == (waiting, "")


def test_pausing_holds_the_step_and_my_box_comes_back_to_the_game_in_play(qtbot):
    hand = after_a_walk(qtbot)
    timeline = look_back(hand)
    click(button_named(timeline, "Play"))
    click(button_named(timeline, "Pause"))
    assert (timeline.replay.playing, timeline.scrubber.value()) == (False, 0)
    hand.key(Key.Key_B, Modifier.ControlModifier)
    assert not hand.controller.in_timeline


def test_continuing_from_a_step_starts_a_game_with_its_own_save(qtbot):
    match = saved_game("dark-sector/standard", decisions=6)
    hand = open_window(qtbot, match)
    timeline = look_back(hand)
    click_step(timeline, 3)
    there = hand.match.snapshot
    click(button_named(timeline, "Continue from here"))
    assert not hand.controller.in_timeline
    assert hand.match.state == there.state
    assert hand.match.snapshot.luck.seed != there.luck.seed
    assert "new game" in hand.notice
    assert {save.path for save in list_saves()} == {match.store.path, hand.table.save_path}
    assert packed(open_saved_match(match.store.path)) == packed(match)


def test_the_saved_games_list_opens_a_timeline(qtbot):
    saved_game("dark-sector/standard", decisions=4)
    hand = open_window(qtbot)
    click(button_named(hand.window, "Saved games"))
    click(button_named(hand.window.findChild(SavesDialog), "Timeline"))
    assert hand.table.timeline.shown.scrubber.maximum() == 4


def test_the_clock_does_not_run_meanwhile(qtbot, monkeypatch):
    now = [0]
    monkeypatch.setattr(XcomView, "clock", staticmethod(lambda: now[0]))
    match = start_mission("xcom/suppression", {"clock": ["timed"], "level": ["normal"]})
    take_first_options(match)
    hand = open_window(qtbot, match)
    timer = hand.controller.findChild(PromptTimer)
    hand.key(Key.Key_P)
    now[0] += 2
    look_back(hand)
    hand.key(Key.Key_P)
    now[0] += 500
    timer.poll()
    hand.key(Key.Key_Escape)
    timer.poll()
    assert match.state.prompt.elapsed_ms == 2000


def test_a_damaged_step_is_named_and_the_rest_can_be_seen(qtbot):
    match = saved_game("dark-sector/standard", decisions=6)
    hand = open_window(qtbot, match)
    decisions = match.store.game.decisions
    decisions[0] = decisions[0]._replace(snapshot=b"scribble")
    timeline = look_back(hand)
    hand.key(Key.Key_Home)
    assert "damaged" in hand.notice
    assert timeline.scrubber.value() == 6
    hand.key(Key.Key_Left)
    assert hand.match.store.cursor == 5
