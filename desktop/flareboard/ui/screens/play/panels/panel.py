"""The base of every painted panel."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QContextMenuEvent

from flareboard.ui.base.layer_cache import LayerCache
from flareboard.ui.base.widgets.painted_panel import Hotspot, PaintedPanel
from flareboard.ui.base.widgets.scale import Scale
from flareboard.ui.model.dashboards import Meter, Setter
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.card_menu import pop_up_card_menu

PADDING = 8
_RULES_MOVE_TRACKS = "The rules move the tracks. To move one yourself, switch on Free hand (F)."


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
        self.by_hand = controller.by_hand
        self.layers = LayerCache()
        controller.changed.connect(self.refresh)
        controller.selection_changed.connect(self._follow_mode)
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
        shown = self.read(), self.controller.by_hand
        if shown != (self.content, self.by_hand):
            self.content, self.by_hand = shown
            self.redraw()

    def redraw(self) -> None:
        if self.content is None:
            self.content = self.read()
        super().redraw()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if hotspot := self.hotspot_for(event):
            pop_up_card_menu(self.controller, self, hotspot.card, event.globalPos())

    def can_set(self, meter: Meter) -> bool:
        return self.by_hand

    def explain_tracks(self) -> None:
        self.controller.notice_posted.emit(_RULES_MOVE_TRACKS)

    def add_pips(self, meter: Meter, cells: QRectF, area: QRectF | None = None) -> None:
        """Let `paint.pips` be clicked where the new value is. The last full one takes itself away."""
        values = _spread(1, max(meter.most, meter.value, 1), round(cells.width()))
        self._add_scale(meter, cells, [value - (value == meter.value) for value in values], area)

    def add_track(self, meter: Meter, cells: QRectF, least: int = 0, area: QRectF | None = None) -> None:
        """For a row of spaces, from `least` to the meter's most."""
        self._add_scale(meter, cells, _spread(least, meter.most, round(cells.width())), area)

    def add_stepper(self, meter: Meter, rect: QRectF) -> None:
        """Its left half takes one away, and its right half adds one."""
        self._add_scale(meter, rect, [meter.value - 1, meter.value + 1], rect, repeats=True)

    def _add_scale(
        self,
        meter: Meter,
        cells: QRectF,
        values: Sequence[int],
        area: QRectF | None,
        *,
        repeats: bool = False,
    ) -> None:
        if meter.setter and self.can_set(meter):
            set_to = partial(self._set, meter.setter, meter.value)
            scale = Scale(meter.label, meter.value, meter.most, set_to, cells, values, repeats)
            rect = area or cells.adjusted(0, -4, 0, 4)
            self.hotspots.append(Hotspot(rect, meter.label, meter.label, scale=scale))

    def _set(self, setter: Setter, before: int, value: int) -> None:
        if value != before:
            self.controller.adjust(setter(value))

    def _follow_mode(self) -> None:
        if self.by_hand != self.controller.by_hand:
            self.refresh()


def _spread(first: int, last: int, room: int) -> list[int]:
    """Every value, or as many as there is room for."""
    count = max(1, last - first + 1)
    cells = max(1, min(count, room))
    return [first + cell * count // cells for cell in range(cells)]
