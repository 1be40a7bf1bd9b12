"""Cards that look like cards."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QRadialGradient

from flareboard.table.components import Source
from flareboard.ui.look import paint, theme
from flareboard.ui.look.art import Look

CARD_WIDTH = 184
SOURCE_LABELS: dict[Source, str] = {
    "printed": "As printed",
    "reported": "As reported by players",
    "stand-in": "Stand-in, not official",
    "yours": "From your box",
}
_MARGIN = 10
_PICTURE_HEIGHT = 78
_STAT_HEIGHT = 36
_ROW_HEIGHT = 22
_FOOT_HEIGHT = 24


@dataclass(frozen=True)
class CardFace:
    title: str
    art: str
    text: str = ""
    kicker: str = ""  # The small line above the title: its deck, or its kind.
    stats: tuple[tuple[str, str], ...] = ()  # Up to four figures, each a label and a value.
    rows: tuple[tuple[str, tuple[str, ...]], ...] = ()  # Labelled rows of pictures, such as dice.
    source: Source | None = None
    colour: str = ""  # Empty means the game's accent.
    numbers: tuple[int, ...] = ()  # As printed on its copies. Typing one picks the card from a list.


def card_height(face: CardFace, width: float = CARD_WIDTH) -> float:
    inner = width - 2 * _MARGIN
    title = paint.paragraph_size(face.title, theme.font(15, bold=True), inner).height()
    text = paint.paragraph_size(face.text, theme.font(12), inner).height() + 4 if face.text else 0
    figures = (_STAT_HEIGHT + 4 if face.stats else 0) + _ROW_HEIGHT * len(face.rows)
    return 24 + title + 6 + _PICTURE_HEIGHT + 6 + figures + text + (_FOOT_HEIGHT if face.source else 8)


def paint_card(painter: QPainter, look: Look, face: CardFace, rect: QRectF) -> None:
    accent = face.colour or look.accent
    left, width = rect.x() + _MARGIN, rect.width() - 2 * _MARGIN
    paint.plate(painter, rect, "#1d202a", theme.colour(accent, 190), radius=10, edge_width=1.5)
    kicker_font = theme.font(9, bold=True, capitals=True)
    paint.line(painter, QRectF(left, rect.y() + 8, width, 14), face.kicker, kicker_font, accent)
    y = rect.y() + 24
    y += paint.paragraph(painter, QPointF(left, y), width, face.title, theme.font(15, bold=True)) + 6
    _paint_picture(painter, look, face.art, QRectF(left, y, width, _PICTURE_HEIGHT), accent)
    y += _PICTURE_HEIGHT + 6
    if face.stats:
        _paint_stats(painter, face.stats, QRectF(left, y, width, _STAT_HEIGHT))
        y += _STAT_HEIGHT + 4
    for label, pictures in face.rows:
        _paint_row(painter, look, label, pictures, QRectF(left, y, width, _ROW_HEIGHT))
        y += _ROW_HEIGHT
    paint.paragraph(painter, QPointF(left, y + 2), width, face.text, theme.font(12), "#d3d7e2")
    if face.source:
        paint_source(painter, look, face.source, QRectF(left, rect.bottom() - 21, width, 14))


def paint_source(painter: QPainter, look: Look, source: Source, rect: QRectF, label: str = "") -> None:
    """The small mark that says where a figure comes from."""
    icon = {"stand-in": "stand-in", "yours": "box"}.get(source, "book")
    look.draw(painter, f"icons/{icon}", QRectF(rect.x(), rect.center().y() - 6, 12, 12), theme.MUTED)
    paint.line(
        painter, rect.adjusted(16, 0, 0, 0), label or SOURCE_LABELS[source], theme.font(10), theme.MUTED
    )


def _paint_picture(painter: QPainter, look: Look, art: str, rect: QRectF, accent: str) -> None:
    glow = QRadialGradient(rect.center(), rect.width() * 0.6)
    glow.setColorAt(0, theme.colour(accent).darker(230))
    glow.setColorAt(1, theme.colour(theme.INK))
    paint.plate(painter, rect, glow)
    look.draw(painter, art, paint.square(rect.center(), rect.height() - 8))


def _paint_stats(painter: QPainter, stats: tuple[tuple[str, str], ...], rect: QRectF) -> None:
    step = (rect.width() + 3) / len(stats)
    for index, (label, value) in enumerate(stats):
        cell = QRectF(rect.x() + index * step, rect.y(), step - 3, rect.height())
        paint.plate(painter, cell, theme.BACKGROUND, radius=4)
        paint.line(painter, cell.adjusted(0, 2, 0, -14), value, theme.font(15, bold=True), align=paint.CENTRE)
        paint.line(painter, cell.adjusted(0, 20, 0, -2), label, theme.font(9), theme.MUTED, paint.CENTRE)


def _paint_row(painter: QPainter, look: Look, label: str, pictures: tuple[str, ...], rect: QRectF) -> None:
    paint.line(painter, rect, label, theme.font(11), theme.MUTED, Qt.AlignmentFlag.AlignVCenter)
    room = rect.width() - paint.text_width(label, theme.font(11)) - 6
    step = min(20, room / max(1, len(pictures)))
    for index, picture in enumerate(reversed(pictures)):
        look.draw(painter, picture, QRectF(rect.right() - 18 - index * step, rect.y() + 2, 18, 18))
