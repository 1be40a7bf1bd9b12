import pytest

from flareboard.games.deep_rock.actions import Move, Pickaxe, Shoot, Throw, UseTool
from flareboard.games.deep_rock.effects import React
from flareboard.games.deep_rock.rules.movement import cleared_by, reach
from flareboard.games.deep_rock.state import LaidSegment
from flareboard.table.components import Amendment
from flareboard.table.free_hand import PlacePiece
from flareboard.table.state import Deck
from tests.games.deep_rock.tables import table
from tests.support import stack_deck


def hacked(drawing):
    t = table(drawing)
    t["burst-turret"].set_condition("hacked")
    return t


def test_a_turret_fires_at_a_dwarf_who_comes_into_range_and_only_once_a_turn():
    t = table("G . . . . . t")
    t.quieten("events")
    t.act(Move("gunner", "A2"))
    t.act(Move("gunner", "A4"), "bite")
    t.act(Move("gunner", "A5"))
    assert (t["gunner"].at, t["gunner"].health) == ("A5", 4)


def test_a_turret_fires_at_a_dwarf_who_is_activated_in_its_range_and_that_is_its_shot_for_the_turn():
    t = table("S # G . t")
    t.quieten("events")
    t.end_turn("bite")
    t.act(Move("gunner", "A4"))
    assert t["gunner"].health == 4


def test_a_turret_that_downs_the_last_dwarf_as_his_turn_starts_ends_the_mission():
    t = table("G . t")
    t.quieten("events")
    t["gunner"].health = 1
    t.end_turn("bite")
    assert not t.state.outcome.won


def test_by_the_other_ruling_a_turret_waits_for_his_first_step():
    t = table("S # G . t")
    t.rule("turret-timing", "first-action")
    t.quieten("events")
    t.end_turn()
    t.act(Move("gunner", "A4"), "bite")
    assert t["gunner"].health == 4


def test_a_turret_fires_at_a_dwarf_who_acts_in_range_and_sight_but_not_when_creatures_activate():
    t = table("# G . t")
    t.activate()
    t.act(Pickaxe("gunner", "A1"), "blank", "bite")
    assert t["gunner"].health == 4
    table("# G ^ t").act(Pickaxe("gunner", "A1"), "blank")


def test_a_dwarf_shot_down_by_a_turret_falls_where_it_fired():
    t = table("G . . . . t\n S # # # #")
    t["gunner"].health = 1
    assert Move("gunner", "A4").preview(t.survey).turrets == [t["burst-turret"]]
    t.act(Move("gunner", "A4"), "bite")
    assert (t["gunner"].at, t["gunner"].health) == ("A2", 0)


@pytest.mark.parametrize(("drawing", "target", "health"), [("G . t", "A3", 1), ("G . . t", "A4", 2)])
def test_a_turret_has_no_resistance_within_two_spaces(drawing, target, health):
    t = table(drawing)
    t.act(Shoot("gunner", target, "bulldog"), "1", "blank")
    assert t["burst-turret"].health == health


def test_a_turret_has_no_resistance_against_a_throwable():
    t = table("G . . . t")
    t.give("gunner", "throwables", "impact-axe")
    t.act(Throw("gunner", "A5", "impact-axe"), "1", "1", "blank")
    assert t["burst-turret"].health == 1


def test_example_one_pickaxe_hit_on_the_control_panel_makes_every_turret_friendly():
    t = table("c E . t . .")
    t.act(Pickaxe("engineer", "A1"), "1")
    t.act(PlacePiece("burst-turret", "A6"))
    t.act(Move("engineer", "A3"))
    assert (t.play.enemies, t["engineer"].health) == ([], 5)
    assert t.play.art_of(t["control-panel"]) == "control-panel-hacked"


def test_a_miss_does_not_hack_the_panel_and_it_cannot_be_shot():
    t = table("c E . t")
    t.act(Pickaxe("engineer", "A1"), "blank", "blank")
    assert t.play.is_hostile(t["burst-turret"])
    assert "no enemy" in t.refusal(Shoot("engineer", "A1", "warthog"))


def test_a_hacked_turret_shoots_when_all_activate_and_a_bot_has_no_resistance_to_it():
    t = hacked("G # t . b")
    t.activate("bite", "bite")
    assert (t["patrol-bot"].health, t["burst-turret"].health) == (1, 1)


def test_a_hacked_turret_makes_reaction_attacks_gains_from_flares_and_fires_once_a_turn():
    t = hacked("G # t . g g")
    t.put("flare", "A4")
    t.apply(React())
    t.answer(t.options[0], "blank", "bite")
    t.activate()
    assert len(t.spaces("grunt")) == 1


def test_a_hacked_turret_does_not_roll_for_the_caretaker_or_its_appendages():
    t = hacked("G # a t C .\n # # # # .")
    t["caretaker"].set_condition("awake")
    t.activate()
    assert (t["caretaker"].health, t["appendage"].health) == (15, 1)


def test_creatures_attack_a_hacked_turret_only_if_no_dwarf_or_sentry_gun_is_in_range():
    t = hacked("G . . w t")
    t.activate("bite", "bite", "blank")
    assert (t["gunner"].health, t["burst-turret"].health) == (3, 2)
    t = hacked("G # . w t")
    t.activate("bite", "bite")
    assert t["burst-turret"] is None


def test_the_sentry_gun_and_turrets_do_not_shoot_at_each_other():
    t = table("E # y . t")
    t.activate()
    t.apply(React())
    assert (t["sentry-gun"].health, t["burst-turret"].health) == (3, 2)


@pytest.mark.parametrize(
    ("letter", "kind", "reading", "by_bullets", "by_piercing"),
    [
        ("b", "patrol-bot", "by-name", 0, 1),
        ("b", "patrol-bot", "by-colour", 1, 0),
        ("N", "nemesis", "by-name", 1, 0),
        ("N", "nemesis", "by-colour", 0, 1),
    ],
)
def test_resistance_icons_by_name_or_by_colour(letter, kind, reading, by_bullets, by_piercing):
    for weapon, dice, damage in (
        ("minigun", ["1", "blank", "blank"], by_bullets),
        ("bulldog", ["1"], by_piercing),
    ):
        t = table(f"G . {letter}")
        t.rule("resistance-icons", reading)
        full = t[kind].health
        t.act(Shoot("gunner", "A3", weapon), *dice)
        assert full - t[kind].health == damage


def test_the_nemesis_shows_the_rock_it_would_remove_and_its_minerals_drop():
    t = table("G . . # # N")
    t.put("nitra", "A5")
    (route,) = reach(t.survey, t["nemesis"])["A3"]
    assert cleared_by(t.survey, t["nemesis"], route) == ["A5", "A4"]
    t.activate()
    assert (t.state.terrain["A5"], t.spaces("nitra"), t["nemesis"].at) == ("floor", ["A5"], "A3")


def cave_in_the_way(face):
    """A face-down cave on A6 and A7, in the only row between the Nemesis and the Gunner."""
    t = table("G . . . # # # # N")
    t.state.terrain.update(A6="hidden", A7="hidden")
    t.state.segments.append(LaidSegment("hidden", ["A6", "A7"], "caves", hidden=True))
    t.state.amendments.append(Amendment("caves", "nook", {"name": "Nook", "drawing": face}))
    t.state.decks["caves"] = Deck.of(["nook"])
    return t


@pytest.mark.parametrize(("face", "end"), [(". .", "A6"), ("o o", "A6"), ("^ ^", "A8")])
def test_the_nemesis_crosses_a_face_down_cave_which_it_turns_up_on_its_way(face, end):
    t = cave_in_the_way(face)
    t.activate()
    assert (t["nemesis"].at, t.play.hidden_segments(), t.state.terrain["A8"]) == (end, [], "floor")


def test_by_the_other_ruling_a_face_down_cave_bars_the_nemesis():
    t = cave_in_the_way(". .")
    t.rule("nemesis-caves", "goes-round")
    t.activate()
    assert (t["nemesis"].at, len(t.play.hidden_segments())) == ("A9", 1)


def test_the_dying_nemesis_hurts_its_neighbours_and_its_destroyer_draws_a_throwable():
    t = table("G N g\n b . S")
    t["nemesis"].health = 1
    t.act(Shoot("gunner", "A2", "minigun"), "1", "blank", "blank", "bite")
    assert (t["gunner"].health, t["grunt"], t["scout"].health) == (4, None, 5)
    assert t["patrol-bot"].health == 2  # It resists bites.
    assert len(t.hand("gunner", "throwables")) == 1


def test_the_blast_of_the_nemesis_hits_dwarves_and_creatures_but_not_the_sentry_gun():
    t = table("G N y")
    t["nemesis"].health = 1
    t.act(Shoot("gunner", "A2", "minigun"), "1", "blank", "blank", "bite")
    assert (t["gunner"].health, t["sentry-gun"].health) == (4, 3)


def with_tool(tool, drawing):
    t = table(drawing)
    t.give("gunner", "tools", tool)
    return t


def test_a_tool_is_picked_up_by_entering_its_space_and_used_once_for_free():
    t = table("G . .")
    t.put("rival-tool", "A2")
    stack_deck(t.match, "tools", "excavation-charges")
    t.act(Move("gunner", "A3"))
    t.act(UseTool("gunner", "excavation-charges"))
    assert (len(t.hand("gunner", "throwables")), t.hand("gunner", "tools"), t.state.turn.actions) == (
        2,
        [],
        2,
    )


def test_a_tool_is_used_only_in_its_holders_turn():
    t = with_tool("nitra-scanner", "S G")
    assert t.refusal(UseTool("gunner", "nitra-scanner")) == "It is the Scout's turn."


@pytest.mark.parametrize(("reading", "dice"), [("stalagmites", ["gold"]), ("walls-too", ["gold", "gold"])])
def test_the_rock_grinder_drills_all_around(reading, dice):
    t = with_tool("rock-grinder", "# G # #\n ^ . #")
    t.rule("tool-rolls", reading)
    t.put("morkite", "A3")
    t.act(UseTool("gunner", "rock-grinder"), *dice)
    assert [space for space, terrain in t.state.terrain.items() if terrain != "floor"] == ["A4", "B3"]
    assert (t.state.tracks["morkite"], t.state.tracks["gold"]) == (1, len(dice))


@pytest.mark.parametrize(("space", "dice", "kind"), [("A4", [], "morkite"), ("A5", ["nitra"], "nitra")])
def test_the_tunnel_drone_drills_anywhere_and_minerals_fall_to_the_floor(space, dice, kind):
    t = with_tool("tunnel-drone", "G # # # ^")
    t.put("morkite", "A4")
    t.act(UseTool("gunner", "tunnel-drone"))
    t.answer(space, *dice)
    assert (t.state.terrain[space], t.spaces(kind), t.state.tracks[kind]) == ("floor", [space], 0)


def test_the_nitra_scanner_adds_nitra_to_gold_in_walls_and_one_hit_mines_both():
    t = with_tool("nitra-scanner", "G # .")
    t.put("gold", "A2", "A3")
    t.act(UseTool("gunner", "nitra-scanner"))
    assert t.spaces("nitra") == ["A2"]
    t.act(Pickaxe("gunner", "A2"), "1")
    assert (t.state.tracks["gold"], t.state.tracks["nitra"]) == (1, 1)


def test_a_game_begun_before_a_ruling_existed_keeps_the_reading_of_its_day():
    t = table("G")
    t.state.settings.rulings.clear()
    rulings = t.match.engine.unpack(t.match.engine.pack(t.match.snapshot)).state.settings.rulings
    earlier = {"turret-timing": "first-action", "nemesis-caves": "goes-round", "appendage-alert": "each-die"}
    assert earlier.items() <= rulings.items()
