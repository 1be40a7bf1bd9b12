from collections import Counter
from dataclasses import replace

import pytest
from msgspec.structs import replace as with_fields

from flareboard.games.deep_rock.actions import CallHackingPod, GetUp, Move, Pickaxe, Shoot, Throw
from flareboard.games.deep_rock.aids.overlays import threat_area
from flareboard.games.deep_rock.effects import AppendagesAttack, React, Shockwave, SpawnAppendages
from flareboard.games.deep_rock.rules.caves import LISTED, RevealSegment
from flareboard.table.components import Amendment
from flareboard.table.free_hand import ChangeSpace, MovePiece, SetHealth
from tests.games.deep_rock.tables import Table, table
from tests.support import start_mission

STATIONS = """
    E . . . P . P
     S . # # # # #
    # # # e # e #
"""
# The Caretaker covers B6, B7 and C7. The vault is those and the ring around them.
VAULT = """
    # # # # # . . . #
     G . . . . C . . #
    # S . . . . . . #
     # # # # # . . # #
    P # P # # # # # #
"""
BARE_CAVE = """
 . . .
. F . .
 . . .
  . .
"""


def stations():
    t = table(STATIONS)
    t.quieten("events", "swarms")
    return t


def vault(hacked=2):
    t = table(VAULT)
    t.quieten("events", "caretaker-events")
    t.put("data-rack", "B6")
    for station in t.state.pieces_of("power-station")[:hacked]:
        station.set_condition("hacked")
    return t


def test_the_pod_lands_on_an_empty_space_beside_the_dwarf_and_within_three_of_a_station():
    t = stations()
    assert t.refusal(CallHackingPod("engineer", "A2")) is None
    assert "beside the Engineer" in t.refusal(CallHackingPod("engineer", "A3"))
    t["engineer"].at = "A2"
    assert "within 3 spaces" in t.refusal(CallHackingPod("engineer", "A1"))
    t.put("gold", "A3")
    assert "empty floor" in t.refusal(CallHackingPod("engineer", "A3"))


def test_example_a_hack_brings_two_bots_and_two_swarm_cards_and_ends_with_the_next_dwarfs_turn():
    t = stations()
    t.act(CallHackingPod("engineer", "A2"))
    assert (t.spaces("patrol-bot"), t.state.turn.actions) == (["C4", "C6"], 2)
    t.end_turn()
    assert t.play.hacked("power-station") == []
    t.end_turn()
    assert [station.at for station in t.play.hacked("power-station")] == ["A5"]
    assert t.play.art_of(t["hacking-pod"]) == "hacking-pod-done"
    assert (len(t.drawn_from("swarms")), len(t.drawn_from("events"))) == (2, 0)
    t.end_turn()
    assert len(t.drawn_from("events")) == 1


def test_two_stations_cannot_be_hacked_at_once():
    t = stations()
    t["engineer"].at = "A3"
    t.act(CallHackingPod("engineer", "A2"))
    assert "one power station" in t.refusal(CallHackingPod("engineer", "A4"))


def test_a_hack_completes_in_the_turn_of_an_unconscious_dwarf_who_draws_nothing():
    t = stations()
    t["scout"].health = 0
    t.act(CallHackingPod("engineer", "A2"))
    t.end_turn()
    assert (len(t.play.hacked("power-station")), len(t.drawn_from("swarms"))) == (1, 1)


def test_a_lone_dwarfs_own_next_turn_completes_the_hack():
    t = table("E . P")
    t.quieten("swarms")
    t.act(CallHackingPod("engineer", "A2"))
    t.end_turn()
    t.end_turn()
    assert (len(t.play.hacked("power-station")), len(t.drawn_from("swarms"))) == (1, 2)


def test_power_stations_and_hacking_pods_are_indestructible():
    t = table("E . P .")
    t.give("engineer", "throwables", "corrosive")
    t.act(CallHackingPod("engineer", "A2"))
    t.act(Throw("engineer", "A3", "corrosive"))
    assert (t.spaces("power-station"), t.spaces("hacking-pod")) == (["A3"], ["A2"])


def test_until_both_stations_are_hacked_the_caretaker_is_dormant_and_indestructible():
    t = vault(hacked=1)
    t.give("gunner", "throwables", "corrosive")
    t.act(Move("gunner", "B4"))
    assert "force field" in t.refusal(Shoot("gunner", "B6", "minigun"))
    t.act(Throw("gunner", "B6", "corrosive"))
    t.act(Move("gunner", "B5"))
    assert (t["caretaker"].health, t.play.caretaker_mode) == (15, "shielded")


def test_example_the_caretaker_wakes_when_a_dwarf_moves_onto_the_vault():
    t = vault()
    t.act(Move("gunner", "B4"))
    assert t.play.caretaker_mode == "dormant"
    t.act(Move("gunner", "B5"))
    assert t.play.caretaker_mode == "awake"


def test_example_the_caretaker_wakes_when_a_dwarf_starts_his_turn_on_the_vault():
    t = vault()
    t["scout"].at = "B5"
    t.end_turn()
    assert (t.play.caretaker_mode, len(t.drawn_from("events"))) == ("awake", 1)


def test_example_the_caretaker_wakes_when_shot_from_another_segment_and_its_cards_replace_the_events():
    t = vault()
    t.act(Shoot("gunner", "B6", "minigun"), "1", "1", "1")
    t.end_turn()
    assert (t["caretaker"].health, len(t.drawn_from("caretaker-events")), t.drawn_from("events")) == (
        12,
        1,
        [],
    )


def test_a_shot_from_the_vault_itself_wakes_it_too():
    t = vault()
    t["gunner"].at = "B5"
    t.act(Shoot("gunner", "B6", "minigun"), "1", "blank", "blank")
    assert (t["caretaker"].health, t.play.caretaker_mode) == (14, "awake")


@pytest.mark.parametrize("face", ["1", "blank"])
def test_the_eye_allows_one_attack_a_turn_hit_or_miss(face):
    t = vault()
    t.act(Shoot("gunner", "B6", "bulldog"), face)
    assert "eye is closed" in t.refusal(Shoot("gunner", "B6", "minigun"))
    t.end_turn()
    assert t.refusal(Shoot("scout", "B6", "m1000")) is None


def test_an_area_over_several_centre_spaces_is_one_attack():
    t = vault()
    t["gunner"].at = "B3"
    t.give("gunner", "throwables", "frag")
    t.act(Throw("gunner", "B6", "frag"), "2", "2")
    assert t["caretaker"].health == 11


def test_its_death_removes_the_appendages_brings_back_the_events_and_frees_the_data_rack():
    t = vault()
    t["caretaker"].health, t["gunner"].at = 1, "B5"
    t.apply(SpawnAppendages())
    t.act(Pickaxe("gunner", "B6"), "1")
    assert t.play.enemies == []
    t.act(Move("gunner", "C8", ("B5", "C6", "C7", "C8")))
    t.end_turn()
    assert (t.state.tracks["data-rack"], len(t.drawn_from("events"))) == (1, 1)


def test_one_blast_can_destroy_the_caretaker_and_cover_an_appendage():
    t = vault()
    t["caretaker"].health, t["gunner"].at = 1, "B3"
    t.apply(SpawnAppendages())
    t.give("gunner", "throwables", "corrosive")
    t.act(Throw("gunner", "B6", "corrosive"))
    assert t.play.enemies == []


def test_appendages_rise_on_three_marked_spaces_pushing_figures_off_and_knocking_dwarves_over():
    t = vault()
    t["gunner"].at = "C6"
    t.put("grunt", "A7")
    t.apply(SpawnAppendages())
    assert t.spaces("appendage") == ["A7", "C6", "C8"]
    assert (t["gunner"].at, t["gunner"].conditions) == ("B5", ["knocked-over"])
    assert (t["grunt"].at, t["grunt"].conditions) == ("A6", [])


def test_example_an_appendage_knocks_the_scout_over_from_six_spaces_and_one_damage_removes_it():
    t = table("S . . . . . a")
    t.quieten("events")
    t.apply(AppendagesAttack(), "!", "blank")
    assert (t["scout"].health, t["scout"].conditions) == (5, ["knocked-over"])
    t.end_turn()
    t.act(GetUp("scout"))
    t.act(Shoot("scout", "A7", "m1000"), "1", "blank")
    assert t["appendage"] is None


def test_each_appendage_rolls_two_dice_at_the_active_dwarf_alone_and_only_within_six():
    t = table("a G a S")
    t.apply(AppendagesAttack(), "bite", "bite", "bite", "blank")
    assert (t["gunner"].health, t["scout"].health) == (2, 5)
    t = table("G . . . . . . a S")
    t.apply(AppendagesAttack())
    assert threat_area(t.survey, t["appendage"]) == ["A2", "A3", "A4", "A5", "A6", "A7", "A9"]


def test_appendages_neither_attack_nor_move_when_creatures_activate():
    t = table("G . a")
    t.activate()
    assert t.events == []


def test_appendages_are_immune_to_freezing_and_stunning():
    t = table("G . . a")
    for card, dice in (("cryo", []), ("electrocution", ["blank"])):
        t.give("gunner", "throwables", card)
        t.act(Throw("gunner", "A4", card), *dice)
    assert t["appendage"].conditions == []


def test_as_printed_an_alert_means_that_the_dwarf_takes_no_damage():
    t = table("G . a")
    t.apply(AppendagesAttack(), "bite", "!")
    assert (t["gunner"].health, t["gunner"].conditions) == (5, ["knocked-over"])


@pytest.mark.parametrize(("reading", "health"), [("each-die", 4), ("no-damage", 5)])
def test_the_ruling_on_a_bite_with_an_alert(reading, health):
    t = table("G . a")
    t.rule("appendage-alert", reading)
    t.apply(AppendagesAttack(), "bite", "!")
    assert (t["gunner"].health, t["gunner"].conditions) == (health, ["knocked-over"])


@pytest.mark.parametrize(("reading", "dice"), [("needed", []), ("not-needed", ["bite", "bite"])])
def test_the_ruling_on_appendages_and_sight(reading, dice):
    t = table("G # a")
    t.rule("appendage-sight", reading)
    t.apply(AppendagesAttack(), *dice)
    assert t["gunner"].health == 5 - len(dice)


def test_a_shockwave_hurts_the_dwarves_near_the_caretaker():
    t = vault()
    t["gunner"].at = "B4"
    t.apply(Shockwave(range=2))
    assert (t["gunner"].health, t["scout"].health) == (4, 5)


def revealed(seed):
    t = Table(start_mission("deep-rock/rival-02", seed=seed, auto_ties=True))
    for index, segment in enumerate(t.state.segments):
        if segment.hidden:
            t.run(RevealSegment(index))
    return t


def test_the_vault_is_always_dealt_and_may_be_any_of_the_hidden_segments():
    vaults = Counter()
    for seed in range(30):
        t = revealed(seed)
        assert (len(t.spaces("power-station")), len(t.spaces("upgrade"))) == (2, 2)
        (index,) = (i for i, s in enumerate(t.state.segments) if set(s.spaces) == set(t.play.vault_spaces()))
        vaults[index] += 1
    assert len(vaults) == 3


def test_the_vault_holds_the_caretaker_over_the_data_rack_and_a_stalagmite():
    t = revealed(0)
    assert set(t.play.footprint(t["caretaker"])) == set(t.play.footprint(t["data-rack"]))
    assert [t.state.terrain[space] for space in t.play.vault_spaces()].count("stalagmite") == 1
    assert t["caretaker"].health == 15


def test_taking_the_data_rack_brings_the_pod_back():
    t = revealed(0)
    for station in t.state.pieces_of("power-station"):
        station.set_condition("hacked")
    beside = next(s for s in t.play.vault_spaces() if t.survey.dwarf_can_stop(s))
    centre = next(s for s in t.play.footprint(t["caretaker"]) if s in t.play.grid.neighbours[beside])
    t.act(SetHealth(t["caretaker"].id, 0))
    t.act(MovePiece("driller", "K3"))
    t.act(MovePiece("gunner", beside))
    t.state.turn.guns_fired = [turret.id for turret in t.state.pieces_of("burst-turret")]
    assert t["drop-pod"] is None
    t.act(Move("gunner", centre))
    assert t.play.pod_spaces() == t.play.landing_site()


def test_beside_the_real_box_the_player_says_which_cave_it_is_and_how_it_lies():
    t = Table(start_mission("deep-rock/rival-02"))
    t.state.settings.real_cards = True
    t.act(ChangeSpace("E6", "floor"))
    t.answer(LISTED)
    t.answer("grunt-den")
    assert len(t.options) == 3
    flare = t.options[1]
    t.answer(flare)
    assert t.spaces("power-station") == [flare]


def beside_the_real_box():
    t = Table(start_mission("deep-rock/rival-02"))
    t.state.settings.real_cards = True
    return t


def own_cave(cave_id, drawing=BARE_CAVE, **legend):
    fields = {"name": cave_id, "source": "yours", "count": 0, "drawing": drawing, "legend": legend}
    return Amendment("caves", cave_id, fields)


def turn_up_unlisted(t, wall, cave):
    t.act(ChangeSpace(wall, "floor"))
    t.answer(LISTED)
    t.match.answer(cave.id, cave)
    t.answer(t.options[0])


def test_two_caves_that_are_not_listed_leave_the_last_one_for_the_vault():
    t = beside_the_real_box()
    turn_up_unlisted(t, "D6", own_cave("first"))
    turn_up_unlisted(t, "D9", own_cave("second"))
    t.act(ChangeSpace("L10", "floor"))
    assert t.options == ["data-vault"]


def test_after_the_players_own_vault_no_second_one_is_dealt():
    t = beside_the_real_box()
    turn_up_unlisted(t, "D6", own_cave("my-vault", t.play.box.caves["data-vault"].drawing, C="caretaker"))
    t.state.settings.real_cards = False
    for wall in ("D9", "L10"):
        t.act(ChangeSpace(wall, "floor"))
    assert len(t.spaces("power-station")) == 2


def test_a_cave_kept_from_an_earlier_game_is_listed_until_it_is_turned_up():
    t = beside_the_real_box()
    t.state.amendments.append(own_cave("kept"))
    t.act(ChangeSpace("D6", "floor"))
    t.answer("kept")
    t.answer(t.options[0])
    t.act(ChangeSpace("D9", "floor"))
    assert "kept" not in t.options


def test_a_bare_cave_is_not_asked_how_it_lies_and_says_that_it_lacks_a_power_station():
    t = beside_the_real_box()
    t.act(ChangeSpace("D6", "floor"))
    t.answer(LISTED)
    events = t.match.answer("bare", own_cave("bare", BARE_CAVE.replace("F", "."))).events
    assert t.match.question is None
    assert "Place this cave's power station with Free hand" in [event.text for event in events]


def test_the_checklist_says_where_a_revealed_caves_stalagmite_goes():
    t = beside_the_real_box()
    t.act(ChangeSpace("D6", "floor"))
    t.answer("data-vault")
    t.answer("B5")
    assert "Stalagmite on B5" in [event.chore for event in t.match.latest_chores()]


def test_a_throwable_that_rolls_no_dice_does_not_use_up_the_turns_attack():
    t = vault()
    t.give("gunner", "throwables", "cryo")
    t.act(Throw("gunner", "B5", "cryo"))
    t.act(Shoot("gunner", "B6", "bulldog"), "2")
    assert t["caretaker"].health == 13


def test_not_even_an_attack_that_ignores_resistance_stuns_an_appendage():
    t = table("G . a")
    t["appendage"].health = 2
    for upgrade in ("armor-breaker", "concussive-rounds"):
        t.give("gunner", "upgrades", upgrade, "secondary")
    t.act(Shoot("gunner", "A3", "bulldog"), "1")
    assert (t["appendage"].health, t["appendage"].conditions) == (1, [])


def test_other_missions_never_deal_the_vault():
    t = Table(start_mission("deep-rock/rival-02"))
    t.match.setup = t.match.engine.setup = replace(
        t.match.setup, mission=with_fields(t.play.mission, goals=[])
    )
    for index, segment in enumerate(t.state.segments):
        if segment.hidden:
            t.run(RevealSegment(index))
    assert (t.play.hidden_segments(), t["caretaker"]) == ([], None)


def test_boscos_attack_from_the_vault_wakes_the_caretaker():
    t = vault()
    t.put("bosco", "B5")
    t.state.turn.bosco_actions = 2
    t.act(Pickaxe("bosco", "B6"), "1")
    assert (t["caretaker"].health, t.play.caretaker_mode) == (14, "awake")


def test_a_throwable_with_no_dice_wakes_the_caretaker():
    t = vault()
    t["gunner"].at = "B3"
    t.give("gunner", "throwables", "cryo")
    t.act(Throw("gunner", "B6", "cryo"))
    assert t.play.caretaker_mode == "awake"


def sentry_by_the_vault(hacked):
    t = vault(hacked)
    t.put("sentry-gun", "B4")
    for dwarf in t.play.dwarves:
        dwarf.set_condition("knocked-over")
    t.apply(React())
    return t


def test_the_sentry_gun_may_shoot_the_caretaker_once_its_force_field_is_down():
    assert sentry_by_the_vault(hacked=1).match.question is None
    t = sentry_by_the_vault(hacked=2)
    hold, shot = t.options
    t.answer(shot, "1", "1")
    assert (hold, t["caretaker"].health, t.play.caretaker_mode) == ("hold", 13, "awake")


def test_the_player_says_which_of_two_stations_in_range_the_pod_hacks():
    t = table("E . P . P")
    t.act(CallHackingPod("engineer", "A2"))
    near, far = t.options
    t.answer(far)
    assert (t.play.piece(near).at, t.play.piece(t.play.hack.owner).at) == ("A3", "A5")


@pytest.mark.parametrize(("reading", "lands"), [("all-objectives", False), ("rack", True)])
def test_the_ruling_on_the_pod_when_the_rack_is_not_the_last_objective(reading, lands):
    t = Table(start_mission("deep-rock/rival-03", auto_ties=True))
    t.rule("rack-pod", reading)
    t.state.tracks["data-rack"] = 1
    t.act(SetHealth("gunner", 4))
    assert t.state.pod_returned == lands
    assert t.state.outcome is None  # The team is in the pod, but the fossils are still wanted.
