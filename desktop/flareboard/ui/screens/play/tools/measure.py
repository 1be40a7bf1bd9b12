"""Range and sight between any two spaces."""

from collections.abc import Sequence
from functools import partial

from flareboard.table.state import Space
from flareboard.ui.model.marks import Area, Mark, Preview
from flareboard.ui.model.match_controller import Seat
from flareboard.ui.scene.board_widget import Spot
from flareboard.ui.screens.play.tools.tool import Choice, Menu, Tool


class MeasureTool(Tool):
    remembers_clicks = True

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._start: Space | None = None
        self._end: Space | None = None

    def menu(self) -> Menu:
        done = Choice("done", "Done", "icons/check", partial(self.seat.set_mode, "play"), primary=True)
        if self._start is None:
            return Menu("Measure: click the space to measure from.", extras=[done])
        if self._end is None:
            return Menu(f"Measure from {self._start}: point at any space, or click to pin it.", extras=[done])
        return Menu(f"{self._measure(self._start, self._end).caption}. Click to start again.", extras=[done])

    def standing(self) -> Sequence[Mark]:
        if self._start is None:
            return ()
        pinned = self._measure(self._start, self._end).marks if self._end else ()
        return [Area([self._start], "info", "strong"), *pinned]

    def hover(self, spot: Spot) -> Preview:
        if self._start and spot.space and not self._end:
            return self._measure(self._start, spot.space)
        return Preview(caption=spot.space or "")

    def click(self, spot: Spot) -> None:
        if self._start and not self._end:
            self._end = spot.space
        else:
            self._start, self._end = spot.space, None

    def _measure(self, start: Space, end: Space) -> Preview:
        return self.seat.view.measure(self.seat.play, start, end)
