"""Ranged and close combat in the core game."""

from copy import copy

import pytest

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.actions.chapters import TurnChapter
from flareboard.games.dark_sector.actions.combat import CloseIn, ResolveRound
from flareboard.games.dark_sector.actions.items import MoveItem, UseItem
from flareboard.games.dark_sector.aids.odds.crew import fight_odds, hp_at_stake
from flareboard.games.dark_sector.components import Enemy
from flareboard.games.dark_sector.state import POOL, Order
from tests.games.dark_sector.table import Table
from tests.support import script_dice


def armed(**options):
    """Cook has three ballistic ammo dice, and fires one or two."""
    return Table(**options).give("cook", "hand-cannon")


def test_the_row_is_the_printed_dice_and_one_rolled_for_each_crewmember():
    table = Table(["cook", "tanner", "abbot"]).turn("wisdom", "might", "wisdom", enemy=Enemy(might_dice=2))
    assert table.row == (3, 0, 2)


def test_combat_opens_at_range_only_if_someone_can_shoot():
    assert not armed().meet(might=2).state.combat.close
    assert Table().meet(might=2).state.combat.close
    assert armed().meet(might=2, close_combat_only=True).state.combat.close


def test_there_is_no_leaving_a_combat_and_no_going_back_to_range():
    table = armed().meet(might=2).close_in()
    assert "no going back" in table.refuses("cook", "shoot", "hand-cannon", dice=1)
    assert "already in close combat" in table.refusal(CloseIn())
    assert "between chapters" in table.refusal(TurnChapter("cook"))


def test_ammo_is_spent_hit_or_miss_and_only_the_shooter_is_shot_at():
    table = armed().meet(might=4, ranged_damage=3).resolve("hit", "miss", "hit")
    assert (table.row, table.hp, table.held("cook", "hand-cannon").tokens) == ((3, 0, 0), (9, 12), 1)


def test_two_crewmembers_with_the_same_gun_each_get_a_line_for_its_ammo():
    table = armed().meet(might=6)
    table.state.pieces["tanner"].cards = [copy(table.held("cook", "hand-cannon"))]
    table.state.settings.real_cards = True
    script_dice(table.match, *["miss"] * 6)
    table.match.act(ResolveRound())
    assert [line.text for line in table.state.checklist.open_lines if "ammo" in line.text] == [
        "Cook's Hand Cannon: 1 ammo left",
        "Tanner's Hand Cannon: 1 ammo left",
    ]


def test_the_fire_rate_is_limited_by_the_weapon_and_its_ammo():
    table = armed().give("cook", "scattergun").meet(might=4)
    table.held("cook", "scattergun").tokens = 1
    assert "only 1 ammo" in table.refuses("cook", "shoot", "scattergun", dice=2)
    assert table.refuses("cook", "shoot", "scattergun", dice=1)
    assert table.refuses("cook", "shoot", "hand-cannon", dice=3)


@pytest.mark.parametrize(("wounds", "left"), [(0, 6), (1, 4), (2, 2)])
def test_the_enemy_takes_its_own_number_of_wounds_from_each_ammo_type(wounds, left):
    table = armed().meet(might=6, wounds_from_ballistic=wounds, wounds_from_energy=3)
    table.declare("cook", "shoot", "hand-cannon", dice=2).resolve("hit", "hit", "miss")
    assert table.row == (left, 0, 0)


def test_ranged_wounds_remove_dice_of_the_players_choice():
    table = armed().meet(1, 1, 1).resolve("hit", "hit", "miss")
    assert table.answer("cunning", "might").row == (0, 0, 1)


def test_return_fire_comes_before_the_enemy_is_beaten():
    table = armed().set_hp(cook=1).meet(might=1).resolve("hit", "miss", "hit")
    assert (table.row, table.state.outcome.won) == ((0, 0, 0), False)


def test_each_hit_die_that_hits_does_damage():
    assert armed().meet(might=4, hit_dice=3, ranged_damage=2).resolve(*["miss"] * 3, "hit", "hit").hp == (
        8,
        12,
    )


def test_close_combat_begins_when_the_ammo_runs_out():
    table = armed().meet(might=4).resolve("miss", "miss", "miss")
    assert not table.state.combat.close
    assert table.resolve("miss", "miss").state.combat.close


def test_someone_must_attack_for_others_to_support():
    table = armed().meet(might=2).declare("cook", "cover")
    assert "must shoot" in table.refusal(ResolveRound())
    table.close_in().declare("cook", "cover").declare("tanner", "drone")
    assert "must fight" in table.refusal(ResolveRound())


def test_a_fighter_removes_a_matching_die_and_is_struck():
    table = Table().meet(2, 1, 0, close_damage=2).resolve("might", "wisdom")
    assert (table.row, table.hp) == ((1, 1, 0), (10, 10))


def test_a_double_removes_up_to_two_and_blocks_even_when_it_misses():
    table = Table().meet(3, 1, 0).resolve("might-might", "wisdom-wisdom")
    assert (table.row, table.hp) == ((1, 1, 0), (12, 12))


def test_an_enemy_beaten_in_close_combat_does_not_strike_and_leaves_one_item():
    table = Table().meet(1, 0, 1, reward_items=1).resolve("might", "wisdom")
    assert (table.hp, len(table.items(POOL)), table.state.stage) == ((12, 12), 1, "between")


def test_the_odds_of_a_fight():
    # Cook's die is M, M, MM, C, CC, W.
    table = Table().meet(might=2)
    assert fight_odds(table.play, table.play.crew[0]) == pytest.approx((3 / 6, 2 / 6, 4 / 6))


def test_cover_is_safe_and_heals_nothing():
    table = Table().set_hp(tanner=5).meet(might=2).declare("tanner", "cover").resolve("wisdom")
    assert table.hp == (11, 5)


@pytest.mark.parametrize(("before", "after"), [(0, 2), (3, 4)])
def test_reloading_adds_the_weapons_ammo_value_up_to_its_capacity(before, after):
    table = Table().give("tanner", "pulse-carbine").meet(might=2).close_in()
    assert "fully loaded" in table.refuses("tanner", "reload", "pulse-carbine")
    table.held("tanner", "pulse-carbine").tokens = before
    table.declare("tanner", "reload", "pulse-carbine").resolve("wisdom")
    assert (table.held("tanner", "pulse-carbine").tokens, table.hp) == (after, (11, 12))


@pytest.mark.parametrize(("reading", "ammo"), [("free", 3), ("action", 1)])
def test_reloading_between_chapters_is_a_ruling(reading, ammo):
    table = armed(reloading=reading).meet(might=1).resolve("hit", "hit", "miss")
    assert table.held("cook", "hand-cannon").tokens == ammo


def test_a_trade_takes_one_item_from_a_crewmate_who_acts_without_it():
    table = armed().give("cook", "wrist-rocket").meet(might=6)
    assert "Trade action" in table.refusal(MoveItem("hand-cannon", "cook", "tanner"))
    table.declare("tanner", "trade", "hand-cannon", source="cook")
    assert "Tanner is taking" in table.refuses("cook", "shoot", "hand-cannon", dice=1)
    table.resolve("hit", "miss")
    assert (table.items("cook"), table.items("tanner"), table.row) == (
        ["wrist-rocket"],
        ["hand-cannon"],
        (4, 0, 0),
    )


def test_the_core_drone_heals_its_user_once_per_combat():
    table = Table(drone="medical-drone", packs=[]).set_hp(tanner=5).meet(might=2)
    assert "no Advanced function" in table.refuses("tanner", "drone", advanced=True)
    table.declare("tanner", "drone")
    assert "already working the drone" in table.refuses("cook", "drone")
    assert table.resolve("might").hp == (11, 6)
    assert "recharging" in table.refuses("tanner", "drone")
    assert table.resolve("might", "wisdom").meet(might=2).declare("tanner", "drone").resolve("might").hp == (
        10,
        7,
    )


def test_the_drones_user_may_not_use_items_that_round():
    table = Table().set_hp(tanner=5).give("tanner", "stim-shot").meet(might=2).declare("tanner", "drone")
    assert "cannot use items" in table.refusal(UseItem("tanner", "stim-shot"))
    table.declare("tanner", "cover").act(UseItem("tanner", "stim-shot"))
    assert "has used an item" in table.refuses("tanner", "drone")


def flanking(**options):
    table = armed(**options).give("tanner", "pulse-carbine").meet(might=8)
    return table.declare("tanner", "flank").resolve("miss", "miss", "miss")


def test_the_flanker_acts_alone_in_a_bonus_round_for_an_extra_wound():
    table = flanking()
    assert "bonus round" in table.refuses("cook", "drone")
    table.resolve("hit", "hit")
    assert (table.row, table.hp, table.play.flanker) == ((5, 0, 0), (12, 12), None)
    assert "once a chapter" in table.refuses("cook", "flank")


def test_a_flanker_who_misses_gets_no_bonus_and_by_ruling_is_shot_at():
    table = flanking(flanker="exposed").resolve("miss", "miss", "hit")
    assert (table.row, table.hp) == ((8, 0, 0), (12, 11))


def test_fighting_from_the_flank_begins_close_combat():
    table = flanking().declare("tanner", "fight").resolve("might")
    assert (table.row, table.state.combat.close) == ((6, 0, 0), True)


def test_fighting_from_the_flank_risks_the_enemys_close_damage():
    table = armed(flanker="exposed").give("tanner", "pulse-carbine").meet(might=8, close_damage=5)
    play = table.declare("tanner", "flank").resolve("miss", "miss", "miss").play
    assert (play.combat.close, hp_at_stake(play, play.piece("tanner"), Order("fight"))) == (False, 5)


def test_flanking_from_close_combat_is_a_ruling():
    assert "too late" in Table().meet(might=2).refuses("tanner", "flank")
    table = Table(flank_from="anywhere").meet(might=2).declare("tanner", "flank").resolve("wisdom")
    assert table.play.flanker.id == "tanner"


def test_a_grenade_can_end_a_combat_between_rounds():
    table = Table().give("cook", "frag-grenade")
    assert "only in combat" in table.refusal(UseItem("cook", "frag-grenade"))
    assert table.meet(1, 1, 0).act(UseItem("cook", "frag-grenade")).state.stage == "between"


def test_a_special_acts_after_each_round_that_the_enemy_survives():
    table = Table().meet(might=2, close_damage=0, after_each_round=[fx.LoseHp(who="everyone")])
    assert table.resolve("might", "wisdom").resolve("might", "wisdom").hp == (11, 11)


def test_some_blows_cannot_be_blocked():
    assert Table().meet(wisdom=3, ignores_blocks=True).resolve("might-might", "cunning-cunning").hp == (
        11,
        11,
    )


def test_combat_protocol_keeps_either_result():
    table = Table().install("cook", "combat-protocol").meet(2, 2, 0).declare("tanner", "cover")
    assert table.resolve("might", "wisdom").row == (1, 2, 0)
    table.declare("tanner", "cover")
    assert table.resolve("might", "cunning").answer("Remove 1 Cunning").row == (1, 1, 0)


def test_weak_point_analysis_swaps_a_double_for_a_single_which_does_not_block():
    table = Table().install("cook", "weak-point-analysis").meet(wisdom=2).declare("tanner", "cover")
    table.resolve("might-might")
    assert table.options == ["Block", "Remove 1 Wisdom"]
    assert (table.answer("Remove 1 Wisdom").row, table.hp) == ((0, 0, 1), (11, 12))


def test_advanced_targeting_rerolls_one_ammo_die():
    table = armed().install("cook", "advanced-targeting").meet(might=4)
    assert table.resolve("miss", "miss", "hit", "miss").row == (3, 0, 0)


def test_enhanced_reflexes_rerolls_each_hit_die_once():
    table = armed().install("cook", "enhanced-reflexes").meet(might=4, hit_dice=2)
    assert table.resolve("miss", "miss", "hit", "hit", "hit", "miss").hp == (11, 12)


def test_a_close_combat_weapon_adds_a_wound_to_a_hit_with_its_trait():
    table = Table().give("cook", "shock-baton").meet(1, 2, 0).declare("tanner", "cover")
    assert table.resolve("cunning").row == (1, 1, 0)
    assert table.resolve("might", "wisdom").state.stage == "between"


def test_the_extra_wounds_of_two_weapons_add_up():
    table = Table().give("cook", "shock-baton", "bearded-axe").meet(might=5).declare("tanner", "cover")
    assert table.resolve("might").row == (2, 0, 0)


def test_each_card_that_heals_after_combat_does_so():
    table = Table().set_hp(cook=5).give("cook", "nanite-graft", "scarab-amulet").meet(might=1)
    assert table.resolve("might", "wisdom").hp == (7, 12)


def test_the_crew_stays_at_range_while_an_item_could_refill_its_empty_weapons():
    table = Table().give("cook", "scattergun", "ammo-belt").meet(might=4)
    assert "no ammo" in table.refusal(UseItem("cook", "ammo-belt"))
    table.resolve("miss", "miss", "miss")
    assert "close in" in table.refusal(ResolveRound())
    assert table.act(UseItem("cook", "ammo-belt")).resolve("hit", "hit", "miss").row == (2, 0, 0)


@pytest.mark.parametrize(
    ("implant", "faces", "row", "hp"),
    [("advanced-targeting", ("hit", "miss", "miss"), 3, 12), ("enhanced-reflexes", ("hit",) * 3, 2, 11)],
)
def test_by_ruling_a_free_reroll_at_range_can_be_declined(implant, faces, row, hp):
    table = armed(rerolls="asked").install("cook", implant).meet(might=4).resolve(*faces).answer("no")
    assert (table.row[0], table.hp[0]) == (row, hp)


def test_by_ruling_combat_protocol_can_be_declined():
    table = Table(rerolls="asked").install("cook", "combat-protocol").meet(might=4).declare("tanner", "cover")
    assert table.resolve("might").answer("no").row == (3, 0, 0)
