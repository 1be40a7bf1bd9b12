import pytest

from flareboard.games.zombicide.actions.moving import Move
from flareboard.games.zombicide.aids.forecast import forecast
from flareboard.games.zombicide.rules.xenos.phase import HordeActs
from tests.games.zombicide.table import Table, table_of
from tests.support import copy_of, moments_of_play

SQUARE = """
+-+-+
|a b|
+ + +
|c d|
+-+ +
|f e|
+-+-+
"""


def seen_at(table, zone):
    return forecast(table.play, Move(zone))


def threats(seen):
    return [(threat.menace, threat.name, "".join(threat.route)) for threat in seen.threats]


def test_a_hunter_arrives_and_attacks_while_a_worker_only_arrives():
    seen = seen_at(table_of("soldier a, hunter c, worker c"), "b")
    assert threats(seen) == [("attacks", "Hunter", "cb"), ("arrives", "Worker", "cb")]
    assert (seen.damage, seen.eliminated) == (1, [])


def test_two_zones_from_a_worker_is_safe():
    seen = seen_at(table_of("soldier a, worker d"), "b")
    assert seen.is_safe
    assert (seen.noise, seen.is_loudest, [xeno.at for xeno in seen.watchers]) == (1, True, ["d"])


def test_a_hunter_attacks_twice_in_its_own_zone_and_a_tank_finishes_the_soldier():
    assert seen_at(table_of("soldier a, hunter b"), "b").damage == 2
    seen = seen_at(table_of("soldier a, hunter b, tank b"), "b")
    assert (seen.eliminated, seen.is_safe) == (["Soldier"], False)


def test_a_closed_door_hides_the_survivor_and_costs_a_hunter_its_first_action():
    seen = seen_at(table_of("soldier a, hunter c", "a b=c"), "b")
    assert (seen.broken_doors, seen.watchers) == ([("c", "b")], [])
    assert (threats(seen), seen.damage) == ([("arrives", "Hunter", "cb")], 0)


def test_a_group_that_splits_comes_by_both_ways():
    seen = seen_at(Table.of("soldier e, 2 hunter a", SQUARE), "d")
    assert sorted(threats(seen)) == [("arrives", "Hunter", "abd"), ("arrives", "Hunter", "acd")]


def test_a_louder_zone_draws_xenos_that_cannot_see_the_survivor():
    figures = "soldier d, hunter a"
    assert not seen_at(Table.of(figures, SQUARE, {"b": 2}), "e").is_loudest
    assert seen_at(Table.of(figures, SQUARE, {"e": 2}), "e").noise == 3


@pytest.mark.parametrize("number", ["01", "05", "09"])
def test_the_forecast_is_what_then_happens(number):
    threatened = 0
    for match in moments_of_play(f"zombicide/crossover-{number}", every=7, most=14):
        for move in [action for action in match.legal_actions() if isinstance(action, Move)][::2]:
            seen, real = forecast(match.view, move), copy_of(match)
            real.act(move)
            if seen.halt in (None, "end") and not real.state.outcome:
                assert_comes_true(seen, real)
                threatened += bool(seen.threats)
    assert threatened


def assert_comes_true(seen, real):
    armor = {piece.id: piece.health for piece in real.view.people(seen.space)}
    assert seen.events == real.run(HordeActs()).events
    assert seen.outcome == real.state.outcome
    assert {threat.piece for threat in seen.threats} == {xeno.id for xeno in real.view.xenos(seen.space)}
    lost = sum(before - real.state.pieces[piece].health for piece, before in armor.items())
    assert seen.damage >= lost if seen.eliminated else seen.damage == lost
