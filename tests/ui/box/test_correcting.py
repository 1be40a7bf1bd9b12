"""Correcting and confirming a component where the player meets it."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox

from flareboard.files.catalogue import load_box, shipped_box
from flareboard.files.my_box import corrections, my_box_file
from flareboard.files.versions import earlier_versions
from flareboard.games import GAMES
from flareboard.table.state import Settings
from flareboard.tools.stand_ins import components_in_use
from flareboard.tools.targets import mission_setup, resolve_target
from flareboard.ui.screens.play.panels.panel import Panel
from tests.ui.desktop import dialogs, settle
from tests.ui.hand import button_named, click, open_window

MOUSE, KEYBOARD = QContextMenuEvent.Reason.Mouse, QContextMenuEvent.Reason.Keyboard

pytestmark = pytest.mark.usefixtures("no_trial_set_ups")


def pick_from_menu(widget, point, start, reason=MOUSE):
    QApplication.sendEvent(widget, QContextMenuEvent(reason, point, widget.mapToGlobal(point)))
    menu = QApplication.activePopupWidget()
    entry = next(each for each in menu.actions() if each.text().startswith(start))
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(entry).center())
    settle()


def type_and_enter(field, text):
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)
    settle()


@pytest.mark.parametrize(("game", "reason"), [*zip(GAMES, [MOUSE, KEYBOARD] * 2, strict=True)])
def test_a_card_in_a_panel_is_confirmed_in_one_click_and_undo_reaches_my_box(qtbot, game, reason):
    hand = open_window(qtbot, resolve_target(f"{game}/first-mission").start(0))
    panel, spot = next(
        (panel, spot)
        for panel in hand.table.findChildren(Panel)
        for spot in panel.hotspots
        if panel.isVisible() and spot.card and spot.card.source and spot.card.source.component.has_stand_ins
    )
    name, point = spot.card.source.component.name, spot.rect.topLeft().toPoint() + QPoint(4, 4)
    if reason == KEYBOARD:
        panel.setFocus()
        while panel.focused.rect != spot.rect:
            QTest.keyClick(panel, Qt.Key.Key_Down)
    pick_from_menu(panel, point if reason == MOUSE else QPoint(), "Mine is the same", reason)
    (kept,) = corrections(game)
    assert (kept.fields["name"], kept.fields["source"]) == (name, "yours")
    assert hand.controller.play.box == load_box(game)
    hand.controller.undo()
    assert hand.controller.play.box == load_box(game) == shipped_box(game)
    hand.controller.redo()
    assert corrections(game) == [kept]


def test_a_piece_is_corrected_from_the_board(qtbot):
    hand = open_window(qtbot, resolve_target("deep-rock/first-mission").start(0))
    grunt = hand.match.state.pieces_of("grunt")[0]
    pick_from_menu(hand.board.viewport(), hand.board.point_of(grunt.at), "Correct ")
    health = next(each for each in dialogs()[0].findChildren(QSpinBox) if each.accessibleName() == "Health")
    health.selectAll()
    type_and_enter(health, "5")
    assert (hand.match.state.pieces[grunt.id].health, load_box("deep-rock").creatures["grunt"].health) == (
        5,
        5,
    )


def test_a_card_that_was_told_wrongly_is_mended_by_its_words_and_played_again(qtbot):
    hand = open_window(qtbot, resolve_target("deep-rock/rival-01").start(0, Settings(real_cards=True)))
    while not hand.match.question or hand.match.question.kind != "card":
        hand.controller.press("end-turn")
    swarm, drawn = hand.match.state.tracks["swarm"], hand.table.board_area.drawn
    hand.tell("swarm +2")
    point = hand.board.viewport().mapFromGlobal(drawn.mapToGlobal(drawn.rect().center()))
    pick_from_menu(hand.board.viewport(), point, "Correct ")
    (dialog,) = dialogs()
    type_and_enter(dialog.editor.line, "swram +1")
    assert '"swram" is not understood' in dialog.message.text()
    dialog.editor.line.selectAll()
    type_and_enter(dialog.editor.line, "swarm +1")
    assert hand.match.state.tracks["swarm"] == swarm + 1
    assert [each.fields["name"] for each in corrections("deep-rock")] == ["Swarm +1"]


def test_only_what_this_mission_and_team_use_is_counted():
    used = {key.id for key in components_in_use(mission_setup("deep-rock/rival-01"))}
    assert {"gunner", "minigun", "zipline", "grunt"} <= used
    assert not {"scout", "platform", "caretaker", *shipped_box("deep-rock").caretaker_events} & used
    assert ("creatures", "caretaker") in components_in_use(mission_setup("deep-rock/rival-02"))  # A Sabotage.
    setup = mission_setup("zombicide/crossover-01")
    faces = {key.id for key in components_in_use(setup) if key.section == "faces"}
    assert faces == {tile.face for tile in setup.mission.tiles}


def test_set_up_leads_through_the_stand_ins_with_one_key_each(qtbot):
    hand = open_window(qtbot, resolve_target("deep-rock/first-mission").start(0))
    hand.window.set_up("deep-rock/rival-02")
    before = (row := hand.window.current_screen.stand_ins).keys
    click(row.button)
    (dialog,) = dialogs()
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    click(button_named(dialog, "Skip"))
    type_and_enter(dialog.editor.line, "2 bullet dice, range 7")
    assert dialog.progress.value() == 3
    click(button_named(dialog, "Close"))
    assert hand.window.current_screen.stand_ins.keys == [before[1], *before[3:]]
    assert before[2].within(load_box("deep-rock")).attack.range == 7
    assert len(earlier_versions(my_box_file("deep-rock"))) == 1
