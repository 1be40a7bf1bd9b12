"""Finds the storyteller of a game."""

from importlib import import_module

from flareboard.games import GAMES
from flareboard.table.match import Match
from flareboard.table.story import Story


def story_of(match: Match) -> Story:
    """Yet to be read, by the STORYTELLER of `games/<package>/story.py`."""
    package = GAMES[match.setup.game.id].package
    return Story(match, import_module(f"flareboard.games.{package}.aids.story").STORYTELLER)
