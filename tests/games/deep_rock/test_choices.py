"""What the rules leave to the player is asked, with the usual answer first, and only where it matters."""

from fractions import Fraction

import pytest

from flareboard.games.deep_rock.actions import Deploy, OrderSupplies, Pickaxe, Shoot
from flareboard.games.deep_rock.effects import Attack, React, Strike
from flareboard.games.deep_rock.mission import Collect
from flareboard.games.deep_rock.rules.combat import Defence, resolve
from flareboard.table.odds import Answering
from flareboard.table.teammates import suggestion
from tests.games.deep_rock.tables import table


def reacting(drawing, health=5):
    t = table(drawing)
    t["gunner"].health = health
    t["gunner"].set_condition("knocked-over")  # So that he has no reaction of his own.
    for turret in t.state.pieces_of("burst-turret"):
        turret.set_condition("hacked")
    t.apply(React())
    return t


def option_on(t, space):
    return next(option.id for option in t.match.question.options if option.space == space)


def odds_of(t, answer):
    return t.match.setup.game.answer_odds(t.play, Answering.of(t.match.snapshot, answer))


def owners(t):
    step = t.match.snapshot.agenda[0].step
    return t.match.setup.game.seating().owners_of_question(t.play, step, t.match.question)


@pytest.mark.parametrize(("gun", "dice"), [("t", ["bite"]), ("y", ["1", "blank"])])
def test_a_gun_may_hold_its_fire_in_a_reaction_and_keeps_its_shot(gun, dice):
    t = reacting(f"G # {gun} . g")
    t.answer("hold")
    assert t["grunt"] is not None
    t.apply(React())
    t.answer(t.options[0], *dice)
    assert (t["grunt"], t.match.question) == (None, None)


def test_one_answer_fires_every_gun_each_at_a_target_that_is_still_there():
    t = reacting("G # t g g t")
    t.answer(t.options[0], "bite", "bite")
    assert (t.play.enemies, t.match.question) == ([], None)


def test_one_gun_may_fire_while_another_holds():
    t = reacting("G # t . g # g . t")
    assert (t.options, suggestion(t.match).choice) == (["all", "each", "hold"], "each")
    t.answer("each")
    t.answer("hold")
    t.answer(option_on(t, "A7"), "bite")
    assert t.spaces("grunt") == ["A5"]


@pytest.mark.parametrize("drawing", ["G x . t", "G x x . t"])
def test_holding_fire_comes_first_where_an_exploders_blast_would_reach_a_dwarf(drawing):
    t = reacting(drawing, health=1)
    assert (t.options[0], suggestion(t.match).choice) == ("hold", "hold")
    assert "the blast can hit the Gunner" in t.match.question.prompt


def test_all_fire_stops_to_ask_before_a_shot_that_could_hurt_the_team():
    t = reacting("t g t . x G")
    t.answer("all", "bite")
    assert (t["grunt"], t["exploder"].at, t.options[0]) == (None, "A5", "hold")


def test_a_stunned_turret_makes_no_reaction():
    t = table("G # t . g")
    t["burst-turret"].conditions = ["hacked", "stunned"]
    t.apply(React())
    assert (t.match.question, t["grunt"].at) == (None, "A5")


def test_a_guns_reaction_has_odds_advice_and_an_owner():
    t = reacting("G # y . g # S")
    shot = option_on(t, "A5")
    assert odds_of(t, shot).goal.chance == 1 - Fraction(2, 6) ** 2  # A bullet die has two blanks.
    assert suggestion(t.match).choice == shot
    t["sentry-gun"].owner = "scout"
    assert owners(t) == {"scout"}


def test_a_blank_is_not_rerolled_unasked_when_a_kill_would_blow_up_beside_a_dwarf():
    t = table("G . x S")
    t.put("flare", "A3")
    t.act(Shoot("gunner", "A3", "bulldog"), "blank")
    t.answer("keep")
    assert (t["exploder"].at, t["scout"].health) == ("A3", 5)


def test_the_player_picks_which_of_two_kinds_of_blank_to_reroll():
    t = table("G . s")
    t.put("flare", "A3")
    t.give("gunner", "upgrades", "piercing-rounds", "primary")
    t.act(Shoot("gunner", "A3", "minigun"), "blank", "blank", "blank", "blank")
    assert (t.options, suggestion(t.match).choice) == (["0", "3", "keep"], "0")
    t.answer("3", "2")
    assert t["slasher"] is None


def test_no_reroll_is_offered_once_the_roll_kills():
    t = table("G . g")
    t.state.settings.skips_idle_steps = True
    t.put("flare", "A3")
    t.act(Shoot("gunner", "A3", "bulldog"), "1")
    assert (t.match.question, t["grunt"]) == (None, None)


def test_the_die_that_counts_twice_is_the_one_that_gets_through():
    attack = Attack(dice=["bullet", "armor-piercing"], doubles_a_die=True)
    assert resolve(attack, ["1", "1"], Defence(["bullet", "bullet"])).damage == 2


def test_a_weapon_that_takes_either_ammo_asks_which_while_he_has_both():
    t = table("G . i")
    t.give("gunner", "upgrades", "universal-feed", "secondary")
    t["gunner"].counters["primary-ammo"] = 1
    t.act(Shoot("gunner", "A3", "bulldog"))
    assert t.options == ["secondary-ammo", "primary-ammo"]
    t.answer("primary-ammo", "blank")
    t.act(Shoot("gunner", "A3", "bulldog"), "blank")
    assert (t["gunner"].counters["primary-ammo"], t["gunner"].counters["secondary-ammo"]) == (0, 2)


def strike_a_line(drawing):
    t = table(drawing)
    t.apply(Strike(attack=Attack(range=2, damage=1, area="line")))
    return t


def test_the_attacker_turns_the_pattern_of_a_cards_attack():
    t = strike_a_line("G . g g .\n . . g . .\n. . . . .")
    assert (len(t.options), owners(t)) == (2, {"gunner"})
    assert odds_of(t, t.options[1]).goal.chance == 1
    t.answer(t.options[1])
    assert t.spaces("grunt") == ["A4"]


def test_he_is_not_asked_to_turn_it_when_one_turn_covers_all():
    t = strike_a_line("G . g g .\n . . . . .")
    assert (t.match.question, t.spaces("grunt")) == (None, [])


def test_the_scout_picks_which_flare_to_take_back():
    t = table("S . . .")
    t.put("flare", "A2", "A3")
    t.act(Deploy("scout", "A4", "flare"))
    t.answer(option_on(t, "A3"))
    assert t.spaces("flare") == ["A2", "A4"]


def test_a_second_pickaxe_hit_that_could_do_another_job_is_asked_about_even_with_auto_ties():
    t = table("g G i")
    t.act(Pickaxe("gunner", "A3"), "2")
    assert t.options == ["all", "share"]


def test_gold_may_pay_for_a_pod_in_place_of_nitra_that_the_mission_wants():
    t = table("G . .")
    t.match.setup.mission.goals.append(Collect(item="nitra", count=9))
    t.state.tracks.update(nitra=3, gold=2)
    t.act(OrderSupplies("gunner", "A2"))
    t.answer(t.options[0])
    assert (t.state.tracks["nitra"], t.state.tracks["gold"]) == (2, 0)


def test_a_satchel_charge_may_be_set_off_before_the_creatures_by_it_activate():
    t = table("G . . . . g")
    t.put("satchel-charge", "A6").owner = "gunner"
    t.activate()
    t.answer("yes", "1", "1")
    assert t["grunt"] is None


def test_a_satchel_charge_may_be_set_off_before_an_arriving_oppressor_attacks():
    t = table("G . . . O .", O="w")
    t.put("satchel-charge", "A2").owner = "gunner"
    t.activate()
    assert (t.match.question.topic, t["gunner"].health) == ("satchel-charge", 5)
