"""The base of every painted panel."""

from typing import Any

from flareboard.ui.base.layer_cache import LayerCache
from flareboard.ui.base.widgets.painted_panel import PaintedPanel
from flareboard.ui.model.match_controller import MatchController

PADDING = 8


class Panel(PaintedPanel):
    """A dirty check by value: `read` gives what the panel shows, and `draw` runs only when that differs.

    So `draw` takes all from `content`, never from the table, and paints its dearer parts through `layers`.
    A subclass annotates `content` with the type that its `read` returns.
    """

    content: Any = None

    def __init__(self, controller: MatchController) -> None:
        super().__init__()
        self.controller = controller
        self.game_art = controller.game_art
        self.layers = LayerCache()
        controller.changed.connect(self.refresh)
        controller.stepped.connect(self.refresh)
        self.card_hovered.connect(controller.card_hovered)

    def read(self) -> object:
        """Plain values from `controller.shown`."""
        raise NotImplementedError

    def row_ends(self) -> list[float]:
        """The heights at which it can be cut off with nothing shown by halves."""
        parts = [spot.rect for spot in self.hotspots]
        ends = (part.bottom() + 1 for part in parts)
        return [end for end in ends if not any(part.top() < end < part.bottom() for part in parts)]

    def refresh(self) -> None:
        if (content := self.read()) != self.content:
            self.content = content
            self.redraw()

    def redraw(self) -> None:
        if self.content is None:
            self.content = self.read()
        super().redraw()
