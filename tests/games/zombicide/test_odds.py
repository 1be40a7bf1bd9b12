from fractions import Fraction

import pytest

from flareboard.games.zombicide.actions.fighting import Attack
from flareboard.games.zombicide.actions.turns import EndTurn
from flareboard.games.zombicide.rules.weapons import armaments
from flareboard.games.zombicide.rules.xenos.arrival import Reflexes
from tests.enumeration import every_ending, figures, first_option, odds_of
from tests.games.zombicide.table import table_of
from tests.support import script_dice


def kills_of(table):
    before = len(table.play.xenos())
    return lambda ending: before - len(ending.play.xenos())


def keeping_from(hits):
    """The stated policy: a roll with fewer hits is rolled again."""

    def policy(question):
        if question.topic == "reroll":
            return "yes" if int(question.prompt.split()[0]) < hits else "no"
        return first_option(question)

    return policy


def agrees_with_the_engine(table, decision, keeps_from=1):
    odds, kills = odds_of(table.match, decision), kills_of(table)
    endings = every_ending(table.match, decision, keeping_from(keeps_from))
    assert odds.goal.chance == endings.chance(kills)
    if odds.unit != "Damage":
        assert odds.spread == endings.spread(kills)
    hit = endings.chance(lambda end: any("Friendly Fire" in event.why for event in end.events))
    dead = endings.chance(lambda end: any(survivor.health == 0 for survivor in end.play.team()))
    assert [risk.chance for risk in odds.risks] == [chance for chance in (hit, dead) if chance]
    return odds


def test_two_dice_on_five_or_more():
    table = table_of("soldier a, 3 worker b").give("smg")
    odds = agrees_with_the_engine(table, Attack("hand-1", "b"))
    assert odds.spread == {0: Fraction(4, 9), 1: Fraction(4, 9), 2: Fraction(1, 9)}
    assert odds_of(table.match, EndTurn()) is None


def test_a_tank_shields_the_workers_until_the_attack_is_concentrated():
    table = table_of("soldier a, tank b, worker b").give("smg")
    plain = agrees_with_the_engine(table, Attack("hand-1", "b"))
    assert (plain.goal.chance, plain.notes[0]) == (0, "Targeting Priority: Tank first.")
    focused = agrees_with_the_engine(table, Attack("hand-1", "b", concentrated=True))
    assert focused.goal == ("to kill the Tank", Fraction(1, 9))


def test_lucky_rolls_again_when_the_hits_are_too_few_to_kill():
    table = table_of("soldier a, tank b").give("smg").teach("lucky")
    odds = agrees_with_the_engine(table, Attack("hand-1", "b", concentrated=True), keeps_from=2)
    assert odds.goal.chance == 1 - Fraction(8, 9) ** 2
    assert odds.notes == ["1 re-roll, spent on a roll with fewer than 2 hits."]


@pytest.mark.parametrize(("skills", "fatal"), [((), Fraction(3, 4)), (("tough",), Fraction(1, 4))])
def test_friendly_fire(skills, fatal):
    table = table_of("soldier a, civilian b, 2 worker b").give("heavy-shotgun").teach(*skills, to=1)
    table.survivor(1).health = 2
    odds = agrees_with_the_engine(table, Attack("hand-1", "b"))
    assert [risk.chance for risk in odds.risks] == [Fraction(3, 4), fatal]


@pytest.mark.parametrize(
    ("weapon", "zone", "skills", "concentrated"),
    [
        ("heavy-cutter", "a", ["reaper-melee"], False),
        ("sniper-rifle", "b", ["lucky", "plus-1-to-dice-roll-ranged"], False),
        ("heavy-shotgun", "b", ["concentrated-attack-expert"], True),
        ("sniper-rifle", "b", ["plus-1-die-ranged", "plus-1-damage-ranged"], False),
    ],
)
def test_skills(weapon, zone, skills, concentrated):
    table = table_of(f"soldier a, civilian b, tank {zone}, 2 hunter {zone}").give(weapon).teach(*skills)
    agrees_with_the_engine(table, Attack("hand-1", zone, concentrated))


def test_a_dual_pair_rolls_the_dice_of_both():
    table = table_of("soldier a, 4 worker b").give("smg").give("starting-smg", "hand-2")
    shown = figures(odds_of(table.match, Attack("hand-1", "b")))
    assert shown == {"to kill a Xeno": 1 - Fraction(2, 3) ** 4, "to clear the Zone": Fraction(1, 3) ** 4}
    agrees_with_the_engine(table, Attack("singly", "b"))


def test_a_machine():
    table = table_of("soldier a, 2 worker b").teach("remote-control-bot")
    table.play.place(
        next(kind for kind, machine in table.play.box.machines.items() if machine.model == "bot"), "b"
    )
    claws = next(armament for armament in armaments(table.play, table.hero) if armament.weapon.melee)
    agrees_with_the_engine(table, Attack(claws.id, "b"))


def test_dice_that_add_dice_are_exact_up_to_the_cut_off_and_the_rest_is_stated():
    table = table_of("soldier a, 9 worker b").give("sniper-rifle").teach("roll-6-plus-1-die-combat", "lucky")
    attack = Attack("hand-1", "b")

    def cut_off(question):
        """The sixth added die is made to miss."""
        added = sum(event.text == "Roll 6: +1 die" for event in question.lead_up)
        return "1" if question.kind == "die" and added > 5 else first_option(question)

    odds, endings = odds_of(table.match, attack), every_ending(table.match, attack, cut_off)
    assert odds.spread == endings.spread(kills_of(table))
    beyond = endings.chance(lambda end: sum(event.text == "Roll 6: +1 die" for event in end.events) > 5)
    assert odds.beyond == beyond == Fraction(4, 3) * Fraction(1, 6) ** 6


def test_either_of_two_dice_may_run_past_the_cut_off():
    table = table_of("soldier a, civilian b, 9 worker b").give("smg").teach("roll-6-plus-1-die-combat")
    odds = odds_of(table.match, Attack("hand-1", "b"))
    assert odds.beyond == 1 - (1 - Fraction(1, 6) ** 6) ** 2
    one_hit = Fraction(1, 6) + Fraction(1, 6) * Fraction(4, 6)  # A 5, or a 6 and then a miss.
    assert odds.spread[1] == 2 * one_hit * Fraction(4, 6)


def test_the_answers_on_full_auto_the_mark_and_a_reroll():
    table = (
        table_of("soldier a, civilian b, 2 worker b").give("sniper-rifle").teach("plus-1-die-ranged", "lucky")
    )
    script_dice(table.match, "6", "1")
    table.do(Attack("hand-1", "b"))
    assert agrees_with_the_engine(table, "no").spread == {1: 1}
    assert agrees_with_the_engine(table, "yes").spread[2] == Fraction(4, 9)

    table = table_of("soldier a, civilian b, 3 worker b").give("smg").teach("full-auto")
    table.do(Attack("hand-1", "b"))
    assert [max(agrees_with_the_engine(table, answer).spread) for answer in ("yes", "no")] == [3, 2]

    table = table_of("soldier a, tank a, worker a").give("starting-cattle-prod").asking()
    table.do(Attack("hand-1", "a", concentrated=True))
    assert [agrees_with_the_engine(table, kind).enough for kind in ("tank", "worker")] == [2, 1]


def test_combat_reflexes():
    table = table_of("soldier a, 2 worker b").give("smg").teach("combat-reflexes")
    table.match.run(Reflexes(table.hero.id, ("b",)))
    assert agrees_with_the_engine(table, table.options[0]).goal.chance == Fraction(5, 9)
    assert odds_of(table.match, table.options[-1]) is None
