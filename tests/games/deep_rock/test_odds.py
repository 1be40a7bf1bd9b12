from fractions import Fraction

import pytest

from flareboard.games.deep_rock.actions import Detonate, EndTurn, Pickaxe, PlayCard, Shoot, Throw
from flareboard.games.deep_rock.rules.shooting import Reaction
from tests.enumeration import capped, every_ending, figures, first_option, odds_of
from tests.games.deep_rock.tables import table

CAVE = """
. . . . . . .
 {} . {} {} . . .
. . . {} . . .
 . . . . . . e
"""


def cave(dwarf, target, beside=".", below="."):
    """The Dwarf is on B1 and the target on B3."""
    return table(CAVE.format(dwarf, target, beside, below))


def stated_policy(question):
    if question.topic != "reroll":
        return first_option(question)
    misses = (o.id for face in ("blank", "scare") for o in question.options if o.label.endswith(face))
    return next(misses, "keep")


def health_left(ending, piece):
    return getattr(ending.play.state.pieces.get(piece.id), "health", 0)


def agrees_with_the_engine(game, decision, target):
    """Checks the damage, the kill, and every line about another figure. Returns the lines."""
    odds, play = odds_of(game.match, decision), game.play
    endings = every_ending(game.match, decision, stated_policy)
    assert odds.goal.chance == endings.chance(lambda end: not health_left(end, target))
    lost = endings.spread(
        lambda end: sum(e.amount for e in end.events if e.kind == "damage" and e.pieces == [target.id])
    )
    assert capped(odds.spread, target.health) == lost
    shown = figures(odds)
    for piece in play.state.pieces.values():
        left, name = endings.spread(lambda end, piece=piece: health_left(end, piece)), play.the(piece)
        if play.is_dwarf(piece):
            assert shown.get(f"to hurt {name}", 0) == 1 - left.get(piece.health, 0)
            assert shown.get(f"to knock out {name}", 0) == left.get(0, 0)
        elif play.is_hostile(piece) and piece is not target:
            lines = [chance for label, chance in shown.items() if name in label and piece.at in label]
            assert sum(lines) == left.get(0, 0)
    return shown


def test_three_bullet_dice_against_a_slasher_need_all_three_hits():
    game = cave("G", "s")
    odds = odds_of(game.match, Shoot("gunner", game["slasher"].at, "minigun"))
    assert odds.goal == ("to kill the Slasher", Fraction(8, 27))
    assert odds.spread == {0: Fraction(7, 27), 1: Fraction(12, 27), 2: Fraction(8, 27)}
    assert odds.notes == ["It resists 1 bullet.", "No re-roll."]


def test_a_reroll_gives_a_bullet_die_a_second_try():
    game = cave("G", "g")
    game.give("gunner", "secondaries", "subata")
    odds = odds_of(game.match, Shoot("gunner", game["grunt"].at, "subata"))
    assert odds.goal.chance == 1 - Fraction(1, 3) ** 2
    assert odds.notes == ["1 re-roll, spent on a blank, or else on a scare."]


@pytest.mark.parametrize(
    ("weapon", "upgrades", "enemy"),
    [
        ("minigun", ["gyro-sight"], "p"),
        ("gk2", ["hot-load", "armor-breaker"], "p"),
        ("m1000", ["shock-rounds", "gyro-sight"], "O"),
        ("m1000", ["explosive-rounds"], "i"),
    ],
)
def test_resistances_upgrades_and_a_flare(weapon, upgrades, enemy):
    game = cave("G", ".", enemy)
    target = game.play.enemies[0]
    game.give("gunner", "primaries", weapon)
    for upgrade in upgrades:
        game.give("gunner", "upgrades", upgrade, "primary")
    game.put("flare", target.at)
    agrees_with_the_engine(game, Shoot("gunner", game.play.footprint(target)[-1], weapon), target)


def test_a_stun_counts_only_where_the_creature_lives():
    game = cave("G", "w")
    game.give("gunner", "secondaries", "stubby")
    shot = Shoot("gunner", game["web-spitter"].at, "stubby")
    endings = every_ending(game.match, shot)
    stunned = endings.chance(lambda end: "stunned" in end.play.first("web-spitter").conditions)
    assert figures(odds_of(game.match, shot))["to stun it instead"] == stunned == Fraction(2, 3)


@pytest.mark.parametrize("turn", range(6))
def test_a_pattern_over_a_warden_its_ward_and_a_friend(turn):
    game = cave("E", "W", "s", "S")
    game["scout"].health = 2
    game.give("engineer", "upgrades", "gyro-sight", "primary")
    agrees_with_the_engine(
        game, Shoot("engineer", game["warden"].at, "grenade-launcher", turn), game["warden"]
    )


def test_a_frozen_flyer_falls_and_a_frozen_walker_takes_double():
    game = cave("D", "m", "p")
    game["praetorian"].set_condition("frozen")
    game.give("driller", "primaries", "cryo-cannon")
    shown = agrees_with_the_engine(game, Shoot("driller", game["mactera"].at, "cryo-cannon"), game["mactera"])
    assert list(shown.values()) == [Fraction(8, 9), 0]


@pytest.mark.parametrize("card", ["frag", "phosphor", "corrosive", "impact-axe", "sticky", "electrocution"])
def test_throwables(card):
    game = cave("G", "s", "g", "S")
    game.give("gunner", "throwables", card)
    agrees_with_the_engine(game, Throw("gunner", game["slasher"].at, card), game["slasher"])


def test_each_place_that_a_sticky_grenade_may_run_to():
    game = cave("G", "w", "g", "S")
    game.give("gunner", "throwables", "sticky")
    game.act(Throw("gunner", game["web-spitter"].at, "sticky"))
    lines = [set(agrees_with_the_engine(game, end, game["web-spitter"])) for end in game.options[:5]]
    assert {"to hurt the Gunner" in shown for shown in lines} == {True, False}


def test_a_satchel_charge():
    game = cave("G", "w")
    charge = game.put("satchel-charge", "B2")
    shown = agrees_with_the_engine(game, Detonate("gunner", charge.id), game["web-spitter"])
    assert shown["to hurt the Gunner"] == Fraction(35, 36)


def test_bosco_a_card_and_a_reaction():
    game = table("G w . B . e")
    spitter = game["web-spitter"]
    game.state.turn.bosco_actions = 1
    game.give("gunner", "rock-n-stone", "power-swing")
    agrees_with_the_engine(game, Shoot("bosco", spitter.at, "bosco-rocket"), spitter)
    agrees_with_the_engine(game, PlayCard("gunner", "power-swing"), spitter)
    game.run(Reaction("gunner"))
    agrees_with_the_engine(game, game.options[0], game["web-spitter"])
    assert odds_of(game.match, "hold") is None


def test_the_pickaxe_on_a_creature_under_a_flare():
    game = table("G w . e")
    game.put("flare", "A3")
    shown = agrees_with_the_engine(game, Pickaxe("gunner", "A2"), game["web-spitter"])
    assert shown["to kill the Web Spitter"] == Fraction(2, 6) + Fraction(1, 6) * Fraction(2, 6)


def test_the_pickaxe_on_a_stalagmite():
    game = table("G ^ . e")
    swing = Pickaxe("gunner", "A2")
    shown, endings = figures(odds_of(game.match, swing)), every_ending(game.match, swing)
    felled = endings.chance(lambda end: end.play.state.terrain["A2"] == "floor")
    gold = endings.chance(lambda end: end.play.state.tracks["gold"] > game.state.tracks["gold"])
    assert (shown["to fell the stalagmite"], shown["to find Gold"]) == (felled, gold)
    assert (felled, gold) == (Fraction(5, 6), Fraction(5, 18))


def test_each_answer_to_a_reroll_after_one_that_was_not_asked():
    game = cave("G", "i")
    game.give("gunner", "primaries", "m1000")
    game.give("gunner", "upgrades", "gyro-sight", "primary")
    target = game["spitball-infector"]
    target.health = 3
    game.put("flare", target.at)
    game.act(Shoot("gunner", target.at, "m1000"), "1", "blank", "1")
    chances = [agrees_with_the_engine(game, answer, game["spitball-infector"]) for answer in game.options]
    assert [next(iter(shown.values())) for shown in chances] == [0, Fraction(1, 3)]


def test_the_faces_of_a_real_die_have_no_odds():
    game = cave("G", "g")
    game.state.settings.real_dice = True
    game.act(Shoot("gunner", "B3", "minigun"))
    assert [odds_of(game.match, face) for face in game.options] == [None, None]


def test_nothing_is_shown_without_a_roll():
    assert odds_of(cave("G", "g").match, EndTurn()) is None
