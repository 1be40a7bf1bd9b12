"""What the home screen does while idle: load a game, so that Start mission need not, and draw its maps."""

from collections.abc import Iterator
from contextlib import suppress
from threading import Thread

from flareboard.errors import FlareboardError
from flareboard.files.boxes import game_named, load_box
from flareboard.table.engine import Engine
from flareboard.tools.targets import mission_setup
from flareboard.ui.base.widgets import basic
from flareboard.ui.model.views import load_view
from flareboard.ui.scene.board_image import board_image
from flareboard.ui.screens.home.tiles import MissionTile


def preload(game_id: str) -> Iterator[object]:
    """Yields after each slice of the work. What is loaded already costs nothing."""
    Thread(target=_import_networkx).start()  # Too long for one slice.
    with suppress(FlareboardError):  # The missions' tiles will say what is wrong.
        for load in (game_named, load_box, load_view):
            yield load(game_id)
    from flareboard.ui.screens.play.screen import PlayScreen

    yield PlayScreen


def paint_preview(tile: MissionTile) -> None:
    try:
        setup = mission_setup(tile.entry.id)
    except FlareboardError as error:
        tile.objective = f"Not ready to play. {str(error).removeprefix(f'{tile.entry.path}: ')}"
    else:
        view, play = load_view(setup.game.id), Engine(setup).laid_out_view()
        tile.picture = board_image(view, play, tile.picture_size, tile.devicePixelRatioF())
        tile.round_name = view.round_name
        tile.objective = view.goal(play, setup.game.objectives(play))
    tile.setToolTip(basic.plain_tip(f"{tile.entry.title}\n{tile.objective}"))
    tile.setAccessibleDescription(f"{tile.objective} {tile.record_line}".strip())
    tile.update()


def _import_networkx() -> None:
    import networkx  # noqa: F401
