"""The Checklist's arrows, in another colour, for what has yet to happen."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF

from flareboard.table.checklist_lines import Line
from flareboard.ui.model.layout import Layout
from flareboard.ui.model.sprites import USUAL_SIZE
from flareboard.ui.scene.checklist_item import COLOURS, ChecklistItem
from flareboard.ui.scene.checklist_marks import LineMark, lay_out
from flareboard.ui.scene.mark_item import TONES

_RADIUS = 8.5  # Pixels


class ForecastItem(ChecklistItem):
    colours = COLOURS | {"move": TONES["attack"]}

    def __init__(self, depth: float) -> None:
        super().__init__(depth, self._lay_out)
        self._lines: Sequence[Line] = []
        self._layout = Layout(QRectF(), {}, {})

    def set_lines(self, lines: Sequence[Line], layout: Layout) -> None:
        if lines != self._lines or (lines and layout is not self._layout):
            self._lines, self._layout = lines, layout
            self.redraw(layout.bounds, _RADIUS, visible=bool(lines))

    def _lay_out(self) -> list[LineMark]:
        zoom = self._to_screen.map(QLineF(0, 0, 1, 0)).length()
        centres = {space: complex(at.x(), at.y()) for space, at in self._layout.centres.items()}
        return lay_out(self._lines, centres, {}, _RADIUS / zoom, USUAL_SIZE / 2)
