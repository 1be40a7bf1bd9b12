"""Finds each game's part of the editor."""

from flareboard.files.boxes import game_named
from flareboard.files.catalogue import box_for
from flareboard.games import GAMES
from flareboard.table.components import Box
from flareboard.table.editing import AnyKit
from flareboard.table.game import AnyGame


def has_map(game_id: str) -> bool:
    return GAMES[game_id].has_map


def load_kit(game_id: str, mission_id: str = "") -> AnyKit:
    """A kit over the box as it is now, with the components of the mission's pack if it came in one."""
    return kit_for(game_named(game_id), box_for(mission_id, game_id))


def kit_for(game: AnyGame, box: Box) -> AnyKit:
    return game.kit(box)
