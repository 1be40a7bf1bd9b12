"""Keyboards other than the US one, and what a screen reader hears of the objectives."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from flareboard.table.free_hand import TickObjective
from flareboard.ui.screens.play.panels.objectives import ObjectiveList
from tests.support import start_mission
from tests.ui.hand import open_window

# From Linux's input-event-codes.h, which follows the PC's scan codes, and from Apple's Events.h.
CODES = {"1": (2, 0x12), "6": (7, 0x16), "Q": (16, 0x0C), "E": (18, 0x0E), "T": (20, 0x11), ".": (52, 0x2F)}


@pytest.fixture
def hand(qtbot):
    return open_window(qtbot, start_mission("deep-rock/first-mission"))


def press(hand, position, typed):
    scan_code, mac_code = CODES[position]
    scan_code += 8 if sys.platform == "linux" else 0
    plain = Qt.KeyboardModifier.NoModifier
    event = QKeyEvent(QEvent.Type.KeyPress, ord(typed.upper()), plain, scan_code, mac_code, 0, typed)
    QApplication.sendEvent(hand.window.windowHandle(), event)


def test_russian_letters_and_french_digits_reach_the_bar_but_not_a_field(hand, monkeypatch):
    heard = []
    monkeypatch.setattr(hand.table.bar, "press_key", heard.append)
    for position, typed in [("E", "у"), ("1", "&"), ("6", "-"), ("Q", "z")]:
        press(hand, position, typed)
    assert heard == ["e", "1", "6", "z"]
    field = QLineEdit(hand.table)
    field.show()
    field.setFocus()
    press(hand, "E", "у")
    press(hand, "1", "&")
    assert field.text() == "у&"


def test_a_russian_letter_runs_a_shortcut(hand):
    (timeline,) = [each for each in hand.window.findChildren(QAction) if each.shortcut().toString() == "T"]
    runs = []
    timeline.triggered.connect(lambda: runs.append(1))
    press(hand, "T", "е")
    assert runs == [1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows itself turns the chord into a menu event.")
def test_shift_f10_asks_the_board_for_its_menu(hand, qtbot):
    board = QApplication.focusWidget()
    board.menu_requested.disconnect()
    with qtbot.waitSignal(board.menu_requested):
        QTest.keyClick(hand.window.windowHandle(), Qt.Key.Key_F10, Qt.KeyboardModifier.ShiftModifier)


def test_a_screen_reader_hears_whether_an_objective_is_done(hand):
    panel = hand.table.findChild(ObjectiveList)
    panel.grab()
    assert panel.accessibleDescription().startswith("Not done")
    hand.controller.adjust(TickObjective(0, True, panel.content[0].text))
    QApplication.processEvents()
    panel.grab()
    assert panel.accessibleDescription().startswith("Done")
