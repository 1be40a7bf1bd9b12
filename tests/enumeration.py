"""Brute force for the odds: plays every sequence of faces through the real engine."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from flareboard.table.odds import Answering


class Ending(NamedTuple):
    snapshot: object
    play: object
    events: list
    chance: Fraction


class Endings(list):
    def chance(self, happens):
        return sum(ending.chance for ending in self if happens(ending))

    def spread(self, measure):
        found = Counter()
        for ending in self:
            found[measure(ending)] += ending.chance
        return dict(found)


def first_option(question):
    return None if question.kind == "die" else question.options[0].id


def every_ending(match, decision, policy=first_option):
    """Take an action, or give an answer, and follow every face of every die until the rules rest.

    `policy` answers each question, and returns None for a die that is to be rolled.
    """
    engine, endings = match.engine, Endings()

    def follow(advance, events, chance):
        snapshot, events = advance.snapshot, events + advance.events
        if (question := snapshot.question) is None:
            endings.append(Ending(snapshot, engine.view(snapshot.state), events, chance))
        elif (answer := policy(question)) is not None:
            follow(engine.answer(snapshot, answer), events, chance)
        else:
            faces = match.view.box.dice[question.subject].faces
            for face, copies in Counter(faces).items():
                follow(engine.answer(snapshot, face), events, chance * Fraction(copies, len(faces)))

    start = engine.unpack(engine.pack(match.snapshot))
    start.state.settings.real_dice = True
    follow(
        engine.answer(start, decision) if isinstance(decision, str) else engine.act(start, decision), [], 1
    )
    return endings


def odds_of(match, decision):
    """What the player is shown for an action or an answer."""
    if isinstance(decision, str):
        return match.setup.game.answer_odds(match.view, Answering.of(match.snapshot, decision))
    return match.setup.game.odds(match.view, decision)


def figures(odds):
    return dict([odds.goal, *odds.gains, *odds.risks])


def capped(spread, most):
    """Damage past the last of a victim's health leaves no trace on the table."""
    found = Counter()
    for amount, chance in spread.items():
        found[min(amount, most)] += chance
    return dict(found)
