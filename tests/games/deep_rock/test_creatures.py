import pytest

from flareboard.games.deep_rock.actions import Deploy, Pickaxe, Shoot
from flareboard.games.deep_rock.effects import Activate, Attack, React, Spawn
from flareboard.games.deep_rock.rules.attacks import Blow
from tests.games.deep_rock.tables import table


def flat_damage(damage, *spaces):
    return Blow(Attack(damage=damage), "A blast", "A1", spaces[0], spaces, "gunner")


def test_a_creature_attacks_or_moves_but_not_both_and_says_why():
    t = table("G . . . g")
    t.activate()
    (move,) = t.events
    assert (move.text, move.why) == ("Grunt walks 3 toward the Gunner", "nearest, 4 away")
    assert move.chore == "Grunt A5 → A2"
    t.activate("bite")
    assert t["gunner"].health == 4


def test_kinds_go_by_card_number_and_the_nearest_of_a_kind_goes_first():
    t = table("G . . . . . . . b s g g")
    t.activate()
    assert [event.path[0] for event in t.events if event.path] == ["A9"]  # Rival technology bars the rest.
    t = table("G . . . . . . . s g . g")
    t.activate()
    assert [event.path[0] for event in t.events] == ["A10", "A12", "A9"]


def test_of_equally_near_dwarves_it_takes_the_one_whose_turn_came_latest():
    t = table("G # S . g . D")
    t.activate()
    assert t["grunt"].at == "A6"
    t = table("G # S . g . D")
    t.state.turn.dwarf = "scout"
    t.activate()
    assert t["grunt"].at == "A4"


def test_a_tie_between_spaces_is_put_to_the_player():
    t = table(". . G . .\n . . . .\n. . g . .")
    t.ask_about_ties()
    t.activate()
    assert [option.space for option in t.match.question.options] == ["B2", "B3"]


def test_equal_routes_to_the_same_space_do_not_prompt():
    t = table("G . # #\n # . #\n# . . #\n # g #")
    t.ask_about_ties()
    t.activate()
    assert (t.match.question, t["grunt"].at) == (None, "A2")


def test_an_unconscious_dwarf_is_passed_and_a_knocked_over_one_is_still_a_target():
    t = table("G . S g")
    t["scout"].health = 0
    t.activate()
    assert t["grunt"].at == "A2"
    t["gunner"].set_condition("knocked-over")
    t.activate("bite")
    assert t["gunner"].health == 4


def test_dwarves_in_the_drop_pod_are_no_targets_but_can_shoot_out():
    t = table("G . . w\n . . .")
    t.put("drop-pod", "A1")
    t.activate()
    t.act(Shoot("gunner", "A4", "bulldog"), "2")
    assert (t["gunner"].health, t["web-spitter"]) == (5, None)


@pytest.mark.parametrize("condition", ["stunned", "frozen"])
def test_a_stunned_or_frozen_creature_only_loses_the_token(condition):
    t = table("G g")
    t["grunt"].set_condition(condition)
    t.activate()
    assert (t["grunt"].conditions, t["gunner"].health) == ([], 5)


@pytest.mark.parametrize(
    ("letter", "dice", "edition", "health", "conditions"),
    [
        ("g", ["!"], "second", 5, []),
        ("w", ["bite", "!"], "second", 4, ["webbed"]),
        ("m", ["!"], "second", 5, ["stunned"]),
        ("s", ["!", "!"], "second", 5, ["knocked-over"]),
        ("i", ["!"], "second", 5, ["knocked-over"]),
        ("p", ["!"], "second", 3, []),
        ("p", ["!"], "first", 4, []),
        ("O", ["!"], "second", 4, ["knocked-over"]),
        ("O", ["!"], "first", 5, ["knocked-over"]),
        ("b", ["!"], "second", 4, []),
        ("N", ["bite", "!"], "second", 4, ["stunned"]),
    ],
)
def test_what_each_creatures_alert_does(letter, dice, edition, health, conditions):
    t = table(f"G {letter} .", O="w")
    t.rule("edition", edition)
    t.activate(*dice)
    assert (t["gunner"].health, t["gunner"].conditions) == (health, conditions)


def test_an_exploder_blows_up_beside_a_dwarf_and_one_roll_hits_every_neighbour():
    t = table("G x s\n n . .")
    t.apply(Activate(kinds=["exploder"]), "2")
    assert (t["exploder"], t["gunner"].health, t["slasher"], t["brood-nexus"].health) == (None, 3, None, 3)


def test_a_killed_exploder_blows_up_and_can_set_off_another():
    t = table("G . x x g")
    t.act(Shoot("gunner", "A3", "bulldog"), "1", "2", "1")
    assert t.play.enemies == []


def test_a_brood_nexus_ignores_bites_and_hatches_a_grunt_nearest_a_dwarf_for_each_alert():
    t = table("G . . n .")
    t.activate("bite", "!")
    assert (t.spaces("grunt"), t["gunner"].health) == (["A3"], 5)


@pytest.mark.parametrize(("edition", "dice", "grunts"), [("second", ["!", "blank"], 1), ("first", [], 2)])
def test_a_dying_brood_nexus(edition, dice, grunts):
    t = table("G . . n .")
    t.rule("edition", edition)
    t.run(flat_damage(5, "A4"), *dice)
    assert len(t.spaces("grunt")) == grunts


@pytest.mark.parametrize(("letter", "rewards"), [("i", 1), ("p", 1), ("O", 1), ("s", 0)])
def test_big_creatures_reward_their_killer_with_a_rock_n_stone_card(letter, rewards):
    t = table(f"G . {letter}")
    t.run(flat_damage(7, "A3"))
    assert len(t.hand("gunner", "rock-n-stone")) == rewards


@pytest.mark.parametrize(
    ("facing", "edition", "health"), [("w", "second", 4), ("w", "first", 5), ("e", "second", 3)]
)
def test_a_praetorian_has_no_resistance_from_behind(facing, edition, health):
    t = table("G . p", p=facing)
    t.rule("edition", edition)
    t.act(Shoot("gunner", "A3", "minigun"), "1", "1", "1")
    assert t["praetorian"].health == health


def test_a_praetorian_turns_for_free_and_attacks_in_the_same_activation():
    t = table("G . p", p="e")
    t.activate("bite")
    assert (t["praetorian"].facing, t["gunner"].health) == (3, 4)


@pytest.mark.parametrize(("edition", "health"), [("second", 1), ("first", 2)])
def test_the_macteras_third_resistance_differs_by_edition(edition, health):
    t = table("G . m")
    t.rule("edition", edition)
    t.act(Shoot("gunner", "A3", "minigun"), "1", "blank", "blank")
    assert t["mactera"].health == health


def test_an_oppressor_flattens_walls_stalagmites_and_grunts_drops_minerals_and_attacks_on_arrival():
    t = table("G # ^ g O .", O="w")
    t.put("gold", "A2")
    t.activate("bite")
    assert set(t.state.terrain.values()) == {"floor"}
    assert (t.play.footprint(t["oppressor"]), t["grunt"], t.spaces("gold")) == (("A2", "A3"), None, ["A2"])
    assert t["gunner"].health == 4


@pytest.mark.parametrize("obstacle", ["supply-pod", "flame"])
def test_an_oppressor_cannot_crush_a_supply_pod_or_flames(obstacle):
    t = table("G . . O .", O="w")
    t.put(obstacle, "A3")
    t.activate()
    assert (t["oppressor"].at, t.spaces(obstacle)) == ("A4", ["A3"])


def test_a_first_edition_oppressor_breaks_only_plain_walls():
    t = table("G . # O .", O="w")
    t.put("gold", "A3")
    t.rule("edition", "first")
    t.activate()
    assert t["oppressor"].at == "A4"


def test_an_oppressor_is_hit_on_its_tail_without_resistance():
    t = table("G . O", O="e")
    t.act(Pickaxe("gunner", "A2"), "1")
    assert t["oppressor"].health == 6


def test_an_oppressor_turns_on_the_spot_to_a_dwarf_behind_it_crushes_nothing_and_attacks():
    t = table("G . O #\n # g ^", O="e")
    terrain = dict(t.state.terrain)
    t.apply(Activate(kinds=["oppressor"]), "bite")
    assert (t.play.footprint(t["oppressor"]), t["gunner"].health) == (("A2", "A3"), 4)
    assert (t.state.terrain, t.spaces("grunt")) == (terrain, ["B2"])
    t.act(Pickaxe("gunner", "A2"), "1")
    assert t["oppressor"].health == 7  # Its front resists the pickaxe.


def test_an_oppressor_does_not_turn_to_a_dwarf_beside_its_front():
    t = table(". O\n G", O="e")
    t.activate("bite")
    assert t.play.footprint(t["oppressor"]) == ("A2", "A1")


@pytest.mark.parametrize(("edition", "health"), [("second", 6), ("first", 5)])
def test_a_blast_over_both_halves_of_an_oppressor(edition, health):
    t = table("G . . O")
    t.rule("edition", edition)
    t.run(flat_damage(1, "A3", "A4"))
    assert t["oppressor"].health == health


@pytest.mark.parametrize(("drawing", "health"), [("G i . . W", 4), ("G i . . . W", 2)])
def test_creatures_within_three_of_a_warden_take_two_less_damage(drawing, health):
    t = table(drawing)
    t.run(flat_damage(3, "A2"))
    assert t["spitball-infector"].health == health


@pytest.mark.parametrize(("drawing", "health"), [("G . W i", 2), ("G . i W", 4)])
def test_a_warden_is_resolved_first_unless_another_target_is_nearer(drawing, health):
    t = table(drawing)
    t.run(flat_damage(3, "A3", "A4"))
    assert (t["warden"], t["spitball-infector"].health) == (None, health)


def test_a_warden_walks_to_the_closest_creature_and_calls_a_grunt_only_if_it_stays_alone():
    t = table("G # W . . . . i")
    t.activate()
    assert (t["warden"].at, t["grunt"]) == ("A5", None)
    t = table("G . . W .")
    t.activate()
    assert (t["warden"].at, t.spaces("grunt")) == ("A4", ["A3"])


def test_creatures_overflow_from_an_exit_to_the_closest_spaces_favouring_those_near_a_dwarf():
    t = table("G . . e . .")
    t.apply(Spawn(kind="grunt", count=2, exit=1))
    assert t.spaces("grunt") == ["A3", "A4"]


def test_creatures_bound_for_an_undiscovered_exit_are_dropped():
    t = table("G e e .")
    t.apply(Spawn(kind="grunt", exit=3))
    assert t.play.enemies == []


def test_a_missing_miniature_becomes_a_grunt_and_without_grunts_it_is_dropped():
    t = table("G e" + " ." * 25)
    t.apply(Spawn(kind="patrol-bot", count=4))
    assert (len(t.spaces("patrol-bot")), len(t.spaces("grunt"))) == (3, 1)
    t.apply(Spawn(kind="patrol-bot", count=20))
    assert len(t.play.enemies) == 3 + 18


def test_the_sentry_gun_costs_ammo_to_place_and_fires_once_a_turn_at_a_creature_coming_into_range():
    t = table("E . . . . . g g")
    t.act(Deploy("engineer", "A2", "sentry-gun"))
    t.activate("1", "blank")
    assert (t.spaces("grunt"), t["engineer"].counters["primary-ammo"]) == (["A5"], 4)


def test_creatures_attack_the_sentry_gun_and_patrol_bots_do_not():
    t = table("E # y s")
    t.activate("blank", "blank", "bite", "!")
    assert (t["sentry-gun"].health, t["sentry-gun"].conditions) == (2, [])
    t = table("E # y b")
    t.activate("blank", "blank")
    assert t["sentry-gun"].health == 3


def test_a_reaction_lets_a_dwarf_shoot_for_ammo_but_no_action():
    t = table("G . g")
    t.apply(React())
    assert t.options == ["minigun A3", "bulldog A3", "hold"]
    t.answer("bulldog A3", "1")
    assert (t["grunt"], t["gunner"].counters["secondary-ammo"], t.state.turn.actions) == (None, 2, 3)


def test_a_warden_does_not_shield_rival_machines():
    t = table("G N W")
    t.run(flat_damage(3, "A2"))
    assert t["nemesis"].health == 3


def test_the_shield_keeps_off_an_exploders_blast_and_even_flyers_cannot_cross_it():
    t = table("G . . S x m")
    t.put("shield", "A3")
    t.run(flat_damage(1, "A5"), "1")
    t.activate()
    assert (t["scout"].health, t["mactera"].health, t["mactera"].at) == (5, 1, "A6")
