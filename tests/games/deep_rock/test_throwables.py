import pytest

from flareboard.games.deep_rock.actions import Detonate, Move, Throw
from tests.games.deep_rock.tables import table

# The Gunner throws at the Brood Nexus on B4. It has 5 health and resists one bullet.
NESTS = """
    . . . . . . .
     G . . n n .
    . . . . . . .
"""


def holding(card, drawing, **facings):
    t = table(drawing, **facings)
    t.give("gunner", "throwables", card)
    t.quieten("events")
    return t


@pytest.mark.parametrize(
    ("card", "dice", "aimed_at", "beside"),
    [
        ("frag", ["1", "2"], 2, 2),
        ("incendiary", ["1", "2"], 2, 2),
        ("phosphor", ["2"], 3, 3),
        ("cluster", ["1", "2"], 5, 2),
        ("plasma", ["1", "1"], 3, 3),
        ("corrosive", [], 4, 4),
        ("impact-axe", ["1", "2"], 3, 5),
    ],
)
def test_damage_to_the_aiming_space_and_its_neighbour(card, dice, aimed_at, beside):
    t = holding(card, NESTS)
    t.act(Throw("gunner", "B4", card), *dice)
    assert [nest.health for nest in t.state.pieces_of("brood-nexus")] == [aimed_at, beside]
    assert (t.state.decks["throwables"].discard, t.state.turn.actions) == ([card], 2)


def test_a_throw_reaches_four_and_is_stopped_by_walls_alone():
    t = holding("frag", ". # G ^ s . . .")
    assert t.refusal(Throw("gunner", "A7", "frag")) is None
    assert "5 spaces away" in t.refusal(Throw("gunner", "A8", "frag"))
    assert "blocked by the rock" in t.refusal(Throw("gunner", "A1", "frag"))


def test_electrocution_stuns_creatures_whatever_is_rolled_but_not_dwarves():
    t = holding("electrocution", "G . s")
    t.act(Throw("gunner", "A2", "electrocution"), "blank")
    assert (t["slasher"].conditions, t["gunner"].conditions) == (["stunned"], [])


def test_cryo_freezes_creatures_but_not_dwarves_or_rival_machines():
    t = holding("cryo", "G s b\n N .")
    t.act(Throw("gunner", "A2", "cryo"))
    assert [t[kind].conditions for kind in ("slasher", "gunner", "patrol-bot", "nemesis")] == [
        ["frozen"],
        [],
        [],
        [],
    ]


def test_a_sticky_grenade_shifts_its_victim_up_to_three_spaces_before_the_blast():
    t = holding("sticky", "G g . . . n .")
    t.act(Throw("gunner", "A2", "sticky"))
    assert t.options == ["A2", "A3", "A4", "A5"]
    t.answer("A5", "2")
    assert (t["grunt"], t["brood-nexus"].health, t["gunner"].health) == (None, 3, 5)


@pytest.mark.parametrize("victim", ["n", "O"])
def test_a_sticky_grenade_does_not_stick_to_rooted_or_huge_creatures(victim):
    assert "huge or rooted" in holding("sticky", f"G . {victim}").refusal(Throw("gunner", "A3", "sticky"))


def test_a_proximity_mine_hits_the_first_walker_who_then_goes_on():
    t = holding("proximity", "G . . . . p")
    t.act(Throw("gunner", "A5", "proximity"))
    t.activate("1", "2")
    assert (t["praetorian"].at, t["praetorian"].health, t["proximity"]) == ("A3", 3, None)


def test_a_scare_from_the_mine_sends_the_creature_back_and_ends_its_move():
    t = holding("proximity", "G . . . . p")
    t.act(Throw("gunner", "A4", "proximity"))
    t.activate("1", "scare")
    assert t["praetorian"].at == "A5"


def test_a_flyer_does_not_set_off_a_mine():
    t = holding("proximity", "G . . . . m")
    t.act(Throw("gunner", "A5", "proximity"))
    t.activate()
    assert (t["mactera"].at, t.spaces("proximity")) == ("A4", ["A5"])


def test_no_creature_crosses_an_inhibitor_field_either_way_until_the_throwers_next_turn():
    t = holding("inhibitor-field", "G . . . g . s")
    t.act(Throw("gunner", "A5", "inhibitor-field"))
    t.activate()
    assert (t["grunt"].at, t["slasher"].at) == ("A5", "A7")
    t.end_turn()
    t.activate()
    assert (t["grunt"].at, t["slasher"].at) == ("A2", "A4")


def test_a_lure_draws_creatures_unless_a_dwarf_is_nearer_and_cannot_be_passed_or_killed():
    t = holding("lure", "g . G . . . . . s")
    t.act(Throw("gunner", "A6", "lure"))
    t.activate()
    assert (t["grunt"].at, t["slasher"].at) == ("A2", "A7")
    t.activate("blank")
    assert t.spaces("lure") == ["A6"]
    t.end_turn()
    assert t["lure"] is None


def test_a_satchel_charge_is_placed_beside_and_razes_walls_stalagmites_and_platforms_for_free():
    t = holding("satchel-charge", ". . G . #\n . . o ^")
    t.put("platform", "B3")
    t.put("gold", "A5")
    assert "reaches 1" in t.refusal(Throw("gunner", "A1", "satchel-charge"))
    t.act(Throw("gunner", "A4", "satchel-charge"))
    t.act(Move("gunner", "A1"))
    t.act(Detonate("gunner", t["satchel-charge"].id))
    assert [t.state.terrain[space] for space in ("A5", "B4", "B3")] == ["floor", "floor", "pit"]
    assert (t["platform"], t.spaces("gold"), t.state.turn.actions) == (None, ["A5"], 1)


def test_a_satchel_charge_can_go_off_in_the_middle_of_a_creatures_move():
    t = table("G . . . . g\n # # # # #\n# # # # # #")
    t.put("satchel-charge", "B4").owner = "gunner"
    t.activate()
    t.answer("yes", "1", "1")
    assert t["grunt"] is None


def test_an_unconscious_dwarf_is_not_offered_his_satchel_charge():
    t = table("G S . . . g\n # # # # #\n# # # # # #")
    t.put("satchel-charge", "B4").owner = "gunner"
    t["gunner"].health = 0
    t.activate()
    assert (t.match.question, t.spaces("grunt")) == (None, ["A3"])


def test_the_tunnel_carver_razes_a_line_of_three_with_no_mineral_roll():
    t = holding("tunnel-carver", "G # ^ # #")
    t.act(Throw("gunner", "A2", "tunnel-carver"))
    assert list(t.state.terrain.values()) == ["floor"] * 4 + ["rock"]


def test_the_soil_smasher_razes_the_ring_around_its_aim():
    t = holding("soil-smasher", "G . # #\n . ^ ^ #\n# # # #")
    t.act(Throw("gunner", "B2", "soil-smasher"))
    assert [space for space, terrain in t.state.terrain.items() if terrain != "floor"] == [
        "A4",
        "B2",
        "B4",
        "C1",
        "C4",
    ]
