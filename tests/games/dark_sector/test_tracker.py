"""The Tracker of Escape the Dark Sector, and changing to it and back."""

import pytest

from flareboard.games.dark_sector.actions import tracker, tracker_items
from flareboard.games.dark_sector.actions.chapters import TurnChapter
from flareboard.games.dark_sector.actions.combat import ResolveRound
from flareboard.games.dark_sector.components import Chapter, Enemy, Gun, Item
from flareboard.table.free_hand import SetHealth
from tests.support import start_mission, taking

GUARD = Chapter(name="", enemy=Enemy(might_dice=1, dice_per_crewmember=0, close_damage=3))
RIFLE = tracker_items.as_told(Item(name="Long rifle", kind="weapon", gun=Gun(capacity=5, reload=2)))


def tracked(*actions):
    match = start_mission("dark-sector/standard", {"crew": ["cook", "tanner"]}, tracker=True)
    return taking(match, *actions)


def test_the_last_die_wins_the_combat_and_its_one_item():
    match = tracked(tracker.SetDice("might", 1), tracker.SetDice("wisdom", 1), tracker.SetDice("might", 0))
    assert (match.state.round, match.view.dice_left, match.view.pool.unnamed) == (1, 1, [])
    taking(match, tracker.SetDice("wisdom", 0))
    assert (match.question, match.state.combat, match.view.pool.unnamed) == (None, None, ["items"])


def test_combat_lasts_until_every_enemy_is_beaten_and_each_keeps_its_damage():
    second = Chapter(name="", enemy=Enemy(cunning_dice=1, dice_per_crewmember=0, close_damage=2))
    match = tracked(tracker.TellChapter(GUARD), tracker.TellChapter(second), tracker.TakeHit("cook", True))
    taking(match, tracker.SetDice("cunning", 0), tracker.TakeHit("tanner", True))
    assert [member.health for member in match.view.crew] == [10, 9]
    assert match.view.row == {"might": 1, "cunning": 0, "wisdom": 0}


def test_an_enemy_with_only_rolled_dice_waits_for_them():
    match = tracked(tracker.TellChapter(Chapter(name="", enemy=Enemy(dice_per_crewmember=1))))
    assert match.question is None
    assert match.view.fighting


def test_a_real_weapon_arrives_loaded_and_reloads_by_its_value():
    match = tracked(tracker_items.GiveItem("cook", RIFLE, names=True))
    cook = match.state.pieces["cook"]
    assert (cook.unnamed, cook.cards[1].tokens) == ([], 5)
    taking(match, tracker_items.SetAmmo("cook", 1, 1), tracker_items.ReloadGun("cook", 1))
    assert match.state.pieces["cook"].cards[1].tokens == 3


def test_a_death_and_the_boss_only_warn():
    match = tracked(*[tracker.NextChapter()] * 14, tracker.TellChapter(GUARD), tracker.SetDice("might", 0))
    assert (match.state.outcome, match.state.verdict.won) == (None, True)
    taking(match, SetHealth("cook", 0))
    assert (match.state.outcome, match.state.verdict.won) == (None, False)


def test_a_tracked_fight_goes_on_under_the_rules_with_its_weapons_dealt():
    match = tracked(tracker.TellChapter(GUARD), "screen")
    assert all(match.view.guns(member) for member in match.view.crew)
    assert ResolveRound() in match.legal_actions()
    assert match.view.enemy.close_damage == 3


def test_a_round_left_mid_roll_costs_no_hp():
    match = tracked(tracker.TellChapter(GUARD), "screen", "box", ResolveRound())
    assert match.question.kind == "die"
    taking(match, "tracker")
    assert (match.question, match.view.dice_left) == (None, 1)
    assert [member.health for member in match.view.crew] == [12, 12]
    assert ResolveRound() in taking(match, "screen").legal_actions()


@pytest.mark.parametrize(("turned", "next_deck"), [(3, "act-1"), (14, "boss")])
def test_the_rules_turn_the_next_card_or_the_boss_that_was_never_set_out(turned, next_deck):
    match = tracked(*[tracker.NextChapter()] * turned, "screen", TurnChapter("cook"))
    assert match.state.story[-1].deck == next_deck
    assert match.state.story[-1].card in match.view.box.chapters
