"""Finds a game's view."""

from importlib import import_module

from flareboard.games import GAMES
from flareboard.ui.base.art import game_art_for
from flareboard.ui.model.game_view import AnyView


def load_view(game_id: str) -> AnyView:
    """A new view, of the class that `ui/games/<package>/view.py` names as VIEW."""
    view: AnyView = import_module(f"flareboard.ui.games.{GAMES[game_id].package}.view").VIEW(
        game_art_for(game_id)
    )
    return view
