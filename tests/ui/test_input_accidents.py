"""A double-click or a held key acts once, the wheel only scrolls, and no click is lost."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QHelpEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QTabBar, QToolTip

from flareboard.games.zombicide.actions.searching import Search
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox, Slider, SpinBox
from flareboard.ui.screens.play.panels.piece_dialog import PieceDialog
from tests.games.dark_sector.table import Table
from tests.games.deep_rock.tables import table as cave_of
from tests.support import start_mission
from tests.ui import pointing
from tests.ui.desktop import choose, close_dialogs, dialogs, settle, show_alone
from tests.ui.hand import button_named, open_window


def at_table(qtbot, match, animation="Off"):
    hand = open_window(qtbot, match, animation)
    settle()
    return hand


def in_bar(hand, choice_id):
    return next(button for button in hand.table.bar.buttons if button.choice.id == choice_id)


def played_until(match, is_there):
    player = match.setup.game.autopilot()
    for _ in range(200):
        if is_there(match):
            return match
        question = match.question
        match.answer(player.answer(match.view, question)) if question else match.act(player.act(match.view))
    pytest.fail("The game never came to it")


def decisions_made(hand, do):
    before = hand.match.store.cursor
    do()
    return hand.match.store.cursor - before


@pytest.fixture
def survivors(qtbot):
    return at_table(qtbot, start_mission("zombicide/first-mission", auto_ties=True))


# Double-clicks


@pytest.mark.parametrize(("times", "gap", "turns"), [(2, 100, 1), (3, 100, 1), (2, 350, 1), (2, 600, 2)])
def test_quick_clicks_on_end_turn_end_one_turn(survivors, times, gap, turns):
    end_turn = in_bar(survivors, "end-turn")
    assert decisions_made(survivors, lambda: pointing.clicks(end_turn, times, gap=gap)) == turns


def test_a_double_click_on_start_mission_does_not_end_the_first_turn(qtbot):
    hand = open_window(qtbot)
    hand.window.set_up("zombicide/first-mission")
    settle()
    start = button_named(hand.window, "Start mission")
    place = pointing.place_of(start, QPoint(start.width() - 30, 10))
    pointing.click_at(place)
    assert hand.window.childAt(hand.window.mapFromGlobal(place)) is in_bar(hand, "end-turn")
    assert decisions_made(hand, lambda: pointing.click_at(place, after=100)) == 0


def test_a_double_click_on_an_enemy_attacks_once(qtbot):
    cave = cave_of(". . . . .\n E s . . .\n. . . . e")
    hand = at_table(qtbot, cave.match)
    hand.press(next(each.id for each in hand.controller.commands if each.offers and each.tone == "attack"))
    clicked = []
    hand.board.clicked.connect(clicked.append)
    pointing.clicks(hand.board.viewport(), 2, hand.board.point_of(cave["slasher"].at))
    assert len(clicked) == 1


@pytest.mark.parametrize("game", ["dark-sector", "xcom"])
def test_a_double_click_on_a_painted_table_is_one_click(qtbot, game):
    hand, clicked = at_table(qtbot, start_mission(f"{game}/first-mission")), []
    hand.board.clicked.connect(clicked.append)
    pointing.clicks(hand.board.viewport(), 2)
    assert len(clicked) == 1


def test_the_second_click_on_a_dialog_that_closes_misses_the_table(survivors):
    choose(survivors.window, "Look through the decks…")
    (dialog,) = dialogs()
    close, end_turn = button_named(dialog, "Close"), in_bar(survivors, "end-turn")
    dialog.move(dialog.pos() + pointing.place_of(end_turn) - pointing.place_of(close))
    settle()
    pointing.click_at(place := pointing.place_of(close))
    assert not dialogs()
    table = survivors.window.windowHandle()
    assert decisions_made(survivors, lambda: pointing.click_at(place, 100, table)) == 0
    assert decisions_made(survivors, lambda: pointing.click_at(place, window=table)) == 1


def test_undo_repeats(survivors):
    for _ in range(2):
        survivors.press("end-turn")
    assert decisions_made(survivors, lambda: pointing.clicks(survivors.window.menus.buttons["undo"], 2)) == -2


def test_a_stepper_repeats_though_it_is_rebuilt(survivors):
    PieceDialog(survivors.controller, None, survivors.table).open()
    settle()
    buttons = dialogs()[0].findChildren(type(button_named(dialogs()[0], "Close")))
    plus = next(each for each in buttons if each.accessibleName().endswith("one more") and each.isVisible())
    assert decisions_made(survivors, lambda: pointing.clicks(plus, 2)) == 2
    close_dialogs()


@pytest.mark.parametrize(("gap", "row"), [(100, (0, 0, 0)), (250, (2, 0, 0))])
def test_two_dice_of_a_row_are_two_clicks_and_a_double_click_is_one(qtbot, gap, row):
    table = Table()
    table.state.settings.real_dice = True
    hand = at_table(qtbot, table.meet(dice_per_crewmember=1).match)
    pointing.clicks(in_bar(hand, "might"), 2, gap=gap)
    assert table.row == row


def test_a_double_click_still_selects_a_word(qtbot):
    hand = open_window(qtbot)
    show_alone(hand.window, basic.container(basic.row(line := QLineEdit("Salvage the mule"))))
    settle()
    pointing.clicks(line, 2, QPoint(20, line.height() // 2))
    assert line.selectedText() == "Salvage"


# Held keys


@pytest.mark.parametrize("flagged", [True, False])
def test_a_held_e_ends_one_turn(survivors, flagged):
    assert decisions_made(survivors, lambda: pointing.hold(Qt.Key.Key_E, "e", flagged=flagged)) == 1


def test_a_held_enter_presses_a_button_once_and_still_types_lines(qtbot):
    hand, presses, page = open_window(qtbot), [], QPlainTextEdit()
    button = basic.button("Next", lambda: presses.append(1))
    show_alone(hand.window, basic.container(basic.row(button, page)))
    for widget in (button, page):
        widget.setFocus()
        pointing.hold(Qt.Key.Key_Return, "\r", repeats=4)
    assert (len(presses), page.toPlainText()) == (1, "\n" * 5)


def test_only_commands_that_step_repeat_under_a_held_key(survivors):
    actions = survivors.window.current_screen.action_set
    assert [actions[each].autoRepeat() for each in ("undo", "free-hand", "cancel")] == [True, False, False]


# The wheel


@pytest.mark.parametrize("kind", [SpinBox, ComboBox, Slider])
def test_the_wheel_scrolls_the_page_past_a_control_until_it_has_the_focus(qtbot, kind):
    hand, control, line = open_window(qtbot), kind(), QLineEdit()
    control.addItems(["a", "b"]) if kind is ComboBox else control.setValue(50)
    value = control.currentIndex if kind is ComboBox else control.value
    show_alone(
        hand.window, page := basic.scroll_area(basic.container(basic.column(line, 200, control, 2000)))
    )
    line.setFocus()
    settle()
    before = value()
    pointing.turn_wheel(control)
    assert (value(), control.hasFocus()) == (before, False)
    assert page.verticalScrollBar().value() > 0
    control.setFocus()
    pointing.turn_wheel(control)
    assert value() != before


def test_the_wheel_does_not_turn_the_tabs_of_stacked_panels(survivors):
    docks = survivors.table.docks
    docks.tabifyDockWidget(docks.docks["Decks"], docks.docks["Log"])
    settle()
    (tabs,) = [each for each in docks.findChildren(QTabBar) if each.parent() is docks and each.count()]
    assert not pointing.takes_the_wheel(tabs)


# Lost clicks


@pytest.fixture
def searching(qtbot):
    match = start_mission("zombicide/first-mission", auto_ties=True)
    return at_table(qtbot, played_until(match, lambda now: Search() in now.legal_actions()), "Normal")


@pytest.mark.parametrize("ends_mid_click", [False, True])
def test_end_turn_just_after_a_search_ends_the_turn(searching, ends_mid_click):
    hand, place = searching, pointing.place_of(in_bar(searching, "end-turn"))
    searcher = hand.controller.selected.id
    hand.press("search")
    assert hand.table.playback.playing
    window = pointing.press(place)
    if ends_mid_click:
        hand.table.playback.skip()
        settle()
    pointing.release(window, place)
    assert hand.controller.selected.id != searcher


def test_skip_clicked_just_too_late_does_not_end_the_next_turn(qtbot):
    hand = at_table(qtbot, start_mission("deep-rock/first-mission", auto_ties=True), "Normal")
    hand.press("end-turn")
    place = pointing.place_of(in_bar(hand, "skip"))
    hand.table.playback.skip()
    settle()
    assert decisions_made(hand, lambda: pointing.click_at(place)) == 0


def test_a_press_that_slides_off_its_button_leaves_the_bar_up_to_date(survivors):
    place = pointing.place_of(in_bar(survivors, "end-turn"))
    window = pointing.press(place)
    survivors.controller.set_mode("free-hand")
    pointing.release(window, place - QPoint(0, 200))
    assert in_bar(survivors, "done").isVisible()


def test_a_tooltip_lets_clicks_through(survivors):
    button = in_bar(survivors, "end-turn")
    QApplication.sendEvent(button, QHelpEvent(QEvent.Type.ToolTip, QPoint(), pointing.place_of(button)))
    tips = [each for each in QGuiApplication.topLevelWindows() if each.type() == Qt.WindowType.ToolTip]
    assert tips
    assert all(tip.flags() & Qt.WindowType.WindowTransparentForInput for tip in tips)
    QToolTip.hideText()
