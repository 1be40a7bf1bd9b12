"""The card that has just been drawn, which turns over as it appears."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent, QPixmap

from flareboard.table.state import Space
from flareboard.ui.base import paint
from flareboard.ui.base.cards import CardFace
from flareboard.ui.base.widgets.cached_widget import drawn_picture
from flareboard.ui.base.widgets.card_widget import CardWidget
from flareboard.ui.scene.effects.action_effects import paint_card_back, paint_turning


class DrawnCard(CardWidget):
    spaces: Sequence[Space] = ()  # Where it was drawn for, which it must not hide.
    _back_art = ""
    _sides: Sequence[QPixmap] = ()
    _progress = 1.0

    def show_drawn(self, face: CardFace, back_art: str, spaces: Sequence[Space]) -> None:
        self._back_art, self.spaces, self._sides = back_art, spaces, ()
        self.show_face(face)

    def turn(self, progress: float) -> None:
        if progress != self._progress:
            self._progress = progress
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._progress == 1:
            super().paintEvent(event)
            return
        if not self._sides:
            back = partial(paint_card_back, game_art=self.game_art, art=self._back_art, size=self.size())
            self._sides = [
                drawn_picture(self.size(), self.devicePixelRatioF(), d) for d in (self.draw_all, back)
            ]
        with paint.smoothly(self) as painter:
            paint_turning(
                painter, QRectF(self.rect()).center(), self._sides[0], self._sides[1], self._progress
            )
