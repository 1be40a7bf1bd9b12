"""Range and sight between any two spaces."""

from collections.abc import Sequence
from functools import partial

from flareboard.table.state import Space
from flareboard.ui.model.marks import Area, Mark, Preview
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.screens.play.tools.tool import BarContent, Choice, Tool


class MeasureTool(Tool):
    remembers_clicks = True

    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self._start: Space | None = None
        self._end: Space | None = None

    def bar_content(self) -> BarContent:
        done = Choice("done", "Done", "icons/check", partial(self.controller.set_mode, "play"), primary=True)
        if self._start is None:
            return BarContent("Measure: click the space to measure from.", extras=[done])
        if self._end is None:
            return BarContent(
                f"Measure from {self._start}: point at any space, or click to pin it.", extras=[done]
            )
        return BarContent(
            f"{self._measure(self._start, self._end).caption}. Click to start again.", extras=[done]
        )

    def overlay(self) -> Sequence[Mark]:
        if self._start is None:
            return ()
        pinned = self._measure(self._start, self._end).marks if self._end else ()
        return [Area([self._start], "info", "strong"), *pinned]

    def hover(self, spot: BoardHit) -> Preview:
        if self._start and spot.space and not self._end:
            return self._measure(self._start, spot.space)
        return Preview(caption=spot.space or "")

    def click(self, spot: BoardHit) -> None:
        if self._start and not self._end:
            self._end = spot.space
        else:
            self._start, self._end = spot.space, None

    def _measure(self, start: Space, end: Space) -> Preview:
        return self.controller.view.measure(self.controller.play, start, end)
