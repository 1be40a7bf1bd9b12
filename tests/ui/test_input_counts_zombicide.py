"""Zombicide's Tracker in the real window, with Xeno cards that we do not ship."""

from collections import Counter

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from flareboard.games.zombicide.actions.tracker import zones_due
from flareboard.table.census import discrepancies
from flareboard.ui.games.zombicide.geometry import corner_of
from tests.support import start_mission
from tests.ui.hand import LEFT, open_window


def tracker(qtbot, number=1):
    return open_window(qtbot, start_mission(f"zombicide/crossover-{number:02}", tracker=True))


def where(hand, kind):
    return dict(Counter(piece.at for piece in hand.match.state.pieces_of(kind)))


def first(hand, kind, zone=None):
    return next(piece.id for piece in hand.match.state.pieces_of(kind) if zone in (None, piece.at))


def click_end_of(hand, figure):
    """The plus of a stepper, or the last pip."""
    panel, spot = hand.hotspot(figure)
    QTest.mouseClick(panel, LEFT, pos=QPointF(spot.rect.right() - 6, spot.scale.cells.center().y()).toPoint())


def test_six_moves_the_xenos_and_two_new_cards_take_nine_inputs(qtbot, inputs):
    hand = tracker(qtbot)
    hand.key(Qt.Key.Key_Slash)
    hand.tell("2 workers at every level")
    hand.click_space("A5")
    inputs.count = 0
    for survivor in hand.match.state.team:
        hand.drag(survivor, "C2")
    hand.press("xenos-phase")
    lines = ["121: 3/4/5/6 hunters", "122: 1/2/3/4 driller tanks"]
    for line in lines:
        hand.tell(line)
    assert {survivor.at for survivor in hand.match.view.team()} == {"C2"}
    assert (where(hand, "hunter"), where(hand, "driller-tank")) == ({"H1": 3}, {"A5": 1})
    assert ("A5" not in where(hand, "worker"), hand.match.state.round) == (True, 2)
    assert inputs.count == 9


def test_a_whole_mission(qtbot):
    hand = tracker(qtbot)
    match, cole = hand.match, "cole"
    hand.press("xenos-phase")
    hand.tell("121")
    assert (zones_due(match.view), match.state.pieces_of("hunter")) == (["H1", "A5"], [])
    hand.tell(": 3/4/5/6 hunters")
    hand.tell("1")
    assert (where(hand, "hunter"), where(hand, "worker")) == ({"H1": 3}, {"A5": 2})

    hand.drag(first(hand, "hunter"), "C2")
    hand.click_piece(first(hand, "hunter"))
    hand.click_hotspot("Cole kills")
    hand.click_hotspot("Cole kills")
    click_end_of(hand, "Hunters")
    hand.press("move-one")
    hand.click_space("H2")
    assert where(hand, "hunter") == {"C2": 1, "H2": 1}

    hand.drag(cole, "C3")
    hand.click_piece(first(hand, "red-objective", "C3"))
    hand.click_hotspot("Cole takes it")
    assert (match.view.piece(cole).counters["xp"], match.state.danger) == (7, "yellow")
    hand.click_space("D2-D3")
    assert match.view.door_state("D2-D3") == "open"

    hand.press("xenos-phase")
    assert [line.kind for line in match.state.checklist.lines].count("attack") == 1
    click_end_of(hand, "Magnus's Armor")
    hand.tell("121")
    assert (match.view.piece("magnus").health, where(hand, "hunter")["H1"]) == (2, 4)
    hand.press("end-phase")

    for scientist in match.view.scientists():
        hand.drag(cole, scientist.at)
        hand.click_piece(scientist.id)
        hand.click_hotspot("Cole rallies")
    for survivor in match.state.team:
        hand.drag(survivor, "I5")
    hand.click_space(corner_of("I5"))
    for survivor in match.view.team():
        hand.click_hotspot(f"{match.view.name_of(survivor)} escapes")
    hand.press("verdict")
    assert (match.state.outcome.reason, discrepancies(match.view)) == ("Every objective is met.", [])
