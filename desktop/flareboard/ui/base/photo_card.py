"""A card that is shown as its photo, with what the program takes it to do underneath."""

from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImageReader, QPainter

from flareboard.files.own_pictures import own_and_usual, picture_file
from flareboard.table.components import Card
from flareboard.table.meanings import WHOLE_CARD
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CardFace

_RIM = 3
_INDENT = 6
_MOST_LINES = 3


def photo_size(art: str) -> QSizeF | None:
    """None unless it is a whole card, and this computer has it."""
    path = picture_file(own_and_usual(art)[0]) if art.endswith(WHOLE_CARD) else None
    size = QImageReader(str(path)).size() if path else QSize()
    return None if size.isEmpty() else size.toSizeF()


def _words_of(face: CardFace) -> str:
    card = face.source.component if face.source else None
    if isinstance(card, Card) and card.untold:
        return "Not told yet"
    figures = ", ".join(f"{label} {value}" for label, value in face.stats)
    return ". ".join(filter(None, (figures, face.text))) or face.title


class PhotoCard(NamedTuple):
    face: CardFace
    photo: QRectF
    words: str
    size: QSize

    @classmethod
    def of(cls, face: CardFace, room: QSizeF) -> Self | None:
        if (natural := photo_size(face.art)) is None:
            return None
        font, rim = theme.font(12), QSizeF(2 * _RIM, 2 * _RIM)
        # The words' room is judged at the narrowest that the photo could become.
        narrowest = natural.scaled(room * 0.8, Qt.AspectRatioMode.KeepAspectRatio).width() - 2 * _INDENT
        words = paint.shortened(_words_of(face), font, narrowest, _MOST_LINES)
        foot = QSizeF(0, paint.paragraph_size(words, font, narrowest).height() + _INDENT if words else 0)
        photo = natural.scaled(room - rim - foot, Qt.AspectRatioMode.KeepAspectRatio)
        return cls(face, QRectF(QPointF(_RIM, _RIM), photo), words, (photo + rim + foot).toSize())

    def paint(self, painter: QPainter, game_art: GameArt) -> None:
        edge = theme.colour(self.face.colour or game_art.accent, 190)
        paint.plate(
            painter, QRectF(QPointF(), self.size.toSizeF()), theme.INK, edge, radius=5, edge_width=1.5
        )
        game_art.draw(painter, self.face.art, self.photo)
        corner = self.photo.bottomLeft() + QPointF(_INDENT, _RIM)
        paint.paragraph(painter, corner, self.photo.width() - 2 * _INDENT, self.words, theme.font(12))
