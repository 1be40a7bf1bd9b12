import msgspec
import pytest

from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.actions.moving import DriveBot, MakeNoise, Move
from flareboard.games.zombicide.actions.searching import Search
from flareboard.games.zombicide.actions.talents import LendAction, Rescue, Shove, Taunt
from flareboard.games.zombicide.actions.turns import Activate, EndTurn
from flareboard.games.zombicide.aids.autopilot.outfit import Outfit
from flareboard.table.components import Amendment
from tests.games.zombicide.table import table_of
from tests.support import script_dice

PROD = "starting-cattle-prod"


def kills(table):
    return table.hero.counters["xp"]


def test_combat_reflexes_attack_once_for_each_card_spawned_in_sight():
    table = table_of("soldier a, spawn-zone d, worker e").give("light-machine-gun").teach("combat-reflexes")
    script_dice(table.match, *"66611")
    table.end_round("workers-easy").answer("hand-1 d plain")
    assert (kills(table), table.state.round, table.left) == (3, 2, 3)


@pytest.mark.parametrize(("first", "asked_again"), [("hand-1 d plain", False), ("hold", True)])
def test_combat_reflexes_attack_only_once_when_a_shortage_adds_an_abomination(first, asked_again):
    table = table_of("soldier a, spawn-zone d, 13 tank e", "a b c d|e").give("light-machine-gun")
    table.teach("combat-reflexes").end_round("tanks-easy").answer(first)
    assert table.count("driller-abomination") == {"d": 1}
    assert (table.match.question is not None) == asked_again


def test_the_autopilot_holds_fire_at_a_friend_though_an_old_save_has_only_the_hint():
    table = table_of("soldier a, civilian d, spawn-zone d").give("light-machine-gun").teach("combat-reflexes")
    match = table.end_round("workers-easy").match
    for option in match.question.options:
        option.is_risky = False
    assert match.setup.game.autopilot().answer(match.view, match.question) == "hold"


def test_combat_reflexes_need_sight():
    table = table_of("soldier a, spawn-zone d", b="room").give("light-machine-gun").teach("combat-reflexes")
    assert table.end_round("workers-easy").match.question is None


def test_zero_g_run_crosses_xenos_and_vacuum_once_a_turn():
    table = table_of("soldier a, 3 tank b", b="exterior").teach("zero-g-run")
    assert table.do(Move("c")).left == 2
    assert table.do(Move("e")).left == 0


def test_zero_g_run_still_pays_to_leave_and_stops_at_closed_doors():
    assert table_of("soldier a, worker a").teach("zero-g-run").do(Move("c")).left == 1
    assert table_of("soldier a", "a b=c").teach("zero-g-run").refusal(Move("c"))


def test_a_free_search_costs_nothing_but_is_still_once_a_turn():
    table = (
        table_of("civilian a", a="room").teach("free-search").stack("invader-equipment", "mre").do(Search())
    )
    assert table.left == 3
    assert "once a Turn" in table.refusal(Search())


@pytest.mark.parametrize(
    ("skill", "left"), [("free-combat", 3), ("free-ranged", 3), ("free-melee", 2), ("dual-expert", 2)]
)
def test_a_free_action_pays_only_for_its_own_kind(skill, left):
    table = table_of("soldier a, worker b").give("smg").teach(skill).attack("b", "11")
    assert table.left == left
    assert table.attack("b", "11").left == left - 1


def test_free_move_machine_and_dual_actions():
    assert table_of("soldier a").teach("free-move").do(Move("e")).left == 0
    table = table_of("soldier a, mining-bot a").teach("free-machine", "remote-control-bot")
    assert table.do(DriveBot(table.piece("mining-bot").id, "b")).left == 3
    assert (
        table_of("soldier a, worker b")
        .give("smg")
        .give("smg", "hand-2")
        .teach("dual-expert")
        .attack("b", "1111")
        .left
        == 3
    )


def test_plus_one_action():
    assert table_of("soldier a").teach("plus-1-action").left == 4


def test_plus_one_die_counts_for_each_dual_weapon():
    table = (
        table_of("soldier a, 6 worker b")
        .give("smg")
        .give("smg", "hand-2")
        .teach("plus-1-die-ranged", "plus-1-die-melee")
    )
    assert kills(table.attack("b", "666666")) == 6


def test_plus_one_to_dice_roll():
    assert (
        kills(
            table_of("soldier a, 2 worker b")
            .give("smg")
            .teach("plus-1-to-dice-roll-combat")
            .attack("b", "43")
        )
        == 1
    )


@pytest.mark.parametrize(
    ("skill", "tanks"),
    [("plus-1-damage-melee", 1), ("plus-1-damage-cattle-prod", 1), ("plus-1-damage-ranged", 0)],
)
def test_plus_one_damage(skill, tanks):
    assert kills(table_of("soldier a, tank a").give(PROD).teach(skill).attack("a", "51")) == tanks


def corrected(table, card, **fields):
    changed = {**msgspec.to_builtins(table.play.box.equipment[card]), **fields}
    table.state.amendments.append(Amendment("equipment", card, changed))
    assert table.play.box.equipment[card].name == changed["name"]
    return table


@pytest.mark.parametrize(
    ("card", "name", "tanks"), [(PROD, "Viehtreiber", 1), ("starting-pistol", "Cattle Prod", 0)]
)
def test_renaming_a_weapon_neither_loses_nor_gains_the_skill_that_names_one(card, name, tanks):
    table = table_of("soldier a, tank a").give(card).teach("plus-1-damage-cattle-prod")
    assert kills(corrected(table, card, name=name).attack("a", "51" if card == PROD else "5")) == tanks


SMG = {
    "do": "weapon",
    "min_range": 1,
    "max_range": 1,
    "dice": 2,
    "accuracy": 5,
    "ammo": "bullets",
    "noisy": True,
    "dual": True,
}


@pytest.mark.parametrize(
    ("second", "fields", "dice"),
    [
        ("starting-smg", {"name": "Maschinenpistole"}, 4),
        ("starting-smg", {"effect": {**SMG, "noisy": False}}, 4),
        ("starting-pistol", {"name": "SMG"}, 2),
        ("starting-pistol", {"name": "Photo 7", "effect": SMG}, 4),
    ],
)
def test_identical_dual_weapons_roll_together_whatever_they_are_called(second, fields, dice):
    table = table_of("soldier a, 4 worker b").give("smg").give(second, "hand-2")
    assert kills(corrected(table, second, **fields).attack("b", "6" * dice)) == dice


def test_plus_one_max_range():
    assert kills(table_of("soldier a, worker c").give("smg").teach("plus-1-max-range").attack("c", "51")) == 1


def test_plus_one_zone_per_move_stops_on_entering_xenos():
    assert table_of("soldier a").teach("plus-1-zone-per-move").do(Move("e")).left == 1
    assert table_of("soldier a, worker b").teach("plus-1-zone-per-move").do(Move("c")).left == 0


def test_sprint_is_up_to_three_zones_once_a_turn():
    table = table_of("soldier a").teach("sprint")
    assert (table.do(Move("d")).left, table.do(Move("b")).left) == (2, 0)


@pytest.mark.parametrize(
    ("skill", "card", "zone", "dice"),
    [
        ("ambidextrous", "heavy-shotgun", "b", 4),
        ("blademaster", "sledge", "a", 6),
        ("blademaster", "heavy-shotgun", "b", 2),
    ],
)
def test_ambidextrous_and_blademaster_make_pairs_dual(skill, card, zone, dice):
    table = table_of(f"soldier a, 9 worker {zone}").give(card).give(card, "hand-2").teach(skill)
    assert kills(table.attack(zone, "6" * dice)) == dice


def test_auto_repair_refills_and_a_medic_mends_the_zone_by_one():
    table = table_of("soldier a, soldier b, soldier b, soldier c").teach("auto-repair").teach("medic", to=1)
    for survivor in table.play.team():
        survivor.health = 1
    assert [survivor.health for survivor in table.end_round().play.team()] == [3, 2, 2, 1]


def test_bloodlust_moves_two_into_xenos_and_attacks_for_one_action():
    table = table_of("soldier a, worker c, worker e").give(PROD).teach("bloodlust-melee")
    assert table.do(Move("c")).attack("c", "66").left == 2
    assert table.do(Move("e")).attack("e", "66").left == 1


@pytest.mark.parametrize(("skill", "left"), [("charge", 2), ("charge-once", 0)])
def test_charge_is_free_and_in_dark_side_once_a_turn(skill, left):
    table = table_of("soldier a, worker c, worker e").give(PROD).teach(skill)
    assert table.do(Move("c")).attack("c", "66").do(Move("e")).left == left


def test_born_leader_lends_one_action_to_be_spent_at_once():
    table = table_of("soldier a, civilian c").teach("born-leader")
    table.do(LendAction(table.survivor(1).id))
    assert "out of reach with 1 Action" in table.refusal(Move("e"))
    table.do(Move("d"))
    assert (table.survivor(1).at, table.state.turn.survivor, table.left) == ("d", table.hero.id, 3)
    assert table.do(EndTurn()).left == 3


def test_brother_in_arms_needs_company_and_reaches_everyone_in_the_zone():
    table = table_of("soldier a, civilian a, 9 worker b").give("smg").teach("brother-in-arms-ranged", to=1)
    assert kills(table.attack("b", "666")) == 3
    alone = table_of("soldier a, 9 worker b").give("smg").teach("brother-in-arms-ranged")
    assert kills(alone.attack("b", "66")) == 2


def test_a_scientist_is_a_survivor_and_so_shares_in_brother_in_arms():
    table = table_of("soldier a, olive-hayes a, worker a").teach("brother-in-arms-tough").asking()
    for _ in range(2):
        assert table.activate().answer(table.piece("olive-hayes").id).piece("olive-hayes").health == 1


def test_camouflage_is_gained_unseen_and_lost_by_making_noise():
    table = (
        table_of("civilian e, soldier a, worker c", b="room")
        .teach("camouflage", to=1)
        .do(EndTurn(), Move("c"))
    )
    assert (table.activate().count("worker"), table.survivor(1).health) == ({"d": 1, "z": 1}, 3)
    assert table.do(MakeNoise()).survivor(1).conditions == []


def test_camouflage_is_not_gained_by_a_turn_that_is_put_off():
    table = table_of("soldier a, civilian a").teach("camouflage", to=1)
    assert table.do(Activate(table.survivor(1).id)).survivor(1).conditions == ["camouflaged"]
    assert table.do(Activate(table.hero.id)).survivor(1).conditions == []


def test_camouflage_is_not_gained_in_sight():
    assert (
        table_of("civilian e, soldier a, worker c")
        .teach("camouflage", to=1)
        .do(EndTurn())
        .survivor(1)
        .conditions
        == []
    )


def test_a_concentrated_attack_expert_adds_damage_and_spares_friends():
    table = table_of("soldier a, civilian b, tank b").give("smg").teach("concentrated-attack-expert")
    assert (kills(table.attack("b", "51", concentrated=True)), table.survivor(1).health) == (1, 2)


def test_enhanced_senses_see_deeper_into_rooms_and_through_darkness():
    table = (
        table_of("soldier a, worker c, worker d", b="room", c="dark-room", d="room")
        .give("light-machine-gun")
        .teach("enhanced-senses")
    )
    assert table.refusal(Attack("hand-1", "c")) == ""
    assert "out of sight" in table.refusal(Attack("hand-1", "d"))


def test_escalation_adds_a_die_for_each_repeat_until_another_action():
    table = (
        table_of("soldier a, worker b").give("smg").teach("escalation-ranged", "plus-1-action", "free-ranged")
    )
    table.attack("b", "11").attack("b", "111").attack("b", "1111").do(MakeNoise())
    assert table.attack("b", "11").left == 0


@pytest.mark.parametrize(("skill", "card", "zone"), [("full-auto", "smg", "b"), ("predator", PROD, "a")])
def test_full_auto_and_predator_roll_a_die_for_each_xeno(skill, card, zone):
    assert kills(table_of(f"soldier a, 5 worker {zone}").give(card).teach(skill).attack(zone, "66661")) == 4


def test_hit_and_run_leaves_for_free_after_a_kill():
    table = table_of("soldier a, 4 worker a").give(PROD).teach("hit-and-run")
    assert table.attack("a", "11").refusal(Move("b"))
    assert table.attack("a", "61").do(Move("b")).left == 1


def test_ironclad_covers_subspecies():
    assert (
        table_of("soldier a, worker a, driller-worker a, tank a")
        .teach("ironclad-worker")
        .activate()
        .hero.health
        == 1
    )


def test_is_that_all_youve_got_cancels_a_damage_for_each_card():
    table = table_of("soldier a, tank a").give("smg").give("mre", "pack-1").teach("is-that-all-youve-got")
    table.asking().activate().answer("pack-1", "take")
    assert (table.hero.health, table.slots()) == (2, {"hand-1": "smg"})


def test_lifesaver_pulls_a_survivor_out_for_free():
    table = table_of("soldier a, civilian b, 3 worker b").teach("lifesaver").do(Rescue("b"))
    assert (table.survivor(1).at, table.left) == ("a", 3)


def test_lifesaver_pulls_a_lone_scientist_who_is_already_outdoors():
    table = table_of("soldier a, olive-hayes b, worker b", a="exterior", b="exterior").teach("lifesaver")
    assert table.do(Rescue("b")).piece("olive-hayes").at == "a"


def test_low_profile_avoids_friendly_fire_but_not_hellfire():
    table = (
        table_of("soldier a, civilian b, worker b")
        .give("smg")
        .give("flamethrower", "hand-2")
        .give("canister", "on-hand-2")
    )
    assert table.teach("low-profile", to=1).attack("b", "11").survivor(1).health == 2
    assert table.attack("b", "", "hand-2").survivor(1).health == 0


def test_lucky_rerolls_on_top_of_equipment():
    table = (
        table_of("soldier a, 2 worker b").give("smg").give("plenty-of-bullets", "on-hand-1").teach("lucky")
    )
    assert kills(table.attack("b", "111166")) == 2


def test_point_blank_shoots_at_range_0_picking_targets_without_friendly_fire():
    table = (
        table_of("soldier a, civilian a, tank a, hunter a").give("smg").teach("point-blank").attack("a", "61")
    )
    assert (table.count("hunter"), table.survivor(1).health) == ({}, 2)


def test_reaper_takes_one_identical_xeno_once_an_action():
    assert kills(table_of("soldier a, 5 worker b").give("smg").teach("reaper-ranged").attack("b", "66")) == 3


def test_the_player_picks_which_of_the_kinds_killed_reaper_takes():
    table = table_of("soldier a, 2 tank a, 2 hunter a").give("heavy-cutter").teach("reaper-melee")
    table.asking().attack("a", "66").answer("tank", "hunter", "hunter")
    assert (table.count("tank"), table.count("hunter")) == ({"a": 1}, {})


def test_every_six_adds_a_die_again_and_again():
    assert (
        kills(
            table_of("soldier a, 5 worker b")
            .give("smg")
            .teach("roll-6-plus-1-die-ranged")
            .attack("b", "6165")
        )
        == 3
    )


def test_a_scavenger_searches_corridors_and_search_2_cards_draws_two():
    table = (
        table_of("soldier a").teach("scavenger", "search-2-cards").stack("invader-equipment", "smg", "mre")
    )
    assert table.do(Search()).slots() == {"hand-1": "smg", "pack-1": "mre"}


def test_shove_pushes_all_the_xenos_once_a_turn():
    table = table_of("soldier b, 2 tank b").teach("shove")
    assert table.refusal(Shove("d"))
    assert (table.do(Shove("c")).count("tank"), table.left) == ({"c": 2}, 3)
    assert "once a Turn" in table.refusal(Shove("a"))


def test_a_sniper_picks_targets_without_friendly_fire():
    table = table_of("soldier a, civilian b, tank b, hunter b").give("smg").teach("sniper").attack("b", "61")
    assert (table.count("hunter"), table.survivor(1).health) == ({}, 2)


def test_super_strength_kills_an_abomination_in_one_hit():
    assert (
        kills(
            table_of("soldier a, driller-abomination a").give(PROD).teach("super-strength").attack("a", "51")
        )
        == 5
    )


def test_a_tactician_goes_at_any_point_of_the_players_phase():
    table = table_of("soldier a, soldier a, soldier a").teach("tactician", to=2).do(EndTurn())
    assert table.do(Activate(table.survivor(2).id)).state.turn.survivor == table.survivor(2).id


def test_taunted_xenos_leave_other_survivors_and_come_for_the_taunter():
    table = table_of("soldier a, civilian c, worker c, worker d", b="room").teach("taunt")
    assert table.refusal(Taunt("d"))
    assert (table.do(Taunt("c")).count("worker")["b"], table.survivor(1).health) == (1, 2)


def test_tough_cancels_the_first_damage_of_each_attack_step_and_of_friendly_fire():
    assert table_of("soldier a, 2 hunter a").teach("tough").activate().hero.health == 1
    assert (
        table_of("civilian a, soldier b, worker b")
        .give("smg")
        .teach("tough", to=1)
        .attack("b", "11")
        .survivor(1)
        .health
        == 2
    )


def test_unstoppable_leaves_xenos_at_no_cost():
    assert table_of("soldier a, 5 tank a").teach("unstoppable").do(Move("b")).left == 2


@pytest.mark.parametrize(
    ("second", "name", "pairs"),
    [("starting-smg", "Maschinenpistole", True), ("starting-pistol", "SMG", False)],
)
def test_the_autopilot_knows_a_dual_pair_by_its_cards_and_not_their_names(second, name, pairs):
    table = table_of("soldier a").give("smg")
    alone = Outfit(table.play).firepower(table.hero)
    corrected(table.give(second, "hand-2"), second, name=name)
    assert Outfit(table.play).firepower(table.hero) == alone * (2 if pairs else 1)
