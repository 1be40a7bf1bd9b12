"""A game that the program has never heard of fits the window, with a view and no other change."""

import sys

from tests.toy import view
from tests.ui.hand import click, open_window


def test_the_toy_game_is_played_from_the_home_screen_to_its_end(qtbot, toy, monkeypatch):
    monkeypatch.setitem(sys.modules, "flareboard.ui.games.toy.view", view)
    hand = open_window(qtbot)
    home = hand.window.current_screen
    home.finish_previews()
    click(next(tile for tile in home.mission_tiles if tile.entry.id == "toy/first-mission"))
    click(hand.window.current_screen.start)

    hand.press("search")
    hand.press("yes")
    assert len(hand.match.state.pieces["runner"].cards) == 1
    hand.click_space("2")
    click(hand.window.menus.buttons["undo"])
    assert hand.match.state.pieces["runner"].at == "0"
    for space in ("2", "4"):
        hand.click_space(space)
    assert hand.match.state.outcome.won
    assert hand.table.board_area.end_screen.isVisible()
