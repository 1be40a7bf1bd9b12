"""Buttons and their number keys stay put during a turn."""

from PySide6.QtCore import Qt

from flareboard.games.zombicide.actions.moving import Move
from tests.games.zombicide.table import Table
from tests.support import start_mission
from tests.ui.hand import open_window


def keys(hand):
    return {button.choice.id: (button.spec.key, button.x()) for button in hand.table.bar.buttons}


def test_a_button_that_comes_or_goes_moves_no_other(qtbot):
    table = Table.of("soldier a, red-objective b, worker e")
    hand = open_window(qtbot, table.match)
    at_first = keys(hand)
    hand.take(Move("b"))
    beside_it = keys(hand)
    assert beside_it.items() > at_first.items()
    hand.take(Move("c"))
    assert keys(hand) == beside_it
    [gone] = [button.choice for button in hand.table.bar.buttons if button.choice.id not in at_first]
    assert gone.dimmed


def test_a_number_changes_the_command_that_is_armed(qtbot):
    hand = open_window(qtbot, start_mission("deep-rock/rival-02", auto_ties=True))
    usable = next(button for button in hand.table.bar.buttons[2:] if not button.choice.dimmed)
    other, key = usable.choice.id, usable.spec.key
    hand.key(Qt.Key.Key_1)
    assert hand.controller.armed.id == "move"
    hand.key(Qt.Key(ord(key)))
    assert hand.controller.armed.id == other
