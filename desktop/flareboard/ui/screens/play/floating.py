"""Words that float over the board."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets.cached_widget import CachedWidget
from flareboard.ui.model.marks import Area, Mark, Preview, Route, Symbols
from flareboard.ui.scene.mark_item import TONES, area_brush
from flareboard.ui.scene.symbols import paint_symbol

_GLASS = theme.colour(theme.INK, 232)


class FloatingWidget(CachedWidget):
    """Lets the pointer through to the board."""

    def __init__(self, game_art: GameArt, parent: QWidget) -> None:
        super().__init__(parent)
        self.game_art = game_art
        self.hide()

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def draw_all(self, painter: QPainter) -> None:
        paint.plate(painter, QRectF(self.rect()), _GLASS, theme.LINE, radius=8)
        self.draw(painter)


class Caption(FloatingWidget):
    """What the pointer is on, what the enemy is doing, or why something was refused."""

    _WIDEST = 520
    _PICTURE = 22
    preview = Preview()
    notice = ""  # It comes before the preview's words.

    def show_hint(self, hint: str) -> None:
        """What to say while there is nothing else. One that floats over the table keeps quiet."""

    def show_preview(self, preview: Preview) -> None:
        before, self.preview = (self._lines(), self.preview.pictures), preview
        if (self._lines(), preview.pictures) == before:
            return
        self.setAccessibleName(" ".join(text for text, _ in self._lines()))
        sizes = [paint.paragraph_size(text, theme.font(13), self._WIDEST) for text, _ in self._lines()]
        pictures = len(preview.pictures) * (self._PICTURE + 2)
        width = max((size.width() for size in sizes), default=0) + pictures
        self.resize(round(width) + 26, round(sum(size.height() for size in sizes)) + 14)
        self.setVisible(bool(sizes))
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        y = 7.0
        for text, colour in self._lines():
            y += paint.paragraph(painter, QPointF(12, y), self._WIDEST, text, theme.font(13), colour)
        for index, picture in enumerate(reversed(self.preview.pictures)):
            centre = QPointF(self.width() - 17 - index * (self._PICTURE + 2), self.height() / 2)
            self.game_art.draw(painter, picture, paint.square(centre, self._PICTURE))

    def _lines(self) -> list[tuple[str, str]]:
        lines = [
            (self.notice, theme.WARNING),
            (self.preview.caption, theme.TEXT),
            (self.preview.warning, theme.WARNING),
        ]
        lines += [(note.text, TONES[note.tone]) for note in self.preview.notes]
        return [(text, colour) for text, colour in lines if text]


class Legend(FloatingWidget):
    """The key to the lit areas and the lines."""

    _ROW = 18
    entries: Sequence[Area | Route | Symbols] = ()

    def show_marks(self, marks: Sequence[Mark]) -> None:
        named = [
            mark for mark in marks if isinstance(mark, Area | Route | Symbols) and mark.legend and mark.spaces
        ]
        entries = list({mark.legend: replace(mark, spaces=()) for mark in named}.values())
        if entries == self.entries:
            return
        self.entries = entries
        self.setAccessibleName(f"Legend: {', '.join(entry.legend for entry in entries)}")
        widest = max((paint.text_width(entry.legend, theme.font(11)) for entry in entries), default=0)
        self.resize(round(widest) + 38, len(entries) * self._ROW + 10)
        self.setVisible(bool(entries))
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        for index, entry in enumerate(self.entries):
            row = QRectF(27, 5 + index * self._ROW, self.width() - 30, self._ROW)
            self._draw_sample(painter, entry, paint.square(QPointF(15, row.center().y()), 11))
            paint.line(painter, row, entry.legend, theme.font(11))

    def _draw_sample(self, painter: QPainter, entry: Area | Route | Symbols, box: QRectF) -> None:
        if isinstance(entry, Symbols):
            paint_symbol(painter, box.center(), 8.5, entry, TONES[entry.tone])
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
