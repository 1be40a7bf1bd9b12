"""The eleven Rules Clarifications, in the rulebook's order."""

import pytest

from flareboard.games.xcom.actions.orders import AssignTech, KeepMission
from flareboard.games.xcom.actions.resolution import CompleteTask, LeaveTask, PickTask, Recruit
from flareboard.games.xcom.effects import DamageBase, RecruitUnits
from tests.games.xcom.scenes import Scene
from tests.support import stack_deck, take_first_options

MARKER = "exalt-marker"
POOL = "Recruitment pool"


def test_1_markers_stay_on_the_task_when_its_card_is_replaced_or_completed(scene):
    scene.deal("Lab 1", "techs", "powered-armour")
    scene.deal("tech-hand", "techs", "beam-rifles")
    scene.deal("Mission", "missions", "crash-site")
    scene.put("Lab 1", MARKER, "scientist")
    scene.put("Mission", MARKER, "sniper")
    stack_deck(scene.match, "missions", "missing-delegate")
    scene.announce("research-1")
    scene.act(AssignTech("beam-rifles", "Lab 1"))
    scene.announce("choose-mission")
    scene.act(KeepMission("missing-delegate"))
    assert (scene.count("Lab 1", MARKER), scene.count("Mission", MARKER)) == (1, 1)

    scene.play.holder("Mission").counters["tasks-done"] = 2
    scene.begin("research")
    for _ in ("research", "mission"):
        scene.roll("+", 6)
        scene.answer(0)
        scene.act(CompleteTask())
        scene.go_on()
    assert (scene.cards("Lab 1", "techs"), scene.cards("Mission", "missions")) == ([], [])
    assert (scene.count("Lab 1", MARKER), scene.count("Mission", MARKER)) == (1, 1)


def test_2_markers_on_the_mission_do_not_apply_to_the_final_mission(scene):
    scene.state.final_mission_unlocked = True
    stack_deck(scene.match, "enemies", "muton")
    scene.put("Mission", MARKER)
    scene.put("Final mission", "sniper")
    scene.begin("final-mission")
    assert scene.roll("+", 8).alien_die == "alien"
    assert (scene.match.question, scene.task.tokens, scene.count("Mission", MARKER)) == (None, 1, 1)
    assert scene.play.placement_refusal(MARKER, "Final mission")


def test_3_a_drawn_marker_goes_to_its_space_and_one_set_aside_waits_for_the_refresh(scene):
    stack_deck(scene.match, "exalt", "orbit")
    scene.announce(MARKER)
    assert scene.count("Orbit", MARKER) == 1
    scene.put("Orbit", "satellite")
    scene.begin("orbital-defence")
    scene.roll("+", 6)
    scene.go_on()
    supply = scene.state.decks["exalt"]
    assert (scene.state.stage, supply.remaining, supply.discard) == ("report", 23, ["orbit"])
    scene.go_on()
    assert (len(scene.state.decks["exalt"].pool), scene.state.decks["exalt"].discard) == (24, [])


def test_4_a_fallen_continent_keeps_its_markers_and_takes_more(scene):
    scene.state.panic["Asia"] = 7
    scene.put("Asia", MARKER, "ufo")
    scene.begin("global-defence")
    scene.go_on()
    assert (scene.play.panic_zone("Asia"), scene.count("Asia", MARKER)) == ("fallen", 1)
    stack_deck(scene.match, "exalt", "asia")
    scene.announce(MARKER)
    assert scene.count("Asia", MARKER) == 2


@pytest.mark.parametrize(
    ("space", "deck", "card", "unit", "stage"),
    [
        ("Lab 1", "techs", "beam-rifles", "scientist", "research"),
        ("Base", "enemies", "sectoid", "support", "base-defence"),
        ("Mission", "missions", "crash-site", "support", "mission"),
    ],
)
@pytest.mark.parametrize("rolls_on", [True, False])
def test_5_a_task_with_its_successes_can_wait_while_a_marker_is_rolled_for(
    scene, space, deck, card, unit, stage, rolls_on
):
    scene.deal(space, deck, card)
    scene.put(space, unit, MARKER)
    scene.begin(stage)
    name = scene.task.name
    scene.roll("+", 6)
    scene.answer(0)
    assert (scene.task.name, scene.task.fulfilled) == (name, True)
    if rolls_on:
        scene.roll("+", 6)
    else:
        scene.act(LeaveTask())
    assert scene.count(space, MARKER) == (0 if rolls_on else 1)
    assert scene.cards(space, deck) == [] or scene.play.holder(space).counters["tasks-done"] == 1


@pytest.mark.parametrize(
    ("space", "unit", "stage"),
    [("Orbit", "satellite", "orbital-defence"), ("Europe", "interceptor", "global-defence")],
)
def test_6_a_marker_can_be_rolled_for_where_there_is_no_ufo(scene, space, unit, stage):
    scene.put(space, unit, MARKER)
    scene.begin("crises")
    assert scene.state.stage == stage
    scene.roll("+", 6)
    assert scene.count(space, MARKER) == 0


def test_7_mec_troopers_come_only_from_the_cybernetics_lab_and_experimental_warfare(scene):
    scene.own("cybernetics-lab", "experimental-warfare")
    scene.deal("salvage", "enemies", "sectoid")
    scene.announce("budget", 9)
    scene.use("cybernetics-lab")
    scene.use("experimental-warfare")
    assert scene.count("Reserve", "mec-trooper") == 2

    scene.begin("recruit")
    [last] = [unit for unit in scene.play.units(POOL) if unit.kind == "mec-trooper"]
    scene.refuses(Recruit(last.id), "only from the Cybernetics Lab or Experimental Warfare")
    scene.suffer(RecruitUnits(amount=9))
    take_first_options(scene.match)
    assert [unit.id for unit in scene.play.units(POOL, of="soldier")] == [last.id]


def test_8_damage_over_several_yellow_spaces_draws_a_card_for_each():
    scene = Scene()
    stack_deck(scene.match, "destruction", "barracks", "hangar")
    scene.tracks["base-damage"] = 1
    scene.suffer(DamageBase(amount=4))
    damage_at_each_card = []
    while scene.match.question:
        damage_at_each_card.append(scene.tracks["base-damage"])
        scene.answer("pay")
    assert damage_at_each_card == [2, 4]
    assert (scene.tracks["base-damage"], scene.tracks["emergency-fund"]) == (5, 6)


def test_9_there_is_no_second_option_under_two_credits(scene):
    scene.own("skyranger")
    scene.tracks.update({"base-damage": 1, "emergency-fund": 1, "credits": 9})
    stack_deck(scene.match, "destruction", "skyranger")
    scene.suffer(DamageBase())
    assert (scene.match.question, scene.cards("squad-leader", "assets")) == (None, [])
    assert scene.tracks["emergency-fund"] == 1


def test_9_nobody_is_asked_to_pay_for_an_asset_that_has_gone(scene):
    scene.tracks.update({"base-damage": 1, "emergency-fund": 5})
    stack_deck(scene.match, "destruction", "skyranger")
    scene.suffer(DamageBase())
    assert (scene.match.question, scene.tracks["emergency-fund"]) == (None, 5)


def test_10_success_tokens_never_remove_a_marker_but_a_card_that_says_so_does(scene):
    scene.own("psi-amplifier", "guided-warheads", "counterintelligence")
    scene.deal("Base", "enemies", "sectoid")
    scene.put("Base", MARKER, MARKER, "sniper")
    scene.announce("budget", 2)
    scene.use("counterintelligence")
    assert scene.count("Base", MARKER) == 1
    scene.begin("base-defence")
    scene.use("psi-amplifier")
    assert (scene.match.question, scene.task.fulfilled, scene.count("Base", MARKER)) == (None, True, 1)
    scene.refuses(scene.using("guided-warheads"), "cannot remove EXALT markers")


def test_11_pulse_arc_cannot_be_used_against_mechtoids(scene):
    scene.own("pulse-arc")
    scene.deal("Base", "enemies", "mechtoid", "muton")
    scene.put("Base", "sniper")
    scene.begin("base-defence")
    scene.refuses(scene.using("pulse-arc"), "cannot be used against a Mechtoid")
    scene.act(PickTask("Base", 1))
    scene.use("pulse-arc")
    assert [held.tokens for held in scene.play.cards_on("Base", "enemies")] == [0, 1]
