"""Forecasts, odds and the autopilot depend on nothing that the player cannot see, and disturb nothing."""

from collections import Counter
from itertools import islice, product

import msgspec
import pytest

from flareboard.games.xcom.rules.director import DEPLOYMENTS
from flareboard.games.xcom.terms import UFO
from flareboard.games.xcom.world import ORBIT
from flareboard.table.engine import Engine
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.odds import Answering
from flareboard.table.teammates import suggestion
from tests.support import copy_of, moments_of_play, packed

CAVE, TILES, SECTOR, INVASION = (
    "deep-rock/rival-09",
    "zombicide/crossover-03",
    "dark-sector/standard",
    "xcom/suppression",
)
STACKED = "dark-sector/first-mission"
WANTED = {INVASION: {"level": ["expert"]}}  # UFOs in orbit always scramble a prompt at this level.
ACTIONS_OF_A_KIND = 3
RUNNERS_UP = 3


def moments(mission_id, every=5, most=24):
    for match in moments_of_play(mission_id, WANTED.get(mission_id), every=every, most=most):
        if mission_id == INVASION and not match.question and not match.view.ufos(ORBIT):
            match.view.place(UFO, ORBIT)  # Or a good autopilot would leave the director nothing to hide.
        yield match


def with_other_secrets(match):
    """The same table to the player's eye, with another seed, and every stored secret dealt again."""
    twin = copy_of(match)
    twin.snapshot.luck = Luck(match.snapshot.luck.seed + 1)
    for deck in twin.state.decks.values():
        deck.pool, deck.top = sorted(deck.pool + deck.top), []  # A guided mission stacks its first cards.
    for cue in getattr(twin.state, "upcoming", []):
        cue.scrambled = cue.kind in DEPLOYMENTS and not cue.scrambled
    return twin


def some_actions(match):
    taken = Counter()
    for action in match.legal_actions():
        taken[type(action)] += 1
        if taken[type(action)] <= ACTIONS_OF_A_KIND:
            yield action


def all_that_is_told(match):
    game, play, question = match.setup.game, match.view, match.question
    actions = list(some_actions(match))
    told = {
        "forecast": [game.forecast(play, action) for action in actions],
        "odds": [game.odds(play, action) for action in actions],
        "advice": [suggestion(match)],
    }
    if question is None:
        told["advice"] += islice(game.autopilot().advise_actions(play), RUNNERS_UP)
    else:
        answers = [Answering.of(match.snapshot, option.id) for option in question.options]
        told["odds"] += [game.answer_odds(play, answering) for answering in answers]
    return told


def check_for_peeking(mission_id):
    """Returns the kinds of help that were given at all."""
    given = set()
    for match in moments(mission_id):
        before, twin = packed(match), with_other_secrets(match)
        told = all_that_is_told(match)
        assert packed(match) == before, "Asking disturbed the game."
        assert told == all_that_is_told(twin), "Something hidden made a difference."
        given |= {kind for kind, answers in told.items() if any(answers)}
    return given


@pytest.mark.parametrize(
    ("mission_id", "helps"),
    [
        (CAVE, {"forecast", "odds", "advice"}),
        (TILES, {"forecast", "odds", "advice"}),
        (SECTOR, {"odds", "advice"}),
        (STACKED, {"odds", "advice"}),
        (INVASION, {"odds", "advice"}),
    ],
)
def test_nothing_hidden_changes_a_forecast_odds_or_advice_and_asking_changes_nothing(mission_id, helps):
    assert check_for_peeking(mission_id) == helps


# Stand-ins that cheat, to show that the check above can fail.


def cheat(monkeypatch, mission_id, peek):
    game = next(moments(mission_id)).setup.game
    monkeypatch.setattr(type(game), "odds", lambda self, play, action: peek(play))


def hand_out_the_seed(monkeypatch):
    def view(match):
        play = match.engine.view(match.state)
        play.leaked = match.snapshot.luck
        return play

    monkeypatch.setattr(Match, "view", property(view))


def next_roll(play):
    return Luck(play.leaked.seed, dict(play.leaked.counters)).pick("dice", "123456")


@pytest.mark.parametrize(
    ("mission_id", "peek", "caught_as"),
    [
        *((each, next_roll, "made a difference") for each in (CAVE, TILES, SECTOR, INVASION)),
        (INVASION, lambda play: [cue.scrambled for cue in play.state.upcoming], "made a difference"),
        (STACKED, lambda play: [deck.top for deck in play.state.decks.values()], "made a difference"),
        (SECTOR, lambda play: play.leaked.pick("dice", "1"), "disturbed"),
        (CAVE, lambda play: play.state.tracks.update(gold=99), "disturbed"),
    ],
)
def test_a_cheat_is_caught(monkeypatch, mission_id, peek, caught_as):
    hand_out_the_seed(monkeypatch)
    cheat(monkeypatch, mission_id, peek)
    with pytest.raises(AssertionError, match=caught_as):
        check_for_peeking(mission_id)


# What the states store that luck has settled and the log has not told.

SHOWN_ON_THE_BOARD = {"cave turn", "ufo"}  # How a revealed cave lies, and the UFOs that are forecast.
DEALT_AGAIN_ABOVE = {"scramble", "scrambled prompt"}
FAR_AHEAD = (1000, 2000, 3000)  # Several, since another pick may be the same one.


def untold_streams(advance_with, luck):
    """The streams of luck that, moved on alone, change the table but not what the player is told."""
    usual = advance_with(Luck(luck.seed, dict(luck.counters)))
    used = [name for name, count in usual.snapshot.luck.counters.items() if count != luck.counters.get(name)]
    for stream, count in product(used, FAR_AHEAD):
        other = advance_with(Luck(luck.seed, luck.counters | {stream: count}))
        told_alike = (other.events, other.snapshot.question) == (usual.events, usual.snapshot.question)
        if told_alike and other.snapshot.state != usual.snapshot.state:
            yield stream


def stored_secrets(mission_id):
    match = next(moments(mission_id))
    engine, pilot = Engine(match.setup), match.setup.game.autopilot()
    found = set(untold_streams(engine.start, Luck(1)))
    for match in moments(mission_id, every=1, most=100):
        question = match.question
        choice = pilot.answer(match.view, question) if question else pilot.act(match.view)
        take = engine.answer if question else engine.act

        def advance_with(luck, snapshot=match.snapshot, take=take, choice=choice):
            return take(msgspec.structs.replace(snapshot, luck=luck), choice)

        found.update(untold_streams(advance_with, match.snapshot.luck))
        assert all(deck.pool == sorted(deck.pool) for deck in match.state.decks.values())
    return found - SHOWN_ON_THE_BOARD


@pytest.mark.parametrize("mission_id", [CAVE, TILES, SECTOR])
def test_no_face_down_thing_has_an_identity_or_a_place_before_it_is_seen(mission_id):
    assert stored_secrets(mission_id) == set()


def test_the_director_keeps_no_secret_but_which_prompts_are_scrambled():
    assert set() < stored_secrets(INVASION) <= DEALT_AGAIN_ABOVE
