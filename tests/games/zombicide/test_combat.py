import pytest

from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.rules.combat import hit_chances, needed_roll
from flareboard.games.zombicide.rules.weapons import SINGLY
from tests.games.zombicide.table import table_of


@pytest.mark.parametrize(
    ("card", "figures"),
    [
        ("starting-cattle-prod", (0, 0, 2, 5, 1, False, "energy", True)),
        ("smg", (1, 1, 2, 5, 1, True, "bullets", True)),
        ("chainsaw", (0, 0, 5, 5, 2, False, "energy", False)),
        ("heavy-cutter", (0, 0, 2, 3, 2, False, "energy", True)),
        ("heavy-shotgun", (1, 2, 2, 4, 2, True, "bullets", False)),
        ("light-machine-gun", (1, 3, 5, 5, 1, True, "bullets", False)),
        ("prototype-sniper-rifle", (1, 4, 1, 3, 2, False, "energy", False)),
    ],
)
def test_the_reported_weapons(card, figures):
    weapon = table_of("soldier a").play.box.equipment[card].effect
    fields = ("min_range", "max_range", "dice", "accuracy", "damage", "noisy", "ammo", "dual")
    assert tuple(getattr(weapon, field) for field in fields) == figures


def test_a_die_at_or_above_accuracy_kills_and_earns_xp():
    table = table_of("soldier a, 3 worker b").give("smg").attack("b", "54")
    assert (table.count("worker")["b"], table.hero.counters["xp"], table.left) == (2, 1, 2)


def test_accuracy_is_never_better_than_two():
    assert needed_roll(3, bonus=2) == 2


def test_a_weapon_must_be_in_hand():
    assert "no such weapon" in table_of("soldier a, worker b").give("smg", "pack-1").refusal(
        Attack("pack-1", "b")
    )


@pytest.mark.parametrize(
    ("zone", "reason"), [("a", "Range 0"), ("b", ""), ("c", ""), ("d", "Range 3"), ("z", "out of sight")]
)
def test_a_ranged_attack_needs_range_and_sight(zone, reason):
    refusal = (
        table_of("soldier a, worker a, worker b, worker c, worker d")
        .give("heavy-shotgun")
        .refusal(Attack("hand-1", zone))
    )
    assert reason in refusal if reason else not refusal


def test_dual_weapons_roll_together_for_one_action_and_one_noise():
    table = table_of("soldier a, 4 worker b").give("smg").give("starting-smg", "hand-2").attack("b", "5561")
    assert (table.count("worker")["b"], table.left, table.count("noise")) == (1, 2, {"a": 1})


def test_one_gun_of_a_dual_pair_can_be_fired_alone():
    table = table_of("civilian a, soldier b, worker b").give("smg").give("starting-smg", "hand-2")
    assert table.attack("b", "11", SINGLY).survivor(1).health == 1


def test_melee_is_silent_picks_its_targets_and_spares_friends():
    table = (
        table_of("soldier a, civilian a, tank a, worker a, hunter a")
        .give("heavy-cutter")
        .asking()
        .attack("a", "61")
    )
    assert set(table.options) == {"tank", "worker", "hunter"}
    table.answer("hunter")
    assert (table.count("hunter"), table.count("noise"), table.survivor(1).health) == ({}, {}, 2)


def test_ranged_hits_go_to_tanks_then_workers_then_hunters():
    table = table_of("soldier a, hunter b, worker b, tank b").give("heavy-shotgun").asking().attack("b", "66")
    assert [xeno.kind for xeno in table.play.xenos("b")] == ["hunter"]


def test_hits_do_not_add_up_and_a_tank_shields_the_rest():
    table = table_of("soldier a, tank b, worker b").give("smg").attack("b", "66")
    assert len(table.play.xenos("b")) == 2


def test_a_blitzer_shares_the_tanks_priority_and_the_player_chooses():
    table = (
        table_of("soldier a, tank b, driller-blitzer b, worker b")
        .give("heavy-shotgun")
        .asking()
        .attack("b", "61")
    )
    assert set(table.options) == {"tank", "driller-blitzer"}


def test_the_player_chooses_between_a_driller_and_its_standard_cousin():
    table = table_of("soldier a, worker b, driller-worker b").give("smg").asking().attack("b", "61")
    table.answer("worker")
    assert (table.count("worker"), table.count("driller-worker")) == ({"z": 1}, {"b": 1})


def test_each_miss_is_friendly_fire_for_the_weapons_damage():
    table = table_of("civilian a, soldier b, 2 worker b").give("heavy-shotgun").attack("b", "61")
    assert (table.survivor(1).health, table.hero.health) == (1, 2)


def test_the_shooter_and_those_in_between_are_never_hit():
    table = (
        table_of("soldier a, soldier b, worker a, worker c")
        .give("assault-shotgun")
        .give("heavy-shotgun", "hand-2")
    )
    table.attack("a", "111").attack("c", "11", "hand-2")
    assert [survivor.health for survivor in table.play.team()] == [3, 3]


@pytest.mark.parametrize(
    ("kind", "dice", "xp"),
    [
        ("tank", "51111", 0),
        ("tank", "55111", 1),
        ("spoiler-abomination", "55111", 0),
        ("spoiler-abomination", "55511", 5),
    ],
)
def test_a_concentrated_attack_adds_its_hits_on_one_xeno(kind, dice, xp):
    table = (
        table_of(f"soldier a, {kind} b, worker b")
        .give("light-machine-gun")
        .attack("b", dice, concentrated=True)
    )
    assert (table.hero.counters["xp"], table.count("worker")["b"]) == (xp, 1)


@pytest.mark.parametrize(
    ("kind", "toughness"),
    [
        ("driller-worker", 2),
        ("driller-hunter", 2),
        ("driller-tank", 3),
        ("driller-blitzer", 3),
        ("driller-abomination", 4),
        ("tank", 2),
    ],
)
def test_a_driller_in_an_open_pit_needs_one_more_damage_from_range(kind, toughness):
    table = table_of(f"soldier a, {kind} b, open-pit b").give("light-machine-gun")
    assert table.attack("b", ("6" * (toughness - 1)).ljust(5, "1"), concentrated=True).count(kind) == {"b": 1}
    assert table.attack("b", ("6" * toughness).ljust(5, "1"), concentrated=True).count(kind) == {}


def test_a_pit_is_no_shelter_at_range_0_or_once_closed():
    table = table_of("soldier a, driller-worker a, open-pit a, driller-worker b, closed-pit b").give(
        "assault-shotgun"
    )
    assert table.attack("a", "611").attack("b", "611").count("driller-worker") == {}


def test_an_attachment_rerolls_all_the_dice_once_and_is_kept():
    table = table_of("soldier a, 3 worker b").give("smg").give("plenty-of-bullets", "on-hand-1")
    table.attack("b", "5166").answer("yes")
    assert (table.count("worker")["b"], table.match.question, len(table.slots())) == (1, None, 2)


def test_a_prototype_needs_a_cell_which_gives_no_reroll():
    table = table_of("soldier a, worker c").give("prototype-sniper-rifle")
    assert "Energy Cell" in table.refusal(Attack("hand-1", "c"))
    assert table.give("energy-cell", "on-hand-1").attack("c", "1").match.question is None


def test_outdoors_energy_weapons_work_and_bullets_do_not():
    table = (
        table_of("soldier a, worker b", a="exterior", b="exterior")
        .give("smg")
        .give("dark-side-mining-laser", "hand-2")
    )
    assert table.refusal(Attack("hand-1", "b")) == "Bullets weapons do not work outdoors."
    assert table.refusal(Attack("hand-2", "b")) == ""


def test_hellfire_spends_its_canister_kills_everything_and_quells_mold():
    table = table_of("soldier a, civilian c, spoiler-abomination c, 2 tank c, active-mold c").give(
        "flamethrower"
    )
    assert "Canister" in table.refusal(Attack("hand-1", "c"))
    table.give("canister", "on-hand-1").attack("c", "")
    assert (table.play.xenos("c"), table.survivor(1).health, table.hero.counters["xp"]) == ([], 0, 7)
    assert (table.slots(), table.count("inactive-mold")) == ({"hand-1": "flamethrower"}, {"c": 1})


def test_hellfire_does_not_burn_outdoors():
    table = table_of("soldier a, worker b", b="exterior").give("flamethrower").give("canister", "on-hand-1")
    assert "outdoors" in table.refusal(Attack("hand-1", "b"))


def test_a_seismic_grenade_is_spent_and_closes_a_pit():
    table = (
        table_of("soldier a, driller-abomination b, open-pit b")
        .give("dark-side-seismic-grenade")
        .attack("b", "")
    )
    assert (table.play.xenos("b"), table.count("closed-pit"), table.slots()) == ([], {"b": 1}, {})


def test_shooting_into_the_dark_needs_a_light_or_a_prototype():
    table = table_of("soldier a, worker b", b="dark-corridor").give("smg")
    table.give("prototype-sniper-rifle", "hand-2").give("energy-cell", "on-hand-2")
    assert "too dark" in table.refusal(Attack("hand-1", "b"))
    assert table.refusal(Attack("hand-2", "b")) == ""
    assert table.give("search-light", "body-1").refusal(Attack("hand-1", "b")) == ""


def test_a_ruling_has_darkness_blind_whoever_stands_in_it():
    table = table_of("soldier a, worker b", a="dark-corridor").give("smg")
    assert table.refusal(Attack("hand-1", "b")) == ""
    table.state.settings.rulings["darkness"] = "out-of"
    assert "too dark" in table.refusal(Attack("hand-1", "b"))


def test_ablative_armor_is_discarded_to_cancel_a_hit():
    table = table_of("civilian a, tank a").give("ablative-armor", "body-1").activate()
    assert (table.hero.health, table.slots()) == (2, {})


def test_the_odds_are_binomial():
    assert hit_chances(2, 5) == pytest.approx((4 / 9, 4 / 9, 1 / 9))
