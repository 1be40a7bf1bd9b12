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
)
from flareboard.games.deep_rock.autopilot import Autopilot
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
