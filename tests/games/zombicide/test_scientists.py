from flareboard.games.zombicide.actions.moving import Move
from flareboard.games.zombicide.actions.objectives import Rally
from flareboard.games.zombicide.actions.searching import Search
from flareboard.games.zombicide.actions.talents import Train
from flareboard.games.zombicide.actions.trading import Arrange, HandOver
from flareboard.games.zombicide.actions.turns import EndTurn
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.table.free_hand import MovePiece, PlacePiece
from tests.games.zombicide.table import Table, table_of

OLIVE, LUKAS, MARKUS = "olive-hayes", "lukas-pavlis", "markus-de-vries"


def rally(table, *kinds):
    return table.do(*(Rally(table.piece(kind).id) for kind in kinds))


def skill_names(table, index=0):
    return [skill.name for skill in skills_of(table.play, table.survivor(index)).all]


def test_example_1_miles_rallies_olive_gains_her_search_and_she_follows_his_zero_g_run():
    table = rally(table_of(f"miles a, {OLIVE} a, tank b", c="security-room"), OLIVE)
    assert (table.left, skill_names(table)) == (2, ["Zero-G run", "+1 free Search Action"])
    assert (table.do(Move("c")).count(OLIVE), table.left) == ({"c": 1}, 1)
    assert table.stack("invader-equipment", "mre").do(Search()).left == 1


def test_example_2_radka_trades_for_olive_and_gains_her_skill():
    table = rally(table_of(f"miles b, radka a, {OLIVE} b"), OLIVE).do(EndTurn(), Move("b"))
    table.do(HandOver(table.piece(OLIVE).id, table.survivor(1).id))
    assert (table.piece(OLIVE).owner, table.left) == (table.survivor(1).id, 1)
    assert "+1 free Search Action" in skill_names(table, 1)
    assert skill_names(table) == ["Zero-G run"]


def test_only_a_lone_scientist_in_the_same_zone_is_rallied():
    table = rally(table_of(f"soldier a, soldier a, {OLIVE} a, {LUKAS} b"), OLIVE).do(EndTurn())
    assert table.refusal(Rally(table.piece(OLIVE).id))
    assert table.refusal(Rally(table.piece(LUKAS).id))


def test_a_leader_may_have_several_and_they_take_no_slot():
    table = rally(table_of(f"soldier a, {OLIVE} a, {LUKAS} a"), OLIVE, LUKAS).do(Move("b"))
    assert (table.count(OLIVE), table.count(LUKAS), table.slots()) == ({"b": 1}, {"b": 1}, {})
    assert "Combat reflexes" in skill_names(table)


def test_the_instructor_gives_3_xp_for_an_action_once_a_turn():
    table = rally(table_of(f"soldier a, {MARKUS} a"), MARKUS).do(Train())
    assert (table.hero.counters["xp"], table.left) == (3, 1)
    assert "once a Turn" in table.refusal(Train())


def test_a_scientist_shares_the_leaders_oxygen():
    table = rally(table_of(f"soldier a, {OLIVE} a", "aob", b="exterior").give("oxygen-tank", "body-1"), OLIVE)
    assert table.do(Move("b")).count(OLIVE) == {"b": 1}


def test_a_scientist_has_no_actions_and_no_inventory():
    table = rally(table_of(f"soldier a, {OLIVE} a").give("smg"), OLIVE)
    assert table.refusal(Arrange(table.hero.id, 0, table.piece(OLIVE).id, "hand-1"))
    assert table.do(EndTurn()).state.turn is None


def test_any_damage_to_a_scientist_loses_the_game():
    table = Table.mission(1)
    table.do(PlacePiece("worker", table.piece(OLIVE).at)).activate()
    assert (table.state.outcome.won, table.state.outcome.reason) == (False, "Olive Hayes was eliminated.")


def test_friendly_fire_can_hit_a_scientist():
    assert table_of(f"soldier a, {OLIVE} b, worker b").give("smg").attack("b", "61").piece(OLIVE).health == 0


def test_settling_ties_never_wounds_a_scientist_while_there_is_another_choice():
    table = Table.mission(5)
    table.do(*[PlacePiece("worker", table.hero.at)] * 9).activate()
    assert table.state.outcome is None
    assert [survivor.health for survivor in table.play.team()] == [1] * 6


def test_a_survivors_death_loses_the_game():
    table = Table.mission(1, team=["cole"])
    assert (
        table.do(PlacePiece("tank", table.hero.at)).activate().state.outcome.reason == "Cole was eliminated."
    )


def test_players_choose_which_scientist_stands_where():
    table = Table.mission(1, scientists=[OLIVE, MARKUS, LUKAS])
    assert [table.piece(kind).at for kind in (OLIVE, MARKUS, LUKAS)] == table.play.mission.scientists


def test_free_hand_moves_a_leader_with_their_scientists():
    table = Table.mission(5)
    assert table.do(MovePiece("baraka", "E2")).count(LUKAS) == {"E2": 1}
    assert "Leader" in table.refusal(MovePiece(LUKAS, "B2"))
