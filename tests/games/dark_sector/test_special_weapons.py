"""Twisted Tech's weapons, and installing a cybernetic."""

import pytest

from flareboard.games.dark_sector.actions.combat import CloseIn, Declare
from flareboard.games.dark_sector.actions.items import InstallCybernetic, UseItem
from flareboard.games.dark_sector.game import GAME
from flareboard.games.dark_sector.state import POOL, Order
from flareboard.table.free_hand import MoveCard
from tests.games.dark_sector.table import Table

PUNCH, RIFLE, FLAME = "punch-gun", "sniper-rifle", "flame-thrower"


@pytest.mark.parametrize(("weapon", "ammo"), [(PUNCH, 1), (RIFLE, 1), (FLAME, 3)])
def test_special_weapons_are_drawn_loaded_and_unprimed(weapon, ammo):
    held = Table().give("cook", weapon).held("cook", weapon)
    assert (held.tokens, held.turned) == (ammo, False)


def test_a_weapon_given_by_free_hand_is_loaded_and_keeps_its_ammo_when_passed_on():
    table = Table()
    table.match.act(MoveCard("items", FLAME, to_holder="cook"))
    assert table.held("cook", FLAME).tokens == 3
    table.held("cook", FLAME).tokens = 1
    table.match.act(MoveCard("items", FLAME, from_holder="cook", to_holder="tanner"))
    assert table.held("tanner", FLAME).tokens == 1


def puncher():
    table = Table().give("cook", PUNCH).meet(might=5).declare("tanner", "cover")
    return table.declare("cook", "fight", PUNCH)


def test_the_punch_gun_is_for_close_combat_only():
    table = Table().give("cook", PUNCH, "hand-cannon").meet(might=5)
    assert table.refuses("cook", "shoot", PUNCH, dice=1)
    assert "at range" in table.refuses("cook", "fight", PUNCH)


@pytest.mark.parametrize(
    ("faces", "left", "ammo"),
    [
        (["might", "hit"], 3, 0),
        (["might-might", "hit"], 2, 0),
        (["might", "blank"], 4, 0),
        (["wisdom"], 5, 1),
    ],
)
def test_the_punch_gun_goes_off_only_on_a_hit_and_adds_one_wound(faces, left, ammo):
    table = puncher().resolve(*faces)
    assert (table.row[0], table.held("cook", PUNCH).tokens) == (left, ammo)


def test_the_punch_gun_fires_only_if_declared():
    table = puncher().declare("cook", "fight").resolve("might")
    assert (table.row[0], table.held("cook", PUNCH).tokens) == (4, 1)


def test_a_fighter_who_is_told_nothing_keeps_the_punch_gun_loaded():
    table = Table().give("cook", PUNCH).meet(might=5).declare("tanner", "cover").resolve("might")
    assert (table.row[0], table.held("cook", PUNCH).tokens) == (4, 1)


def test_the_autopilot_declares_a_loaded_punch_gun():
    table = Table().give("cook", PUNCH).meet(might=5).declare("tanner", "cover")
    assert GAME.autopilot().act(table.play) == Declare("cook", Order("fight", PUNCH))


def test_an_empty_punch_gun_needs_the_reload_action():
    table = puncher().resolve("might", "blank")
    assert "out of ammo" in table.refuses("cook", "fight", PUNCH)
    assert table.declare("cook", "reload", PUNCH).resolve("wisdom").held("cook", PUNCH).tokens == 1


def spent(weapon, **rulings):
    table = Table(**rulings).give("cook", weapon, "ammo-belt").meet(might=1)
    table.held("cook", weapon).tokens = 0
    return table


@pytest.mark.parametrize("weapon", [PUNCH, RIFLE])
def test_neither_a_chapters_end_nor_a_card_loads_a_special_weapon(weapon):
    table = spent(weapon)
    assert "no ammo" in table.refusal(UseItem("cook", "ammo-belt"))
    table.declare("cook", "fight").resolve("might", "wisdom")
    assert (table.state.stage, table.held("cook", weapon).tokens) == ("between", 0)


def test_a_game_from_before_that_ruling_goes_on_refilling_them():
    table = spent(PUNCH)
    del table.state.settings.rulings["special-reloading"]
    table.match.snapshot = table.match.engine.unpack(table.match.engine.pack(table.match.snapshot))
    assert table.resolve("might", "wisdom").held("cook", PUNCH).tokens == 1


def sniper(*row):
    """Cook keeps the combat at range, one missed shot a round, while Tanner gets ready."""
    return Table().give("cook", "six-shooter").give("tanner", RIFLE).meet(*row, ranged_damage=0)


def covered(table, *order):
    return table.declare("cook", "shoot", "six-shooter", dice=1).declare("tanner", *order).resolve("miss")


def in_position(*row):
    return covered(covered(sniper(*row), "reload", RIFLE), "flank").declare("tanner", "snipe", RIFLE)


def test_one_reload_loads_the_sniper_rifle_and_another_primes_it():
    table = sniper(5)
    table.held("tanner", RIFLE).tokens = 0
    held = covered(table, "reload", RIFLE).held("tanner", RIFLE)
    assert (held.tokens, held.turned) == (1, False)
    held = covered(table, "reload", RIFLE).held("tanner", RIFLE)
    assert (held.tokens, held.turned) == (1, True)
    assert table.refuses("tanner", "reload", RIFLE)


def test_sniping_needs_a_primed_rifle_and_the_flank():
    assert "not primed" in covered(sniper(5), "flank").refuses("tanner", "snipe", RIFLE)
    primed = covered(sniper(5), "reload", RIFLE)
    assert "only from the flank" in primed.refuses("tanner", "snipe", RIFLE)
    assert primed.refuses("tanner", "shoot", RIFLE, dice=1)


def test_there_is_no_sniping_in_close_combat():
    table = in_position(5)
    table.state.combat.close = True
    assert "close combat" in table.refuses("tanner", "snipe", RIFLE)


def test_a_bullseye_removes_all_dice_of_one_type_with_no_flank_bonus():
    assert in_position(5, 1, 1).resolve("hit").answer("might").row == (0, 1, 1)


def test_a_bullseye_removes_any_three_with_no_flank_bonus():
    table = in_position(4, 2, 1).resolve("hit").answer("any", "wisdom", "cunning", "might")
    assert (table.row, table.match.question) == ((3, 1, 0), None)


def test_a_missed_snipe_discards_the_die():
    table = in_position(5).resolve("blank")
    held = table.held("tanner", RIFLE)
    assert (table.row[0], held.tokens, held.turned) == (5, 0, False)


def test_after_a_snipe_the_crew_chooses_whether_to_stay_at_range():
    table = in_position(5).resolve("blank")
    assert not table.state.combat.close
    assert CloseIn() in table.match.legal_actions()


def flamer(**figures):
    return Table().give("cook", FLAME).meet(might=6, ranged_damage=0, **figures)


@pytest.mark.parametrize("dice", [1, 2, 3])
def test_the_flame_thrower_rolls_one_to_three_dice_and_ignores_resistances(dice):
    table = flamer(wounds_from_ballistic=0, wounds_from_energy=0, wounds_from_explosive=0)
    table.declare("cook", "shoot", FLAME, dice=dice).resolve(*["hit"] * dice)
    assert (table.row[0], table.held("cook", FLAME).tokens) == (6 - dice, 3 - dice)


@pytest.mark.parametrize(
    ("faces", "left", "hp"), [(["hit", "miss", "engulf"], 4, 11), (["engulf", "engulf", "miss"], 4, 10)]
)
def test_each_engulfing_flame_wounds_the_enemy_and_costs_1_hp(faces, left, hp):
    table = flamer().declare("cook", "shoot", FLAME, dice=3).resolve(*faces)
    assert (table.row[0], table.hp[0], table.held("cook", FLAME).tokens) == (left, hp, 0)


def test_the_flame_thrower_needs_enough_ammo_and_range():
    table = flamer().declare("cook", "shoot", FLAME, dice=2).resolve("miss", "miss")
    assert "only 1 ammo" in table.refuses("cook", "shoot", FLAME, dice=2)
    assert "close combat" in table.close_in().refuses("cook", "shoot", FLAME, dice=1)


def test_the_flame_thrower_is_never_reloaded():
    table = flamer().declare("cook", "shoot", FLAME, dice=3).resolve("hit", "hit", "hit")
    assert "cannot be reloaded" in table.refuses("cook", "reload", FLAME)
    table.resolve("might-might", "might")
    assert (table.state.stage, table.held("cook", FLAME).tokens) == ("between", 0)


@pytest.mark.parametrize("implant", ["drone-commander", "advanced-targeting-v2"])
def test_installing_a_cybernetic_costs_1_hp_and_discards_the_old_one(implant):
    table = (
        Table()
        .install("cook", "auto-cortex")
        .give(POOL, implant)
        .act(InstallCybernetic("cook", implant, POOL))
    )
    assert (table.hp, table.items("cook")) == ((11, 12), [])
    assert table.play.implant(table.play.crew[0]).card == implant
    assert table.state.decks["implants"].discard == ["auto-cortex"]


def test_a_cybernetic_is_installed_only_between_chapters_and_never_fatally():
    install = InstallCybernetic("cook", "drone-commander", "cook")
    assert "between chapters" in Table().give("cook", "drone-commander").meet(might=1).refusal(install)
    assert "would kill" in Table().give("cook", "drone-commander").set_hp(cook=1).refusal(install)


def test_a_cybernetic_that_is_only_carried_does_nothing():
    table = Table().give("cook", "hand-cannon", "advanced-targeting-v2").meet(might=2, ranged_damage=0)
    assert table.resolve("miss", "miss").row == (2, 0, 0)
