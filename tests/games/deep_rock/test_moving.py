import pytest

from flareboard.games.deep_rock.actions import Deploy, GetUp, Lift, Move, Pickaxe, TakeSupplies
from flareboard.games.deep_rock.rules.movement import reach
from flareboard.table.steps import Refusal
from tests.games.deep_rock.tables import table
from tests.support import packed


def ends(t, kind):
    return sorted(reach(t.survey, t[kind]))


def test_a_move_is_one_to_three_steps_and_a_turn_has_three_actions():
    t = table("G . . . . . . . . . .")
    assert ends(t, "gunner") == ["A2", "A3", "A4"]
    for space in ("A4", "A7", "A10"):
        t.act(Move("gunner", space))
    assert t.refusal(Move("gunner", "A11")) == "The Gunner has no actions left."


def test_a_refused_move_gives_its_reason_and_changes_nothing():
    t = table("G . . . .")
    before = packed(t.match)
    with pytest.raises(Refusal, match="A5 is 4 steps away"):
        t.act(Move("gunner", "A5"))
    assert packed(t.match) == before


@pytest.mark.parametrize("obstacle", ["#", "^", "o", "g", "s", "b", "P", "c", "t"])
def test_walls_stalagmites_pits_creatures_and_rival_technology_bar_a_dwarf(obstacle):
    assert ends(table(f"G . {obstacle} ."), "gunner") == ["A2"]


@pytest.mark.parametrize("passable", ["e", "S", "y", "B"])
def test_exits_dwarves_and_special_miniatures_are_passed_but_not_stopped_on(passable):
    assert ends(table(f"G {passable} . ."), "gunner") == ["A3", "A4"]


def test_only_the_active_dwarf_acts():
    assert table("G S .").refusal(Move("scout", "A3")) == "It is the Gunner's turn."


def test_of_equal_routes_the_one_with_a_pickup_is_taken_unless_the_player_names_another():
    for route, blooms in (((), 1), (("A2", "B1", "C2"), 0)):
        t = table("""
            # G #
             . .
            # . #
        """)
        t.put("apoca-bloom", "B2")
        t.act(Move("gunner", "C2", route))
        assert t.state.tracks["apoca-bloom"] == blooms


def test_a_route_with_a_gap_in_it_is_refused():
    assert "does not lead" in table("G . . .").refusal(Move("gunner", "A4", ("A1", "A4")))


def test_a_knocked_over_dwarf_cannot_act_until_he_spends_two_actions_getting_up():
    t = table("G . .")
    t["gunner"].set_condition("knocked-over")
    assert "must get up first" in t.refusal(Move("gunner", "A2"))
    t.act(GetUp("gunner"))
    assert (t["gunner"].conditions, t.state.turn.actions) == ([], 1)


def test_a_neighbour_lifts_a_dwarf_for_one_action_and_revives_him_with_one_health():
    t = table("""
        G S
         D .
    """)
    t["scout"].set_condition("knocked-over")
    t["driller"].health = 0
    t.act(Lift("gunner", "A2"))
    t.act(Lift("gunner", "B1"))
    assert (t["scout"].conditions, t["scout"].health) == ([], 5)
    assert (t["driller"].health, t.state.turn.actions) == (1, 1)


@pytest.mark.parametrize("obstacle", ["o", "^", "s"])
def test_the_scout_grapples_over_pits_stalagmites_and_creatures(obstacle):
    assert ends(table(f"S {obstacle} . . ."), "scout") == ["A3", "A4"]


@pytest.mark.parametrize("obstacle", ["#", "P"])
def test_the_scout_does_not_grapple_over_walls_or_rival_technology(obstacle):
    assert ends(table(f"S {obstacle} . ."), "scout") == []


@pytest.mark.parametrize("obstacle", ["#", "^"])
def test_the_driller_ends_a_move_by_drilling_with_no_roll_and_no_extra_action(obstacle):
    t = table(f"D . {obstacle} .")
    assert ends(t, "driller") == ["A2", "A3"]
    t.act(Move("driller", "A3"))
    assert (t["driller"].at, t.state.terrain["A3"], t.state.turn.actions) == ("A3", "floor", 2)


def test_the_driller_does_not_drill_through_a_mineral():
    t = table("D #")
    t.put("gold", "A2")
    assert "Mine it with the pickaxe" in t.refusal(Move("driller", "A2"))


def test_a_platform_makes_a_pit_floor_and_the_engineer_has_six():
    t = table("E o o o o o o o .")
    t.act(Deploy("engineer", "A2", "platform"))
    assert ends(t, "engineer") == ["A2"]
    t.put("platform", "A4", "A5", "A6", "A7", "A8")
    assert t.refusal(Deploy("engineer", "A3", "platform")) == "Platform: none is left."


def test_any_dwarf_rides_a_zipline_over_pits_in_one_move():
    t = table("G o o o o . D")
    t.act(Deploy("gunner", "A6", "zipline"))
    assert ends(t, "gunner") == ["A6"]
    t["driller"].at, t["gunner"].at = "A6", "A7"
    assert ends(t, "driller") == ["A1"]


def test_a_zipline_is_straight_and_stopped_by_rock():
    t = table("""
        G . # .
         . . .
    """)
    assert "straight" in t.refusal(Deploy("gunner", "B3", "zipline"))
    assert "rock on A3" in t.refusal(Deploy("gunner", "A4", "zipline"))


def test_the_shield_keeps_creatures_out_stays_put_and_lapses_as_the_gunners_next_turn_begins():
    t = table("G S . . w g")
    t.quieten("events")
    t.act(Deploy("gunner", "A1", "shield"))
    t.activate()
    assert (t["scout"].health, t.spaces("grunt")) == (5, ["A6"])
    t.act(Move("gunner", "A3"))
    t.end_turn()
    assert t.spaces("shield") == ["A1"]
    t.end_turn()
    assert t.spaces("shield") == []


def test_the_shield_returns_when_the_gunner_takes_supplies():
    t = table("G .")
    t["gunner"].counters["shields"] = 0
    assert "spent" in t.refusal(Deploy("gunner", "A1", "shield"))
    t.put("supply-pod", "A2").counters["health"] = 1
    t.act(TakeSupplies("gunner", "A2"))
    assert t.refusal(Deploy("gunner", "A1", "shield")) is None


def test_an_action_off_the_board_or_by_a_creature_is_refused():
    t = table("G g")
    assert t.refusal(Move("gunner", "Z9")) == "That is off the board."
    assert t.refusal(Pickaxe(t["grunt"].id, "A1")) == "Only the Dwarves and Bosco take actions."
