"""The caption of a game with a map: a strip under it, which the camera keeps clear."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QTextLayout

from flareboard.ui.base import paint, theme
from flareboard.ui.model.marks import Preview
from flareboard.ui.screens.play.floating import GLASS, Caption

STRIP_HEIGHT = 32  # Two lines. More words than that make it grow upward.
_LINE_HEIGHT, _PADDING, _GAP = 15, 12, " " * 4
_FONT_SIZES = (12, 11)  # A third line would lie on the map.


class CaptionStrip(Caption):
    """Its sentences run on, each in its own colour."""

    _hint = ""
    _shown: tuple[object, ...] = ()

    def show_hint(self, hint: str) -> None:
        self._hint = hint
        self.show_preview(self.preview)

    def show_preview(self, preview: Preview) -> None:
        self.preview = preview
        lines, width = self._lines(), self.parentWidget().width()  # type: ignore[union-attr]
        if (lines, preview.pictures, width) == self._shown:
            return
        self._shown = lines, preview.pictures, width
        self.setAccessibleName(" ".join(text for text, _ in lines))
        for size in _FONT_SIZES:
            self._text = _flowed(lines, width - self._indent() - _PADDING, size)
            if self._text.lineCount() <= 2:
                break
        self.resize(width, STRIP_HEIGHT + _LINE_HEIGHT * max(0, self._text.lineCount() - 2))
        self.setVisible(bool(lines))
        self.redraw()

    def draw_all(self, painter: QPainter) -> None:
        painter.fillRect(QRectF(self.rect()), GLASS)
        for index, picture in enumerate(self.preview.pictures):
            centre = QPointF(_PADDING + (index + 0.5) * (self._PICTURE + 2), self.height() / 2)
            self.game_art.draw(painter, picture, paint.square(centre, self._PICTURE))
        top = (self.height() - _LINE_HEIGHT * self._text.lineCount()) / 2
        self._text.draw(painter, QPointF(self._indent(), top))

    def _indent(self) -> int:
        pictures = len(self.preview.pictures)
        return _PADDING + pictures * (self._PICTURE + 2) + 6 * bool(pictures)

    def _lines(self) -> list[tuple[str, str]]:
        lines = [(text.replace("\n", " · "), colour) for text, colour in super()._lines()]
        return lines or [(self._hint, theme.MUTED)] * bool(self._hint)


def _flowed(sentences: list[tuple[str, str]], width: int, font_size: int) -> QTextLayout:
    layout = QTextLayout(_GAP.join(text for text, _ in sentences), theme.font(font_size))
    spans, start = [], 0
    for text, colour in sentences:
        span: Any = QTextLayout.FormatRange()  # Its type stub lacks the fields.
        span.start, span.length = start, len((text + _GAP).encode("utf-16-le")) // 2  # As Qt counts.
        span.format.setForeground(QColor(colour))
        spans.append(span)
        start += span.length
    layout.setFormats(spans)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, line.lineNumber() * _LINE_HEIGHT))
    layout.endLayout()
    return layout
