"""Each mission's objectives and special rules. Survivors are simply put where they are needed."""

from copy import deepcopy

import networkx as nx
import pytest

from flareboard.board.tiles import LaidTile, lay_tiles
from flareboard.board.zone_routes import routes
from flareboard.files.catalogue import load_box, load_mission
from flareboard.games.zombicide.actions.charges import SetObjective
from flareboard.games.zombicide.actions.moving import MakeNoise, UseDoor
from flareboard.games.zombicide.actions.objectives import Rally, Take
from flareboard.games.zombicide.actions.talents import Rescue
from flareboard.games.zombicide.actions.trading import Arrange, Discard
from flareboard.games.zombicide.actions.turns import Escape
from flareboard.games.zombicide.floor import face_plan
from flareboard.games.zombicide.game import GAME
from flareboard.games.zombicide.rules.xenos.phase import ScientistsWalk, spawn_order
from flareboard.table.free_hand import PlacePiece, RemovePiece, SetCounter
from tests.games.zombicide.table import Table
from tests.support import script_dice, take_first_options

TILES = {
    1: "06-V 07-V 12-V 14-V 16-V 17-R",
    2: "02-V 05-V 08-V 09-V 12-V 16-V",
    3: "05-V 08-R 11-V 14-R 16-V 17-R",
    4: "06-V 08-V 09-R 10-R 11-R 12-V",
    5: "05-R 07-R 08-R 09-R 12-V 17-R",
    6: "06-V 07-V 12-V 16-V",
    7: "12-V 13-V 15-V 16-V 17-R 18-R",
    8: "05-V 07-R 09-R 11-R 15-V 17-R",
    9: "01-R 02-R 07-R 09-R",
    10: "02-R 03-R 05-V 06-R 08-R 11-R",
}
HIDDEN = {
    2: "yellow",
    3: "green pink purple yellow",
    6: "green pink purple yellow",
    7: "green purple",
    8: "green purple",
    9: "green purple",
    10: "green",
}


def unguarded(number):
    """Without the Xenos that our map starts on its Exits."""
    table = Table.mission(number)
    return table.do(*(RemovePiece(xeno.id) for xeno in table.state.pieces_of("worker", "tank")))


def at(table, zone):
    """Stand the first Survivor there, with a whole Turn ahead."""
    table.state.turn.spent, table.state.turn.used = 0, []
    return table.put(zone)


def take(table, kind, colour=None, zone=None):
    token = table.piece(kind, zone)
    table.stack("objectives", *[colour] * bool(colour))
    take_first_options(at(table, token.at).do(Take(token.id)).match)
    return table


def find(table, *colours):
    for colour in colours:
        take(table, "hidden-objective", colour)
    return table


def rally_all(table):
    for scientist in table.play.scientists():
        take_first_options(at(table, scientist.at).do(Rally(scientist.id)).match)
    return table


def escape_refusal(table):
    return at(table, table.piece("exit").at).refusal(Escape())


def all_escape(table):
    for index in range(len(table.state.team)):
        assert table.state.outcome is None
        table.put(table.piece("exit").at, index).do(Escape())
    return table.state.outcome.won


def is_active(table, colour):
    return table.piece(f"{colour}-spawn-zone").at in spawn_order(table.play)


def look_of(plan):
    zones = frozenset((tuple(cells), plan.kinds[zone]) for zone, cells in plan.cells.items())
    return frozenset(plan.edges.items()), zones


def test_there_are_36_distinct_faces():
    faces = load_box("zombicide").faces
    assert sorted(faces) == [f"{number:02}-{side}" for number in range(1, 19) for side in "RV"]
    turned = [
        lay_tiles([LaidTile(face_plan(face), 0, 0, turns)], ())
        for face in faces.values()
        for turns in range(4)
    ]
    looks = [look_of(plan) for plan in turned]
    assert len({frozenset(looks[start : start + 4]) for start in range(0, len(looks), 4)}) == 36
    assert {face_id for face_id, face in faces.items() if face.pile == "invader-equipment"} == {
        i for i in faces if i < "10"
    }


@pytest.mark.parametrize("number", TILES)
def test_a_mission_is_laid_from_exactly_its_tiles_with_its_colours_hidden(number):
    table = Table.mission(number)
    mission = table.play.mission
    assert sorted(tile.face for tile in mission.tiles) == TILES[number].split()
    assert [colour for colour in table.state.decks["objectives"].pool if colour != "red"] == HIDDEN.get(
        number, ""
    ).split()
    assert (mission.level, len(table.state.team)) == ("Medium" if number <= 4 else "Hard", 6)
    assert nx.is_connected(routes(table.play.plan).graph)
    assert GAME.problems(mission, table.play.box) == []


def test_twelve_survivors_all_get_their_gear():
    everyone = [kind_id for kind_id, kind in load_box("zombicide").survivors.items() if kind.blue]
    team = Table.mission(9, team=everyone).play.team()
    assert [len(survivor.cards) for survivor in team] == [2, 2, 3, 2, 2, 2, 2, 3, 3, 3, 3, 3]


def test_m1_rally_the_scientists_and_then_escape():
    table = Table.mission(1)
    assert "First: Rally" in escape_refusal(table)
    assert all_escape(rally_all(table))


def test_nobody_escapes_past_xenos_or_away_from_the_exit():
    table = rally_all(Table.mission(1))
    assert "Only a Survivor in an Exit Zone" in table.refusal(Escape())
    assert "Xenos in the Exit Zone" in escape_refusal(table.do(PlacePiece("worker", table.piece("exit").at)))


def test_m2_a_scientists_objective_comes_with_the_rally_and_yellow_wakes_its_spawn_zone():
    table = Table.mission(2).stack("objectives", "red", "yellow")
    first, second, _ = table.play.scientists()
    assert "rally them instead" in at(table, first.at).refusal(
        Take(table.piece("hidden-objective", first.at).id)
    )
    assert (table.do(Rally(first.id)).hero.counters["xp"], is_active(table, "yellow")) == (5, False)
    assert is_active(at(table, second.at).do(Rally(second.id)), "yellow")


def test_m2_the_objective_still_comes_with_a_scientist_who_was_pulled_away():
    table = Table.mission(2).teach("lifesaver").stack("objectives", "yellow")
    scientist = table.play.scientists()[0]
    token = table.piece("hidden-objective", scientist.at)
    table.state.doors.clear()
    table.put(table.play.open_ways().neighbours(token.at)[0])
    table.do(PlacePiece("worker", token.at), Rescue(token.at))
    refuge = table.hero.at
    assert "rally them instead" in table.put(token.at).refusal(Take(token.id))
    table.put(refuge).do(Rally(scientist.id))
    assert (table.hero.counters["xp"], token.id in table.state.pieces) == (5, False)
    assert is_active(table, "yellow")


def test_m2_is_won_in_any_order_without_an_exit():
    table = Table.mission(2)
    assert sorted(table.play.faces_under(zone)[0] for zone in table.count("red-objective")) == [
        "12-V",
        "16-V",
    ]
    for kind in ["red-objective", *["prototype-crate"] * 4, "red-objective"]:
        take(table, kind)
    assert table.state.outcome is None
    assert rally_all(table).state.outcome.won


def test_a_prototype_token_gives_a_random_prototype_and_a_free_reorganization():
    table = take(Table.mission(2).stack("prototypes", "prototype-laser"), "prototype-crate")
    table.do(Arrange("baraka", 1, "baraka", "pack-1"))
    assert (table.slots()["pack-1"], table.left, table.hero.counters["xp"]) == ("prototype-laser", 2, 0)


def test_m3_the_pink_spawn_zone_gives_way_to_the_yellow_at_yellow():
    table = Table.mission(3)
    assert (is_active(table, "pink"), is_active(table, "yellow")) == (True, False)
    table.do(SetCounter("cole", "xp", 7))
    assert (table.count("pink-spawn-zone"), is_active(table, "yellow")) == ({}, True)


def test_m3_reaching_yellow_during_the_spawn_step_counts_for_the_zones_still_to_draw():
    table = Table.mission(3, xeno_deck=["full"]).stack("xenos", *["workers-easy"] * 4)
    first, _, third = spawn_order(table.play)
    pink, yellow = table.piece("pink-spawn-zone"), table.piece("yellow-spawn-zone")
    table.piece("spawn-zone", third).at, pink.at = pink.at, third
    assert spawn_order(table.play)[::2] == [first, pink.at]
    table.teach("combat-reflexes").put(first).hero.counters["xp"] = 6
    script_dice(table.match, *"611")
    table.end_round().answer(table.options[0])
    assert (table.count("worker").get(third), table.count("worker").get(yellow.at)) == (None, 4)


def test_m9_scientists_have_their_own_air_and_stay_at_their_destination():
    table = Table.mission(9).teach("lifesaver")
    goal = table.piece("yellow-objective").at
    table.state.doors.clear()
    refuge = table.play.open_ways().neighbours(goal)[0]
    table.piece("olive-hayes").at = goal
    assert table.put(refuge).do(PlacePiece("worker", goal)).refusal(Rescue(goal))
    table.piece("olive-hayes").at, table.state.terrain[goal] = refuge, "exterior"
    table.put(goal).do(PlacePiece("worker", refuge), Rescue(refuge))
    assert table.piece("olive-hayes").at == goal


def test_m3_red_objectives_give_a_prototype_or_only_xp_once_the_pile_is_empty():
    table = find(Table.mission(3), "red")
    assert table.slots()["hand-2"].startswith("prototype")
    pile = table.state.decks["prototypes"]
    pile.aside, pile.pool = pile.pool, []
    assert (len(find(table, "red").slots()), table.hero.counters["xp"]) == (2, 10)


def test_m3_pink_and_yellow_bring_two_rallied_scientists():
    table = find(Table.mission(3), "green", "pink")
    assert "First: Find the Yellow" in escape_refusal(table)
    assert [scientist.owner for scientist in find(table, "yellow").play.scientists()] == ["baraka"] * 2
    assert table.play.is_exterior(table.piece("exit").at)
    assert all_escape(table)


def test_m4_needs_a_cell_on_all_four_prototypes():
    table = rally_all(Table.mission(4))
    for _ in range(4):
        take(table, "prototype-crate")
    assert "The mission needs" in table.refusal(Discard("baraka", 1))
    for slot in ("hand-2", "pack-1", "pack-2", "pack-3"):
        assert "Energy Cell" in escape_refusal(table)
        table.give("energy-cell", f"on-{slot}")
    assert all_escape(table)


def test_m5_only_a_leader_takes_the_objectives_on_17r():
    table = Table.mission(5, leader_lukas_pavlis=["cole"])
    zones = [zone for zone in table.count("red-objective") if table.play.lies_on(zone, ["17-R"])]
    assert [scientist.owner for scientist in table.play.scientists()] == ["cole", "magnus", "miles"]
    assert "leads a Scientist" in at(table, zones[0]).refusal(Take(table.piece("red-objective", zones[0]).id))
    take(table, "red-objective", zone="A2")
    table.piece("lukas-pavlis").owner = "baraka"
    for zone in zones:
        assert "First: Take all 3" in escape_refusal(table)
        take(table, "red-objective", zone=zone)
    assert all_escape(table)


def test_m6_coloured_doors_wait_for_their_objectives():
    table = Table.mission(6)
    assert "until the Pink Objective" in at(table, "A5").refusal(UseDoor("A5-A6"))
    assert at(find(table, "pink"), "A5").refusal(UseDoor("A5-A6")) == ""
    assert "until the Yellow Objective" in at(table, "E1").refusal(UseDoor("E1-F1"))


def test_m6_needs_pink_yellow_a_third_objective_and_the_scientists():
    table = find(rally_all(unguarded(6)), "pink", "yellow")
    assert "at least 3" in escape_refusal(table)
    assert at(find(table, "green"), "F1").refusal(Escape()) == ""
    assert all_escape(table)


@pytest.mark.parametrize(("reading", "door"), [("hold", "closed"), ("break", "destroyed")])
def test_whether_xenos_break_a_locked_door_is_a_ruling(reading, door):
    table = Table.mission(6).do(PlacePiece("worker", "A6"))
    table.state.settings.rulings["coloured-doors"] = reading
    assert table.activate().state.doors["A5-A6"] == door


def test_m7_six_red_objectives_go_on_the_yellow_one():
    table = find(unguarded(7), "green", "red", "purple", "red", "red")
    assert [slot for slot, card in table.slots().items() if card == "red"] == ["pack-1", "pack-2", "pack-3"]
    assert table.hero.counters["xp"] == 25
    assert "set from G5" in table.refusal(SetObjective())
    assert "cannot be taken" in at(table, "G5").refusal(Take(table.piece("yellow-objective").id))
    for scientist in table.play.scientists():
        scientist.owner = "baraka"
    for _ in range(6):
        assert "First: Carry 6" in escape_refusal(table)
        assert at(table, "G5").do(SetObjective()).state.turn.spent == 1
    assert all_escape(table)


def test_m8_green_and_purple_switch_the_yellow_spawn_zone_on_and_off():
    table = Table.mission(8)
    assert [is_active(find(table, colour), "yellow") for colour in ("red", "purple", "red", "green")] == [
        False,
        True,
        True,
        False,
    ]
    assert "First: Find 4 Red" in escape_refusal(find(table, "red"))
    assert all_escape(find(table, "red"))


def test_m8_every_objective_needs_a_scientist():
    table = Table.mission(8, leader_lukas_pavlis=["cole"])
    token = table.piece("hidden-objective")
    assert "leads a Scientist" in at(table, token.at).refusal(Take(token.id))


def test_m9_the_scientists_walk_one_zone_a_round_and_then_stay():
    table = Table.mission(9)
    assert {table.slots(index)["body-1"] for index in range(6)} == {"oxygen-tank"}
    assert "cannot be rallied" in table.refusal(Rally("olive-hayes"))
    for spawn in table.play.tokens("spawn"):
        table.do(RemovePiece(spawn.id))
    distances = table.play.open_ways().distances("F2")
    assert [distances[table.end_round().piece("olive-hayes").at] for _ in range(5)] == [3, 2, 1, 0, 0]


@pytest.mark.parametrize("then", [lambda table: table.do(MakeNoise()), Table.activate])
def test_a_mission_is_lost_as_soon_as_play_goes_on_with_an_objective_impossible(then):
    table = Table.mission(5)
    table.do(RemovePiece(next(token.id for token in table.play.tokens("objective") if token.at == "G4")))
    assert table.state.outcome is None  # Free hand may be about to put it back.
    then(table)
    assert table.state.outcome.reason.startswith("This can no longer be done: Take all 3 Objectives")
    assert table.state.round == 1


def sealing():
    table = at(find(Table.mission(9), *["red"] * 4), "D2").do(*[SetObjective()] * 3)
    assert [held.slot for held in table.hero.cards if held.card == "red"] == ["id-card"]
    return table


def test_m9_the_fourth_token_waits_for_the_scientists_and_then_seals_the_airlock():
    table = sealing()
    assert "until the Scientists are inside" in table.refusal(SetObjective())
    for _ in range(3):
        table.match.run(ScientistsWalk("yellow"))
    assert "shut Magnus away" in table.put("E1", 1).refusal(SetObjective())
    table.put("D2", 1).do(SetObjective())
    assert "E1" not in table.play.xeno_ways().distances("D2")
    assert "E1" not in table.play.open_ways().distances("D2")
    assert all_escape(table)


def test_m9_a_ruling_allows_sealing_early():
    table = sealing()
    table.state.settings.rulings["sealing"] = "allow"
    assert table.refusal(SetObjective()) == ""


def test_m10_green_opens_the_way_to_purple_which_opens_the_oxygen_and_wakes_a_spawn_zone():
    table = unguarded(10)
    doors = {
        door.at: (door.colour, table.play.faces_under(table.play.plan.doorways[door.at].zones[1])[-1])
        for door in table.play.mission.doors
    }
    assert sorted(doors.values()) == [
        ("green", "03-R"),
        ("green", "11-R"),
        ("purple", "08-R"),
        ("purple", "08-R"),
    ]
    assert (table.play.scientists(), is_active(table, "purple")) == ([], False)
    assert find(table, "green").play.locked_doors() == {"G1-G2", "H1-H2"}
    assert (take(table, "purple-objective").play.locked_doors(), is_active(table, "purple")) == (set(), True)
    assert all_escape(table)


def mold_in(table, zone):
    """A Spoiler walks in from next door, drawn by a great deal of Noise."""
    lair = next(
        other for other in table.play.open_ways().neighbours(zone) if not table.play.is_exterior(other)
    )
    for survivor in table.play.team():
        survivor.set_condition("camouflaged")
    return table.do(PlacePiece("spoiler-abomination", lair), *[PlacePiece("noise", zone)] * 9).activate()


def test_mold_on_a_needed_objective_loses_the_game():
    assert "Take the Objectives on tiles" in mold_in(Table.mission(2), "G3").state.outcome.reason


def test_mold_on_a_spare_objective_does_not():
    assert mold_in(Table.mission(10).stack("objectives", "red"), "C4").state.outcome is None


def test_mold_on_the_only_key_loses_the_game():
    assert (
        "Take the Purple"
        in mold_in(Table.mission(10).stack("objectives", "green"), "C4").state.outcome.reason
    )


def test_a_key_behind_its_own_door_is_a_problem():
    mission = deepcopy(load_mission("zombicide/crossover-10"))
    next(door for door in mission.doors if door.at == "F2-F3").colour = "purple"
    assert "Take the Purple Objective" in GAME.problems(mission, load_box("zombicide"))[0]


def test_mold_in_the_only_oxygen_room_loses_a_mission_that_ends_outdoors():
    assert "Leave by the Exit" in mold_in(Table.mission(4), "I3").state.outcome.reason


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda mission: setattr(mission.tiles[0], "face", "06-X"), 'There is no tile face "06-X".'),
        (lambda mission: setattr(mission.tiles[0], "face", "07-R"), "Tile 07 is laid 2 times"),
        (lambda mission: setattr(mission, "start", "Z9"), '"Z9" is not on the board.'),
        (lambda mission: setattr(mission.doors[0], "at", "A1-B1"), 'There is no doorway at "A1-B1".'),
        (lambda mission: setattr(mission.doors[0], "colour", "pink"), "No Pink Objective unlocks"),
        (lambda mission: mission.scientists.pop(), "The board lacks what this objective needs"),
        (lambda mission: mission.pieces.clear(), "The mission has no Exit."),
    ],
)
def test_a_broken_mission_names_its_problem(change, problem):
    mission = deepcopy(load_mission("zombicide/crossover-01"))
    change(mission)
    assert problem in " ".join(GAME.problems(mission, load_box("zombicide")))
