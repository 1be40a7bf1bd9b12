"""A mission with marks, a trigger and an elite is entered through the forms, and played."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QLabel

from flareboard.files.resources import DOCS
from flareboard.games.deep_rock import actions, effects
from flareboard.ui.screens.play.panels.objectives import RuleList
from tests.ui.editor.pen import new_mission
from tests.ui.forms.filling import choose, control, type_into

EFFECTS = "Effects, in words"


def tell(pen, words):
    type_into(pen.page, EFFECTS, words)
    QTest.keyClick(control(pen.page, EFFECTS), Qt.Key.Key_Return)


def test_a_mission_with_rules_of_its_own(qtbot):
    pen = new_mission(qtbot, "deep-rock")
    pen.drag_on("Large cave", "H5")
    pen.place("Drop pod", "K4")
    pen.place("Exit", "A14")
    pen.turn_to("Objectives")
    for index, kind in enumerate(["Work marks with an action", "In words, ticked by hand"]):
        pen.press("To win: add")
        choose(pen.page, "To win", kind, index)
    type_into(pen.page, "In words", "Sing a song")
    pen.click_problem("Place 1 × Star mark")
    pen.click("J5")

    pen.turn_to("Triggers")
    pen.press("Triggers: add")
    choose(pen.page, "After", "A mark is done")
    tell(pen, "drop 2 nitro")
    assert any('Not entered. "nitro"' in label.text() for label in pen.page.findChildren(QLabel))
    assert pen.mission.triggers[0].effects == []
    tell(pen, "roll the mineral die: on gold, nitra and blank (drop 2 health)")
    assert pen.mission.triggers[0].effects[0].results[0].effects == [
        effects.Drop(token="loose-health", count=2)
    ]

    pen.turn_to("Changes")
    QTest.keyClick(control(pen.page, "The mission has an elite", (QCheckBox,)), Qt.Key.Key_Space)
    type_into(pen.page, "Called", "Old Tom")
    pen.click_problem("where the elite starts")
    pen.click("H6")
    pen.turn_to("Special rules")
    type_into(pen.page, "In words", "No <b>running</b>.")
    assert [text for text in pen.problems() if "playtest cannot win" not in text] == []

    pen.press("Play now")
    hand = pen.hand
    assert hand.table.findChild(RuleList).content[0] == "No <b>running</b>."
    hand.take(actions.WorkMark("gunner", hand.match.view.first("star-mark").id))
    assert [piece.at for piece in hand.match.state.pieces_of("loose-health")] == ["J5", "J5"]
    assert hand.match.state.outcome is None
    hand.click_hotspot("Sing a song")
    assert hand.match.state.outcome.won


@pytest.mark.parametrize(("game", "example"), [("deep-rock", 0), ("zombicide", 1)])
def test_the_manuals_example_can_be_typed(qtbot, game, example):
    line = re.findall(r"^    (roll .+)$", (DOCS / "editor.md").read_text("utf-8"), re.MULTILINE)[example]
    pen = new_mission(qtbot, game)
    pen.turn_to("Triggers")
    pen.press("Triggers: add")
    tell(pen, line)
    assert len(pen.mission.triggers[0].effects[0].results) == 2
