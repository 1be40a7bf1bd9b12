"""The autopilot as a friend: cover, sharing, ziplines and satchel charges."""

from flareboard.games.deep_rock.actions import Deploy, Detonate, Move, OrderSupplies, Shoot, Throw, Trade
from flareboard.games.deep_rock.aids.autopilot.pilot import Autopilot
from flareboard.table.teammates import suggestion
from flareboard.tools.simulate import decide
from tests.games.deep_rock.tables import table
from tests.teammates import hand_over, let_teammates_play


def play_on(t, decisions):
    """What it chose each time."""
    chosen = []
    for _ in range(decisions):
        chosen.append(suggestion(t.match).choice)
        decide(t.match, Autopilot())
    return chosen


def primary_ammo(t):
    return [dwarf.counters["primary-ammo"] for dwarf in t.play.dwarves]


def test_it_shoots_the_enemy_on_a_frail_friend_before_the_one_on_itself():
    t = table("w . . G . . . . w S\n")
    t["gunner"].at = "A5"
    assert suggestion(t.match).choice.target == "A1"
    t["scout"].health = 1
    told = suggestion(t.match)
    assert (type(told.choice), told.choice.target) == (Shoot, "A9")
    assert "the Scout, who has 1 health left" in told.reason


def test_it_leaves_its_loot_to_cover_a_frail_friend():
    t = table(". . . G . . . . . . . . g S\n")
    t.put("nitra", "A1")
    assert suggestion(t.match).choice == Move("gunner", "A1")
    t["scout"].health = 1
    told = suggestion(t.match)
    assert told.choice == Move("gunner", "A7")
    assert told.reason.startswith("On the way to cover the Scout")


def test_it_shares_its_ammo_with_the_players_dwarf_and_takes_none():
    t = table("G S .\n")
    t["scout"].counters["primary-ammo"], t["gunner"].counters["secondary-ammo"] = 0, 0
    hand_over(t.match, "gunner")
    assert let_teammates_play(t.match, 4)[0].advice.choice == Trade("gunner", "A2")
    assert (primary_ammo(t), t["scout"].counters["secondary-ammo"], t.match.question) == ([3, 2], 3, None)


def test_it_asks_a_teammate_for_ammo_only_while_that_helps():
    t = table("G S .\n")
    t["gunner"].counters["primary-ammo"] = 0
    assert play_on(t, 4) == [Trade("gunner", "A2"), "take primary-ammo", "take primary-ammo", "done"]
    assert not isinstance(suggestion(t.match).choice, Trade)


def test_it_sends_a_supply_pod_to_a_friend_in_need():
    t = table("G . . . . . . . S\n")
    t.state.tracks["nitra"], t["scout"].health = 3, 2
    assert suggestion(t.match).choice == OrderSupplies("gunner", "A8")


def test_it_leaves_the_red_sugar_to_a_friend_who_needs_it_more():
    t = table("S . . . .\n . G . . .\n")
    t.put("red-sugar", "A4")
    t["scout"].health = 3
    assert "Red sugar" in suggestion(t.match).reason
    t["gunner"].health = 1
    assert "Red sugar" not in suggestion(t.match).reason


def test_it_ziplines_over_a_pit_to_a_fallen_friend():
    t = table(
        """
        G . o o o . . S
         . . o o o . .
        # # # # # # # #
        """
    )
    t["scout"].health = 0
    assert play_on(t, 2) == [Deploy("gunner", "A7", "zipline"), Move("gunner", "A7")]


def test_it_lays_a_satchel_charge_and_gets_clear_before_setting_it_off():
    t = table(
        """
        . . . . s .
         . . G . s
        . . . . g .
        """
    )
    t["gunner"].counters |= {"primary-ammo": 0, "secondary-ammo": 0}
    t.give("gunner", "throwables", "satchel-charge")
    laid, moved, blown = play_on(t, 3)
    assert (laid, type(moved), type(blown)) == (Throw("gunner", "B4", "satchel-charge"), Move, Detonate)
    assert t["gunner"].health == 5
