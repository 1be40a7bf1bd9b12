"""The crew's actions are carried out together, so nobody chooses before the others have rolled."""

from flareboard.games.dark_sector.actions.combat import ResolveRound
from flareboard.games.dark_sector.rules.fighting import Fight
from flareboard.table.teammates import teammate_move
from tests.games.dark_sector.table import Table
from tests.support import script_dice
from tests.teammates import hand_over

SPLIT = "cunning-wisdom"  # On Grohm's die.


def lying(table):
    return {crew: [roll.face for roll in rolls] for crew, rolls in table.state.showing.items()}


def test_a_split_double_is_chosen_with_every_die_on_the_table():
    table = Table(["grohm", "tanner"]).meet(0, 2, 2).resolve(SPLIT, "wisdom")
    assert lying(table) == {"grohm": [SPLIT], "tanner": ["wisdom"]}
    assert table.answer("Remove 1 Wisdom, and block").row == (0, 2, 0)


def test_nothing_is_asked_where_a_crewmates_die_leaves_one_good_result():
    table = Table(["grohm", "tanner"]).meet(1, 1, 1).resolve(SPLIT, "wisdom")
    assert (table.match.question, table.row) == (None, (1, 0, 0))


def test_a_crewmates_reroll_is_made_before_the_first_choice():
    table = Table(["grohm", "cook"]).give("grohm", "katana").install("cook", "combat-protocol")
    table.meet(2, 2, 2).resolve(SPLIT, "might", "wisdom")
    assert "Grohm" in table.match.question.prompt
    assert lying(table) == {"grohm": [SPLIT], "cook": ["might", "wisdom"]}


def test_a_reroll_is_decided_with_every_die_on_the_table():
    table = Table(rerolls="asked").install("cook", "combat-protocol").meet(2, 2, 2).resolve("might", "wisdom")
    assert table.match.question.topic == "reroll-fight"
    assert lying(table) == {"cook": ["might"], "tanner": ["wisdom"]}
    hand_over(table.match, "cook")
    assert teammate_move(table.match).advice.choice == "yes"


def test_a_flame_die_is_rerolled_after_the_others_have_shot():
    table = Table().give("cook", "flame-thrower").install("cook", "advanced-targeting")
    table.give("tanner", "rivet-gun").meet(might=6).declare("cook", "shoot", "flame-thrower", dice=1)
    table.resolve("hit", "engulf")
    assert (table.match.question.topic, lying(table)) == ("reroll-ammo", {"tanner": ["hit"]})


def test_of_two_who_roll_the_last_die_of_a_trait_the_punch_guns_carrier_hits():
    table = Table().give("tanner", "punch-gun").meet(1, 2, 0).declare("tanner", "fight", "punch-gun")
    assert table.resolve("might", "might", "hit").row == (0, 1, 0)


def test_a_fighters_real_die_is_their_own_question():
    table = Table().meet(might=3)
    table.state.settings.real_dice = True
    table.act(ResolveRound())
    seating, step = table.match.setup.game.seating(), table.match.snapshot.agenda[0].step
    assert seating.owners_of_question(table.play, step, table.match.question) == {"cook"}


def test_a_fight_planned_by_an_earlier_release_rolls_its_own_die():
    table = Table(["grohm", "tanner"]).meet(0, 2, 2)
    script_dice(table.match, SPLIT)
    table.match.run(Fight("grohm"))
    assert table.answer("Remove 1 Cunning, and block").row == (0, 1, 2)
