from random import Random

import pytest

from flareboard.games.deep_rock.actions import LongMove
from flareboard.table.luck import Luck
from flareboard.tools.simulate import RandomPlayer, decide
from flareboard.ui import window
from flareboard.ui.model.views import load_view
from tests.support import start_mission, winning_seed
from tests.ui.hand import button_named, click, open_window


def test_industrial_sabotage_is_won_from_the_home_screen_by_mouse_and_keyboard(qtbot, monkeypatch):
    seed = winning_seed("deep-rock/first-sabotage")
    monkeypatch.setattr(window, "fresh_luck", lambda: Luck(seed))
    hand = open_window(qtbot)
    for name in ("Deep Rock Galactic", "Unfinished Business", "Start mission"):
        click(button_named(hand.window, name))
    assert hand.play_to_the_end().won
    assert hand.match.state.tracks["data-rack"] == 1
    click(button_named(hand.table.board_area.end_screen, "Home"))
    assert hand.window.centralWidget().continue_tile is None


def test_clicks_dig_through_to_a_hidden_cave_and_the_board_shows_what_it_holds(qtbot):
    hand = open_window(qtbot, start_mission("deep-rock/rival-02"))
    hidden, autopilot = len(hand.match.view.hidden_segments()), hand.match.setup.game.autopilot()
    while len(hand.match.view.hidden_segments()) == hidden:
        before = set(hand.match.state.pieces)
        hand.paint_now_and_then()
        assert hand.play_out(autopilot, most_decisions=1) is None
    found = set(hand.match.state.pieces) - before
    assert found
    assert all(map(hand.table.board_area.scene.item_of, found))


@pytest.mark.parametrize("team", [["scout"], ["engineer", "gunner", "driller", "scout"]])
def test_the_bar_offers_exactly_the_legal_actions(team):
    match, view = start_mission("deep-rock/rival-03", {"team": team}), load_view("deep-rock")
    players, coin = [match.setup.game.autopilot(), RandomPlayer(match.setup.game, 1)], Random(1)
    for _ in range(80):
        play, legal = match.view, match.legal_actions()
        commands = [each for actor in (play.active, play.bosco) for each in view.commands(play, legal, actor)]
        offered = {offer.action for command in commands for offer in command.offers}
        long_moves = [action for action in offered if isinstance(action, LongMove)]
        assert offered.difference(long_moves) == set(legal)
        assert not any(map(match.refusal, sorted(long_moves, key=str)[::20]))
        if not match.state.outcome:
            decide(match, coin.choice(players))
