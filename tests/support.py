"""Small helpers for the tests of every game."""

from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.state import Settings
from flareboard.table.store import Entry, MemoryStore
from flareboard.tools.positions import open_position
from flareboard.tools.simulate import decide
from flareboard.tools.targets import mission_setup


def start_mission(mission_id, wanted=None, *, seed=0, dice=(), **settings):
    """A match in memory. `dice` are the next faces rolled after set-up; `settings` are those of Settings."""
    match = Match.start(mission_setup(mission_id, wanted), Luck(seed), Settings(**settings))
    script_dice(match, *dice)
    return match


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
