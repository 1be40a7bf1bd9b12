"""The base of every painted panel."""

from flareboard.ui.base.layer_cache import Layers
from flareboard.ui.base.widgets.painted_panel import Canvas
from flareboard.ui.model.match_controller import Seat

PADDING = 8


class Panel(Canvas):
    """Draws `seat.shown` whenever that changes, and shows the card of whatever is pointed at."""

    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self.seat = seat
        self.look = seat.look
        self.layers = Layers()
        seat.changed.connect(self.redraw)
        seat.stepped.connect(self.redraw)
        self.peeked.connect(seat.peeked)
