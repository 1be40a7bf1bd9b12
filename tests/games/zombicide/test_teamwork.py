"""The autopilot's Survivors look after each other."""

import pytest

from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.actions.marks import WorkMark
from flareboard.games.zombicide.actions.moving import DriveBot, Move
from flareboard.games.zombicide.actions.talents import LendAction, Rescue, Shove, Taunt
from flareboard.games.zombicide.actions.trading import Arrange, HandOver
from flareboard.games.zombicide.actions.turns import Activate, EndTurn
from flareboard.games.zombicide.aids.autopilot.errands import errands
from flareboard.games.zombicide.aids.autopilot.horde import extra_activations
from flareboard.games.zombicide.aids.autopilot.pilot import Autopilot
from flareboard.games.zombicide.aids.dangers import casualties
from flareboard.table.free_hand import PlacePiece, SetCounter
from flareboard.table.teammates import teammate_move
from flareboard.tools.simulate import decide
from tests.games.zombicide.table import Table, row, table_of
from tests.support import script_dice, start_mission
from tests.teammates import hand_over


def choice(table):
    return Autopilot().act(table.play)


def played_turn(table):
    """The active Survivor's actions, up to the end of their Turn."""
    taken = []
    while (action := choice(table)) != EndTurn():
        taken.append(action)
        table.do(action)
    return taken


def finished(table, *indexes):
    table.state.finished += [table.survivor(index).id for index in indexes]
    return table


def with_xp(table, *amounts):
    for index, xp in enumerate(amounts):
        table.survivor(index).counters["xp"] = xp
    return table


@pytest.mark.parametrize("has_acted", [True, False])
def test_they_begin_a_rescue_that_is_too_big_for_any_one_of_them(has_acted):
    # Eight Damage against 2 Armor. Each Soldier can take 2 of it, and with these dice kills 1 Worker.
    table = with_xp(Table.of("soldier c, soldier c, soldier c, civilian a, 8 worker a"), 1, 1, 1, 1)
    for index in range(3):
        table.give("starting-cattle-prod", to=index)
    finished(table, *[3] * has_acted)
    script_dice(table.match, *"61" * 20)
    while table.state.turn and table.state.turn.survivor != table.survivor(3).id:
        decide(table.match, Autopilot())
    spare_armor = sum(survivor.health - 1 for survivor in table.play.survivors("a"))
    assert table.count("worker")["a"] <= spare_armor


def test_a_friend_who_is_trapped_is_helped_before_their_own_turn():
    table = Table.of("civilian a, soldier b, 3 worker a").give("sledge", to=1)
    told = next(Autopilot().advise_actions(table.play))
    assert told.choice == Activate(table.survivor(1).id)
    assert told.reason == "Soldier can get to Civilian, who cannot leave the Xenos in a."
    assert choice(table.do(told.choice)) == Move("a")


def test_whoever_has_no_xp_gets_the_first_shot():
    table = with_xp(Table.of("soldier a, soldier a, worker b"), 4, 0).give("smg").give("smg", to=1)
    assert choice(table) == Activate(table.survivor(1).id)
    assert choice(table.do(choice(table))) == Attack("hand-1", "b")


def test_a_teammate_passes_the_turn_only_to_another_teammate():
    table = with_xp(Table.of("soldier a, soldier a, worker b"), 4, 0).give("smg").give("smg", to=1)
    hand_over(table.match, table.hero.id)
    assert teammate_move(table.match).advice.choice == Attack("hand-1", "b")


def test_rations_go_to_a_friend_with_no_xp():
    table = with_xp(table_of("soldier a, civilian a"), 4, 0).give("mre", "pack-1")
    assert played_turn(table) == [Arrange(table.hero.id, 0, table.survivor(1).id, "pack-1")]


def test_the_instructor_goes_round_those_with_no_xp():
    table = Table.mission(5).do(SetCounter("magnus", "xp", 3), Activate("magnus"))
    for piece in table.state.pieces.values():
        if piece.at == table.play.mission.start:
            piece.at = "B2"  # Too far from the Oxygen to fetch a tank first.
    table.state.round, table.state.turn.begun = 4, True
    assert choice(table) == HandOver("markus-de-vries", "baraka")


def test_two_like_weapons_are_paired():
    table = table_of("soldier a").give("heavy-cutter").give("sledge", "hand-2").give("heavy-cutter", "pack-1")
    played_turn(table)
    assert (table.slots()["hand-1"], table.slots()["hand-2"]) == ("heavy-cutter", "heavy-cutter")


@pytest.mark.parametrize(
    ("skill", "start", "used"),
    [("shove", "c", Shove), ("lifesaver", "d", Rescue), ("taunt", "e", Taunt)],
)
def test_a_free_skill_saves_a_friend_from_tanks(skill, start, used):
    table = finished(Table.of(f"soldier {start}, civilian a, 4 tank a").teach(skill), 1)
    assert used in map(type, played_turn(table))
    assert not casualties(table.play)


def test_a_teammate_pulls_out_a_survivor_of_the_players_only_with_consent():
    table = finished(Table.of("soldier b, civilian a, 4 tank a").teach("lifesaver"), 1)
    hand_over(table.match, table.hero.id)
    assert teammate_move(table.match).advice.choice == Rescue("a")
    assert teammate_move(table.do(Rescue("a")).match) is None
    assert table.answer("yes").survivor(1).at == "b"


def test_born_leader_lends_the_action_to_whoever_needs_it_most():
    table = Table.of("soldier a, soldier a, civilian e, tank e", row("a b|c d e")).teach("born-leader")
    finished(table.give("sledge", to=2), 1, 2).state.turn.spent = 3
    assert choice(table) == LendAction(table.survivor(2).id)
    assert choice(table.do(choice(table))).zone == "e"


def test_a_bot_is_driven_into_range_and_fired():
    table = (
        Table.of("soldier a, 9 worker e", row("a|b c d e"))
        .teach("remote-control-bot")
        .do(PlacePiece("peacekeeper-bot", "b"))
    )
    bot = table.piece("peacekeeper-bot").id
    assert choice(table) == DriveBot(bot, "c")
    assert Attack(f"{bot}/0", "e") in played_turn(table)


def test_the_wounded_go_to_the_medic():
    table = finished(table_of("soldier a, civilian b, civilian a").teach("medic", to=1), 1, 2)
    assert played_turn(table) == []
    table.hero.health = 1
    assert played_turn(table) == [Move("b")]


def test_extra_activations_are_feared_from_yellow_on():
    # The full deck's 114 cards have 2 for Hunters, and 2 Spawn Zones draw.
    table = Table.mission(1, xeno_deck=["full"])
    assert extra_activations(table.play) == {}
    table.do(SetCounter("cole", "xp", 7))
    assert extra_activations(table.play)["hunter"] == pytest.approx(1 - (112 / 114) ** 2)


def test_the_power_core_is_delivered_and_a_weapon_found_before_anyone_hunts_the_elite():
    table = Table(start_mission("zombicide/dead-air", auto_ties=True))

    def tasks():
        return [errand.task for errand in errands(table.play, table.hero, table.play.all_ways())]

    assert not any("defeat" in task for task in tasks())
    table.give("sledge", "hand-2")
    assert "defeat the Signal Eater in E6" in tasks()
    core = table.piece("star-mark")
    table.put(core.at).do(WorkMark(core.id))
    assert tasks() == ["make the delivery in D4"]
