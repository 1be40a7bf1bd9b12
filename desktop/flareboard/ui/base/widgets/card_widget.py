"""One card, as a widget."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CARD_WIDTH, READABLE, CardFace, card_height, paint_card
from flareboard.ui.base.photo_card import PhotoCard
from flareboard.ui.base.widgets.cached_widget import CachedWidget


class CardWidget(CachedWidget):
    def __init__(self, game_art: GameArt, parent: QWidget | None = None, photo_side: int = 0) -> None:
        """A photographed card is `photo_side` long. Without that it is as wide as any other."""
        super().__init__(parent)
        self.game_art = game_art
        self.face: CardFace | None = None
        self._photo_side = photo_side
        self._photo: PhotoCard | None = None
        self.setFixedSize(CARD_WIDTH, 0)

    def show_face(self, face: CardFace | None) -> None:
        if face != self.face:
            self.face = face
            self.setAccessibleName(f"{face.title}. {face.text}" if face else "")
            self._lay_out()

    def fit_photos(self, side: int) -> None:
        if side != self._photo_side:
            self._photo_side = side
            self._lay_out()

    def _lay_out(self) -> None:
        room = QSizeF(self._photo_side or CARD_WIDTH, self._photo_side or READABLE)
        self._photo = PhotoCard.of(self.face, room) if self.face else None
        if self._photo:
            self.setFixedSize(self._photo.size)
        else:
            self.setFixedSize(CARD_WIDTH, round(card_height(self.face)) if self.face else 0)
        self.redraw()

    def draw_all(self, painter: QPainter) -> None:
        if self._photo:
            self._photo.paint(painter, self.game_art)
        elif self.face:
            paint_card(painter, self.game_art, self.face, QRectF(self.rect()))
