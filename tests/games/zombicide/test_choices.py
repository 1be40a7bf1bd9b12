"""What the rules leave to the player is asked, with the usual answer first."""

import msgspec
import pytest

from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.actions.moving import MakeNoise, Move, UseDoor
from flareboard.games.zombicide.actions.turns import Activate, EndTurn
from flareboard.table.teammates import teammate_move
from tests.enumeration import odds_of
from tests.games.zombicide.table import table_of
from tests.games.zombicide.test_odds import agrees_with_the_engine
from tests.support import script_dice


def ruled(table, **readings):
    table.state.settings.rulings |= {key.replace("_", "-"): reading for key, reading in readings.items()}
    return table


def labels(table):
    return [option.label for option in table.match.question.options]


def autopilot_answer(table):
    table.state.teammates = [table.hero.id]
    return teammate_move(table.match).advice.choice


def test_zero_g_run_may_be_kept_to_cross_xenos_later():
    table = table_of("soldier a, 3 tank d").teach("zero-g-run").asking().do(Move("c"))
    assert labels(table) == ["Zero-G run: 1 Action", "Walk: 2 Actions"]
    assert autopilot_answer(table) == "zero-g-run"
    assert (table.answer("walk walk").do(Move("e")).hero.at, table.left) == ("e", 0)


@pytest.mark.parametrize(
    ("skills", "to", "ways"),
    [
        (["charge-once"], "b", ["Charge (Dark Side): free", "Walk: 1 Action"]),
        (["bloodlust-melee-once"], "b", ["Bloodlust: Melee (Dark Side): 1 Action", "Walk: 1 Action"]),
        (["charge", "bloodlust-melee"], "b", ["Charge: free", "Bloodlust: Melee: 1 Action"]),
    ],
)
def test_the_ways_into_xenos_are_offered(skills, to, ways):
    assert labels(table_of("soldier a, worker b").teach(*skills).asking().do(Move(to))) == ways


@pytest.mark.parametrize(
    ("skill", "to", "left"), [("sprint", "b", 2), ("sprint", "d", 2), ("plus-1-zone-per-move", "c", 2)]
)
def test_a_move_asks_nothing_when_no_skill_could_be_kept_for_later(skill, to, left):
    table = table_of("soldier a").teach(skill).asking().do(Move(to))
    assert (table.match.question, table.left) == (None, left)


def test_the_forecast_runs_past_the_choice_of_skill():
    table = table_of("soldier a, worker d").teach("zero-g-run").asking()
    forecast = table.match.setup.game.forecast(table.play, Move("c"))
    assert [threat.menace for threat in forecast.threats] == ["arrives"]


def test_a_roll_with_no_hits_may_be_kept():
    table = table_of("soldier a, 2 worker b").give("smg").teach("lucky").asking().attack("b", "11")
    assert (labels(table), autopilot_answer(table)) == (["Re-roll", "Keep"], "yes")
    assert agrees_with_the_engine(table, "no").goal.chance == 0
    assert agrees_with_the_engine(table, "yes").goal.chance * 9 == 5
    assert table.answer("no").count("worker")["b"] == 2


def test_a_game_from_before_these_rulings_keeps_its_readings():
    table = table_of("soldier a, 2 worker d").give("smg").teach("lucky", "zero-g-run").asking()
    saved = msgspec.json.decode(table.match.engine.pack(table.match.snapshot))
    saved["state"]["settings"]["rulings"] = {}
    table.state.settings = table.match.engine.unpack(msgspec.json.encode(saved)).state.settings
    table.do(Move("c")).attack("d", "1166")
    assert (table.match.question, table.left, table.count("worker")) == (None, 1, {"z": 1})


def test_the_die_for_a_6_may_be_declined_when_a_miss_would_hit_a_friend():
    table = table_of("soldier a, civilian b, 9 worker b").give("smg").teach("roll-6-plus-1-die-ranged")
    table.attack("b", "656").answer("yes")
    assert autopilot_answer(table) == "no"
    assert agrees_with_the_engine(table, "no").spread == {3: 1}
    assert odds_of(table.match, "yes").spread[3] * 6 == 4
    assert (table.answer("no").hero.counters["xp"], table.survivor(1).health) == (3, 2)


@pytest.mark.parametrize("skill", ["full-auto", "reaper-ranged", "roll-6-plus-1-die-ranged"])
def test_skills_that_only_add_kills_can_be_held_back(skill):
    table = ruled(table_of("soldier a, 5 worker b").give("smg").teach(skill), extra_kills="ask")
    script_dice(table.match, "6", "1")
    assert autopilot_answer(table.do(Attack("hand-1", "b"))) == "yes"
    assert table.answer("no").hero.counters["xp"] == 1


def test_by_a_ruling_a_tactician_cuts_into_a_turn_which_then_goes_on():
    table = table_of("soldier a, soldier a, soldier a").teach("tactician", to=2).do(MakeNoise())
    first, second, tactician = table.state.team
    assert "Turn first" in table.refusal(Activate(tactician))
    assert "Turn first" in ruled(table, tactician="during").refusal(Activate(second))
    assert table.do(Activate(tactician)).left == 3
    assert "Turn first" in table.refusal(Activate(second))
    assert (table.do(Activate(first)).left, table.state.finished) == (2, [])
    table.do(Activate(tactician), MakeNoise(), EndTurn())
    assert (table.state.turn.survivor, table.left, table.state.finished) == (first, 2, [tactician])
    assert table.do(EndTurn()).state.turn.survivor == second


@pytest.mark.parametrize(
    ("token", "readings", "refusal"),
    [
        ("active-mold", {}, ""),
        ("active-mold", {"mold_doors": "jam"}, "Doors cannot be worked from a Zone with Mold."),
        ("open-pit", {}, "Doors cannot be worked from a Zone with a Pit."),
    ],
)
def test_only_a_pit_keeps_a_survivor_from_working_a_door(token, readings, refusal):
    table = ruled(table_of(f"soldier a, {token} a", "a=b"), **readings)
    assert table.refusal(UseDoor("A1-B1")) == refusal
