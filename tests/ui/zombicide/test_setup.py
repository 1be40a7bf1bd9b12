from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from tests.ui.hand import button_named, click, open_window
from tests.ui.test_home import chip


def test_the_player_places_the_scientists_and_shares_out_the_gear(qtbot):
    hand = open_window(qtbot)
    hand.window.set_up("zombicide/crossover-01")
    click(chip(hand, "Lukas Pavlis"))
    qtbot.wait(1)
    lists = {box.accessibleName(): box for box in hand.window.findChildren(QComboBox) if box.isVisible()}
    QTest.keyClick(lists["Cole starting card 1"], Qt.Key.Key_Down)
    click(button_named(hand.window, "Start mission"))
    pieces = hand.match.state.pieces
    assert [pieces[kind].at for kind in ("markus-de-vries", "olive-hayes", "lukas-pavlis")] == [
        "D3",
        "I3",
        "F6",
    ]
    assert [held.card for held in pieces["cole"].cards] == ["starting-smg"]
    assert hand.match.setup.choices["xeno-deck"] == ["full"]
