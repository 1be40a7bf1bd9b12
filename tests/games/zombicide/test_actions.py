import pytest

from flareboard.games.zombicide.actions.moving import DriveBot, MakeNoise, Move, UseDoor
from flareboard.games.zombicide.actions.objectives import Take
from flareboard.games.zombicide.actions.searching import Search, TakeOxygen
from flareboard.games.zombicide.actions.trading import Arrange, Consume, Discard
from flareboard.games.zombicide.actions.turns import Activate, EndRound, EndTurn
from flareboard.table.free_hand import SetCounter
from tests.games.zombicide.table import Table, table_of


def arrange(table, card, slot, to=0, holder=0):
    index = [held.card for held in table.survivor(holder).cards].index(card)
    return Arrange(table.survivor(holder).id, index, table.survivor(to).id, slot)


def test_a_survivor_has_three_actions_and_a_move_is_one_zone():
    table = table_of("soldier a")
    assert "out of reach with 3 Actions" in table.refusal(Move("e"))
    assert table.do(Move("b")).left == 2
    assert table.do(Move("d")).left == 0
    assert "no Actions left" in table.refusal(MakeNoise())


def test_leaving_costs_one_more_action_for_each_xeno():
    assert table_of("soldier a, 2 worker a").do(Move("b")).left == 0
    assert "takes 4 Actions" in table_of("soldier a, 3 worker a").refusal(Move("b"))


def test_survivors_act_one_after_the_other_in_any_order():
    table = table_of("soldier a, civilian a")
    first, second = table.state.team
    table.do(Activate(second), MakeNoise())
    assert "End Civilian's Turn first" in table.refusal(Activate(first))
    assert "Turn is not over" in table.refusal(EndRound())
    assert table.do(EndTurn()).state.turn.survivor == first
    assert "no Turn left" in table.refusal(Activate(second))
    assert table.do(EndTurn()).match.legal_actions() == [EndRound()]


def test_making_noise_places_a_token():
    assert table_of("soldier a").do(MakeNoise()).play.noise() == {"a": 2}


@pytest.mark.parametrize(
    ("who", "terrain", "reason"),
    [
        ("civilian a", "room", ""),
        ("civilian a", "security-room", ""),
        ("soldier a", "security-room", ""),
        ("soldier a", "room", "Soldiers Search only in Security Rooms."),
        ("civilian a", "corridor", "Only rooms can be Searched."),
        ("civilian a", "exterior", "There is nothing to Search outdoors."),
        ("civilian a, worker a", "room", "A Zone with Xenos in it cannot be Searched."),
        ("civilian a, active-mold a", "room", "Mold has ruined whatever was here."),
    ],
)
def test_who_can_search_where(who, terrain, reason):
    assert table_of(who, a=terrain).refusal(Search()) == reason


def test_a_search_draws_one_card_once_a_turn_and_rearranging_it_is_free():
    table = table_of("civilian a", a="room").stack("invader-equipment", "sledge").do(Search())
    assert (table.slots(), table.left) == ({"hand-1": "sledge"}, 2)
    assert "once a Turn" in table.refusal(Search())
    assert table.do(arrange(table, "sledge", "pack-3")).left == 2


@pytest.mark.parametrize(("zone", "pile"), [("C1", "invader-equipment"), ("I1", "dark-side-equipment")])
def test_the_tile_decides_the_pile(zone, pile):
    table = Table.mission(1).put(zone).do(Search())
    assert [
        deck
        for deck in ("invader-equipment", "dark-side-equipment")
        if table.state.decks[deck].remaining == 52
    ] == [pile]


def test_in_a_room_on_tiles_of_both_boxes_the_player_picks():
    table = Table.mission(1, team=["cole"]).put("F1").do(Search())
    assert table.options == ["dark-side-equipment", "invader-equipment"]


def test_a_mold_card_in_the_search_pile_spawns_in_active_mold():
    table = (
        table_of("civilian a, active-mold d", a="room").stack("invader-equipment", "mold-tank").do(Search())
    )
    assert (table.count("tank"), table.slots()) == ({"d": 1}, {})


def test_a_full_inventory_discards_a_card_of_the_players_choice():
    table = table_of("civilian a", a="room")
    for number in range(1, 6):
        table.give("energy-cell", f"pack-{number}")
    table.stack("invader-equipment", "mre").do(Search()).answer("pack-2")
    assert table.slots()["pack-2"] == "mre"
    assert table.state.decks["invader-equipment"].discard == ["energy-cell"]


def test_a_door_is_worked_for_free_once_a_turn():
    table = table_of("soldier b", "a/b=c")
    assert "closed door is in the way" in table.refusal(Move("c"))
    assert table.do(UseDoor("B1-C1")).left == 3
    assert "once a Turn" in table.refusal(UseDoor("A1-B1"))
    assert table.do(Move("c")).hero.at == "c"


@pytest.mark.parametrize(
    ("figures", "cells", "reason"),
    [
        ("soldier a, open-pit a", "a/b", "Pit"),
        ("soldier a", "axb", "destroyed door"),
        ("soldier c", "a/b c", "not in Soldier's Zone"),
    ],
)
def test_when_a_door_cannot_be_worked(figures, cells, reason):
    assert reason in table_of(figures, cells).refusal(UseDoor("A1-B1"))


def test_closing_a_door_takes_a_token_from_the_supply():
    table = table_of("soldier a, soldier c", "a/b/c")
    table.state.tracks["door-tokens"] = 1
    assert "no door token" in table.do(UseDoor("A1-B1"), EndTurn()).refusal(UseDoor("B1-C1"))


def test_the_exterior_needs_a_worn_oxygen_tank_which_stays_on():
    table = table_of("soldier a", "aob", a="oxygen-room", b="exterior")
    assert "Oxygen Tank" in table.refusal(Move("b"))
    assert table.do(TakeOxygen(), Move("b")).left == 1
    assert "outdoors" in table.refusal(arrange(table, "oxygen-tank", "pack-1"))
    assert "outdoors" in table.refusal(Discard(table.hero.id, 0))


def test_a_tank_in_the_backpack_is_no_use():
    assert "Oxygen Tank" in table_of("soldier a", "aob", b="exterior").give("oxygen-tank", "pack-1").refusal(
        Move("b")
    )


def test_one_action_pays_for_an_uneven_trade_with_one_survivor():
    table = (
        table_of("soldier a, civilian a, civilian a, civilian b")
        .give("smg")
        .give("sledge", "hand-2")
        .give("mre", "pack-1", to=1)
    )
    table.do(arrange(table, "smg", "hand-1", to=1))
    table.do(arrange(table, "sledge", "pack-2", to=1))
    table.do(arrange(table, "mre", "pack-1", holder=1))
    assert (table.slots(), table.slots(1), table.left) == (
        {"pack-1": "mre"},
        {"hand-1": "smg", "pack-2": "sledge"},
        2,
    )
    assert "not a Survivor in Soldier's Zone" in table.refusal(arrange(table, "mre", "pack-1", to=3))
    assert table.do(arrange(table, "mre", "pack-1", to=2)).left == 1


def test_ammunition_attaches_to_its_own_kind_of_weapon_and_travels_with_it():
    table = (
        table_of("soldier a").give("smg").give("plenty-of-bullets", "pack-1").give("energy-cell", "pack-2")
    )
    assert "does not go in that slot" in table.refusal(arrange(table, "energy-cell", "hand-1"))
    table.do(arrange(table, "plenty-of-bullets", "hand-1"))
    table.do(arrange(table, "smg", "hand-2"))
    assert table.slots() == {"hand-2": "smg", "on-hand-2": "plenty-of-bullets", "pack-2": "energy-cell"}
    table.do(arrange(table, "plenty-of-bullets", "pack-5"))
    assert (table.slots()["pack-5"], table.left) == ("plenty-of-bullets", 2)


def test_two_cards_swap_places():
    table = table_of("soldier a").give("smg").give("sledge", "pack-1")
    assert table.do(arrange(table, "sledge", "hand-1")).slots() == {"hand-1": "sledge", "pack-1": "smg"}


def test_an_objective_gives_5_xp_and_yellow_a_fourth_action_at_once():
    table = table_of("cole a, red-objective a").give("mre", "pack-1")
    table.do(Take(table.piece("red-objective").id))
    assert (table.hero.counters["xp"], table.left) == (5, 2)
    assert (table.do(Consume(1)).hero.counters["xp"], table.left) == (8, 3)


def test_orange_offers_two_skills_and_red_three():
    table = table_of("cole a")
    assert table.do(SetCounter(table.hero.id, "xp", 43)).options == ["plus-1-die-melee", "shove"]
    assert len(table.answer("shove").options) == 3
    assert table.answer("predator").state.chosen_skills == {
        table.hero.id: {"orange": "shove", "red": "predator"}
    }


def test_a_bot_needs_its_skill_or_remote_and_the_remote_can_be_traded():
    table = table_of("soldier a, civilian a, peacekeeper-bot c, bot-remote a")
    drive = DriveBot(table.piece("peacekeeper-bot").id, "d")
    assert "Remote control" in table.refusal(drive)
    table.do(Take(table.piece("bot-remote").id))
    table.do(arrange(table, "bot-remote", "id-card", to=1), EndTurn(), drive)
    assert (table.count("peacekeeper-bot"), table.left) == ({"d": 1}, 2)


def test_anyone_beside_a_sentry_gun_fires_it_without_their_skills_and_earns_the_xp():
    table = table_of("soldier a, falchion-sentry-gun a, 2 tank c").teach("plus-1-die-ranged")
    table.attack("c", "4411", f"{table.piece('falchion-sentry-gun').id}/0")
    assert (table.count("tank"), table.hero.counters["xp"]) == ({}, 2)


def test_xenos_attack_a_machine_only_once_it_has_acted():
    table = table_of("soldier a, peacekeeper-bot d, tank d").teach("remote-control-bot").activate()
    assert table.count("tank") == {"c": 1}
    table.do(DriveBot(table.piece("peacekeeper-bot").id, "c")).activate()
    assert (table.count("peacekeeper-bot"), table.state.outcome) == ({}, None)


def test_a_survivor_s_move_and_noise_are_on_the_checklist():
    table = table_of("soldier a")
    name = table.match.view.name_of(table.survivor(0))
    assert [each.chore for each in table.do(Move("b")).match.latest_chores()] == [f"{name}: a → b"]
    assert [each.chore for each in table.do(MakeNoise()).match.latest_chores()] == [
        "Place a Noise token in b"
    ]
