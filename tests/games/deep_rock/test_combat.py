import pytest

from flareboard.games.deep_rock.actions import Deploy, FitUpgrade, Move, Overclock, Pickaxe, Shoot
from flareboard.games.deep_rock.effects import Attack
from flareboard.games.deep_rock.rules.arsenal import capacity
from flareboard.games.deep_rock.rules.combat import Defence, resolve
from tests.games.deep_rock.tables import table

THREE_BULLETS = Attack(dice=["bullet"] * 3)


def test_each_icon_removes_one_hit_of_its_own_type():
    mixed = Attack(dice=["bullet", "bullet", "flame"])
    assert resolve(mixed, ["1", "1", "2"], Defence(["bullet", "pickaxe"])).damage == 3
    assert resolve(mixed, ["blank", "blank", "2"], Defence(["bullet", "flame", "flame"])).damage == 0


def test_against_a_frozen_creature_damage_doubles_and_then_resistance_applies():
    assert resolve(THREE_BULLETS, ["1", "1", "blank"], Defence(["bullet"], frozen=True)).damage == 3


def test_a_weapons_stun_needs_a_hit_and_an_icon_means_immunity():
    stubby = Attack(dice=["bullet"], stuns="on-hit")
    assert resolve(stubby, ["1"], Defence()).stuns
    assert not resolve(stubby, ["blank"], Defence()).stuns
    assert not resolve(stubby, ["1"], Defence(["stun"])).stuns
    assert not resolve(stubby, ["1"], Defence(frozen=True)).stuns


def test_a_scare_does_no_damage_and_explosion_resistance_is_no_defence():
    result = resolve(Attack(dice=["explosion"]), ["scare"], Defence(["explosion"]))
    assert (result.damage, result.scare) == (0, 2)


def test_a_shot_costs_an_action_and_one_ammo_even_if_it_misses():
    t = table("G . g")
    t.act(Shoot("gunner", "A3", "minigun"), "blank", "blank", "blank")
    assert (t["gunner"].counters["primary-ammo"], t.state.turn.actions, t["grunt"].health) == (4, 2, 1)


def test_a_shot_needs_range_sight_and_ammo():
    t = table("G . ^ g . . g")
    assert "blocked by the stalagmite on A3" in t.refusal(Shoot("gunner", "A4", "minigun"))
    assert "6 spaces away" in t.refusal(Shoot("gunner", "A7", "minigun"))
    t["gunner"].counters["primary-ammo"] = 0
    assert t.refusal(Shoot("gunner", "A4", "minigun")) == "Minigun is out of ammo."


@pytest.mark.parametrize(
    ("between", "blocks"),
    [*((mark, False) for mark in ".oegyB"), *((mark, True) for mark in "#^SsmbtPcaN")],
)
def test_what_blocks_sight(between, blocks):
    assert table(f"G {between} .").survey.sight("A1", "A3").clear is not blocks


def test_a_dwarf_who_is_down_does_not_block_sight_and_flames_do():
    t = table("G S D . .")
    t["scout"].set_condition("knocked-over")
    t["driller"].health = 0
    assert t.survey.sight("A1", "A5").clear
    t.put("flame", "A4")
    assert t.survey.sight("A1", "A5").blocker == "A4"


def test_sight_can_be_ruled_corner_to_corner():
    t = table("""
        G # .
         . . g
    """)
    assert "blocked" in t.refusal(Shoot("gunner", "B3", "minigun"))
    t.rule("sight", "corners")
    assert t.refusal(Shoot("gunner", "B3", "minigun")) is None


def test_resistance_applies_afresh_wounds_stay_and_the_minigun_spins_up():
    t = table("G . n")
    t.act(Shoot("gunner", "A3", "minigun"), "1", "1", "blank")
    t.act(Shoot("gunner", "A3", "minigun"), "1", "1", "1", "blank")
    assert t["brood-nexus"].health == 5 - 1 - 2


def test_one_roll_hurts_all_in_the_area_dwarves_too_and_the_preview_warns_of_it():
    t = table("""
        E . g g
         . . S .
    """)
    shot = Shoot("engineer", "A3", "grenade-launcher", turn=0)
    preview = shot.preview(t.survey)
    assert (preview.spaces, preview.friends) == (("A3", "A4", "B3"), [t["scout"]])
    assert Shoot("engineer", "A3", "grenade-launcher", turn=5).preview(t.survey).friends == []
    t.act(shot, "1", "2")
    assert (t.spaces("grunt"), t["scout"].health) == ([], 2)


def test_a_scared_creature_is_driven_up_to_two_spaces_away_and_a_rooted_one_stays():
    t = table("E . s . . .")
    t.ask_about_ties()
    t.act(Shoot("engineer", "A3", "grenade-launcher"), "scare", "scare")
    assert t.options == ["A5", "A4", "A3"]
    t.answer("A5")
    assert (t["slasher"].at, t["slasher"].health) == ("A5", 2)
    t = table("E . i . .")
    t.act(Shoot("engineer", "A3", "grenade-launcher"), "scare", "scare")
    assert t["spitball-infector"].at == "A3"


def test_the_attacker_chooses_between_a_scare_and_a_stun():
    t = table("E . s . .")
    t.give("engineer", "upgrades", "concussive-rounds", "primary")
    t.act(Shoot("engineer", "A3", "grenade-launcher"), "1", "scare")
    t.answer("yes")
    assert (t["slasher"].at, t["slasher"].conditions) == ("A3", ["stunned"])


def test_freezing_replaces_a_stun_and_kills_a_flyer_outright():
    t = table("D . n m")
    t.give("driller", "primaries", "cryo-cannon")
    t["brood-nexus"].set_condition("stunned")
    t["mactera"].health = 9
    t.act(Shoot("driller", "A3", "cryo-cannon"), "1", "1")
    assert (t["brood-nexus"].conditions, t["mactera"]) == (["frozen"], None)


def test_flames_bar_walkers_until_the_drillers_next_turn():
    t = table("D . . . g")
    t.quieten("events")
    t.act(Shoot("driller", "A2", "flamethrower"))
    assert t.spaces("flame") == ["A2", "A3"]
    t.activate()
    assert t["grunt"].at == "A5"
    t.end_turn()
    assert t.spaces("flame") == []


def test_the_drillers_melee_attack_needs_no_ammo():
    t = table("D s")
    t.act(Shoot("driller", "A2", "drills"), "2", "1")
    assert (t["slasher"], t["driller"].counters["primary-ammo"]) == (None, 5)


def test_once_a_turn_after_moving_the_scout_fires_his_secondary_for_ammo_but_no_action():
    t = table("S . . i")
    t.act(Move("scout", "A2"))
    t.act(Shoot("scout", "A4", "boomstick"), "blank", "blank")
    assert (t.state.turn.actions, t["scout"].counters["secondary-ammo"]) == (2, 2)
    t.act(Shoot("scout", "A4", "boomstick"), "blank", "blank")
    assert t.state.turn.actions == 1


def test_a_flare_grants_one_reroll_against_creatures_on_or_beside_it():
    t = table("S . . n")
    t.act(Deploy("scout", "A3", "flare"))
    t.act(Shoot("scout", "A4", "m1000"), "blank", "blank", "2")
    assert t["brood-nexus"].health == 3
    t.act(Shoot("scout", "A4", "m1000"), "1", "1")
    t.answer("keep")
    assert t["brood-nexus"].health == 1
    assert "once a turn" in t.refusal(Deploy("scout", "A2", "flare"))


def test_an_overclock_costs_one_gold_and_raises_the_capacity_but_gives_no_ammo():
    t = table("G .")
    assert "costs 1 gold" in t.refusal(Overclock("gunner"))
    assert capacity(t.play, t["gunner"], "secondary-ammo") == 3
    t.state.tracks["gold"] = 1
    t.act(Overclock("gunner"))
    gun = t.gun("gunner", "secondary")
    assert capacity(t.play, t["gunner"], "secondary-ammo") == 5
    assert (gun.ammo, t.state.tracks["gold"], t.state.turn.actions) == (3, 0, 2)
    assert gun.attack == t.play.box.weapons["bulldog"].overclocked


def test_fitting_an_upgrade_is_free_and_a_weapon_takes_two():
    t = table("G .")
    for card in ("long-barrel", "hot-load", "gyro-sight"):
        t.give("gunner", "upgrades", card)
    t.act(FitUpgrade("gunner", "long-barrel", "primary"))
    t.act(FitUpgrade("gunner", "hot-load", "primary"))
    assert (t.state.turn.actions, t.gun("gunner", "primary").attack.range) == (3, 6)
    assert "only 2" in t.refusal(FitUpgrade("gunner", "gyro-sight", "primary"))


@pytest.mark.parametrize(
    ("upgrade", "dice", "health", "conditions"),
    [
        ("gyro-sight", ["blank", "2"], 4, []),
        ("hot-load", ["2"], 2, []),
        ("concussive-rounds", ["1"], 5, ["stunned"]),
        ("explosive-rounds", ["1", "2"], 3, []),
        ("incendiary-rounds", ["1", "2"], 3, []),
        ("piercing-rounds", ["1", "2"], 3, []),
        ("shock-rounds", ["1", "1"], 4, ["stunned"]),
        ("shock-rounds", ["1", "blank"], 5, []),
    ],
)
def test_upgrades_against_a_praetorians_back(upgrade, dice, health, conditions):
    t = table("G . p")
    t.give("gunner", "upgrades", upgrade, "secondary")
    t.act(Shoot("gunner", "A3", "bulldog"), *dice)
    assert (t["praetorian"].health, t["praetorian"].conditions) == (health, conditions)


def test_a_doubled_scare_reaches_four():
    assert resolve(Attack(dice=["explosion"], doubles_a_die=True), ["scare"], Defence()).scare == 4


def test_ignoring_resistance_does_not_ignore_a_wardens_shield():
    t = table("G . n W")
    t.give("gunner", "upgrades", "armor-breaker", "primary")
    t.act(Shoot("gunner", "A3", "minigun"), "1", "1", "1")
    assert t["brood-nexus"].health == 4


def test_an_upgrade_lets_a_weapon_fire_either_ammo():
    t = table("G . g")
    t["gunner"].counters["secondary-ammo"] = 0
    t.give("gunner", "upgrades", "universal-feed", "secondary")
    t.act(Shoot("gunner", "A3", "bulldog"), "1")
    assert t["gunner"].counters["primary-ammo"] == 4


def test_two_pickaxe_hits_on_one_creature_are_one_attack():
    t = table("G s")
    t.act(Pickaxe("gunner", "A2"), "2")
    assert t["slasher"].health == 1


def test_the_pickaxes_two_hits_can_be_shared_out_and_a_weapons_cannot():
    t = table("g G g")
    t.act(Pickaxe("gunner", "A1"), "2")
    t.answer("A3")
    assert t.spaces("grunt") == []
    t = table("g G g")
    t.act(Shoot("gunner", "A1", "bulldog"), "2")
    assert (t.spaces("grunt"), t.match.question) == (["A3"], None)
