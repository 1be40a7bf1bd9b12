"""Small helpers for the tests of every game."""

import pytest

from flareboard.table.census import discrepancies
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.settings_changes import ChangeSettings
from flareboard.table.state import Settings
from flareboard.table.steps import Refusal
from flareboard.table.store import Entry, MemoryStore
from flareboard.tools.positions import open_position
from flareboard.tools.simulate import decide, play_out
from flareboard.tools.targets import mission_setup


class BaseTable:
    """A match, to which each game's tests add their shorthand for arranging it and for reading it."""

    def __init__(self, match):
        self.match = match

    @property
    def play(self):
        return self.match.view

    @property
    def state(self):
        return self.match.state

    @property
    def options(self):
        return [option.id for option in self.match.question.options]


def start_mission(mission_id, wanted=None, *, seed=0, dice=(), **settings):
    """A match in memory, at the easiest setting. `dice` are the next faces rolled after set-up."""
    match = Match.start(mission_setup(mission_id, wanted, easiest=True), Luck(seed), Settings(**settings))
    script_dice(match, *dice)
    return match


def winning_seed(mission_id, wanted=None, *, first=0):
    """The first seed with which the autopilot wins at the easiest setting, as the window starts a game."""
    setup = mission_setup(mission_id, wanted, easiest=True)
    for seed in range(first, first + 20):
        match = Match.start(setup, Luck(seed), Settings().with_fewer_questions())
        if play_out(match, setup.game.autopilot()).won:
            return seed
    pytest.fail(f"The autopilot won none of 20 games of {mission_id}.")


def start_position(text, *, dice=()):
    """A match on a position, given as TOML or a path, with ties settled automatically."""
    match = open_position(text).match
    script_dice(match, *dice)
    return match


def script_dice(match, *faces):
    """Have these faces rolled next, after any that are already scripted."""
    match.snapshot.luck.scripted.extend(faces)


def stack_deck(match, deck, *cards):
    """Put these cards from the deck's pool on top of it, to be drawn in this order."""
    for card in reversed(cards):
        match.state.decks[deck].move(card, "pool", "top")


def take_first_options(match):
    """Answer every waiting question with its first option."""
    while match.question:
        match.answer(match.question.options[0].id)


def taking(match, *actions):
    """Take each action, or change to the way to play of that name, and check the table after it."""
    for action in actions:
        if isinstance(action, str):
            action = ChangeSettings(match.state.settings.with_way(action))
        match.act(action)
        assert not discrepancies(match.view)
    return match


def assert_refused(match, action, words=None):
    """The action is not offered, and trying it changes nothing. Returns the reason given."""
    before = packed(match), len(match.store)
    with pytest.raises(Refusal, match=words) as refused:
        match.act(action)
    assert (packed(match), len(match.store)) == before
    assert action not in match.legal_actions()
    return str(refused.value)


def moments_of_play(mission_id, wanted=None, *, every, most, seed=1):
    """One match as the autopilot plays it, after every so many decisions."""
    match = start_mission(mission_id, wanted, seed=seed, auto_ties=True)
    autopilot = match.setup.game.autopilot()
    for number in range(every * most):
        if match.state.outcome:
            return
        if number % every == 0:
            yield match
        decide(match, autopilot)


def copy_of(match):
    """A match that goes on from here by itself."""
    store = MemoryStore()
    store.append(Entry(packed(match), []))
    return Match(match.setup, store)


def packed(match):
    """The whole game as bytes, for asserting that nothing has changed."""
    return match.engine.pack(match.snapshot)
