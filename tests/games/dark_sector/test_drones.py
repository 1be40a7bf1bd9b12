"""Twisted Tech's drones, the tech die and Drone Commander."""

import pytest

from flareboard.files.boxes import shipped_box
from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.actions.items import MoveItem
from flareboard.games.dark_sector.state import POOL
from tests.games.dark_sector.table import Table
from tests.support import stack_deck

DRONES = ["surgical-drone", "replication-drone", "sentry-drone"]
MISS = "wisdom"  # Cook fights on, against Might dice that do no damage.


def hurt(drone, **rulings):
    return Table(drone=drone, **rulings).set_hp(tanner=5)


def advanced(table, *faces):
    return table.meet(might=2, close_damage=0).declare("tanner", "drone", advanced=True).resolve(MISS, *faces)


@pytest.mark.parametrize("drone", DRONES)
def test_every_basic_function_heals_1_hp_without_a_roll_even_in_close_combat(drone):
    table = hurt(drone).meet(might=2, close_combat_only=True).declare("tanner", "drone").resolve(MISS)
    assert table.hp[1] == 6
    assert "recharging" in table.refuses("tanner", "drone", advanced=True)


@pytest.mark.parametrize(("face", "hp"), [("large", 8), ("small", 7), ("chip", 6), ("skull", 4)])
def test_regen_and_then_recharging(face, hp):
    table = advanced(hurt("surgical-drone"), face)
    assert table.hp == (12, hp)
    assert "recharging" in table.refuses("cook", "drone")


@pytest.mark.parametrize(
    ("answers", "hp", "left"),
    [(["yes"], 8, ["third-eye", "fused-arm"]), (["no", "fused-arm"], 5, ["third-eye"])],
)
def test_the_best_regen_heals_3_or_removes_one_mutation_but_not_both(answers, hp, left):
    table = advanced(hurt("surgical-drone").give("tanner", "third-eye", "fused-arm"), "large").answer(
        *answers
    )
    assert (table.hp[1], table.items("tanner")) == (hp, left)


def replicator():
    return hurt("replication-drone").discard("med-pack", "drone-commander", "flame-thrower", "roman-shield")


def test_replication_offers_only_weapons_and_gear_from_the_discard_pile():
    table = advanced(replicator(), "small")
    assert table.options == ["med-pack", "flame-thrower", "roman-shield"]
    assert table.answer("flame-thrower").items("tanner") == ["flame-thrower"]
    assert table.held("tanner", "flame-thrower").tokens == 3


def test_replication_overdrive_takes_two():
    table = advanced(replicator(), "large").answer("roman-shield", "med-pack")
    assert table.items("tanner") == ["roman-shield", "med-pack"]


def test_replication_overdrive_asks_nothing_if_it_takes_all_there_is():
    table = hurt("replication-drone").discard("med-pack", "roman-shield")
    table.state.settings.skips_idle_steps = True
    assert sorted(advanced(table, "large").items("tanner")) == ["med-pack", "roman-shield"]


def test_replication_error_draws_the_top_item_whatever_it_is():
    table = replicator()
    stack_deck(table.match, "items", "advanced-targeting-v2")
    assert advanced(table, "chip").items("tanner") == ["advanced-targeting-v2"]


def test_replication_malfunction_costs_1_hp():
    table = advanced(replicator(), "skull")
    assert (table.hp[1], table.items("tanner")) == (4, [])


def test_an_empty_discard_pile_replicates_nothing():
    assert advanced(hurt("replication-drone"), "large").items("tanner") == []


def overflowing():
    table = replicator().give("tanner", "flak-vest", "lucky-bolt", "stim-shot", "ammo-belt")
    return advanced(table, "small").answer("med-pack")


@pytest.mark.parametrize("shed", ["med-pack", "flak-vest"])
def test_without_room_the_new_item_or_an_old_one_goes_to_a_temporary_pool(shed):
    table = overflowing().answer(shed)
    assert (table.items(POOL), len(table.items("tanner"))) == ([shed], 4)


def test_anyone_may_trade_with_the_temporary_pool():
    table = overflowing().answer("flak-vest").declare("cook", "trade", "flak-vest", source=POOL)
    assert table.resolve("wisdom").items("cook") == ["flak-vest"]


def test_the_temporary_pool_is_free_to_take_at_the_chapters_end_and_then_discarded():
    taken = (
        overflowing()
        .answer("flak-vest")
        .resolve("might-might", MISS)
        .act(MoveItem("flak-vest", POOL, "cook"))
    )
    assert taken.turn().items("cook") == ["flak-vest"]
    left = overflowing().answer("flak-vest").resolve("might-might", MISS).turn()
    assert "flak-vest" in left.state.decks["items"].discard


def sentry(**rulings):
    return (
        hurt("sentry-drone", **rulings)
        .meet(3, 1, 0, ranged_damage=2)
        .declare("tanner", "drone", advanced=True)
    )


@pytest.mark.parametrize(
    ("face", "picks", "row", "hp"),
    [
        ("large", ["cunning"], (2, 0, 0), 5),  # One of the two wounds can only fall on Might.
        ("large", ["might"], (1, 1, 0), 5),
        ("small", ["cunning"], (3, 0, 0), 5),
        ("chip", [], (3, 1, 0), 5),
        ("skull", [], (3, 1, 0), 4),
    ],
)
def test_the_sentry_drone_removes_dice_of_the_players_choice(face, picks, row, hp):
    table = sentry()
    table.state.settings.skips_idle_steps = True
    table.resolve(face, "miss").answer(*picks)
    assert (table.row, table.hp[1]) == (row, hp)


def test_the_sentry_drone_shoots_only_at_range():
    assert "only in ranged combat" in sentry().close_in().refuses("tanner", "drone", advanced=True)


def test_the_sentry_drone_counts_as_shooting():
    table = hurt("sentry-drone").give("cook", "hand-cannon").meet(might=3, ranged_damage=2)
    table.declare("cook", "cover").declare("tanner", "drone", advanced=True).resolve("chip", "hit")
    assert (table.state.combat.close, table.hp) == (False, (12, 3))


def test_by_ruling_the_sentry_drones_operator_is_not_shot_at():
    assert sentry(sentry_drone="safe").resolve("chip").hp == (12, 5)


def test_gear_rerolls_the_tech_die_once_a_chapter():
    assert (
        advanced(hurt("surgical-drone").give("tanner", "logic-spike"), "skull", "large").answer("yes").hp[1]
        == 8
    )
    special = fx.DieTable(results={"skull": [fx.LoseHp()]})
    table = Table().give("cook", "logic-spike").meet(might=2, close_damage=0, special_roll=special)
    table.resolve(MISS, MISS, "skull", "chip").answer("yes").resolve(MISS, MISS, "skull")
    assert table.hp == (11, 12)


def test_a_drones_tech_die_is_rolled_by_its_user_so_a_crewmates_gear_is_no_help():
    assert advanced(hurt("surgical-drone").give("cook", "logic-spike"), "skull").hp[1] == 4


def test_any_other_tech_die_may_be_rolled_by_whoever_has_the_gear():
    table = Table().give("tanner", "logic-spike")
    table.turn("skull", "chip", by="cook", roll=fx.DieTable(results={"chip": [fx.LoseHp(amount=2)]}))
    assert table.answer("yes").hp == (10, 12)


def test_by_ruling_the_player_picks_who_rolls_any_other_tech_die():
    table = Table(rerolls="asked").give("tanner", "logic-spike")
    table.turn("skull", roll=fx.DieTable(results={"skull": [fx.LoseHp()]}))
    assert table.options == ["tanner", "cook"]
    assert table.answer("cook").hp == (11, 12)


def test_neuroshimas_special_is_decided_by_the_tech_die():
    boss = shipped_box("dark-sector").chapters["neuroshima"].enemy
    table = Table().meet(might=2, close_damage=0, special_roll=boss.special_roll)
    assert table.resolve(MISS, MISS, "large").resolve(MISS, MISS, "skull").hp == (11, 11)


def commander(**rulings):
    return (
        hurt("surgical-drone", **rulings).install("tanner", "drone-commander").meet(might=2, close_damage=0)
    )


def heal(table, crew="tanner"):
    return table.declare(crew, "drone").resolve(MISS)


def test_by_its_card_drone_commander_keeps_the_drone_ready_once_per_combat():
    table = heal(heal(commander()))
    assert table.hp[1] == 7
    assert "recharging" in table.refuses("tanner", "drone")


def test_by_the_rules_text_drone_commander_has_no_limit():
    assert heal(heal(heal(commander(drone_commander="text")))).hp[1] == 8


def test_after_drone_commander_anyone_may_use_either_function():
    table = heal(commander()).set_hp(cook=5).declare("cook", "drone", advanced=True).resolve(MISS, "small")
    assert table.hp == (7, 6)


@pytest.mark.parametrize("reading", ["card", "text"])
def test_drone_commander_never_saves_the_advanced_function(reading):
    table = commander(drone_commander=reading).declare("tanner", "drone", advanced=True).resolve(MISS, "chip")
    assert "recharging" in table.refuses("tanner", "drone")
