import pytest

from flareboard.games.zombicide.aids.forecast import horde_now
from flareboard.games.zombicide.rules.xenos.phase import HordeActs
from tests.games.zombicide.table import Table, row
from tests.support import packed

SQUARE = "+-+-+\n|a b|\n+ + +\n|c d|\n+-+-+\n"
LOOP = "+-+-+-+\n|a=b c|\n+ +-+ +\n|d e f|\n+-+-+-+\n"


@pytest.mark.parametrize(
    ("kind", "actions", "damage", "toughness", "priority", "xp"),
    [
        ("worker", 1, 1, 1, 2, 1),
        ("hunter", 2, 1, 1, 3, 1),
        ("tank", 1, 2, 2, 1, 1),
        ("spoiler-abomination", 1, 3, 3, 1, 5),
        ("driller-worker", 1, 1, 1, 2, 1),
        ("driller-hunter", 2, 1, 1, 3, 1),
        ("driller-tank", 1, 2, 2, 1, 1),
        ("driller-abomination", 1, 3, 3, 1, 5),
        ("driller-blitzer", 2, 2, 2, 1, 1),
    ],
)
def test_the_targeting_priority_table(kind, actions, damage, toughness, priority, xp):
    xeno = Table.of("soldier a").play.box.xenos[kind]
    assert (xeno.actions, xeno.damage, xeno.toughness, xeno.priority, xeno.xp) == (
        actions,
        damage,
        toughness,
        priority,
        xp,
    )


def test_xenos_with_a_survivor_attack_and_the_others_move():
    table = Table.of("soldier a, worker a, worker c").activate()
    assert (table.hero.health, table.count("worker")) == (2, {"a": 1, "b": 1})


def test_visible_survivors_outrank_noise():
    assert Table.of("soldier a, worker c", noise={"e": 5}).activate().count("worker") == {"b": 1}


def test_the_loudest_visible_survivors_win_however_far():
    table = Table.of("soldier a, 2 civilian e, worker b").activate()
    assert table.count("worker") == {"c": 1}


def test_with_nobody_in_sight_the_loudest_zone_draws_them():
    table = Table.of("soldier a, worker c", noise={"e": 2}, b="room").activate()
    assert table.count("worker") == {"d": 1}


def test_a_scientist_counts_as_one_noise():
    table = Table.of("soldier a, olive-hayes a, worker c", noise={"e": 1}, b="room").activate()
    assert table.count("worker") == {"b": 1}


def test_the_shortest_route_ignores_a_closed_door_which_takes_the_action_to_destroy():
    table = Table.of("worker a, hunter a, soldier c", LOOP).activate()
    assert (table.count("worker"), table.count("hunter")) == ({"a": 1}, {"b": 1})
    assert table.state.doors == {"A1-B1": "destroyed"}


def test_equal_routes_split_each_kind_evenly():
    table = Table.of("4 worker a, 2 tank a, soldier d", SQUARE).asking().activate()
    assert (table.count("worker"), table.count("tank")) == ({"b": 2, "c": 2}, {"b": 1, "c": 1})


def test_drillers_split_with_their_own_type():
    table = Table.of("3 worker a, 3 driller-worker a, soldier d", SQUARE).asking().activate()
    assert [len(table.play.xenos(zone)) for zone in "bc"] == [3, 3]


@pytest.mark.parametrize("way", "bc")
def test_the_player_picks_the_drillers_way_beside_an_open_pit(way):
    table = Table.of("2 tank a, 2 driller-tank a, open-pit b, soldier d", SQUARE).asking().activate()
    assert table.options == ["c", "b"]
    assert (table.answer(way).count("driller-tank"), len(table.play.xenos(way))) == ({way: 2}, 2)


def test_an_odd_driller_may_join_the_other_away_from_the_pit():
    table = Table.of("tank a, 2 driller-tank a, open-pit b, soldier d", SQUARE).asking().activate()
    assert (table.answer("c", "c").count("driller-tank"), table.count("tank")) == ({"c": 2}, {"b": 1})


def test_the_player_picks_which_abomination_goes_which_way():
    table = Table.of("spoiler-abomination a, driller-abomination a, soldier d", SQUARE).asking().activate()
    assert (table.answer("c").count("driller-abomination"), table.count("active-mold")) == (
        {"c": 1},
        {"b": 1},
    )


def test_the_player_sends_the_odd_one():
    table = Table.of("3 worker a, soldier d", SQUARE).asking().activate()
    assert table.options == ["b", "c"]
    assert table.answer("c").count("worker") == {"b": 1, "c": 2}


def test_odd_ones_of_several_kinds_can_go_different_ways():
    table = Table.of("worker a, tank a, soldier d", SQUARE).asking().activate().answer("each", "c", "b")
    assert (table.count("worker"), table.count("tank")) == ({"c": 1}, {"b": 1})


def test_the_group_in_front_moves_first():
    events = Table.of("soldier e, worker a, worker b").match.run(HordeActs()).events
    assert [event.chore for event in events if event.chore] == ["1 Worker: b → c", "1 Worker: a → b"]


def test_equally_loud_zones_split_a_group_too():
    assert Table.of("soldier a, soldier e, 2 worker c").activate().count("worker") == {"b": 1, "d": 1}


def test_only_the_share_that_meets_a_door_stays_to_destroy_it():
    table = Table.of("2 worker a, soldier d", SQUARE.replace("a b", "a=b")).activate()
    assert (table.count("worker"), table.state.doors) == ({"a": 1, "c": 1}, {"A1-B1": "destroyed"})


@pytest.mark.parametrize(("kind", "armor"), [("hunter", 2), ("driller-blitzer", 1)])
def test_a_second_action_attacks_after_moving_in(kind, armor):
    table = Table.of(f"soldier a, {kind} b").activate()
    assert (table.count(kind), table.hero.health) == ({"a": 1}, armor)


def test_a_blitzer_with_nobody_to_attack_moves_twice():
    assert Table.of("soldier a, driller-blitzer e").activate().count("driller-blitzer") == {"c": 1}


def test_second_actions_come_after_everyones_first():
    table = Table.of("soldier a, hunter c, worker e")
    moves = [event.path for event in horde_now(table.play) if event.kind == "move"]
    assert moves == [["c", "b"], ["e", "d"], ["b", "a"]]


def test_one_xenos_damage_goes_to_one_survivor_of_the_players_choice():
    table = Table.of("soldier a, soldier a, tank a").asking().activate()
    table.answer(table.survivor(1).id)
    assert [survivor.health for survivor in table.play.team()] == [3, 1]


def test_in_a_position_damage_goes_to_the_first_living_survivor():
    table = Table.of("civilian a, soldier a, 3 worker a").activate()
    assert [survivor.health for survivor in table.play.team()] == [0, 2]


def test_xenos_walk_through_an_airlock_and_see_in_the_dark():
    table = Table.of("soldier a, worker c", row("a boc"), c="exterior").activate()
    assert table.count("worker") == {"b": 1}
    table = Table.of("soldier a, worker c", noise={"e": 3}, a="dark-corridor").activate()
    assert table.count("worker") == {"b": 1}


def test_the_forecast_is_what_then_happens_and_changes_nothing():
    table = Table.of("3 worker a, hunter a, soldier d", SQUARE)
    before = packed(table.match)
    foreseen = horde_now(table.play)
    assert packed(table.match) == before
    assert foreseen == table.match.run(HordeActs()).events


def test_a_spoiler_leaves_mold_indoors_only_and_destroys_objectives():
    table = Table.of("soldier a, spoiler-abomination e, red-objective d", c="exterior").activate().activate()
    assert (table.count("active-mold"), table.count("red-objective")) == ({"d": 1}, {})


def test_a_spoiler_revives_inactive_mold():
    table = Table.of("soldier a, spoiler-abomination e, inactive-mold d").activate()
    assert (table.count("active-mold"), table.count("inactive-mold")) == ({"d": 1}, {})


def test_mold_that_joins_two_spawn_zones_loses_the_game():
    table = Table.of(
        "soldier a, spawn-zone c, spawn-zone e, active-mold e, active-mold d, spoiler-abomination d"
    )
    assert table.activate().state.outcome.reason == "Mold joins the Spawn Zones in c and e."


def test_a_ruling_leaves_inactive_mold_out_of_the_chain():
    table = Table.of(
        "soldier a, spawn-zone c, spawn-zone e, inactive-mold e, active-mold d, spoiler-abomination d"
    )
    table.state.settings.rulings["mold-chain"] = "active"
    assert table.activate().state.outcome is None
