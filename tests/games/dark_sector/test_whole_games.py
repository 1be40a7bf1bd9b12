"""The autopilot, the real box and Free hand."""

import msgspec
import pytest
from msgspec.structs import replace

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.actions.chapters import TurnChapter
from flareboard.games.dark_sector.actions.combat import ResolveRound
from flareboard.games.dark_sector.actions.free_hand import ApplyResult, BringDrone, ReturnToRange
from flareboard.games.dark_sector.components import Enemy
from flareboard.games.dark_sector.game import GAME
from flareboard.games.dark_sector.state import POOL
from flareboard.table.components import Amendment
from flareboard.table.free_hand import RemovePiece, SetHealth, SetTrack
from flareboard.tools.simulate import play_out
from tests.games.dark_sector.table import ALL_PACKS, Table
from tests.support import start_mission

STANDARD = "dark-sector/standard"


def finished(mission, seed, wanted=None):
    match = start_mission(mission, wanted, seed=seed)
    assert play_out(match, GAME.autopilot(), 600) is not None
    return match.state


def test_the_autopilot_finishes_every_game_wins_some_and_meets_different_chapters():
    games = [finished(STANDARD, seed) for seed in range(6)]
    assert any(state.outcome.won for state in games)
    assert len({tuple(state.story[:4]) for state in games}) == len(games)


@pytest.mark.parametrize("drone", ["replication-drone", "sentry-drone"])
def test_the_autopilot_finishes_with_four_crew_and_every_pack(drone):
    wanted = {"crew": ["abbot", "grohm", "vesk", "oolu"], "packs": ALL_PACKS, "drone": [drone]}
    assert len(finished(STANDARD, 1, wanted).story) > 1


def test_the_first_mission_deals_the_chapters_that_its_lessons_describe():
    state = finished("dark-sector/first-mission", 0)
    assert state.outcome.won
    assert [chapter.card for chapter in state.story][1:4] == ["jammed-bulkhead", "night-watch", "duct-rats"]


def test_a_real_enemy_is_entered_and_then_fought_with_real_dice():
    table = Table().turn()
    match = table.match
    match.state.settings.real_cards = match.state.settings.real_dice = True
    match.act(TurnChapter("cook"))
    recipe = GAME.card_recipes(table.play.box, "act-1")[0]
    card = replace(recipe, name="My guard", enemy=Enemy(cunning_dice=2, close_damage=3))
    match.answer("my-guard", Amendment("chapters", "my-guard", msgspec.to_builtins(card)))
    assert table.answer("might", "cunning").row == (1, 3, 0)
    table.act(ResolveRound()).answer("cunning-cunning", "might")
    assert (table.row, table.hp) == ((0, 1, 0), (12, 9))


def test_a_real_cards_result_is_applied_with_the_usual_bookkeeping():
    table = Table().act(ApplyResult(fx.LoseHp(who="everyone", amount=2), "cook"))
    assert table.act(ApplyResult(fx.FindArtefact(number=1), "cook")).items(POOL) == ["roman-shield"]
    assert table.hp == (10, 10)


def test_free_hand_can_end_a_combat_or_the_game():
    assert Table().meet(might=3).act(SetTrack("might", 0)).state.stage == "between"
    assert Table().meet(might=3).act(ApplyResult(fx.AvoidCombat(), "cook")).state.stage == "between"
    assert not Table().act(SetHealth("cook", 0)).state.outcome.won


def test_free_hand_can_return_the_crew_to_range():
    table = Table().give("cook", "hand-cannon").meet(might=3).close_in().act(ReturnToRange())
    assert table.resolve("hit", "hit", "miss").row == (1, 0, 0)


def test_play_goes_on_after_the_pool_or_the_drone_is_removed():
    table = Table().act(RemovePiece(POOL)).act(RemovePiece("drone")).meet(might=1, reward_items=1)
    assert "no drone" in table.refuses("cook", "drone")
    assert len(table.resolve("might", "wisdom").items(POOL)) == 1


def test_free_hand_swaps_a_drained_drone_for_a_ready_one():
    table = Table().meet(might=1).act(ApplyResult(fx.DrainDrone(), "cook")).act(BringDrone("sentry-drone"))
    drones = table.state.pieces_of(*table.play.box.drones)
    assert [(drone.kind, drone.conditions) for drone in drones] == [("sentry-drone", [])]


def test_a_real_boss_is_always_entered_as_an_enemy():
    assert all(recipe.enemy for recipe in GAME.card_recipes(Table().play.box, "boss"))
