"""The Checklist in the window: its lines, their arrows, settled ties and full screen."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from flareboard.games.deep_rock.actions.tracker import DoEffects
from flareboard.games.deep_rock.effects import Activate, Spawn
from flareboard.table.free_hand import ChangeSettings
from tests.games.deep_rock.tables import table
from tests.support import copy_of, start_mission
from tests.ui.hand import LEFT, open_window

Key = Qt.Key
CAVE = "G . . . . . .\n . . . g . .\n. . . . . . .\n . . . . . .\nS s . . . . ."


def after_an_activation(qtbot, way="tracker"):
    """The Grunt has come beside the Gunner, on A2 or B1, and the Slasher attacks the Scout."""
    t = table(CAVE)
    t.state.settings = t.state.settings.with_way(way)
    t.state.settings.auto_ties, t.state.settings.settles_minor_ties = False, True
    hand = open_window(qtbot, copy_of(t.match))
    hand.controller.act(DoEffects((Activate(),)))
    hand.table.docks.lay_out_now()
    return hand


def open_kinds(hand):
    return [line.kind for line in hand.match.state.checklist.open_lines]


def number_on_board(hand, kind):
    at = next(mark.number_at for mark in hand.table.arrows.marks() if mark.line.kind == kind)
    return hand.board.mapFromScene(QPointF(at.real, at.imag))


def test_a_line_is_ticked_in_the_list_on_its_number_or_by_key_and_brought_back(qtbot):
    hand = after_an_activation(qtbot)
    assert (open_kinds(hand), hand.table.docks.log.lines.isVisible()) == (["move", "attack"], True)
    decisions, move = len(hand.match.store), hand.match.state.checklist.lines[0]
    hand.click_hotspot(f"1. {move.text}")
    assert [mark.line.number for mark in hand.table.arrows.marks()] == [2]
    QTest.mouseClick(hand.board.viewport(), LEFT, pos=number_on_board(hand, "attack"))
    assert open_kinds(hand) == []
    hand.click_hotspot("Bring back")
    hand.table.docks.checklist.setFocus()
    hand.key(Key.Key_Down)  # Attacks lead the list.
    assert hand.table.arrows.lit.kind == "attack"
    hand.key(Key.Key_Return)
    assert open_kinds(hand) == ["move"]
    hand.key(Key.Key_K)
    assert (open_kinds(hand), len(hand.match.store)) == ([], decisions)


def test_a_settled_tie_is_changed_in_the_list_and_back_on_the_board_and_on_screen_too(qtbot):
    hand = after_an_activation(qtbot, "screen")
    first = hand.match.view.first("grunt").at
    (other,) = {"A2", "B1"} - {first}
    assert open_kinds(hand) == ["move"]
    hand.click_hotspot(f"or {other}")
    assert hand.match.view.first("grunt").at == other
    QTest.mouseMove(hand.board.viewport(), number_on_board(hand, "move"))
    hand.click_space(first)
    assert hand.match.view.first("grunt").at == first


def test_the_past_shows_its_lines_and_ticks_none(qtbot):
    hand = after_an_activation(qtbot)
    hand.key(Key.Key_T)
    hand.click_hotspot("Tick all")
    assert "only looks" in hand.notice
    assert len(hand.controller.present.state.checklist.open_lines) == 2


def test_full_screen_enlarges_a_crowd_whose_numbers_keep_apart_and_esc_restores_the_panels(qtbot):
    match = start_mission("deep-rock/rival-02", auto_ties=True)
    match.act(ChangeSettings(match.state.settings.with_way("tracker")))
    match.act(DoEffects((Spawn(kind="grunt", count=4), Activate(), Spawn(kind="web-spitter", count=3))))
    hand = open_window(qtbot, match)
    docks, zoom = hand.table.docks, hand.board.zoom
    width = docks.checklist.width()
    spots = [mark.number_at * zoom for mark in hand.table.arrows.marks()]
    assert len(spots) >= 12
    assert min(abs(one - other) for one, other in combinations(spots, 2)) > 18
    assert docks.checklist.content.rows[0][0].kind == "warning"  # The box has too few Web Spitters.
    hand.key(Key.Key_F11)
    assert hand.window.isFullScreen()
    assert (docks.log.isVisible(), docks.checklist.isVisible()) == (False, True)
    assert docks.checklist.content.size >= 14
    hand.key(Key.Key_Escape)
    assert (hand.window.isFullScreen(), docks.log.isVisible()) == (False, True)
    assert docks.checklist.width() <= width


@pytest.mark.parametrize(("mission", "growth"), [("xcom/suppression", 1.03), ("dark-sector/standard", 1.15)])
def test_full_screen_enlarges_a_table_that_has_no_map(qtbot, monkeypatch, mission, growth):
    hand = open_window(qtbot, start_mission(mission))
    monkeypatch.setattr(
        hand.window, "setWindowState", lambda _: None
    )  # A window that already fills its screen.
    before = hand.board.zoom
    hand.key(Key.Key_F11)
    qtbot.waitUntil(lambda: hand.board.zoom >= growth * before)
    hand.key(Key.Key_F11)
    qtbot.waitUntil(lambda: hand.board.zoom == pytest.approx(before))
