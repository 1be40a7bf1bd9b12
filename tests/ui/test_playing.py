"""Moving, aiming, answering and undoing, as in any game."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from flareboard.games.deep_rock.actions import Move
from flareboard.table.free_hand import MovePiece
from flareboard.ui.dialogs.help.reference import ReferenceDialog
from flareboard.ui.model.marks import Area, Cross
from tests.support import packed, script_dice, stack_deck
from tests.ui.caves import GUNNER, figure, in_the_hall, log_lines, only
from tests.ui.hand import click

CONTROL = Qt.KeyboardModifier.ControlModifier


def activate_with_a_card(hand):
    """End the turn on a card that does nothing but activate the creatures."""
    events = hand.controller.play.box.events
    card = next(i for i, event in events.items() if [type(e).__name__ for e in event.effects] == ["Activate"])
    stack_deck(hand.match, "events", card)
    hand.key(Qt.Key.Key_E)


def test_a_click_a_drag_and_the_arrow_keys_each_move(qtbot):
    hand = in_the_hall(qtbot)
    hand.click_space("B3")
    assert only(hand, "gunner").at == "B3"
    hand.drag("gunner", "B5")
    assert only(hand, "gunner").at == "B5"
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Return):
        hand.key(key)
    assert only(hand, "gunner").at == "B7"


def test_an_illegal_move_is_refused_with_its_reason_and_changes_nothing(qtbot):
    hand = in_the_hall(qtbot)
    hand.click_space("D1")
    hand.click_space("B1")
    before = packed(hand.match)
    hand.click_space("B6")
    assert hand.notice == "B6 is 5 steps away, and out of reach with 1 action."
    hand.drag("gunner", "B8")
    assert "7 steps away" in hand.notice
    assert packed(hand.match) == before
    assert hand.table.board_area.scene.item_of("gunner").pos() == hand.board.board_layout.centres["B1"]


def test_a_dimmed_button_says_why(qtbot):
    hand = in_the_hall(qtbot)
    hand.press("primary")
    assert hand.notice == "No enemy is within 5 and in sight."


def test_a_number_key_arms_a_weapon_and_escape_puts_it_down(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("grunt", 1, 7))
    hand.key(Qt.Key.Key_2)
    assert hand.table.bar.prompt.text() == "Minigun: click a target"
    hand.key(Qt.Key.Key_Escape)
    assert hand.controller.armed is None


def test_undo_past_a_roll_gives_notice_and_the_same_roll(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("spitball-infector", 1, 7))
    rolls = []
    for _ in range(2):
        hand.press("primary")
        hand.click_space("B4")
        rolls.append(hand.table.board_area.dice.faces)
        after = packed(hand.match)
        hand.key(Qt.Key.Key_Z, CONTROL)
        assert "Undone past a roll" in hand.notice
        assert not log_lines(hand)
    assert rolls[0] == rolls[1]
    assert len(rolls[0]) == 3
    click(hand.window.menus.buttons["redo"])
    assert packed(hand.match) == after


def test_undo_past_a_real_roll_does_not_promise_the_same_roll(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("spitball-infector", 1, 7))
    click(hand.window.menus.buttons["real_dice"])
    hand.press("primary")
    hand.click_space("B4")
    hand.key(Qt.Key.Key_1)  # It resists a hit, so one button covers 0 and 1.
    hand.key(Qt.Key.Key_Z, CONTROL)
    assert hand.notice == "Undone past a roll or a reveal."


def test_a_tie_is_shown_on_the_board_and_settled_by_a_click(qtbot):
    hand = in_the_hall(qtbot, figure("gunner", 2, 6), figure("grunt", 2, 10))
    click(hand.window.menus.buttons["auto_ties"])
    activate_with_a_card(hand)
    marks = hand.table.board_area.scene.overlay.marks
    assert [set(mark.spaces) for mark in marks if isinstance(mark, Area)] == [{"B4", "D4"}]
    hand.click_space("D4")
    assert only(hand, "grunt").at == "D4"


def test_the_tie_question_can_switch_itself_off(qtbot):
    hand = in_the_hall(qtbot, figure("gunner", 2, 6), figure("grunt", 2, 10))
    click(hand.window.menus.buttons["auto_ties"])
    activate_with_a_card(hand)
    hand.press("auto-ties")
    assert only(hand, "grunt").at == "B4"
    assert hand.window.menus.buttons["auto_ties"].isChecked()


def test_an_enemy_turn_is_replayed_with_its_reason_and_can_be_skipped(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("patrol-bot", 1, 15), animation="Normal")
    activate_with_a_card(hand)
    sprite, centres = hand.table.board_area.scene.item_of, hand.table.board_area.scene.board_layout.centres
    bot = only(hand, "patrol-bot")
    assert (bot.at, sprite(bot.id).pos()) == ("B5", centres["B8"])
    qtbot.waitUntil(lambda: hand.caption.caption.startswith("Patrol Bot"), timeout=20_000)
    assert hand.caption.caption == "Patrol Bot flies 3 toward the Gunner (nearest, 7 away)"
    hand.key(Qt.Key.Key_Space)
    assert not hand.table.playback.playing
    assert sprite(bot.id).pos() == centres["B5"]


def test_the_panels_keep_step_with_a_replay(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("grunt", 1, 3), figure("grunt", 1, 15), animation="Fast")
    script_dice(hand.match, "bite")
    seen = []

    def read_health():
        seen.append((dict(hand.hotspot("Gunner")[1].card.stats)["Health"], hand.table.playback.playing))

    hand.table.playback.reached.connect(read_health)
    activate_with_a_card(hand)
    qtbot.waitUntil(lambda: not hand.table.playback.playing, timeout=20_000)
    assert list(dict.fromkeys(seen)) == [("5/5", True), ("4/5", True)]


def test_undo_during_a_replay_leaves_the_board_as_the_table_is(qtbot):
    hand = in_the_hall(qtbot, animation="Slow")
    hand.click_space("B4")
    assert hand.table.playback.playing
    hand.key(Qt.Key.Key_Z, CONTROL)
    scene = hand.table.board_area.scene
    assert scene.item_of("gunner").pos() == scene.board_layout.centres["B1"]
    assert not log_lines(hand)


def test_a_log_line_lights_its_place(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("patrol-bot", 1, 15))
    activate_with_a_card(hand)
    log = hand.table.docks.log
    (line,) = log.lines.findItems("Patrol Bot flies", Qt.MatchFlag.MatchStartsWith)
    QTest.mouseMove(log.lines.viewport(), log.lines.visualItemRect(line).center())
    assert list(hand.table.board_area.scene.hover.marks[-1].spaces) == ["B8", "B7", "B6", "B5"]


def test_a_hero_who_walks_under_the_cursor_shows_no_card_until_pointed_at(qtbot):
    hand = in_the_hall(qtbot)
    for key in (Qt.Key.Key_PageDown, Qt.Key.Key_Right, Qt.Key.Key_Return):
        hand.key(key)
    assert (hand.board.spot.piece, hand.board.spot.space) == ("gunner", "B2")
    assert hand.table.board_area.hovered_card.face is None
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Left):
        hand.key(key)
    assert hand.table.board_area.hovered_card.face.title == "Gunner"


def test_a_card_goes_when_its_piece_leaves_the_resting_pointer(qtbot):
    hand = in_the_hall(qtbot, GUNNER, figure("web-spitter", 1, 7))
    hand.point_at("B4")
    assert hand.table.board_area.hovered_card.face.title == "Web Spitter"
    hand.controller.act(MovePiece(only(hand, "web-spitter").id, "B3"))
    assert hand.table.board_area.hovered_card.face is None


def test_a_real_card_needs_only_the_start_of_its_last_word(qtbot):
    hand = in_the_hall(qtbot)
    click(hand.window.menus.buttons["real_cards"])
    hand.key(Qt.Key.Key_E)
    QTest.keyClicks(QApplication.focusWidget(), "mission ev")
    hand.key(Qt.Key.Key_Return)
    assert hand.table.board_area.drawn.face.title == "Mission event"


def test_measuring_names_the_range_and_what_blocks_sight(qtbot):
    hand = in_the_hall(qtbot)
    hand.key(Qt.Key.Key_M)
    hand.click_space("C3")
    hand.point_at("C8")
    assert hand.caption.caption == "C3 to C8: range 5, sight blocked by the rock on C5; 6 by the open cave"
    assert Cross("C5") in hand.caption.marks
    assert not hand.match.can_undo


@pytest.mark.parametrize("quarter_turns", [1, 2, 3])
def test_a_turned_and_zoomed_board_is_still_clicked_where_it_is_drawn(qtbot, quarter_turns):
    hand = in_the_hall(qtbot)
    for _ in range(quarter_turns):
        hand.key(Qt.Key.Key_R, CONTROL)
    at = hand.board.point_of("B3")
    zoom = QWheelEvent(
        QPointF(at),
        QPointF(at),
        QPoint(),
        QPoint(0, 240),
        Qt.MouseButton.NoButton,
        CONTROL,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    before = hand.board.zoom
    QApplication.sendEvent(hand.board.viewport(), zoom)
    assert hand.board.degrees == 90 * quarter_turns
    assert hand.board.zoom > before
    assert (hand.board.point_of("B3") - at).manhattanLength() <= 4
    hand.click_space("B3")
    assert only(hand, "gunner").at == "B3"


def test_the_rules_open_at_the_step_in_hand(qtbot):
    hand = in_the_hall(qtbot)
    hand.press("pickaxe")
    hand.key(Qt.Key.Key_F1)
    assert "Mining" in hand.window.findChild(ReferenceDialog).topics.currentItem().text()


def test_a_fault_in_a_rule_is_reported_and_changes_nothing(qtbot, monkeypatch):
    hand = in_the_hall(qtbot)
    before = packed(hand.match)
    monkeypatch.setattr(Move, "perform", lambda *_: 1 / 0)
    hand.click_space("B2")
    assert "That step was not taken" in hand.table.faults.text
    assert packed(hand.match) == before
