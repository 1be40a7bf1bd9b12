"""The rules say when a turning point comes, how an attack looks, and what each die came to."""

import pytest

from flareboard.games.dark_sector.actions import tracker as sector_tracker
from flareboard.games.dark_sector.components import Enemy
from flareboard.games.deep_rock.actions import CallHackingPod, Move, Pickaxe, Shoot
from flareboard.games.deep_rock.effects import AdvanceSwarm, Attack, Spawn
from flareboard.games.deep_rock.rules.combat import Defence, judge_dice
from flareboard.games.xcom.effects import DamageBase, RaisePanic
from flareboard.table.free_hand import SetCounter, SetHealth
from tests.games.dark_sector.table import Table as Sector
from tests.games.deep_rock.tables import table
from tests.games.deep_rock.test_sabotage import stations, vault
from tests.games.xcom.scenes import Scene
from tests.games.zombicide.table import table_of
from tests.support import start_mission


def events_of(game):
    """Those of the last decision."""
    store = getattr(game, "match", game).store
    return store.events(store.cursor)


def moments(game):
    return [event.moment for event in events_of(game) if event.moment]


def animations(game):
    return [event.animation for event in events_of(game) if event.animation]


def verdicts(game):
    return [event.verdicts for event in events_of(game) if event.kind == "roll"]


@pytest.mark.parametrize("tracker", [False, True])
def test_a_swarm_comes_with_the_symbol_and_not_before(tracker):
    game = table("G . . e")
    game.quieten("swarms")
    game.state.settings.tracker, game.state.tracks["swarm"] = tracker, 3
    seen = []
    for _ in range(3):
        game.apply(AdvanceSwarm())
        seen.append(moments(game))
    assert seen == [[], ["swarm"], []]


@pytest.mark.parametrize(("hacked_before", "expected"), [(False, []), (True, ["shield-falls"])])
def test_the_shield_falls_with_the_second_station(hacked_before, expected):
    game = stations()
    game.state.pieces_of("power-station")[1].set_condition("hacked", hacked_before)
    game.act(CallHackingPod("engineer", "A2"))
    game.end_turn()
    assert moments(game) == []
    game.end_turn()
    assert moments(game) == expected


def test_the_caretaker_wakes_once_and_dies():
    game = vault()
    game.act(Move("gunner", "B4"))
    assert moments(game) == []
    game.act(Move("gunner", "B5"))
    assert moments(game) == ["caretaker-wakes"]
    game["caretaker"].health = 1
    game.act(Pickaxe("gunner", "B6"), "1")
    assert (moments(game), animations(game)) == (["caretaker-dies"], ["melee", "death"])


def test_the_nemesis_breaks_through_on_arriving_and_on_leaving_the_rock():
    game = table("G . . . . . . # # # # e")
    game.apply(Spawn(kind="nemesis"))
    assert moments(game) == ["nemesis"]
    seen = []
    for _ in range(3):
        game.activate()
        seen.append((game["nemesis"].at, moments(game), animations(game)))
    assert seen == [("A9", [], ["dig"]), ("A6", ["nemesis"], ["dig"]), ("A3", [], [])]


def test_the_nemesis_is_through_when_its_last_rock_opens_onto_a_dwarf():
    game = table("G . # # N")
    game.activate()
    assert (game["nemesis"].at, moments(game)) == ("A3", ["nemesis"])


@pytest.mark.parametrize(
    ("faces", "defence", "expected"),
    [
        (["1", "blank"], Defence(), ["hit", "miss"]),
        (["1", "1"], Defence(["flame"]), ["blocked", "hit"]),
        (["1", "2"], Defence(["flame"]), ["hit", "partly-blocked"]),
        (["1", "1"], Defence(["bullet"]), ["hit", "hit"]),
        (["1", "1"], Defence(ward=1), ["blocked", "hit"]),
    ],
)
def test_each_resistance_icon_blocks_one_hit_of_its_kind(faces, defence, expected):
    assert judge_dice(Attack(dice=["flame", "flame"]), faces, defence) == expected


def test_a_shot_and_a_bite_are_judged_at_their_targets():
    game = table("G . n . . . . . .")
    game.act(Shoot("gunner", "A3", "minigun"), "1", "1", "blank")
    assert (animations(game), verdicts(game)) == (["shot"], [["blocked", "hit", "miss"]])
    game = table("G g")
    game.activate("bite")
    assert [(event.spaces, event.verdicts) for event in events_of(game) if event.dice] == [(["A1"], ["harm"])]


@pytest.mark.parametrize(
    ("figures", "expected"),
    [
        ("worker b", ["hit", "miss"]),
        ("tank b", ["blocked", "miss"]),  # An SMG's Damage 1 does nothing to a Tank.
        ("worker b, civilian b", ["hit", "harm"]),
    ],
)
def test_zombicide_dice_show_armour_and_friendly_fire(figures, expected):
    assert verdicts(table_of(f"soldier a, {figures}").give("smg").attack("b", "54")) == [expected]


@pytest.mark.parametrize("tracker", [False, True])
def test_a_new_danger_level_is_a_moment_only_on_the_way_up(tracker):
    game, seen = table_of("soldier a"), []
    game.state.settings.tracker = tracker
    for xp in (6, 7, 8, 0):
        seen.append(moments(game.do(SetCounter(game.hero.id, "xp", xp))))
    assert seen == [[], ["danger-level"], [], []]


@pytest.mark.parametrize(("card", "seen"), [("workers-easy", []), ("spoiler-abomination", ["abomination"])])
def test_an_abomination_arrives_as_a_moment(card, seen):
    assert moments(table_of("soldier a, spawn-zone e").end_round(card)) == seen


def test_a_rift_the_boss_and_victory():
    game = Sector()
    assert moments(game.turn("safe", rift=True)) == ["rift"]
    assert [moments(game.turn()) for _ in range(12)] == [[]] * 12
    assert moments(game.turn(enemy=Enemy(might_dice=1, dice_per_crewmember=0, reward_items=0))) == ["boss"]
    game.resolve("might", "wisdom")
    assert (verdicts(game), moments(game)) == ([["hit"], ["miss"]], ["victory"])


def test_the_tracker_stages_the_boss_and_a_defeat():
    match, seen = start_mission("dark-sector/standard", tracker=True), []
    while len(match.state.story) < 14:
        match.act(sector_tracker.NextChapter())
        seen.append(moments(match))
    assert (seen[-1], any(seen[:-1])) == (["boss"], False)
    match.act(SetHealth(match.state.crew[0], 0))
    assert moments(match) == ["defeat"]


def test_continents_fall_and_the_second_brings_defeat():
    scene, seen = Scene(), []
    scene.state.panic |= {"Africa": 6, "Asia": 7}
    for where in ("africa", "africa", "asia"):
        seen.append([event.moment for event in scene.suffer(RaisePanic(where=where)) if event.moment])
    assert seen == [[], ["continent-falls"], ["continent-falls", "defeat"]]


def test_red_base_damage_and_the_final_mission_are_moments():
    scene = Scene()
    scene.announce("final-mission-unlocked")
    assert moments(scene) == ["final-mission"]
    for damage, expected in ((0, []), (scene.play.box.tracks["base-damage"].red[0] - 1, ["base-attack"])):
        scene = Scene()
        scene.tracks["base-damage"] = damage
        assert [event.moment for event in scene.suffer(DamageBase()) if event.moment] == expected


@pytest.mark.parametrize(("alien", "verdict"), [(1, "harm"), (2, "")])
def test_the_alien_die_harms_at_or_under_the_threat(alien, verdict):
    scene = Scene()
    scene.put("Asia", "interceptor", "interceptor", "ufo", "ufo")
    scene.begin("global-defence")
    scene.roll("+-", alien)
    assert verdicts(scene) == [["hit", "miss", verdict]]
