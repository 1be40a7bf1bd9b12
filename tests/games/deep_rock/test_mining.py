import pytest

from flareboard.games.deep_rock.actions import (
    Lift,
    Move,
    OrderSupplies,
    Pickaxe,
    Shoot,
    TakeSupplies,
    Throw,
    Trade,
)
from flareboard.games.deep_rock.rules.movement import reach
from flareboard.table.state import Deck
from tests.games.deep_rock.tables import table
from tests.support import stack_deck


def stock(t, *items):
    return [t.state.tracks[item] for item in items]


def test_one_pickaxe_hit_opens_a_wall_with_no_mineral_roll_and_a_blank_does_nothing():
    t = table("G #")
    t.act(Pickaxe("gunner", "A2"), "blank")
    assert t.state.terrain["A2"] == "rock"
    t.act(Pickaxe("gunner", "A2"), "1")
    assert t.state.terrain["A2"] == "floor"


def test_each_hit_does_one_job_so_two_mine_a_deposit_and_open_its_wall():
    t = table("G #")
    t.put("morkite", "A2")
    t.act(Pickaxe("gunner", "A2"), "2")
    assert (stock(t, "morkite"), t.state.terrain["A2"], t.options) == ([1], "rock", ["A2", "nothing"])
    t.answer("A2")
    assert t.state.terrain["A2"] == "floor"


def test_felling_a_stalagmite_earns_a_mineral_roll():
    t = table("G ^")
    t.act(Pickaxe("gunner", "A2"), "1", "nitra")
    assert (stock(t, "nitra"), t.state.terrain["A2"]) == ([1], "floor")


@pytest.mark.parametrize("item", ["gold", "apoca-bloom", "fossil"])
def test_loose_minerals_blooms_and_fossils_are_collected_by_walking_over_them(item):
    t = table("G . .")
    t.put(item, "A2")
    t.act(Move("gunner", "A3"))
    assert (stock(t, item), t[item]) == ([1], None)


@pytest.mark.parametrize(("item", "deck"), [("barley-bulb", "rock-n-stone"), ("upgrade", "upgrades")])
def test_a_barley_bulb_and_an_upgrade_give_a_card(item, deck):
    t = table("G .")
    t.put(item, "A2")
    t.act(Move("gunner", "A2"))
    assert len(t.hand("gunner", deck)) == 1


def test_a_loot_bug_gives_one_gold_and_a_mineral_roll():
    t = table("G .")
    t.put("loot-bug", "A2")
    t.act(Pickaxe("gunner", "A2"), "1", "nitra")
    assert stock(t, "gold", "nitra") == [1, 1]


@pytest.mark.parametrize(("before", "after"), [(1, 4), (4, 5)])
def test_red_sugar_restores_up_to_three_health(before, after):
    t = table("G .")
    t.put("red-sugar", "A2")
    t["gunner"].health = before
    t.act(Pickaxe("gunner", "A2"), "1")
    assert t["gunner"].health == after


def test_an_egg_takes_a_pickaxe_and_raises_the_swarm_threat():
    t = table("G . .")
    t.put("egg", "A2")
    t.act(Move("gunner", "A3"))
    t.act(Pickaxe("gunner", "A2"), "1")
    assert stock(t, "egg", "swarm") == [1, 2]


def test_ammo_on_the_floor_is_taken_only_into_a_free_slot():
    t = table("G .")
    t.put("ammo-primary", "A2")
    t.put("ammo-secondary", "A2")
    t["gunner"].counters["primary-ammo"] = 4
    t.act(Move("gunner", "A2"))
    assert (t["gunner"].counters["primary-ammo"], t["ammo-primary"], t.spaces("ammo-secondary")) == (
        5,
        None,
        ["A2"],
    )


@pytest.mark.parametrize("mover", ["gunner", "bosco"])
def test_a_dwarf_or_bosco_turns_up_a_pickup_by_coming_next_to_it(mover):
    t = table("G B . . .")
    t.state.decks["pickups"] = Deck.of(["fossil"])
    t.put("pickup", "A5")
    t.act(Move(mover, "A3"))
    assert t.spaces("pickup") == ["A5"]
    t.act(Move(mover, "A4"))
    assert (t.spaces("pickup"), t.spaces("fossil")) == ([], ["A5"])


def test_aquarqs_are_carried_one_at_a_time_to_the_mine_head_which_blocks_nothing():
    t = table("G . . . . .\n # # # . #")
    t.put("aquarq", "A2", "A3")
    t.put("mine-head", "A4")
    t.act(Move("gunner", "A3"))
    assert (t["gunner"].counters["aquarq"], t.spaces("aquarq"), stock(t, "aquarq")) == (1, ["A3"], [0])
    assert t.survey.sight("A3", "A6").clear
    t.act(Move("gunner", "A6"))
    assert stock(t, "aquarq") == [1]


def test_where_the_mission_says_so_all_minerals_and_blooms_are_carried():
    t = table("G . . . .\n # # # .")
    t.play.mission.carry_to_mine_head = True
    t.put("mine-head", "A4")
    t.put("gold", "A2")
    t.put("apoca-bloom", "A3")
    t.act(Move("gunner", "A3"))
    assert stock(t, "gold", "apoca-bloom") == [0, 0]
    t.act(Move("gunner", "A4"))
    assert stock(t, "gold", "apoca-bloom") == [1, 1]


def test_a_supply_pod_costs_three_nitra_for_which_gold_can_stand_in_and_lands_on_vacant_floor():
    t = table("G . e o g .")
    t.state.tracks["nitra"] = 2
    assert "costs 3" in t.refusal(OrderSupplies("gunner", "A2"))
    t.state.tracks["gold"] = 2
    t.put("fossil", "A6")
    assert [a.target for a in t.match.legal_actions() if isinstance(a, OrderSupplies)] == ["A2"]
    stack_deck(t.match, "supplies", "standard-crate", "ammo-crate")
    t.act(OrderSupplies("gunner", "A2"))
    assert stock(t, "nitra", "gold") == [0, 1]
    assert t["supply-pod"].counters == {"primary-ammo": 7, "secondary-ammo": 3, "health": 2}


def test_a_dwarf_takes_as_much_as_he_has_slots_for():
    t = table("G .")
    t.put("supply-pod", "A2").counters = {"primary-ammo": 4, "secondary-ammo": 4, "health": 1}
    t["gunner"].counters |= {"primary-ammo": 2, "secondary-ammo": 0}
    t["gunner"].health = 2
    t.act(TakeSupplies("gunner", "A2"))
    assert t["supply-pod"].counters == {"primary-ammo": 1, "secondary-ammo": 1, "health": 0}
    assert t["gunner"].health == 3
    assert "no room" in t.refusal(TakeSupplies("gunner", "A2"))


def test_one_action_trades_ammo_and_cards_but_not_health_even_with_a_downed_neighbour():
    t = table("G S")
    t["scout"].health, t["gunner"].counters["primary-ammo"] = 0, 4
    t.give("gunner", "throwables", "frag")
    t.give("gunner", "upgrades", "hot-load", "primary")
    t.give("scout", "upgrades", "long-barrel")
    t.give("scout", "rock-n-stone", "leg-it")
    t.act(Trade("gunner", "A2"))
    assert t.options == ["done", "give frag", "take primary-ammo", "take long-barrel", "take leg-it"]
    for answer in ("give frag", "take primary-ammo", "done"):
        t.answer(answer)
    assert (t.hand("scout", "throwables"), t["scout"].counters["primary-ammo"]) == (["frag"], 4)
    assert t.state.turn.actions == 2


# Bosco


def test_bosco_rolls_to_dig_and_spends_his_own_actions():
    t = table("G B #")
    t.act(Pickaxe("bosco", "A3"), "blank")
    t.act(Pickaxe("bosco", "A3"), "1")
    assert (t.state.terrain["A3"], t.state.turn.actions, t.state.turn.bosco_actions) == ("floor", 3, 0)


def test_bosco_mines_deposits_and_loot_bugs_but_the_yield_stays_on_the_floor():
    t = table("G . B #")
    t.put("morkite", "A4")
    t.put("loot-bug", "A2")
    t.act(Pickaxe("bosco", "A4"), "1")
    t.act(Pickaxe("bosco", "A2"), "1", "nitra")
    assert [t.spaces(item) for item in ("morkite", "gold", "nitra")] == [["A3"]] * 3
    assert stock(t, "morkite", "gold", "nitra") == [0, 0, 0]


def test_bosco_picks_nothing_up_and_cannot_mine_eggs_or_throw():
    t = table("G B . . .")
    t.put("gold", "A3")
    t.put("egg", "A5")
    t.act(Move("bosco", "A4"))
    assert t.spaces("gold") == ["A3"]
    assert "can do nothing with the Alien egg" in t.refusal(Pickaxe("bosco", "A5"))
    assert "Bosco can only" in t.refusal(Throw("bosco", "A3", "frag"))


def test_bosco_may_use_the_pickaxe_on_a_creature_and_gets_the_flare_reroll():
    t = table("G B g")
    t.put("flare", "A3")
    t.act(Pickaxe("bosco", "A3"), "blank", "1")
    assert t["grunt"] is None


def test_boscos_rocket_is_an_explosion_die_on_a_single_space():
    t = table("G B . g g")
    t.act(Shoot("bosco", "A4", "bosco-rocket"), "2")
    assert (t.spaces("grunt"), t["bosco"].counters["rockets"]) == (["A5"], 1)


def test_bosco_flies_and_is_not_attacked():
    t = table("G # B ^ g t o .")
    assert list(reach(t.survey, t["bosco"])) == ["A7"]
    t.act(Move("bosco", "A7"))
    t.activate()
    assert [event for event in t.events if event.kind == "attack"] == []


def test_bosco_revives_his_dwarf_until_his_revives_run_out():
    t = table("B G g")
    t["bosco"].counters["revives"], t["gunner"].health = 1, 1
    t.activate("bite")
    assert t.state.outcome is None
    t.act(Lift("bosco", "A2"))
    assert t["gunner"].health == 1
    t.activate("bite")
    assert t.state.outcome.won is False


@pytest.mark.parametrize(("before", "after", "left"), [(1, 4, 0), (4, 5, 2), (5, 5, 3)])
def test_bosco_mines_red_sugar_and_its_health_waits_on_the_floor(before, after, left):
    t = table("G . . B")
    t["gunner"].health = before
    t.put("red-sugar", "A3")
    t.act(Pickaxe("bosco", "A3"), "1")
    assert (t["red-sugar"], t["gunner"].health, t.spaces("loose-health")) == (None, before, ["A3"] * 3)
    t.act(Move("gunner", "A3"))
    assert (t["gunner"].health, len(t.spaces("loose-health"))) == (after, left)
