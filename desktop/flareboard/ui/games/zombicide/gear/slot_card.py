"""A card at the size of its slot: our frame round its picture, an owner's photo, or its back."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QLinearGradient, QPainter

from flareboard.games.zombicide.rules.inventory import BODY, HANDS
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CardFace
from flareboard.ui.base.photo_card import photo_size

RADIUS = 7
EMPTY_ICONS = dict.fromkeys(HANDS, "icons/hand") | dict.fromkeys(BODY, "icons/shield")
_LARGE = 110  # From this width its figures have labels.
_TINY = 60  # Under this width it is only a picture.


def paint_slot_card(painter: QPainter, game_art: GameArt, face: CardFace, rect: QRectF) -> None:
    accent = face.colour or game_art.accent
    if photo_size(face.art):
        paint.plate(painter, rect, theme.INK, theme.FAINT, RADIUS - 2)
        game_art.draw(painter, face.art, paint.inset(rect, 2))
        return
    _paint_blank(painter, rect, accent)
    if rect.width() < _TINY:
        game_art.draw(painter, face.art, paint.square(rect.center(), min(rect.width(), rect.height()) - 4))
        return
    is_large = rect.width() >= _LARGE
    inner = paint.inset(rect, 6 if is_large else 4)
    top = inner.y() + _paint_title(painter, face.title, inner, 13 if is_large else 11)
    foot = QRectF(inner.x(), inner.bottom(), inner.width(), -(46 if is_large else 16)).normalized()
    picture = QRectF(QPointF(inner.x(), top), foot.topRight())
    side = min(picture.width(), picture.height())
    paint.glow(painter, picture.center(), side * 0.56, accent, 70)
    game_art.draw(painter, face.art, paint.square(picture.center(), side - 4))
    if is_large:
        paint.line(painter, foot.adjusted(0, 0, 0, -33), face.kicker, theme.font(9), accent, paint.CENTRE)
        _paint_figures(painter, face, foot.adjusted(0, 15, 0, 0), 13)
    elif face.stats:
        _paint_figures(painter, face, foot, 9)
    else:
        paint.line(painter, foot, face.kicker, theme.font(9), accent, paint.CENTRE)


def paint_back(painter: QPainter, game_art: GameArt, back: CardFace, rect: QRectF) -> None:
    _paint_blank(painter, rect, theme.MUTED)
    paint.plate(painter, paint.inset(rect, 4), None, theme.LINE, RADIUS - 2)
    game_art.draw(painter, back.art, paint.square(rect.center() - QPointF(0, 10), rect.width() * 0.7))
    foot = QRectF(rect.x() + 4, rect.bottom() - 26, rect.width() - 8, 16)
    paint.line(painter, foot, back.title, theme.font(10), theme.MUTED, paint.CENTRE)


def _paint_blank(painter: QPainter, rect: QRectF, accent: str) -> None:
    shade = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    shade.setColorAt(0, theme.colour(accent).darker(430))
    shade.setColorAt(0.45, theme.colour("#1d202a"))
    paint.plate(painter, rect, shade, theme.colour(accent, 190), RADIUS, 1.5)


def _paint_title(painter: QPainter, title: str, rect: QRectF, size: int) -> float:
    """A long one shrinks a little before it is cut short. Returns the height set aside."""
    room = size * 2.6
    font = paint.largest_font(title, range(size, size - 3, -1), QRectF(0, 0, rect.width(), room), bold=True)
    words = (
        QFontMetricsF(font).elidedText(word, Qt.TextElideMode.ElideRight, rect.width())
        for word in title.split()
    )
    title = paint.shortened(" ".join(words), font, rect.width(), 3)
    needed = paint.paragraph_size(title, font, rect.width())
    corner = rect.topLeft() + QPointF(0, max(0, room - needed.height()) / 2)
    height = paint.paragraph(painter, corner, rect.width(), title, font, align=Qt.AlignmentFlag.AlignHCenter)
    return max(room, height)


def _paint_figures(painter: QPainter, face: CardFace, rect: QRectF, size: int) -> None:
    step, has_labels = (rect.width() + 1) / max(1, len(face.stats)), rect.height() > 2 * size
    for index, (label, value) in enumerate(face.stats):
        cell = QRectF(rect.x() + index * step, rect.y(), step - 1, rect.height())
        paint.plate(painter, cell, theme.BACKGROUND, radius=3)
        figure = cell.adjusted(-2, 0, 2, -11 * has_labels)
        paint.line(painter, figure, value, theme.font(size, bold=True), align=paint.CENTRE)
        if has_labels:
            word = {"Hits on": "Hits", "Damage": "Dmg"}.get(label, label)
            paint.line(painter, cell.adjusted(-2, 17, 2, -1), word, theme.font(8), theme.MUTED, paint.CENTRE)
