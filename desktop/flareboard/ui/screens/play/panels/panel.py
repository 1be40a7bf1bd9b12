"""The base of every painted panel."""

from flareboard.ui.base.layer_cache import LayerCache
from flareboard.ui.base.widgets.painted_panel import PaintedPanel
from flareboard.ui.model.match_controller import MatchController

PADDING = 8


class Panel(PaintedPanel):
    """Draws `controller.shown` whenever that changes, and shows the card of whatever is pointed at."""

    def __init__(self, controller: MatchController) -> None:
        super().__init__()
        self.controller = controller
        self.game_art = controller.game_art
        self.layers = LayerCache()
        controller.changed.connect(self.redraw)
        controller.stepped.connect(self.redraw)
        self.card_hovered.connect(controller.card_hovered)
