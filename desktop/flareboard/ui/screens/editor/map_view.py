"""What the view of a game with a map adds for the editor."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QDialog, QWidget

from flareboard.errors import FlareboardError
from flareboard.table.editing import AnyKit, Item
from flareboard.table.play import PlayT
from flareboard.ui.model.game_view import GameView
from flareboard.ui.model.views import load_view

if TYPE_CHECKING:  # Playing a game must not load the editor.
    from flareboard.ui.screens.editor.controller import EditorController
    from flareboard.ui.screens.editor.map_renderer import AnyMapRenderer
    from flareboard.ui.screens.editor.trace.tracer import Tracer


class MapView(GameView[PlayT]):
    @abstractmethod
    def map_renderer(self, kit: Any) -> AnyMapRenderer: ...

    @abstractmethod
    def part_dialog(self, controller: EditorController, item: Item | None, parent: QWidget) -> QDialog:
        """Where the player redraws this item's segment or tile, or draws a new one."""

    @abstractmethod
    def tracer(self, controller: EditorController) -> Tracer: ...


def load_map_view(game_id: str) -> MapView[Any]:
    if not isinstance(view := load_view(game_id), MapView):
        raise FlareboardError("This game has no map.")
    return view


def load_renderer(kit: AnyKit) -> AnyMapRenderer:
    return load_map_view(kit.game.id).map_renderer(kit)
