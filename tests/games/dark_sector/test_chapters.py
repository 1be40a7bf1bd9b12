"""Chapters outside combat: choices, tests, items, winning and losing."""

import pytest

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.actions.chapters import RollForTest, TurnChapter
from flareboard.games.dark_sector.actions.items import MoveItem, TakeItems, UseItem
from flareboard.games.dark_sector.aids.odds.crew import pass_chance
from flareboard.games.dark_sector.components import Challenge, Choice, Enemy
from flareboard.games.dark_sector.state import POOL
from tests.games.dark_sector.table import Table
from tests.support import stack_deck

ROLL = RollForTest()


def trial(**fields):
    return Challenge(**{"needs": "might", "rolls": 2, "if_failed": [fx.LoseHp(amount=2)], **fields})


@pytest.mark.parametrize(
    ("who", "hp"), [("you", (12, 9, 12)), ("others", (9, 12, 9)), ("everyone", (9, 9, 9))]
)
def test_whoever_turns_the_card_is_its_you(who, hp):
    table = Table(["cook", "tanner", "abbot"]).turn(by="tanner", effects=[fx.LoseHp(who=who, amount=3)])
    assert table.hp == hp


def test_healing_stops_at_12():
    assert Table().set_hp(cook=11).turn(effects=[fx.Heal(amount=3)]).hp == (12, 12)


def test_one_death_loses_the_game_at_once():
    table = Table().set_hp(cook=2).turn(effects=[fx.LoseHp(amount=2), fx.Heal(amount=5)])
    assert (table.state.outcome.won, table.hp) == (False, (0, 12))


def test_the_game_is_won_by_finishing_the_fourteenth_card():
    table = Table()
    for _ in range(13):
        table.turn()
    table.meet(might=1)
    assert table.state.outcome is None
    assert table.resolve("might", "wisdom").state.outcome.won


def test_a_choice_applies_only_the_option_taken():
    options = [Choice(label="A", effects=[fx.LoseHp()]), Choice(label="B", effects=[fx.LoseHp(amount=4)])]
    assert Table().turn(choices=options).answer("1").hp == (8, 12)


def test_an_option_that_costs_an_item_needs_one_and_takes_it():
    options = [Choice(label="Pay", costs_an_item=True), Choice(label="Run"), Choice(label="Hide")]
    assert Table().turn(choices=options).options == ["1", "2"]
    assert Table().give("tanner", "flak-vest").turn(choices=options).answer("0").items("tanner") == []


def test_an_avoided_enemy_gives_no_reward():
    table = Table().turn(enemy=Enemy(might_dice=2, dice_per_crewmember=0), effects=[fx.AvoidCombat()])
    assert (table.state.stage, table.row, table.items(POOL)) == ("between", (0, 0, 0), [])


def test_a_test_ends_as_soon_as_it_is_passed():
    table = Table().turn(test=trial()).act(ROLL, "might")
    assert (table.state.stage, table.hp) == ("between", (12, 12))


def test_a_test_is_failed_when_its_rolls_run_out():
    assert Table().turn(test=trial()).act(ROLL, "wisdom").act(ROLL, "cunning").hp == (10, 12)


def test_a_double_counts_as_two():
    assert Table().turn(test=trial(successes=2, rolls=1)).act(ROLL, "might-might").hp == (12, 12)


def test_everyone_is_tested_separately():
    table = Table().turn(test=trial(who="everyone", rolls=1)).act(ROLL, "might").act(ROLL, "wisdom")
    assert table.hp == (12, 10)


def test_a_crew_that_tries_together_adds_up_its_successes():
    table = Table().turn(test=trial(who="together", rolls=1, successes=2))
    assert table.act(ROLL, "might").act(ROLL, "might").hp == (12, 12)


def test_the_likeliest_volunteer_is_listed_first_and_bears_the_result():
    table = Table().turn(test=trial(who="anyone", needs="wisdom", rolls=1))
    assert table.options == ["tanner", "cook"]
    assert table.answer("tanner").act(ROLL, "might").hp == (12, 10)


def test_the_odds_of_a_test():
    # Cook shows Might on three faces of six, so fails two rolls one time in four.
    assert pass_chance(Table().play, trial(), ["cook", "cook"]) == pytest.approx(0.75)


def test_auto_cortex_rerolls_once_a_chapter():
    table = Table().install("cook", "auto-cortex").turn(test=trial())
    assert table.act(ROLL, "wisdom", "cunning").answer("yes").act(ROLL, "wisdom").hp == (10, 12)
    assert table.turn(test=trial(rolls=1)).act(ROLL, "wisdom", "might").answer("yes").hp == (10, 12)


def test_auto_cortex_can_be_saved_for_a_later_roll():
    table = Table().install("cook", "auto-cortex").turn(test=trial())
    assert table.act(ROLL, "wisdom").answer("no").act(ROLL, "wisdom", "might").answer("yes").hp == (12, 12)


def test_auto_cortex_may_give_up_a_single_in_the_hope_of_a_double():
    table = Table().install("cook", "auto-cortex").turn(test=trial(successes=2))
    assert table.act(ROLL, "might", "might-might").answer("yes").state.stage == "between"


def test_no_reroll_is_offered_for_a_test_that_it_could_not_pass():
    table = Table().install("cook", "auto-cortex").turn(test=trial(successes=3, rolls=1))
    table.state.settings.skips_idle_steps = True
    assert table.act(ROLL, "wisdom").hp == (10, 12)


def test_each_card_with_a_reroll_gives_its_own():
    table = Table().install("cook", "auto-cortex").give("cook", "lucky-bolt").turn(test=trial(rolls=3))
    table.act(ROLL, "wisdom", "wisdom").answer("yes").act(ROLL, "wisdom", "wisdom").answer("yes")
    assert table.act(ROLL, "wisdom").hp == (10, 12)


def test_neural_override_swaps_a_double_for_any_single():
    table = Table().install("cook", "neural-override").turn(test=trial(needs="wisdom", rolls=1))
    assert table.act(ROLL, "might-might").hp == (12, 12)


def test_items_are_found_loaded_in_the_pool_and_left_ones_are_discarded():
    table = Table()
    stack_deck(table.match, "items", "pulse-carbine", "flak-vest")
    table.turn(effects=[fx.FindItems(items=2)]).act(MoveItem("pulse-carbine", POOL, "tanner")).turn()
    assert table.held("tanner", "pulse-carbine").tokens == 4
    assert (table.items(POOL), table.state.decks["items"].discard) == ([], ["flak-vest"])


def test_four_slots_are_checked_as_the_next_card_is_turned_and_the_implant_takes_none():
    table = Table().install("cook", "auto-cortex").give("cook", "assault-rifle", "chain-gun")
    table.give("tanner", "flak-vest").act(MoveItem("flak-vest", "tanner", "cook"))
    assert "Cook carries too much" in table.refusal(TurnChapter("tanner"))
    assert table.act(MoveItem("flak-vest", "cook", POOL)).turn().items("cook") == [
        "assault-rifle",
        "chain-gun",
    ]


def test_sharing_out_the_pool_takes_only_what_fits():
    table = Table().give("cook", "assault-rifle", "chain-gun").give("tanner", "plasma-rifle", "med-pack")
    table.give(POOL, "grenade-launcher", "flak-vest").act(TakeItems())
    assert (table.items(POOL), table.items("tanner")[-1]) == (["grenade-launcher"], "flak-vest")
    assert "fits" in table.refusal(TakeItems())


def test_only_its_carrier_uses_an_item():
    table = Table().set_hp(cook=5, tanner=5).give("cook", "stim-shot")
    assert "does not have" in table.refusal(UseItem("tanner", "stim-shot"))
    assert (table.act(UseItem("cook", "stim-shot")).hp, table.items("cook")) == ((7, 5), [])


def test_an_item_can_be_used_while_a_question_waits():
    table = Table().set_hp(cook=5).give("cook", "stim-shot")
    table.turn(choices=[Choice(label="A"), Choice(label="B")]).act(UseItem("cook", "stim-shot"))
    assert (table.hp, table.options) == ((7, 12), ["0", "1"])


def test_a_fatal_blow_first_offers_a_remedy_that_would_be_enough():
    table = Table().set_hp(cook=2).give("tanner", "med-pack").turn(effects=[fx.LoseHp(amount=4)])
    assert (table.answer("tanner/med-pack").hp, table.state.outcome) == ((1, 12), None)
    hopeless = Table().set_hp(cook=1).give("tanner", "med-pack").turn(effects=[fx.LoseHp(amount=4)])
    assert not hopeless.state.outcome.won


def test_a_mutation_fills_a_slot_and_cannot_be_put_down():
    table = Table().give("cook", "assault-rifle", "chain-gun")
    stack_deck(table.match, "mutations", "third-eye")
    table.turn(effects=[fx.Mutate()]).answer("chain-gun")
    assert (table.items("cook"), table.items(POOL)) == (["assault-rifle", "third-eye"], ["chain-gun"])
    assert "mutation" in table.refusal(MoveItem("third-eye", "cook", POOL))


def test_without_mutations_the_hazard_costs_1_hp():
    assert Table(packs=["twisted-tech"]).turn(effects=[fx.Mutate()]).hp == (11, 12)


def test_the_player_picks_which_remedy_meets_a_fatal_blow():
    table = Table().set_hp(cook=1, tanner=5).give("cook", "stim-shot").give("tanner", "ration-tin")
    table.turn(effects=[fx.LoseHp()])
    assert table.options == ["cook/stim-shot", "tanner/ration-tin", "no"]
    assert (table.answer("tanner/ration-tin").hp, table.items("cook")) == ((2, 7), ["stim-shot"])


def test_an_operation_is_offered_to_the_worst_hurt_first_and_not_to_the_healthy():
    table = Table(["cook", "tanner", "smith"]).set_hp(tanner=9, smith=2)
    assert table.turn(effects=[fx.HealOrCure(who="anyone")]).options == ["smith", "tanner"]


def test_a_crewmember_whose_slots_are_all_mutated_loses_1_hp_instead():
    table = Table().give("cook", "fused-arm", "bone-spurs").turn(effects=[fx.Mutate()])
    assert (table.hp, len(table.items("cook"))) == ((11, 12), 2)
