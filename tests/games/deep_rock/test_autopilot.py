"""The autopilot: whole games, and the decisions that a competent player would make."""

import pytest

from flareboard.games.deep_rock.actions import (
    EndTurn,
    Lift,
    Move,
    OrderSupplies,
    Pickaxe,
    Shoot,
    TakeSupplies,
    Throw,
)
from flareboard.games.deep_rock.aids.autopilot.pilot import Autopilot
from flareboard.table.census import discrepancies
from flareboard.tools.simulate import decide, play_out
from tests.support import packed, script_dice, stack_deck, start_mission, start_position

GUIDED = "deep-rock/first-mission"


def corridor(*figures):
    """A position in one row of floor, with each figure given as a kind, a character and other keys."""
    listed = ", ".join(f'{{ kind = "{kind}", at = [0, {at}]{more} }}' for kind, at, more in figures)
    return start_position(f'game = "deep-rock"\nmap = ". . . . . . . ."\nfigures = [{listed}]')


def next_action(match):
    return Autopilot().act(match.view)


@pytest.mark.parametrize(
    ("mission", "team", "hazard"),
    [
        ("rival-02", ["scout", "gunner", "engineer", "driller"], "5"),
        ("rival-04", ["engineer", "scout"], "2"),
        ("rival-09", ["scout"], "3"),
        ("rival-11", ["gunner", "engineer", "driller"], "4"),
    ],
)
def test_it_finishes_with_any_team_and_hazard(mission, team, hazard):
    match = start_mission(f"deep-rock/{mission}", {"team": team, "hazard": [hazard]})
    assert play_out(match, Autopilot(), most_decisions=2000) is not None
    assert discrepancies(match.view) == []


@pytest.mark.parametrize("mission", ["first-mission", "rival-02", "rival-04", "rival-09", "rival-11"])
def test_it_can_meet_every_kind_of_objective(mission):
    matches = (start_mission(f"deep-rock/{mission}", seed=seed) for seed in range(8))
    assert any(play_out(match, Autopilot()).won for match in matches)


def test_thinking_changes_nothing_and_the_seed_makes_no_difference():
    match = start_mission("deep-rock/rival-01")
    for _ in range(30):
        if not match.question:
            before, action = packed(match), next_action(match)
            assert packed(match) == before
            match.snapshot.luck.seed += 1
            assert next_action(match) == action
        decide(match, Autopilot())


def test_it_shoots_a_ranged_enemy():
    action = next_action(corridor(("gunner", 0, ""), ("web-spitter", 8, "")))
    assert (type(action), action.target) == (Shoot, "A5")


def test_it_saves_ammo_on_a_grunt_within_reach_of_the_pickaxe():
    assert next_action(corridor(("gunner", 0, ""), ("grunt", 2, ""))) == Pickaxe("gunner", "A2")


def test_it_backs_away_from_an_exploder_before_killing_it():
    assert isinstance(next_action(corridor(("gunner", 6, ""), ("exploder", 8, ""))), Move)


def test_it_walks_over_to_revive_a_teammate():
    match = corridor(("gunner", 0, ""), ("scout", 8, ", health = 0"))
    decide(match, Autopilot())
    assert next_action(match) == Lift("gunner", "A5")


def test_it_orders_and_takes_supplies_when_it_runs_dry():
    match = corridor(("gunner", 0, ", health = 2"))
    match.state.tracks["nitra"] = 3
    match.view.active.counters["primary-ammo"] = 0
    assert isinstance(next_action(match), OrderSupplies)
    decide(match, Autopilot())
    assert isinstance(next_action(match), TakeSupplies)


def test_it_ends_the_turn_when_there_is_nothing_to_do():
    assert next_action(corridor(("gunner", 0, ""))) == EndTurn()


@pytest.mark.parametrize(("health", "health_and_threat"), [(5, (4, 1)), (1, (1, 2))])
def test_it_takes_a_wound_to_keep_the_swarm_away_only_while_healthy(health, health_and_threat):
    match = start_mission(GUIDED)
    match.view.active.at, match.view.active.health = "J5", health
    stack_deck(match, "events", "loose-ceiling")
    match.act(EndTurn())
    decide(match, Autopilot())
    assert (match.state.pieces["gunner"].health, match.state.tracks["swarm"]) == health_and_threat


def test_it_spends_a_second_hit_on_a_mineral():
    match = start_mission(GUIDED)
    match.act(Move("gunner", "J6"))
    script_dice(match, "2")
    match.act(Pickaxe("gunner", "J7"))
    assert Autopilot().answer(match.view, match.question) == "I7"


def advice(match):
    return next(Autopilot().advise_actions(match.view))


def armed_with(match, throwable):
    match.view.give(match.view.active, "throwables", throwable, source="pool")
    return match


def test_an_attack_is_explained_by_its_chance_and_its_victim():
    # Five of the pickaxe die's six faces hit.
    told = advice(corridor(("gunner", 0, ""), ("grunt", 2, "")))
    assert told.what == "Swing the pickaxe at the Grunt on A2"
    assert told.reason == "83% to kill the Grunt, and it can attack the Gunner from where it is."


def test_a_move_is_explained_by_its_errand():
    told = advice(corridor(("gunner", 0, ""), ("scout", 8, ", health = 0")))
    assert (told.what, told.spaces) == ("Move to A4", ("A4",))
    assert told.reason.startswith("On the way to revive the Scout on A5")


def test_a_wounded_dwarf_spends_his_last_action_getting_out_of_reach():
    match = corridor(("gunner", 8, ", health = 1"), ("praetorian", 4, ""))
    match.state.turn.actions, match.view.active.counters["shields"] = 1, 0
    told = advice(match)
    assert isinstance(told.choice, Move)
    assert "out of the reach of the Praetorian on A3" in told.reason


def test_it_goes_out_of_its_way_for_a_brood_nexus():
    told = advice(corridor(("gunner", 0, ""), ("brood-nexus", 14, "")))
    assert isinstance(told.choice, Move)
    assert "Brood Nexus on A8" in told.reason


def test_without_ammo_it_mines_a_walkers_way():
    match = armed_with(corridor(("gunner", 0, ""), ("slasher", 8, "")), "proximity")
    match.view.active.counters |= {"primary-ammo": 0, "secondary-ammo": 0}
    assert next_action(match) == Throw("gunner", "A4", "proximity")


def test_it_carves_a_tunnel_to_a_fallen_friend():
    figures = '[{ kind = "gunner", at = [0, 0] }, { kind = "scout", at = [0, 10], health = 0 }]'
    match = start_position(f'game = "deep-rock"\nmap = ". # # # . ."\nfigures = {figures}')
    told = advice(armed_with(match, "tunnel-carver"))
    assert isinstance(told.choice, Throw)
    assert told.reason.startswith("It clears 3 spaces on the way to revive the Scout")


def test_every_piece_of_advice_is_legal_and_worded():
    match = start_mission("deep-rock/rival-03", {"team": ["scout"]})
    for _ in range(60):
        if not match.question:
            *ideas, last = Autopilot().advise_actions(match.view)
            assert last.choice == EndTurn()
            for told in ideas:
                assert match.refusal(told.choice) is None
                assert told.what[0].isupper()
                assert told.reason.endswith(".")
        decide(match, Autopilot())
