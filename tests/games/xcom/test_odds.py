from fractions import Fraction

import pytest

from flareboard.games.xcom.actions.resolution import LeaveTask, RollTask
from flareboard.games.xcom.rules.rolling import result_of
from tests.enumeration import every_ending, figures, odds_of


def base_fight(scene, enemy, *soldiers):
    scene.deal("Base", "enemies", enemy)
    squad = scene.put("Base", *soldiers)
    scene.begin("base-defence")
    return RollTask(tuple(squad))


def agrees_with_the_engine(scene, decision):
    """The first answer plays the first card on offer, which is the stated policy."""
    odds, endings = odds_of(scene.match, decision), every_ending(scene.match, decision)
    assert odds.spread == endings.spread(lambda end: result_of(end.play.state.last_roll).successes)
    assert odds.goal.chance == endings.chance(lambda end: not end.play.cards_on("Base", "enemies"))
    assert odds.risks[0].chance == endings.chance(lambda end: not end.play.units("Base"))
    return odds


def test_two_dice_against_a_muton(scene):
    odds = agrees_with_the_engine(scene, base_fight(scene, "muton", "heavy"))
    assert (odds.goal.chance, odds.risks[0].chance) == (Fraction(1, 9), Fraction(1, 8))
    assert odds_of(scene.match, LeaveTask()) is None


@pytest.mark.parametrize(
    ("cards", "kill", "loss"),
    [
        (["targeting-visors"], Fraction(5, 9) ** 2, Fraction(1, 8)),
        (["alloy-plating", "field-hospital"], Fraction(1, 9), Fraction(1, 64)),  # There is no salvage to pay.
        (["powered-armour"], Fraction(1, 9), 0),
    ],
)
def test_cards_that_answer_a_roll(scene, cards, kill, loss):
    scene.own(*cards)
    scene.tracks["credits"] = 5
    odds = agrees_with_the_engine(scene, base_fight(scene, "muton", "heavy"))
    assert (odds.goal.chance, odds.risks[0].chance) == (kill, loss)


def test_each_answer_to_a_roll(scene):
    scene.own("targeting-visors", "alloy-plating")
    base_fight(scene, "muton", "heavy")
    scene.roll("+-", 1)
    shown = {answer: agrees_with_the_engine(scene, answer) for answer in scene.options}
    assert (shown["keep"].goal.chance, shown["keep"].risks[0].chance) == (0, 1)
    assert shown["targeting-visors"].goal.chance == Fraction(1, 3)


def rolled_on(scene, roll):
    """The chances of finishing and of a loss. From threat 5, a roll that changes nothing is made again."""
    known = {}

    def situation(play):
        return play.state.tracks["threat"], len(play.ufos("Asia"))

    def from_here(snapshot):
        scene.match.snapshot = snapshot
        now, finished, lost, again = situation(scene.play), 0, 0, 0
        if now in known:
            return known[now]
        for end in every_ending(scene.match, roll):
            done, loss = not end.play.ufos("Asia"), result_of(end.play.state.last_roll).loss
            if not (done or loss) and situation(end.play) == now:
                again += end.chance
                continue
            later = (done, loss) if done or loss else from_here(end.snapshot)
            finished, lost = finished + end.chance * later[0], lost + end.chance * later[1]
        known[now] = finished / (1 - again), lost / (1 - again)
        return known[now]

    return from_here(scene.match.snapshot)


def test_rolling_on(scene):
    roll = RollTask(tuple(scene.put("Asia", "interceptor")))
    scene.put("Asia", "ufo", "ufo")
    scene.begin("global-defence")
    scene.tracks["threat"] = 3
    shown = figures(odds_of(scene.match, roll))
    assert (shown["to finish, rolling on"], shown["of a loss, rolling on"]) == rolled_on(scene, roll)


def test_rolling_on_at_the_highest_threat(scene):
    """Each roll finishes with 1/3, and is made again with 2/3 of 3/8."""
    roll = RollTask(tuple(scene.put("Asia", "interceptor")))
    scene.put("Asia", "ufo")
    scene.begin("global-defence")
    scene.tracks["threat"] = 5
    assert figures(odds_of(scene.match, roll))["to finish, rolling on"] == Fraction(1, 3) / Fraction(3, 4)
