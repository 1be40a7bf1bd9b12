"""No question is asked whose answer cannot matter, and like dice are asked about once."""

from flareboard.games.deep_rock import effects
from flareboard.games.deep_rock.actions import Pickaxe
from flareboard.games.deep_rock.rules.attacks import Blow
from flareboard.table.odds import Answering
from tests.games.deep_rock.tables import table
from tests.games.zombicide.table import Table, table_of


def by_default(t):
    """As the window starts a game."""
    t.state.settings = t.state.settings.with_fewer_questions()
    t.state.settings.auto_ties = False
    return t


def labels(t):
    return [option.label for option in t.match.question.options]


def test_three_like_dice_are_rerolled_with_one_answer_and_its_odds_are_for_all_three():
    t = table("G x")  # A kill would hurt him, so a blank is not rerolled unasked.
    attack = effects.Attack(dice=["bullet"] * 3, rerolls=3)
    t.run(Blow(attack, "A gun", "A1", "A2", ("A2",), "gunner"), *["blank"] * 3)
    assert labels(t)[0] == "Reroll 3 bullet dice showing blank"
    odds = t.match.setup.game.answer_odds(t.play, Answering.of(t.match.snapshot, t.options[0]))
    assert odds.goal.chance * 27 == 26  # Each die is blank one time in three.
    t.answer(t.options[0], *["blank"] * 3)
    assert (t.match.question, t["exploder"].health) == (None, 1)


def test_a_pickaxe_that_has_killed_is_not_offered_the_flares_reroll():
    def swung(t):
        t.put("flare", "A2")
        t.act(Pickaxe("gunner", "A2"), "1")
        return t

    t = swung(by_default(table("G g")))
    assert (t.match.question, t["grunt"]) == (None, None)
    assert swung(table("G g")).options == ["keep", "0"]  # A script is asked, as in 0.2.0.


def test_creatures_that_will_fill_every_tied_space_are_placed_unasked():
    def spawned(count):
        t = by_default(table("G . e . S"))
        t.put("grunt", "A3")
        t.apply(effects.Spawn(kind="grunt", count=count))
        return t

    assert labels(spawned(1)) == ["A2", "A4"]
    assert (spawned(2).match.question, spawned(2).spaces("grunt")) == (None, ["A2", "A3", "A4"])


def test_a_route_is_not_asked_if_the_same_dwarf_is_nearest_from_either_end():
    t = by_default(table("S . G . . . . .\n . . . . . . . .\n. . . . . . b ."))
    t.activate()
    assert t.match.question is None


def test_a_route_is_not_asked_for_a_sentry_gun_that_the_dwarf_would_be_attacked_before():
    t = by_default(table("G . . . .\n . . . g .\ny . . . ."))
    t.state.turn.guns_fired.append(t["sentry-gun"].id)
    t.activate()
    assert t.match.question is None


def hit_for_two(armor, *cards, in_window=True):
    """Each card that he discards cancels 1 Damage."""
    t = by_default(table_of("soldier a, tank a")).teach("is-that-all-youve-got")
    t.state.settings.skips_idle_steps = in_window
    for number, card in enumerate(cards, 1):
        t.give(card, f"pack-{number}")
    t.hero.health = armor
    return t.activate()


def test_cards_that_must_both_go_are_one_answer():
    t = hit_for_two(1, "mre", "energy-cell")
    assert [label.count(" and ") for label in labels(t)] == [1, 0]
    t.answer(t.options[0])
    assert (t.match.question, t.hero.health, t.slots()) == (None, 1, {})


def test_no_card_is_offered_if_it_cannot_save_him():
    t = hit_for_two(1, "mre")
    assert (t.match.question, t.state.outcome.won) == (None, False)


def test_like_cards_are_one_answer():
    assert hit_for_two(3, "energy-cell", "energy-cell").options == ["take", "pack-2"]


def test_a_script_is_asked_about_each_card_as_in_0_2_0():
    t = hit_for_two(1, "energy-cell", "energy-cell", in_window=False)
    assert t.options == ["pack-2", "pack-1", "take"]
    t.answer("pack-1", "pack-2")
    assert (t.match.question, t.hero.health, t.slots()) == (None, 1, {})


def test_xenos_who_leave_everyone_on_their_last_armor_ask_for_no_victim():
    def attacked(workers):
        t = by_default(Table.mission(1))
        for number, survivor in enumerate(t.play.team()):
            survivor.health = 2 if number < 2 else 1
        for _ in range(workers):
            t.play.place("worker", t.hero.at)
        return t.activate()

    assert attacked(1).match.question.topic == "victim"
    both = attacked(2)
    assert (both.match.question, {each.health for each in both.play.team()}) == (None, {1})
