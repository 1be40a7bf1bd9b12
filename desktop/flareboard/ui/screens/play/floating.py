"""Words that float over the board."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets.cached_widget import CachedWidget
from flareboard.ui.model.marks import Preview
from flareboard.ui.scene.mark_item import TONES

GLASS = theme.colour(theme.INK, 232)


class FloatingWidget(CachedWidget):
    """Lets the pointer through to the board."""

    def __init__(self, game_art: GameArt, parent: QWidget) -> None:
        super().__init__(parent)
        self.game_art = game_art
        self.hide()

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def draw_all(self, painter: QPainter) -> None:
        paint.plate(painter, QRectF(self.rect()), GLASS, theme.LINE, radius=8)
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
