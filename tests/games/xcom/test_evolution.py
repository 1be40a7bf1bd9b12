"""Evolution's rulebook, section by section."""

import pytest

from flareboard.games.xcom.actions.orders import Deploy, KeepMission
from flareboard.games.xcom.actions.resolution import PickTask
from flareboard.games.xcom.effects import DamageBase, DrawExalt, MakeDangerous, Promote
from flareboard.games.xcom.rules.tasks import alien_die_for
from tests.games.xcom.scenes import Scene
from tests.support import stack_deck


def choose_mission(scene, card):
    stack_deck(scene.match, "missions", card, "hive-in-the-subway")
    scene.announce("choose-mission")
    scene.act(KeepMission(card))


def on_last_task(scene):
    """Of Canister Run, whose MELD reward is 3 credits for the fund."""
    scene.play.holder("Mission").counters["tasks-done"] = 2
    scene.put("Mission", "assault")
    scene.begin("mission")


# MEC Troopers


def test_the_cybernetics_lab_recruits_a_mec_trooper(scene):
    scene.own("cybernetics-lab")
    scene.deal("salvage", "enemies", "sectoid")
    assert scene.count("Reserve", "mec-trooper") == 0
    scene.use("cybernetics-lab")
    assert (scene.count("Reserve", "mec-trooper"), scene.count("Recruitment pool", "mec-trooper")) == (1, 2)


def test_a_mec_trooper_is_never_promoted(scene):
    [mec] = scene.put("Reserve", "mec-trooper")
    scene.suffer(Promote())
    assert len(scene.options) == 4 and mec not in scene.options


# MELD


def test_only_a_mission_with_a_meld_reward_gets_the_marker(scene):
    choose_mission(scene, "crash-site")
    assert scene.count("Mission", "meld") == 0
    scene.state.prompts_seen.clear()
    scene.state.decks["missions"].shuffle(with_discards=True)
    choose_mission(scene, "canister-run")
    assert scene.count("Mission", "meld") == 1


def test_meld_raises_the_threat_before_each_roll(scene):
    choose_mission(scene, "canister-run")
    on_last_task(scene)
    assert [scene.roll("-", 8).threat for _ in range(3)] == [2, 4, 5]


def test_meld_leaves_other_tasks_alone(scene):
    choose_mission(scene, "canister-run")
    scene.put("Asia", "ufo", "interceptor")
    scene.begin("global-defence")
    assert scene.roll("-", 8).threat == 1


def test_the_meld_reward_is_paid_in_the_round_drawn(scene):
    choose_mission(scene, "canister-run")
    on_last_task(scene)
    scene.roll("+", 8)
    assert (scene.tracks["emergency-fund"], scene.count("Mission", "meld")) == (13, 0)


def test_the_meld_reward_is_gone_after_the_mission_step(scene):
    choose_mission(scene, "canister-run")
    scene.begin("mission")
    assert (scene.state.stage, scene.count("Mission", "meld")) == ("report", 0)
    scene.go_on()
    on_last_task(scene)
    assert scene.roll("+", 8).threat == 1
    assert (scene.tracks["emergency-fund"], scene.state.missions_completed) == (10, 1)


# Destruction cards


def skyranger_is_hit(scene):
    scene.own("skyranger")
    scene.tracks["base-damage"] = 1
    stack_deck(scene.match, "destruction", "skyranger")
    scene.suffer(DamageBase())


def test_the_skyranger_can_be_given_up(scene):
    skyranger_is_hit(scene)
    scene.answer("lose")
    assert (scene.cards("squad-leader", "assets"), scene.state.decks["assets"].aside) == ([], ["skyranger"])
    assert scene.tracks["emergency-fund"] == 10


def test_the_skyranger_can_be_saved_for_two_credits(scene):
    scene.tracks["emergency-fund"] = 2
    skyranger_is_hit(scene)
    scene.answer("pay")
    assert (scene.cards("squad-leader", "assets"), scene.tracks["emergency-fund"]) == (["skyranger"], 0)


def test_destroyed_units_leave_the_game_and_not_for_the_pool(scene):
    scene.tracks["base-damage"] = 1
    stack_deck(scene.match, "destruction", "hangar")
    scene.suffer(DamageBase())
    scene.answer("lose")
    assert (scene.count("Reserve", "interceptor"), len(scene.state.pieces_of("interceptor"))) == (5, 7)


def test_a_plain_space_draws_nothing(scene):
    scene.suffer(DamageBase())
    assert (scene.state.decks["destruction"].remaining, scene.state.decks["exalt"].remaining) == (10, 24)


def test_a_red_space_draws_two_exalt_markers_in_suppression(scene):
    scene.tracks["base-damage"] = 2
    scene.suffer(DamageBase())
    assert len(scene.state.pieces_of("exalt-marker")) == 2


# Dangerous tasks


def test_a_crisis_makes_tasks_dangerous_for_its_round(scene):
    scene.put("Asia", "ufo", "interceptor")
    scene.suffer(MakeDangerous(tasks="global-defence"))
    scene.go_on()
    assert scene.play.box.dice[scene.roll("-", 6).alien_die].faces == list("123456")
    scene.go_on()
    scene.go_on()
    scene.put("Asia", "interceptor")
    scene.begin("global-defence")
    assert scene.play.box.dice[scene.roll("-", 8).alien_die].faces == list("12345678")


def test_a_mission_can_be_dangerous(scene):
    scene.deal("Mission", "missions", "burning-refinery")
    scene.put("Mission", "sniper")
    scene.begin("mission")
    assert alien_die_for(scene.play, scene.task) == "dangerous"


def test_the_die_changes_back_when_a_dangerous_enemy_dies_and_the_threat_stays(scene):
    scene.deal("Base", "enemies", "mechtoid", tokens=2)
    scene.deal("Base", "enemies", "muton")
    scene.put("Base", "sniper")
    scene.begin("base-defence")
    rolls = [scene.roll("+", 6), scene.roll("-", 8)]
    assert [(roll.alien_die, roll.threat) for roll in rolls] == [("dangerous", 1), ("alien", 2)]


# EXALT markers


def test_each_rolled_success_removes_one_marker_and_the_last_changes_the_die_back(scene):
    scene.put("Asia", "ufo", "interceptor", "exalt-marker", "exalt-marker")
    scene.begin("global-defence")
    rolls = []
    for _ in range(2):
        rolls.append(scene.roll("+", 6))
        scene.answer(1)
    rolls.append(scene.roll("-", 8))
    assert [(r.alien_die, r.threat) for r in rolls] == [("dangerous", 1), ("dangerous", 2), ("alien", 3)]
    assert (scene.count("Asia", "ufo"), scene.count("Asia", "exalt-marker")) == (1, 0)


def test_the_player_splits_successes_and_is_not_asked_about_spare_ones(scene):
    scene.put("Asia", "ufo", "ufo", "exalt-marker", "exalt-marker", *["interceptor"] * 3)
    scene.put("Australia", "ufo", "exalt-marker", "interceptor", "interceptor")
    scene.begin("global-defence")
    scene.roll("+++", 6)
    assert scene.options == ["1", "2"]
    scene.answer(1)
    assert (scene.count("Asia", "ufo"), scene.count("Asia", "exalt-marker")) == (0, 1)
    scene.act(PickTask("Australia"))
    scene.roll("++", 6)
    assert (
        scene.match.question,
        scene.count("Australia", "ufo"),
        scene.count("Australia", "exalt-marker"),
    ) == (
        None,
        0,
        0,
    )


def reveal(scene, *markers):
    scene.own("situation-room")
    stack_deck(scene.match, "exalt", *markers)
    scene.use("situation-room")


def test_the_situation_room_turns_two_markers_up_and_either_may_be_drawn(scene):
    reveal(scene, "asia", "base")
    assert (scene.state.decks["exalt"].remaining, scene.state.pieces_of("exalt-marker")) == (22, [])
    scene.announce("exalt-marker")
    assert scene.options == ["asia", "base", "face-down"]
    scene.answer("base")
    assert (scene.count("Base", "exalt-marker"), scene.cards("central-officer", "exalt")) == (1, ["asia"])


def test_a_face_down_marker_may_be_drawn_instead(scene):
    reveal(scene, "asia", "base", "orbit")
    scene.announce("exalt-marker")
    scene.answer("face-down")
    assert (scene.count("Orbit", "exalt-marker"), len(scene.cards("central-officer", "exalt"))) == (1, 2)


def test_the_refresh_turns_every_marker_off_the_board_face_down(scene):
    reveal(scene, "asia", "base")
    scene.put("Europe", "exalt-marker")
    scene.begin("refresh")
    assert (len(scene.state.decks["exalt"].pool), scene.cards("central-officer", "exalt")) == (23, [])
    assert scene.count("Europe", "exalt-marker") == 1


def test_there_are_only_24_markers(scene):
    scene.suffer(DrawExalt(amount=24), DrawExalt())
    assert len(scene.state.pieces_of("exalt-marker")) == 24
    assert scene.count("Base", "exalt-marker") > 1


@pytest.mark.parametrize(
    ("space", "prompt", "unit", "stage"),
    [
        ("Lab 2", "research-2", "scientist", "research"),
        ("Base", "defend-base", "heavy", "base-defence"),
        ("Mission", "deploy-squad", "heavy", "mission"),
    ],
)
def test_a_marker_with_no_card_is_rolled_for_only_under_the_ruling(space, prompt, unit, stage):
    by_the_book, lenient = Scene(), Scene(rulings={"exalt-alone": "yes"})
    by_the_book.put(space, "exalt-marker", unit)
    by_the_book.begin(stage)
    assert by_the_book.state.stage == "report"

    lenient.put(space, "exalt-marker")
    lenient.state.prompts_seen.append("choose-mission")
    lenient.announce(prompt)
    lenient.act(Deploy(lenient.in_reserve(unit), space))
    lenient.begin(stage)
    assert lenient.roll("+", 6).alien_die == "dangerous"
    assert (lenient.count(space, "exalt-marker"), lenient.task) == (0, None)
