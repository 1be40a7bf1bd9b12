from fractions import Fraction

import pytest

from flareboard.games.dark_sector.actions.chapters import RollForTest
from flareboard.games.dark_sector.actions.combat import CloseIn, Declare, ResolveRound
from flareboard.games.dark_sector.components import Challenge, Choice
from flareboard.games.dark_sector.effects import DieTable, Heal, LoseHp
from flareboard.games.dark_sector.state import FLANKING, Order
from tests.enumeration import every_ending, figures, first_option, odds_of
from tests.games.dark_sector.table import Table
from tests.support import script_dice


def stated_policy(question):
    if question.topic == "reroll-ammo":
        return "no" if "flames" in question.prompt else "yes"
    if question.topic == "reroll-ammo-dice":
        return next(option.id for option in question.options if "engulfing" not in option.label)
    if question.topic in ("reroll-success", "reroll-failure"):
        return (
            "no" if question.prompt.split(".")[0].endswith(("rolled Might", "rolled Double Might")) else "yes"
        )
    if question.topic in ("reroll-large", "reroll-small", "reroll-chip"):
        return "no"
    return first_option(question)


def round_agrees(table, answer=None):
    decision = answer or ResolveRound()
    odds, before = odds_of(table.match, decision), table.play
    endings = every_ending(table.match, decision, stated_policy)
    assert odds.spread == endings.spread(lambda end: before.dice_left - end.play.dice_left)
    assert odds.goal.chance == endings.chance(lambda end: not end.play.dice_left)
    for member in before.crew:
        hp, name = (
            endings.spread(lambda end, crew=member.id: end.play.piece(crew).health),
            before.name_of(member),
        )
        label = f"that {name} dies, unless healed" if 0 in hp else f"that {name} loses HP"
        assert figures(odds).get(label, 0) == hp.get(0, 1 - hp.get(member.health, 0))
    return odds


def test_two_shots_at_a_row_of_two():
    table = Table().give("cook", "slug-pistol").meet(might=2)
    odds = round_agrees(table)
    assert odds.spread == {0: Fraction(1, 9), 1: Fraction(4, 9), 2: Fraction(4, 9)}
    assert odds.risks == [("that Cook loses HP", Fraction(2, 3))]


@pytest.mark.parametrize(
    ("gun", "implant"),
    [
        ("assault-rifle", "advanced-targeting"),
        ("flame-thrower", "advanced-targeting"),
        ("grenade-launcher", "advanced-targeting-v2"),
        ("laser-pistol", "enhanced-reflexes"),
    ],
)
def test_ranged_combat(gun, implant):
    table = (
        Table()
        .give("cook", gun, "flak-vest")
        .install("cook", implant)
        .set_hp(cook=12 if "flame" in gun else 3)
    )
    round_agrees(table.meet(might=2, wisdom=2, ranged_damage=2, hit_dice=2))


@pytest.mark.parametrize(
    ("implant", "weapon", "enemy"),
    [
        ("combat-protocol", "bearded-axe", {"might": 1, "cunning": 2, "wisdom": 1}),
        ("weak-point-analysis", "punch-gun", {"might": 1, "wisdom": 3, "ignores_blocks": True}),
        ("combat-protocol", "katana", {"cunning": 2}),
    ],
)
def test_close_combat(implant, weapon, enemy):
    table = Table(crew=("grohm", "tanner")).install("grohm", implant).give("grohm", weapon).set_hp(tanner=2)
    table.meet(**enemy, close_damage=2, close_combat_only=True)
    round_agrees(table.declare("grohm", "fight", weapon if weapon == "punch-gun" else ""))


@pytest.mark.parametrize(
    ("weapon", "kind"), [("sniper-rifle", "snipe"), ("slug-pistol", "shoot"), ("", "fight")]
)
def test_from_the_flank(weapon, kind):
    table = Table().give("tanner", "rivet-gun").give("cook", *filter(None, [weapon])).meet(might=4, wisdom=1)
    table.state.pieces["cook"].set_condition(FLANKING)
    if kind == "snipe":
        table.held("cook", weapon).turned = True
    round_agrees(table.declare("cook", kind, weapon, dice=2 * (kind == "shoot")))


def test_the_sentry_drone_with_a_reroll_of_the_tech_die():
    table = Table(drone="sentry-drone").give("cook", "logic-spike").meet(might=2)
    odds = round_agrees(table.declare("cook", "drone", advanced=True))
    assert odds.goal.chance == Fraction(1, 6) + Fraction(1, 6) ** 2


@pytest.mark.parametrize("action", [Declare("cook", Order("shoot", "slug-pistol", 1)), CloseIn()])
def test_an_order_shows_the_round_that_it_would_make(action):
    table = Table().give("cook", "slug-pistol").give("tanner", "rivet-gun").meet(might=1, wisdom=1)
    now, shown = odds_of(table.match, ResolveRound()), odds_of(table.match, action)
    assert shown._replace(notes=()) == round_agrees(table.act(action))._replace(notes=())
    assert shown.spread != now.spread


def test_a_reroll_of_the_crew_die_and_the_result_to_apply_show_the_rest_of_the_round():
    table = Table(crew=("miller", "cook", "tanner"), rerolls="asked").install("cook", "combat-protocol")
    table.meet(might=1, cunning=1, wisdom=1, close_combat_only=True)
    table.act(ResolveRound(), "wisdom", "cunning", "wisdom")
    assert round_agrees(table, "yes").risks != round_agrees(table, "no").risks
    script_dice(table.match, "might")
    table.answer("yes")
    assert [round_agrees(table, answer).spread for answer in table.options] == [{1: 1}, {1: 1}]


def test_a_result_to_apply_counts_the_dice_that_the_crewmates_have_rolled():
    table = Table(crew=("grohm", "tanner")).give("grohm", "servo-gauntlet").meet(1, 1, 1)
    table.resolve("cunning-wisdom", "wisdom")
    assert [round_agrees(table, answer).goal.chance for answer in table.options] == [1, 0]


def test_two_fighters_with_a_choice_and_a_weapon_between_them():
    table = Table(crew=("cook", "grohm", "tanner")).install("cook", "combat-protocol")
    round_agrees(table.give("grohm", "katana").meet(1, 2, 1).declare("tanner", "drone"))


def test_each_reroll_of_an_ammo_die_shows_the_rest_of_the_round():
    table = Table().give("cook", "flame-thrower").give("tanner", "rivet-gun")
    table.install("cook", "advanced-targeting-v2").meet(might=9, ranged_damage=0)
    table.declare("cook", "shoot", "flame-thrower", dice=2).act(ResolveRound(), "hit", "engulf", "miss")
    assert round_agrees(table, "no").risks == [("that Cook loses HP", 1)]
    answers = {option.label: option.id for option in table.match.question.options}
    assert list(answers) == [
        "Reroll 1 miss and 1 engulfing",
        "Reroll 1 engulfing",
        "Reroll 1 miss",
        "Keep them",
    ]
    both, flames, miss, neither = (round_agrees(table, answer).average for answer in answers.values())
    assert miss > both > neither > flames


def test_a_reroll_of_the_enemys_hits():
    table = Table(rerolls="asked").give("cook", "slug-pistol").install("cook", "enhanced-reflexes")
    table.set_hp(cook=2).meet(might=5, hit_dice=2).act(ResolveRound(), "miss", "miss", "hit", "hit")
    assert figures(odds_of(table.match, "yes")) == {
        "that Cook is not hit": Fraction(1, 3) ** 2,
        "that Cook dies, unless healed": Fraction(2, 3) ** 2,
    }
    assert odds_of(table.match, "no").risks == [("that Cook dies, unless healed", 1)]


def passes(table, decision):
    """The chance that nobody fails, with every roll played out."""
    total = 0
    for ending in every_ending(table.match, decision, stated_policy):
        if ending.play.state.attempts:
            kept, table.match.snapshot = table.match.snapshot, ending.snapshot
            total += ending.chance * passes(table, RollForTest())
            table.match.snapshot = kept
        else:
            total += ending.chance * (not ending.play.state.test_failed)
    return total


def test_a_test_with_a_reroll_and_each_answer_to_it():
    table = Table().install("cook", "auto-cortex").turn(test=Challenge(needs="might", rolls=2))
    assert odds_of(table.match, RollForTest()).goal.chance == passes(table, RollForTest()) == Fraction(7, 8)
    table.act(RollForTest(), "wisdom")
    for answer in ("yes", "no"):
        assert odds_of(table.match, answer).goal.chance == passes(table, answer) == Fraction(3, 4)


@pytest.mark.parametrize("who", ["you", "anyone", "everyone", "together"])
def test_a_choice_that_leads_to_a_test(who):
    trial = Challenge(who=who, needs="might", successes=2, rolls=1 if who in ("everyone", "together") else 2)
    choices = [Choice(label="Force it", test=trial), Choice(label="Walk on")]
    table = Table().give("cook", "lucky-bolt").install("tanner", "neural-override").turn(choices=choices)
    assert odds_of(table.match, "0").goal.chance == passes(table, "0")
    assert odds_of(table.match, "1") is None


def test_each_volunteer():
    table = Table().turn(test=Challenge(who="anyone", needs="might", rolls=1))
    assert [odds_of(table.match, crew).goal.chance for crew in table.options] == [
        Fraction(1, 2),
        Fraction(1, 6),
    ]


def test_a_choice_that_rolls_the_tech_die():
    roll = DieTable(results={"skull": [LoseHp()], "large": [Heal()]})
    table = (
        Table()
        .give("tanner", "logic-spike")
        .turn(choices=[Choice(label="Try", roll=roll), Choice(label="No")])
    )
    unhurt = every_ending(table.match, "0", stated_policy).chance(
        lambda end: end.play.piece("cook").health == 12
    )
    assert odds_of(table.match, "0").goal.chance == unhurt == Fraction(35, 36)
