"""One card, as a widget."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CARD_WIDTH, CardFace, card_height, paint_card
from flareboard.ui.base.widgets.cached_widget import CachedWidget


class CardWidget(CachedWidget):
    def __init__(self, game_art: GameArt, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.game_art = game_art
        self.face: CardFace | None = None
        self.setFixedSize(CARD_WIDTH, 0)

    def show_face(self, face: CardFace | None) -> None:
        if face != self.face:
            self.face = face
            self.setFixedHeight(round(card_height(face)) if face else 0)
            self.setAccessibleName(f"{face.title}. {face.text}" if face else "")
            self.redraw()

    def draw_all(self, painter: QPainter) -> None:
        if self.face:
            paint_card(painter, self.game_art, self.face, QRectF(self.rect()))
