from fractions import Fraction
from itertools import product

import pytest

from flareboard.games.xcom.actions.resolution import LeaveTask, PickTask, RollTask
from flareboard.games.xcom.components import Enemy
from flareboard.games.xcom.dice import odds, outcome
from flareboard.games.xcom.rules.round import BeginStage
from flareboard.games.xcom.rules.tasks import dice_for, odds_for
from tests.games.xcom.scenes import Scene
from tests.support import stack_deck, start_mission

POOL = "Recruitment pool"
XCOM_FACES = ["success"] * 2 + ["blank"] * 4


def dogfight(scene, interceptors=1, ufos=9):
    jets = scene.put("Asia", *["interceptor"] * interceptors)
    scene.put("Asia", *["ufo"] * ufos)
    scene.begin("global-defence")
    return jets


def base_fight(scene, enemies, *soldiers):
    scene.deal("Base", "enemies", *enemies)
    squad = scene.put("Base", *soldiers)
    scene.begin("base-defence")
    return squad


@pytest.mark.parametrize(("dice", "sides"), [(0, 8), (1, 8), (2, 6), (3, 8), (4, 6)])
def test_the_odds_match_exact_enumeration(dice, sides):
    alien_faces = [str(face + 1) for face in range(sides)]
    rolls = list(product(product(XCOM_FACES, repeat=dice), alien_faces))
    for threat in range(1, 6):
        results = [outcome(faces, alien, threat) for faces, alien in rolls]
        for needed in range(dice + 2):
            counts = (
                sum(result.successes > 0 for result in results),
                sum(result.successes >= needed for result in results),
                sum(result.loss for result in results),
            )
            expected = tuple(Fraction(count, len(rolls)) for count in counts)
            assert odds(dice, XCOM_FACES, alien_faces, threat, needed) == expected


def test_the_odds_shown_match_every_roll_played_through_the_rules(scene):
    """One die against a Floater, with MELD and EXALT: threat 1 + 1 + 1 on the six-sided die."""
    scene.deal("Mission", "missions", "data-vault")
    stack_deck(scene.match, "enemies", "floater")
    [soldier] = scene.put("Mission", "heavy")
    scene.put("Mission", "meld", "exalt-marker")
    scene.begin("mission")
    shown = odds_for(scene.play, scene.task, [scene.piece(soldier)])
    hits = losses = 0
    for face, alien in product("++----", range(1, 7)):
        scene.roll(face, alien)
        if scene.match.question:
            scene.answer(0)
            hits += scene.task.fulfilled
        losses += scene.piece(soldier).at == POOL
        while scene.state.last_roll:
            scene.match.undo()
    assert shown == (Fraction(hits, 36), Fraction(hits, 36), Fraction(losses, 36))
    assert shown == (Fraction(1, 3), Fraction(1, 3), Fraction(1, 2))


def test_threat_starts_at_one_rises_with_each_roll_and_tops_out_at_five(scene):
    dogfight(scene)
    assert [scene.roll("-", 8).threat for _ in range(6)] == [1, 2, 3, 4, 5, 5]


@pytest.mark.parametrize(("alien", "lost"), [(1, True), (2, True), (3, False)])
def test_the_alien_die_at_or_below_the_threat_is_a_loss_and_successes_still_count(scene, alien, lost):
    jets = dogfight(scene, 2)
    scene.roll("--", 8)
    scene.roll("++", alien)
    assert [scene.piece(jet).at for jet in jets] == [POOL if lost else "Asia"] * 2
    assert scene.count("Asia", "ufo") == 7


@pytest.mark.parametrize(
    ("space", "unit", "stage"),
    [("Orbit", "satellite", "orbital-defence"), ("Lab 1", "scientist", "research")],
)
def test_satellites_and_scientists_are_exhausted_by_a_loss(scene, space, unit, stage):
    scene.deal("Lab 1", "techs", "powered-armour")
    scene.put("Orbit", "ufo")
    units = scene.put(space, unit, unit)
    scene.begin(stage)
    scene.refuses(RollTask((units[0],)), "Every ready unit")
    scene.roll("--", 1)
    assert [(scene.piece(u).at, scene.piece(u).conditions) for u in units] == [(space, ["exhausted"])] * 2
    assert scene.state.attempt is None


def test_threat_resets_for_a_new_task_and_a_task_once_left_is_closed(scene):
    scene.put("Australia", "interceptor", "ufo")
    dogfight(scene)
    scene.roll("-", 8)
    scene.act(LeaveTask())
    assert (scene.task.space, scene.tracks["threat"]) == ("Australia", 1)
    scene.refuses(PickTask("Asia"), "cannot go back")


def test_tasks_can_be_taken_in_any_order_until_one_is_begun(scene):
    scene.put("Australia", "interceptor", "ufo")
    dogfight(scene)
    scene.act(PickTask("Australia"))
    scene.roll("-", 8)
    scene.act(PickTask("Asia"))
    scene.refuses(PickTask("Australia"), "cannot go back")


def test_research_carries_over_and_the_tech_goes_to_its_role(scene):
    scene.deal("Lab 2", "techs", "fusion-missiles")
    for faces in ("++", "+-"):
        assert scene.cards("Lab 2", "techs") == ["fusion-missiles"]
        scene.put("Lab 2", "scientist", "scientist")
        scene.begin("research")
        scene.roll(faces, 8)
        scene.go_on()
        scene.go_on()
    assert (scene.cards("Lab 2", "techs"), scene.cards("commander", "techs")) == ([], ["fusion-missiles"])


def test_soldiers_need_an_icon_each_and_gold_on_gold_adds_a_die(scene):
    enemy = scene.invent("enemies", Enemy(name="Test", gold_skills=["critical"], skills=["teamwork"]))
    sniper, support, assault, second_sniper = base_fight(
        scene, [enemy], "sniper", "support", "assault", "sniper"
    )

    def dice(*ids):
        return dice_for(scene.play, scene.task, [scene.piece(unit) for unit in ids])

    assert (dice(sniper), dice(support), dice(sniper, support)) == (2, 1, 3)
    scene.refuses(RollTask((assault,)), "skill icon of their own")
    scene.refuses(RollTask((sniper, second_sniper)), "skill icon of their own")
    scene.refuses(RollTask((sniper, sniper)), "skill icon of their own")
    scene.refuses(RollTask(()), "at least one")


def test_an_elite_rolls_another_die_and_loses_the_rank_on_death(scene):
    [elite] = scene.put("Base", "support", condition="elite")
    base_fight(scene, ["muton"])
    scene.roll("--", 1)
    assert (scene.piece(elite).at, scene.piece(elite).conditions) == (POOL, [])


def test_only_committed_soldiers_die_and_the_rest_fight_on(scene):
    sniper, support = base_fight(scene, ["muton"], "sniper", "support")
    scene.roll("+", 1, [sniper])
    assert (scene.piece(sniper).at, scene.piece(support).at) == (POOL, "Base")
    scene.roll("+", 8)
    assert scene.cards("salvage", "enemies") == ["muton"]


def test_more_than_four_dice_can_be_rolled(scene):
    base_fight(scene, ["ethereal"], "support", "assault", "sniper", "heavy")
    assert len(scene.roll("-----", 8).faces) == 4 + 2 - 1


@pytest.mark.parametrize(("ruling", "threat"), [("carries", 2), ("resets", 1)])
def test_enemies_are_fought_one_at_a_time_in_any_order_and_spare_successes_are_wasted(ruling, threat):
    scene = Scene(rulings={"soldier-threat": ruling})
    base_fight(scene, ["muton", "sectoid"], "assault")
    scene.act(PickTask("Base", 1))
    scene.roll("++", 8)
    assert (scene.task.name, scene.task.tokens, scene.tracks["threat"]) == ("Muton", 0, threat)


def test_only_the_enemy_being_fought_applies_its_ability(scene):
    base_fight(scene, ["muton", "floater", "mechtoid"], "support", "sniper")
    [support, _] = [unit.id for unit in sorted(scene.play.units("Base"), key=lambda u: u.kind != "support")]
    roll = scene.roll("-", 8, [support])
    assert (roll.threat, roll.alien_die) == (1, "alien")
    scene.act(PickTask("Base", 1))
    assert scene.roll("-", 8, [support]).threat == 2 + 1


def test_a_healing_enemy_must_be_beaten_in_one_roll(scene):
    base_fight(scene, ["cyberdisc"], "heavy")
    scene.roll("+-", 8)
    assert scene.task.tokens == 0
    scene.roll("++", 8)
    assert scene.cards("salvage", "enemies") == ["cyberdisc"]


def test_enemies_act_on_arriving_on_a_loss_and_on_defeat(scene):
    stack_deck(scene.match, "enemies", "thin-man")
    scene.announce("enemy-in-base")
    assert len(scene.play.ready_units("Reserve", "scientist")) == 6
    assault, heavy = base_fight(scene, ["chryssalid", "outsider"], "assault", "heavy")
    scene.act(PickTask("Base", 1))
    scene.roll("-", 1, [heavy])
    assert scene.state.panic[scene.state.headquarters] == 2
    scene.act(PickTask("Base", 2))
    scene.roll("++", 8, [assault])
    assert len(scene.cards("salvage", "enemies")) == 2


def test_a_mission_goes_left_to_right_at_one_threat_and_pays_its_reward(scene):
    scene.deal("Mission", "missions", "missing-delegate")
    stack_deck(scene.match, "enemies", "sectoid")
    scene.put("Mission", "sniper")
    scene.begin("mission")
    assert scene.cards("Mission", "enemies") == []
    scene.roll("++", 8)
    assert (scene.task.name, scene.task.tokens) == ("Sectoid", 0)
    scene.roll("+", 8)
    assert scene.tracks["emergency-fund"] == 10
    assert scene.roll("+", 8).threat == 3
    assert (scene.tracks["emergency-fund"], scene.cards("Mission", "missions")) == (13, [])


def test_a_task_without_an_enemy_can_kill_and_an_unfinished_mission_costs_nothing(scene):
    scene.deal("Mission", "missions", "missing-delegate")
    [soldier] = scene.put("Mission", "sniper")
    scene.begin("mission")
    scene.roll("--", 1)
    scene.go_on()
    assert (scene.piece(soldier).at, scene.cards("Mission", "missions")) == (POOL, ["missing-delegate"])
    assert (set(scene.state.panic.values()), scene.tracks["base-damage"]) == ({1}, 0)


def test_a_completed_mission_brings_the_final_one_a_round_closer():
    scene = Scene()
    scene.match = start_mission("xcom/suppression")
    scene.deal("Mission", "missions", "burning-refinery")
    scene.play.holder("Mission").counters["tasks-done"] = 2
    scene.put("Mission", "support")
    scene.match.run(BeginStage("mission"))
    scene.roll("+", 6)
    assert scene.tracks["countdown"] == 8 - 1
    scene.go_on()
    scene.go_on()
    assert scene.tracks["countdown"] == 8 - 2


def test_real_dice_are_asked_for_one_by_one():
    scene = Scene(real_dice=True)
    jets = dogfight(scene, 2)
    scene.act(RollTask(tuple(jets)))
    scene.answer("success", "blank")
    assert scene.options == list("12345678")
    scene.answer(1)
    assert (scene.count("Asia", "ufo"), scene.count("Asia", "interceptor")) == (8, 0)
