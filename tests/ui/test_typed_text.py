"""Every command first takes what is typed in the focused field."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QSpinBox

from flareboard.ui.base.widgets import basic
from tests.ui.desktop import settle, show_alone
from tests.ui.hand import click, open_window

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def hand(qtbot):
    """In the editor, with a width of 21 typed and not entered."""
    hand = open_window(qtbot)
    hand.window.editor.new_mission("deep-rock")
    settle()
    width = next(box for box in hand.window.findChildren(QSpinBox) if box.accessibleName() == "Columns")
    click(width)
    width.setFocus()
    hand.key(Qt.Key.Key_A, CTRL)
    QTest.keyClicks(width, "21")
    return hand


def test_a_shortcut_takes_the_typed_width_and_leaves_the_focus(hand):
    editor = hand.window.current_screen
    hand.key(Qt.Key.Key_S, CTRL)
    assert editor.controller.kit.size(editor.save_controller.session.saved)[0] == 21
    assert hand.window.focusWidget().accessibleName() == "Columns"


def test_closing_the_window_takes_the_typed_width_before_the_draft_is_written(hand, monkeypatch):
    editor, drafts = hand.window.current_screen, []
    kit = editor.controller.kit
    monkeypatch.setattr(editor.save_controller.session, "keep_draft", drafts.append)
    hand.window.close()
    assert kit.size(drafts[0])[0] == 21


def test_a_button_that_takes_no_focus_takes_a_typed_line(qtbot):
    hand, line, seen = open_window(qtbot), QLineEdit(), []
    line.editingFinished.connect(lambda: seen.append(line.text()))
    save = basic.button("Save", lambda: seen.append("saved"))
    save.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # As every button is to the mouse on a Mac.
    show_alone(hand.window, basic.container(basic.row(line, save)))
    line.setFocus()
    QTest.keyClicks(line, "Mole")
    click(save)
    assert seen == ["Mole", "saved"]
