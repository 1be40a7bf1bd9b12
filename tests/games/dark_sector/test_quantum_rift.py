"""The rift die, Artefacts, Advanced Targeting v2.0 and split doubles."""

import pytest

from flareboard.files.boxes import shipped_box
from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.actions.chapters import RollForTest
from flareboard.games.dark_sector.actions.items import MoveItem
from flareboard.games.dark_sector.components import Challenge, Enemy
from flareboard.games.dark_sector.state import POOL
from tests.games.dark_sector.table import Table

BOX = shipped_box("dark-sector")
CREW = ["cook", "tanner", "abbot", "miller"]
GEAR = ["flak-vest", "lucky-bolt", "hand-cannon", "vibro-knife"]
SPLIT = "cunning-wisdom"  # On Grohm's die.


def test_safe_passage_does_nothing_and_leaving_needs_no_roll():
    table = Table().give("cook", "flak-vest").turn("safe", rift=True).turn()
    assert (table.hp, table.items("cook")) == ((12, 12), ["flak-vest"])


def test_the_rift_die_is_rolled_before_the_chapter_happens():
    table = Table().turn("bad-trip", rift=True, effects=[fx.Heal(who="everyone")])
    assert table.hp == (12, 12)


def test_a_bad_trip_costs_everyone_1_hp():
    assert Table(CREW).turn("bad-trip", rift=True).hp == (11, 11, 11, 11)


def test_a_nightmare_costs_everyone_1_hp_and_an_item_of_their_choice_if_they_have_one():
    table = Table(CREW[:3]).give("cook", "flak-vest", "lucky-bolt").give("tanner", "vibro-knife")
    table.give("abbot", "third-eye").turn("nightmare", rift=True).answer("lucky-bolt")
    assert table.hp == (11, 11, 11)
    assert [table.items(crew) for crew in CREW[:3]] == [["flak-vest"], [], ["third-eye"]]


@pytest.mark.parametrize("size", [2, 3, 4])
def test_disruption_passes_each_inventory_one_place_to_the_left(size):
    table = Table(CREW[:size])
    for crew, item in zip(CREW[:size], GEAR, strict=False):
        table.give(crew, item)
    table.turn("disruption", rift=True)
    assert [table.items(crew) for crew in CREW[:size]] == [
        [GEAR[size - 1]],
        *([item] for item in GEAR[: size - 1]),
    ]


def test_disruption_passes_neither_mutations_nor_implants():
    table = Table().install("cook", "auto-cortex").give("cook", "third-eye", "drone-commander", "flak-vest")
    table.turn("disruption", rift=True)
    assert (table.items("cook"), table.items("tanner")) == (["third-eye", "drone-commander"], ["flak-vest"])
    assert table.play.implant(table.play.crew[0]).card == "auto-cortex"


def test_a_nightmare_never_takes_a_mutation():
    table = Table().give("cook", "weeping-growth").turn("nightmare", rift=True)
    assert (table.hp, table.items("cook")) == ((11, 11), ["weeping-growth"])


def test_what_does_not_fit_after_a_disruption_is_lost_to_the_rift():
    table = Table().give("cook", *GEAR).give("tanner", "bone-spurs").turn("disruption", rift=True)
    assert table.options == GEAR
    table.answer("lucky-bolt", "vibro-knife")
    assert table.items("tanner") == ["bone-spurs", "flak-vest", "hand-cannon"]
    assert (table.items(POOL), table.state.decks["items"].discard) == ([], ["lucky-bolt", "vibro-knife"])


def test_only_the_gear_of_whoever_turned_the_card_rerolls_the_rift_die():
    own = Table().give("cook", "scarab-amulet").turn("bad-trip", "safe", by="cook", rift=True)
    assert own.answer("yes").hp == (12, 12)
    assert Table().give("cook", "scarab-amulet").turn("bad-trip", by="tanner", rift=True).hp == (11, 11)


def test_a_chapter_can_tell_you_to_roll_the_rift_die_yourself():
    table = Table().give("cook", "scarab-amulet").turn("bad-trip", by="tanner", effects=[fx.RollRiftDie()])
    assert table.hp == (11, 11)


def test_araknochrons_special_is_decided_by_the_rift_die():
    special = BOX.chapters["araknochron"].enemy.special_roll
    table = Table().give("cook", "flak-vest").meet(might=2, close_damage=0, special_roll=special)
    assert table.resolve("wisdom", "wisdom", "disruption").items("tanner") == ["flak-vest"]


def test_the_artefacts_are_numbered_and_each_is_found_in_one_rift_chapter():
    assert sorted(item.artefact_number for item in BOX.cards("artefacts").values()) == list(range(1, 9))
    found = []
    for chapter in BOX.chapters.values():
        passed = chapter.test.if_passed if chapter.test else []
        numbers = [effect.number for effect in passed if isinstance(effect, fx.FindArtefact)]
        numbers += [chapter.enemy.reward_artefact] if chapter.enemy else []
        found += [(number, chapter.rift) for number in numbers if number]
    assert sorted(found) == [(number, True) for number in range(1, 9)]


def test_surviving_combat_puts_the_numbered_artefact_in_the_pool_as_a_normal_item():
    table = Table().turn(enemy=Enemy(might_dice=1, dice_per_crewmember=0, reward_items=0, reward_artefact=7))
    assert table.items(POOL) == []
    [artefact] = table.resolve("might", "wisdom").items(POOL)
    assert BOX.items[artefact].artefact_number == 7
    table.act(MoveItem(artefact, POOL, "cook")).turn("disruption", rift=True)
    assert table.items("tanner") == [artefact]


def test_the_roman_shield_is_artefact_1_and_a_weapon():
    assert Table().turn(effects=[fx.FindArtefact(number=1)]).items(POOL) == ["roman-shield"]
    assert BOX.items["roman-shield"].kind == "weapon"


@pytest.mark.parametrize(("damage", "lost"), [(1, 1), (2, 1), (3, 2)])
def test_the_roman_shield_takes_one_off_a_loss_down_to_a_minimum_of_one(damage, lost):
    table = Table().give("cook", "roman-shield").meet(might=2, close_damage=damage)
    assert table.resolve("wisdom", "wisdom").hp == (12 - lost, 12 - damage)


def test_the_roman_shield_softens_any_loss_in_close_combat_and_none_elsewhere():
    special = (
        Table().give("cook", "roman-shield").meet(2, close_damage=0, after_each_round=[fx.LoseHp(amount=3)])
    )
    assert special.resolve("wisdom", "wisdom").hp[0] == 10
    at_range = Table().give("cook", "roman-shield", "hand-cannon").meet(might=2, ranged_damage=3)
    assert at_range.resolve("miss", "miss", "hit").hp[0] == 9
    assert Table().give("cook", "roman-shield").turn(effects=[fx.LoseHp(amount=3)]).hp[0] == 9


def targeting(weapon):
    return Table().install("cook", "advanced-targeting-v2").give("cook", weapon).meet(6, ranged_damage=0)


def test_advanced_targeting_v2_rerolls_any_number_of_dice_once():
    table = targeting("chain-gun").resolve("miss", "hit", "miss", "miss", "hit", "miss", "hit")
    assert table.row[0] == 3


def test_advanced_targeting_v2_applies_only_the_second_results():
    table = targeting("flame-thrower").declare("cook", "shoot", "flame-thrower", dice=3)
    table.resolve("engulf", "miss", "hit", "miss").answer("0")
    assert (table.row[0], table.hp[0]) == (5, 12)


def test_advanced_targeting_v2_does_not_work_in_close_combat():
    table = targeting("punch-gun").declare("tanner", "cover").declare("cook", "fight", "punch-gun")
    assert table.resolve("might", "blank").row[0] == 5


def alien(**rulings):
    return Table(["grohm", "tanner"], **rulings)


@pytest.mark.parametrize(("pick", "row"), [("Cunning", (0, 1, 2)), ("Wisdom", (0, 2, 1))])
def test_a_split_double_applies_one_trait_of_the_players_choice_and_blocks(pick, row):
    table = alien().meet(0, 2, 2).declare("tanner", "cover").resolve(SPLIT)
    assert (table.answer(f"Remove 1 {pick}, and block").row, table.hp) == (row, (12, 12))


def test_by_ruling_the_chosen_trait_counts_twice():
    assert alien(split_double="twice").meet(1, 0, 3).declare("tanner", "cover").resolve(SPLIT).row == (
        1,
        0,
        1,
    )


@pytest.mark.parametrize(
    ("needs", "successes", "hp"),
    [("double", 1, 12), ("cunning", 1, 12), ("wisdom", 1, 12), ("wisdom", 2, 11), ("might", 1, 11)],
)
def test_in_a_test_a_split_double_is_a_double_or_one_of_either_trait(needs, successes, hp):
    test = Challenge(needs=needs, successes=successes, rolls=1, if_failed=[fx.LoseHp()])
    assert alien().turn(test=test).act(RollForTest(), SPLIT).hp[0] == hp
