import pytest

from flareboard.files.saves import copy_of_saved_match, save_match_as
from flareboard.tools.simulate import RandomPlayer, play_out, simulate
from flareboard.tools.targets import resolve_target
from tests.support import packed, start_mission
from tests.toy.game import Search, Walk

pytestmark = pytest.mark.usefixtures("toy")


def test_a_game_that_runs_too_long_is_unfinished():
    tally = simulate(resolve_target("toy/chase"), games=3, most_decisions=2)
    assert (tally.games, tally.unfinished, tally.decisions) == (3, 3, 6)


def test_the_last_of_a_run_is_the_game_of_its_own_seed(tmp_path):
    target = resolve_target("toy/chase")
    simulate(target, games=3, seed=10, player="random", save=tmp_path / "run")
    simulate(target, games=1, seed=12, player="random", save=tmp_path / "alone")
    assert packed(copy_of_saved_match(tmp_path / "run")) == packed(copy_of_saved_match(tmp_path / "alone"))


def test_games_from_one_save_have_different_luck(tmp_path):
    save_match_as(start_mission("toy/chase", {"health": ["3"]}), tmp_path / "save")
    tally = simulate(resolve_target(str(tmp_path / "save")), games=30)
    assert 0 < tally.won < 30


def test_a_player_is_not_asked_what_real_dice_showed(toy):
    on_screen, with_real_dice = start_mission("toy/chase"), start_mission("toy/chase", real_dice=True)
    for match in (on_screen, with_real_dice):
        assert play_out(match, toy.autopilot()) is not None
    assert with_real_dice.state.pieces == on_screen.state.pieces


def test_the_random_player_tries_every_legal_action(chase, toy):
    player = RandomPlayer(toy)
    assert {player.act(chase.view) for _ in range(50)} == {Walk(1), Walk(2), Search()}
