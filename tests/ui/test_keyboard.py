"""Whole turns of every game with no mouse, and what the keyboard shows on the way."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from flareboard.games import GAMES
from flareboard.ui.scene.mark_item import MarkItem
from flareboard.ui.screens.home.setup_form import PickChip
from flareboard.ui.screens.play.tools.free_hand_menu import FreeHandMenu
from tests.endings import finish
from tests.support import start_mission
from tests.ui.hand import Hand, button_named, open_window
from tests.ui.keyboard import SHIFT, Key, Keyboard

MAPS = ("deep-rock", "zombicide")


def keyboard_at(qtbot, game=None):
    return Keyboard(open_window(qtbot, game and start_mission(f"{game}/first-mission")).window)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_round_is_played_from_the_keyboard(qtbot, game):
    keys = keyboard_at(qtbot, game)
    keys.window.setUpdatesEnabled(False)  # Painting would take most of the time.
    player, first = keys.match.setup.game.autopilot(), keys.match.state.round
    while keys.match.state.round <= max(1, first) and not keys.match.state.outcome:
        before = keys.match.store.cursor
        keys.play_out(player, most_decisions=1)
        assert keys.match.store.cursor == before + 1
    assert keys.match.state.round > first


@pytest.mark.parametrize("game", GAMES)
def test_the_keyboard_leads_from_home_to_the_table(qtbot, game):
    keys = keyboard_at(qtbot)
    home = keys.window.centralWidget()
    keys.repeat(Key.Key_Up, home.game_tiles[game].hasFocus)
    keys.key(Key.Key_Return)
    keys.tab_to(home.mission_tiles[0])
    keys.key(Key.Key_Return)
    keys.key(Key.Key_Return)
    assert keys.match.setup.mission_id == f"{game}/first-mission"
    assert keys.board.hasFocus()


def test_a_choice_at_set_up_keeps_the_focus_and_does_not_start_the_game(qtbot):
    keys = keyboard_at(qtbot)
    keys.window.set_up("deep-rock/rival-01")
    QApplication.processEvents()
    chips = keys.window.centralWidget().form.findChildren(PickChip)
    name = next(chip.accessibleName() for chip in chips if chip.isVisible() and not chip.isChecked())
    keys.tab_to(button_named(keys.window, name))
    keys.key(Key.Key_Return)
    assert keys.table is None
    assert QApplication.focusWidget().accessibleName() == name
    assert QApplication.focusWidget().isChecked()


@pytest.mark.parametrize("game", MAPS)
def test_the_cursor_goes_through_the_lit_spaces_and_shows_what_the_pointer_would(qtbot, game):
    keys = keyboard_at(qtbot, game)
    lit = {offer.space for command in keys.controller.commands if command.direct for offer in command.offers}
    seen = {}
    for _ in lit:
        keys.key(Key.Key_Period)
        space = keys.board.spot.space
        assert keys.board.cursor_mark.isVisible()
        assert space in keys.board.accessibleDescription()
        seen[space] = keys.caption
    assert set(seen) == lit - {None}
    for space, caption in seen.items():
        Hand(keys.window).point_at(space)
        assert (keys.caption, keys.board.cursor_mark.isVisible()) == (caption, False)


@pytest.mark.parametrize("game", MAPS)
def test_the_heroes_come_first_among_the_pieces(qtbot, game):
    keys = keyboard_at(qtbot, game)
    play = keys.controller.play
    heroes = {p.id for p in play.state.pieces.values() if p.at and play.kind_of(p).side == "hero"}
    seen = set()
    for _ in heroes:
        keys.key(Key.Key_PageDown)
        seen.add(keys.board.spot.piece)
    assert seen == heroes


def test_free_hand_carries_a_piece_and_opens_its_menu_at_the_cursor(qtbot):
    keys = keyboard_at(qtbot, "zombicide")
    hero = keys.controller.selected
    keys.key(Key.Key_F)
    keys.point_at_piece(hero.id)
    keys.key(Key.Key_Return, SHIFT)
    keys.key(Key.Key_Right)
    keys.key(Key.Key_Return)
    assert (hero.at, keys.match.state.pieces[hero.id].at) == ("A2", "B2")
    keys.key(Key.Key_Return)
    keys.click_hotspot("More…")
    labels = [action.text() for action in keys.window.findChild(FreeHandMenu).actions()]
    assert (labels[0], labels[labels.index("") + 1]) == ("Correct Magnus…", "Free hand on B2")
    keys.window.findChild(FreeHandMenu).close()


def test_a_card_on_a_dashboard_is_lifted_and_put_in_another_slot(qtbot):
    keys = keyboard_at(qtbot, "zombicide")
    keys.click_hotspot("SMG")
    keys.click_hotspot("Magnus's backpack slot 1: empty")
    assert [held.slot for held in keys.controller.selected.cards if "smg" in held.card] == ["pack-1"]


def test_a_panel_is_worked_with_arrows_and_enter(qtbot):
    keys = keyboard_at(qtbot, "zombicide")
    keys.click_hotspot("Cole")
    assert keys.controller.play.kind_of(keys.controller.selected).name == "Cole"
    assert keys.table.board_area.hovered_card.face.title == "Cole"
    assert QApplication.focusWidget().accessibleDescription().startswith("Cole")


@pytest.mark.parametrize("game", GAMES)
def test_every_stop_of_tab_shows_that_it_has_the_focus(qtbot, game):
    keys = keyboard_at(qtbot, game)
    keys.key(Key.Key_Tab)
    stops = 0
    while (widget := QApplication.focusWidget()) is not keys.board:
        with_focus = widget.grab().toImage()
        keys.key(Key.Key_Tab)
        assert widget.grab().toImage() != with_focus, widget
        stops += 1
    assert stops > len(keys.table.bar.buttons)
    assert keys.board.cursor_mark.isVisible()


def test_space_presses_a_button_when_there_is_no_replay_to_skip(qtbot):
    keys = keyboard_at(qtbot, "deep-rock")
    keys.tab_to(keys.table.docks.lesson_panel.next)
    keys.key(Qt.Key.Key_Space)
    assert keys.match.state.lesson == 1


def test_the_cursor_lies_under_the_forecast_tag(qtbot):
    keys = keyboard_at(qtbot, "deep-rock")
    over = [item.zValue() for item in keys.board.items() if isinstance(item, MarkItem) and item.zValue() > 0]
    assert keys.board.cursor_mark.zValue() < min(over)


def test_a_cursor_left_on_a_unit_does_not_keep_its_card_on_show(qtbot):
    keys = keyboard_at(qtbot, "xcom")
    play = keys.controller.play
    keys.repeat(
        Key.Key_PageDown,
        lambda: keys.board.spot.piece in {p.id for p in play.state.pieces.values() if p.kind == "scientist"},
    )
    assert keys.table.board_area.hovered_card.face
    keys.key(Key.Key_E)
    assert keys.table.board_area.hovered_card.face is None


def test_a_cursor_left_on_the_board_says_nothing_over_the_result(qtbot):
    keys = keyboard_at(qtbot, "deep-rock")
    keys.key(Key.Key_Period)
    finish(keys.match, won=True)
    keys.controller.rewound.emit()
    assert keys.table.board_area.end_screen.isVisible()
    assert not keys.table.board_area.caption.isVisible()
