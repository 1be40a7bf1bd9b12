"""Loads what a game will need while the home screen is idle, so that Start mission need not."""

from collections.abc import Iterator
from contextlib import suppress
from threading import Thread

from flareboard.errors import FlareboardError
from flareboard.files.boxes import game_named, load_box
from flareboard.ui.model.views import load_view


def preload(game_id: str) -> Iterator[object]:
    """Yields after each slice of the work. What is loaded already costs nothing."""
    Thread(target=_import_networkx).start()  # Too long for one slice.
    with suppress(FlareboardError):  # The missions' tiles will say what is wrong.
        for load in (game_named, load_box, load_view):
            yield load(game_id)
    from flareboard.ui.screens.play.screen import PlayScreen

    yield PlayScreen


def _import_networkx() -> None:
    import networkx  # noqa: F401
