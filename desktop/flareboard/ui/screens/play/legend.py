"""The key to a map's lit areas and lines: one row under the map, which the camera keeps clear."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.cached_widget import CachedWidget
from flareboard.ui.model.marks import Area, Mark, Route, Symbols
from flareboard.ui.scene.mark_item import TONES, area_brush
from flareboard.ui.scene.symbols import paint_symbol
from flareboard.ui.screens.play.floating import GLASS

LEGEND_HEIGHT = 16
_PADDING, _SAMPLE, _AFTER_SAMPLE, _GAP = 12, 10, 5, 14
_FONT_SIZE = 11

Entry = Area | Route | Symbols


class Legend(CachedWidget):
    entries: Sequence[Entry] = ()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()

    def show_marks(self, marks: Sequence[Mark]) -> None:
        named = [mark for mark in marks if isinstance(mark, Entry) and mark.legend and mark.spaces]
        entries = list({mark.legend: replace(mark, spaces=()) for mark in named}.values())
        if entries != self.entries:
            self.entries = entries
            self.setAccessibleName(f"Legend: {', '.join(entry.legend for entry in entries)}")
            self.setVisible(bool(entries))
            self.redraw()

    def fitting_entries(self) -> list[Entry]:
        """Where the row is too short, the hero's own moves give way first, since they are always lit."""
        fitting = list(self.entries)
        while sum(map(_width_of, fitting)) > self.width() - _PADDING:
            fitting.remove(next((entry for entry in fitting if entry.tone == "move"), fitting[-1]))
        return fitting

    def draw_all(self, painter: QPainter) -> None:
        painter.fillRect(QRectF(self.rect()), GLASS)
        left = float(_PADDING)
        for entry in self.fitting_entries():
            row = QRectF(left, 2, _width_of(entry), self.height() - 2)
            _draw_sample(painter, entry, paint.square(QPointF(left + _SAMPLE / 2, row.center().y()), _SAMPLE))
            words = row.adjusted(_SAMPLE + _AFTER_SAMPLE, 0, 0, 0)
            paint.line(painter, words, entry.legend, theme.font(_FONT_SIZE), theme.MUTED)
            left = row.right()


def _width_of(entry: Entry) -> float:
    return _SAMPLE + _AFTER_SAMPLE + paint.text_width(entry.legend, theme.font(_FONT_SIZE)) + _GAP


def _draw_sample(painter: QPainter, entry: Entry, box: QRectF) -> None:
    if isinstance(entry, Symbols):
        paint_symbol(painter, box.center(), 7, entry, TONES[entry.tone])
        return
    is_broken = entry.dashed or entry.is_trail if isinstance(entry, Route) else entry.style == "outline"
    style = Qt.PenStyle.DotLine if is_broken else Qt.PenStyle.SolidLine
    if isinstance(entry, Route):
        painter.setPen(paint.pen(TONES[entry.tone], 2.5, style))
        painter.drawLine(box.bottomLeft(), box.topRight())
    else:
        painter.setPen(paint.pen(TONES[entry.tone], 1.5, style))
        painter.setBrush(area_brush(entry))
        painter.drawRect(box)
