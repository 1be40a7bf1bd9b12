"""The end screen's story, and the records on the home and set-up screens."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from flareboard.files.home import records_file
from flareboard.games import GAMES
from flareboard.table.free_hand import PlacePiece, SetHealth
from flareboard.ui.screens.play.timeline.game_summary import GameSummary
from tests.endings import finish, saved_game
from tests.teammates import hand_over_all_but, let_teammates_play
from tests.ui.hand import button_named, click, open_window

MISSION = "dark-sector/standard"
WON_IN_34_STEPS = Path(__file__).parents[2] / "samples" / "finished-format-1.flareboard"
FIRST_GAUGES = {
    "deep-rock": "Team health",
    "zombicide": "Team Armor",
    "dark-sector": "Crew HP",
    "xcom": "Base damage",
}


def recap_of(qtbot, hand):
    recap = hand.table.board_area.end_screen.findChild(GameSummary)
    qtbot.waitUntil(lambda: recap.reader.story.is_read)
    return recap


def card_of(hand, mission_id):
    home = hand.window.centralWidget()
    click(home.game_tiles[mission_id.partition("/")[0]])
    home.finish_previews()
    return next(tile for tile in home.mission_tiles if tile.entry.id == mission_id)


def words_on(hand):
    return " ".join(label.text() for label in hand.window.findChildren(QLabel) if label.isVisible())


@pytest.mark.parametrize("game", GAMES)
def test_each_game_charts_its_own_story_and_the_board_can_still_be_seen(qtbot, game):
    hand = open_window(qtbot, finish(saved_game(f"{game}/first-mission"), won=False))
    recap, ending = recap_of(qtbot, hand), hand.table.board_area.end_screen
    assert f"{FIRST_GAUGES[game]}: lowest" in recap.chart.accessibleName()
    assert recap.scorecard.scorecard.headings[0] in recap.scorecard.accessibleName()
    assert hand.table.board_area.rect().contains(ending.geometry())
    click(button_named(ending, "See the board"))
    assert not ending.isVisible()
    hand.press("result")
    click(button_named(ending, "Timeline"))
    assert (ending.isVisible(), hand.match.store.cursor) == (False, 0)
    hand.key(Qt.Key.Key_Escape)
    assert ending.isVisible()


def test_a_key_moment_on_the_chart_opens_the_timeline_there(qtbot):
    match = saved_game("deep-rock/rival-01")
    for health in (3, 0, 1):
        match.act(SetHealth("gunner", health))
    hand = open_window(qtbot, finish(match, won=True))
    assert "Team health: lowest 5, highest 10, ended at 6" in recap_of(qtbot, hand).chart.accessibleName()
    hand.click_hotspot("Gunner falls unconscious")
    assert (hand.controller.in_timeline, hand.match.store.cursor) == (True, 2)


def test_the_final_board_can_be_pointed_at_once_the_last_survivor_has_left_it(qtbot):
    match = saved_game("zombicide/crossover-01")
    zone = match.state.pieces[match.state.turn.survivor].at
    match.act(PlacePiece("worker", zone))
    match.state.pieces[match.state.turn.survivor].at = None
    hand = open_window(qtbot, finish(match, won=True))
    click(button_named(hand.table.board_area.end_screen, "See the board"))
    hand.point_at(zone)
    assert zone in hand.caption.caption


def test_the_card_and_the_set_up_screen_show_the_record(qtbot):
    finish(saved_game(MISSION, 1), won=False, in_round=9)
    hand = open_window(qtbot, finish(saved_game(MISSION, 2), won=True, in_round=14, score=31))
    click(button_named(hand.table.board_area.end_screen, "Home"))
    assert card_of(hand, "dark-sector/first-mission").record_line == ""
    assert "Won 1 of 2 · best: score 31" in card_of(hand, MISSION).accessibleDescription()
    click(card_of(hand, MISSION))
    assert "2 times, and won 1. Best: won in chapter 14 with a score of 31." in words_on(hand)


def test_the_autopilots_part_is_told_on_the_end_screen_and_in_the_record(qtbot):
    match = saved_game(MISSION)
    hand_over_all_but(match)
    let_teammates_play(match, most=3)
    hand = open_window(qtbot, finish(match, won=True))
    assert "60% played by the autopilot" in recap_of(qtbot, hand).tally.text()
    click(button_named(hand.table.board_area.end_screen, "Home"))
    assert card_of(hand, MISSION).record_line == "Won 1 of 1, 1 with autopilot"
    click(card_of(hand, MISSION))
    assert "won in chapter 1 (the autopilot made 60% of the decisions)." in words_on(hand)


def test_a_game_finished_before_there_were_stories_has_its_story_timeline_and_record(qtbot, tmp_path):
    hand = open_window(qtbot)
    hand.window.open_file(Path(shutil.copy(WON_IN_34_STEPS, tmp_path)))
    assert list(recap_of(qtbot, hand).reader.story.round_starts) == [1, 2, 3, 4, 5]
    click(button_named(hand.table.board_area.end_screen, "Timeline"))
    assert (hand.match.store.cursor, hand.table.timeline.shown.scrubber.maximum()) == (0, 34)
    hand.window.go_home()
    assert card_of(hand, "dark-sector/first-mission").record_line.startswith("Won 1 of 1 · best")


def test_undoing_past_the_end_takes_the_result_off_the_card(qtbot):
    match = finish(saved_game(MISSION), won=False, in_round=9)
    hand = open_window(qtbot)
    assert card_of(hand, MISSION).record_line == "Won 0 of 1 · best: chapter 9"
    hand.window.open_file(match.store.path)
    hand.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert not hand.table.board_area.end_screen.isVisible()
    hand.window.go_home()
    assert card_of(hand, MISSION).record_line == ""


def test_damaged_records_are_rebuilt_and_the_player_is_told(qtbot):
    finish(saved_game(MISSION), won=True, score=5)
    records_file().write_bytes(b"\0scribble")
    hand = open_window(qtbot)
    assert card_of(hand, MISSION).record_line == "Won 1 of 1 · best: score 5"
    assert "Your records were damaged" in words_on(hand)


def test_the_easier_invasion_is_listed_first(qtbot):
    hand = open_window(qtbot)
    card_of(hand, "xcom/suppression")
    levels = [tile.entry.level for tile in hand.window.centralWidget().mission_tiles]
    assert levels == ["Guided game", "Standard", "Hardest"]
