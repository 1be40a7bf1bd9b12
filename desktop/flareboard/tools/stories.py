"""The story of a match."""

from flareboard.table.match import Match
from flareboard.table.story import Story


def story_of(match: Match) -> Story:
    """Its steps are yet to be read."""
    return Story(match, match.setup.game.storyteller())
