"""A staged moment with Animation off: a still line at the top of the board."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.ui.base import paint, theme
from flareboard.ui.scene.effects.moments import Headline
from flareboard.ui.screens.play.floating import FloatingWidget

_ROW, _PICTURE, _GAP = 40, 30, 12


class MomentLine(FloatingWidget):
    headlines: Sequence[Headline] = ()

    def show_headlines(self, headlines: Sequence[Headline], room: int) -> None:
        self.headlines = headlines
        self.setAccessibleName(" ".join(f"{each.title}. {each.detail}" for each in headlines))
        widths = [
            self._title_width(each) + paint.text_width(each.detail, theme.font(13)) for each in headlines
        ]
        self.resize(min(room, round(max(widths, default=0)) + _PICTURE + 4 * _GAP), _ROW * len(headlines))
        self.setVisible(bool(headlines))
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        for index, (title, detail, art, colour) in enumerate(self.headlines):
            row = QRectF(0, index * _ROW, self.width(), _ROW)
            paint.plate(painter, row, theme.colour(colour, 30), colour, radius=8, edge_width=1.5)
            picture = paint.square(QPointF(_GAP + _PICTURE / 2, row.center().y()), _PICTURE)
            self.game_art.draw(painter, art, picture, colour)
            row.adjust(picture.right() + _GAP, 0, -_GAP / 2, 0)
            paint.line(painter, row, title, theme.font(15, bold=True, capitals=True), colour)
            row.adjust(self._title_width(self.headlines[index]) + _GAP, 0, 0, 0)
            paint.line(painter, row, detail, theme.font(13))

    def _title_width(self, headline: Headline) -> float:
        return paint.text_width(headline.title, theme.font(15, bold=True, capitals=True))
