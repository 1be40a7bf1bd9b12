"""One card, as a widget."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from flareboard.ui.look import paint
from flareboard.ui.look.art import Look
from flareboard.ui.look.cards import CARD_WIDTH, CardFace, card_height, paint_card


class CardWidget(QWidget):
    def __init__(self, look: Look, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.look = look
        self.face: CardFace | None = None
        self.setFixedSize(CARD_WIDTH, 0)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_face(self, face: CardFace | None) -> None:
        if face != self.face:
            self.face = face
            self.setFixedHeight(round(card_height(face)) if face else 0)
            self.setAccessibleName(f"{face.title}. {face.text}" if face else "")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.face:
            with QPainter(self) as painter:
                painter.setRenderHints(paint.SMOOTH)
                paint_card(painter, self.look, self.face, QRectF(self.rect()))
