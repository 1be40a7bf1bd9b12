"""One click to move or attack, looking without acting, panning, and the panels."""

import msgspec
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from flareboard.table.components import Amendment
from flareboard.tools.box_editing import Key
from flareboard.ui.screens.play.panels.dock_provider import DECKS
from tests.games.deep_rock.tables import table
from tests.support import copy_of, packed, script_dice, start_mission
from tests.ui.caves import lit
from tests.ui.hand import button_named, click, open_window

MIDDLE, SHIFT = Qt.MouseButton.MiddleButton, Qt.KeyboardModifier.ShiftModifier


def test_one_click_moves_for_two_actions_and_one_more_shoots(qtbot):
    cave = table("G . . . . . . g")
    hand = open_window(qtbot, cave.match)
    assert [lit(hand, f"Move: {cost}") for cost in ("1 action", "2 actions")] == [
        {"A2", "A3", "A4"},
        {"A5", "A6", "A7"},
    ]
    hand.point_at("A5")
    assert hand.caption.caption == "Move to A5: 4 spaces · 2 actions"
    hand.click_space("A5")
    hand.point_at("A8")
    assert hand.caption.caption.endswith("hits Grunt · 1 action, 1 ammo")
    assert "Shift+click" in hand.caption.notes[-1].text
    script_dice(cave.match, *["1"] * 3)
    hand.click_space("A8")
    assert (cave["grunt"], cave.state.turn.actions, cave.match.store.cursor) == (None, 0, 2)


def test_a_click_spares_a_friend_and_the_ammo_where_it_can(qtbot):
    hand = open_window(qtbot, table("E g").match)
    hand.point_at("A2")
    assert hand.caption.caption.startswith("Pickaxe: hit the Grunt")


def with_a_changed_grunt(**changes):
    cave = table("G . . g")
    card = msgspec.to_builtins(cave.play.box.creatures["grunt"]) | changes
    cave.state.amendments.append(Amendment("creatures", "grunt", card))
    return copy_of(cave.match)


def test_a_click_fires_nothing_at_an_enemy_that_no_weapon_in_reach_can_hurt(qtbot):
    hand = open_window(qtbot, with_a_changed_grunt(resists=["bullet", "armor-piercing"] * 9))
    before = packed(hand.match)
    hand.point_at("A4")
    assert hand.caption.warning.startswith("No weapon that reaches it can hurt it.")
    hand.click_space("A4")
    assert (packed(hand.match), hand.controller.selected.kind) == (before, "grunt")


def test_a_creature_with_no_picture_is_shown_as_an_enemy(qtbot):
    controller = open_window(qtbot, with_a_changed_grunt(art="never-drawn")).controller
    assert controller.game_art.of_kind("grunt", controller.play.box.creatures["grunt"]) == "icons/skull"
    added = controller.play.box.amended(
        [Key("creatures", "my-leech").amendment(controller.play.box.creatures["grunt"])]
    )
    assert controller.game_art.of_option("my-leech", added) == "icons/skull"
    assert controller.view.piece_card(controller.play, controller.play.first("grunt")).art == "icons/skull"


def test_shift_and_a_key_inspect_an_enemy_that_a_click_would_attack_in_both_games(qtbot):
    for match, kind in ((table("G . g").match, "grunt"), (with_a_worker_in_reach(), "worker")):
        hand, before = open_window(qtbot, match), packed(match)
        enemy = match.state.pieces_of(kind)[0]
        hand.inspect(enemy.id)
        assert hand.controller.selected == enemy
        hand.key(Qt.Key.Key_Escape)
        assert hand.controller.selected != enemy
        hand.key(Qt.Key.Key_I)
        assert (hand.controller.selected, packed(match)) == (enemy, before)
        hand.key(Qt.Key.Key_Escape)
        hand.click_piece(enemy.id)
        assert match.store.cursor == 1
        hand.window.close()


def with_a_worker_in_reach():
    match = start_mission("zombicide/first-mission")
    match.view.place("worker", match.state.pieces[match.state.team[0]].at)
    return match


def test_the_middle_button_pans_even_from_a_piece_and_shift_scrolls_sideways(qtbot):
    hand = open_window(qtbot, table("G . . g").match)
    viewport, start = hand.board.viewport(), hand.board.point_of("A1")
    QTest.mousePress(viewport, MIDDLE, pos=start)
    QTest.mouseMove(viewport, start + QPoint(40, 30))
    QTest.mouseRelease(viewport, MIDDLE, pos=start + QPoint(40, 30))
    QTest.mouseMove(viewport, start)
    assert hand.board.point_of("A1") == start + QPoint(40, 30)
    how = Qt.MouseButton.NoButton, SHIFT, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(viewport, QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, -120), *how))
    assert (hand.board.point_of("A1"), hand.match.store.cursor) == (start + QPoint(-20, 30), 0)


def test_a_drag_from_an_empty_space_pans_only_a_zoomed_board(qtbot):
    hand = open_window(qtbot, table("G . . g").match)
    for is_zoomed in (False, True):
        start, left = hand.board.point_of("A2"), Qt.MouseButton.LeftButton
        QTest.mousePress(hand.board.viewport(), left, pos=start)
        QTest.mouseMove(hand.board.viewport(), start + QPoint(40, 30))
        QTest.mouseRelease(hand.board.viewport(), left, pos=start + QPoint(40, 30))
        assert hand.board.point_of("A2") == start + QPoint(40, 30) * is_zoomed
        hand.board.zoom_by(1.1)


def test_panels_close_come_back_and_keep_their_share_of_the_window(qtbot):
    def reopened(size):
        hand.window.go_home()
        hand.window.resize(*size)
        hand.window.play(table("G .").match)
        qtbot.wait(10)
        return hand.table.docks

    hand = open_window(qtbot, table("G .").match)
    docks = hand.table.docks
    usual = docks.docks[DECKS].width()
    assert not docks.closed_tabs.isVisible()
    click(button_named(docks, "Close Decks"))
    assert not docks.docks[DECKS].isVisible()
    docks = reopened((1920, 1080))
    click(button_named(docks, "Show Decks"))
    assert (docks.docks[DECKS].isVisible(), docks.closed_tabs.isVisible()) == (True, False)
    assert docks.docks[DECKS].width() == round(usual * 1.4)
    assert reopened((1920, 1080)).docks[DECKS].width() == round(usual * 1.4)
    hand.window.resize(1366, 768)
    qtbot.waitUntil(lambda: hand.table.docks.docks[DECKS].width() == usual)
    hand.window.hide()  # A launch opens its game before the window is shown.
    docks = reopened((1920, 1080))
    hand.window.show()
    qtbot.waitUntil(lambda: docks.docks[DECKS].width() == round(usual * 1.4))
    hand.window.resize(1366, 768)
    qtbot.waitUntil(lambda: hand.table.docks.docks[DECKS].width() == usual)
