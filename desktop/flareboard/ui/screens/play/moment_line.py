"""A staged moment with Animation off: a still line at the top of the board."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.scene.effects.moments import Headline
from flareboard.ui.screens.play.floating import FloatingWidget

_ROW, _PICTURE, _GAP = 40, 30, 12
_MILLISECONDS = 5000


class MomentLine(FloatingWidget):
    headlines: Sequence[Headline] = ()

    def __init__(self, game_art: GameArt, board_area: QWidget) -> None:
        super().__init__(game_art, board_area)
        self._board_area = board_area
        self._timer = QTimer(self, singleShot=True, interval=_MILLISECONDS)
        self._timer.timeout.connect(self.put_away)

    def put_away(self) -> None:
        self.headlines = ()
        self.hide()

    def add(self, headline: Headline) -> None:
        self.headlines = headlines = [*self.headlines, headline]
        room = self._board_area.width() - _GAP
        self.setAccessibleName(" ".join(f"{each.title}. {each.detail}" for each in headlines))
        widths = [
            self._title_width(each) + paint.text_width(each.detail, theme.font(13)) for each in headlines
        ]
        self.resize(min(room, round(max(widths)) + _PICTURE + 4 * _GAP), _ROW * len(headlines))
        self.move((self._board_area.width() - self.width()) // 2, _GAP // 2)
        self.show()
        self._timer.start()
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
