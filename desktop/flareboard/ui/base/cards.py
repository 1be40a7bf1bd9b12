"""Cards that look like cards."""

from dataclasses import dataclass, field

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QRadialGradient

from flareboard.table.components import Component, Source
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.labels import wording_of

CARD_WIDTH = 184
READABLE = 460  # The longest side of a photographed card, at which its small print can be read.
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
_FOOT_INDENT = 16


@dataclass(frozen=True)
class SourceNote:
    """Where a card's figures come from."""

    source: Source
    stand_ins: tuple[str, ...] = ()  # The labels of the figures that are ours all the same.
    component: Component | None = field(default=None, hash=False, repr=False)  # What a correction changes.

    @property
    def exceptions(self) -> str:
        return f"Our stand-ins: {', '.join(self.stand_ins)}" if self.stand_ins else ""

    @property
    def text(self) -> str:
        return ". ".join(filter(None, (SOURCE_LABELS[self.source], self.exceptions)))


def source_note(game_id: str, component: Component) -> SourceNote:
    fields = component.stand_ins if component.source in ("printed", "reported") else []
    labels = (wording_of(game_id).caption(type(component), name).label for name in fields)
    return SourceNote(component.source, tuple(labels), component)


class CardFace(Struct, frozen=True):
    title: str
    art: str
    text: str = ""
    kicker: str = ""  # The small line above the title: its deck, or its kind.
    stats: tuple[tuple[str, str], ...] = ()  # Up to four figures, each a label and a value.
    rows: tuple[tuple[str, tuple[str, ...]], ...] = ()  # Labelled rows of pictures, such as dice.
    source: SourceNote | None = None
    colour: str = ""  # Empty means the game's accent.


def card_height(face: CardFace) -> float:
    inner = CARD_WIDTH - 2 * _MARGIN
    title = paint.paragraph_size(face.title, theme.font(15, bold=True), inner).height()
    text = paint.paragraph_size(face.text, theme.font(12), inner).height() + 4 if face.text else 0
    figures = (_STAT_HEIGHT + 4 if face.stats else 0) + _ROW_HEIGHT * len(face.rows)
    foot = _FOOT_HEIGHT + _exceptions_height(face.source, inner) if face.source else 8
    return 24 + title + 6 + _PICTURE_HEIGHT + 6 + figures + text + foot


def _exceptions_height(note: SourceNote, width: float) -> float:
    size = paint.paragraph_size(note.exceptions, theme.font(10), width - _FOOT_INDENT)
    return size.height() + 1 if note.stand_ins else 0


def paint_card(painter: QPainter, game_art: GameArt, face: CardFace, rect: QRectF) -> None:
    accent = face.colour or game_art.accent
    left, width = rect.x() + _MARGIN, rect.width() - 2 * _MARGIN
    paint.plate(painter, rect, "#1d202a", theme.colour(accent, 190), radius=10, edge_width=1.5)
    kicker_font = theme.font(9, bold=True, capitals=True)
    paint.line(painter, QRectF(left, rect.y() + 8, width, 14), face.kicker, kicker_font, accent)
    y = rect.y() + 24
    y += paint.paragraph(painter, QPointF(left, y), width, face.title, theme.font(15, bold=True)) + 6
    _paint_picture(painter, game_art, face.art, QRectF(left, y, width, _PICTURE_HEIGHT), accent)
    y += _PICTURE_HEIGHT + 6
    if face.stats:
        _paint_stats(painter, face.stats, QRectF(left, y, width, _STAT_HEIGHT))
        y += _STAT_HEIGHT + 4
    for label, pictures in face.rows:
        _paint_row(painter, game_art, label, pictures, QRectF(left, y, width, _ROW_HEIGHT))
        y += _ROW_HEIGHT
    paint.paragraph(painter, QPointF(left, y + 2), width, face.text, theme.font(12), "#d3d7e2")
    if face.source:
        top = rect.bottom() - 21 - _exceptions_height(face.source, width)
        _paint_foot(painter, game_art, face.source, QRectF(left, top, width, 14))


def _paint_foot(painter: QPainter, game_art: GameArt, note: SourceNote, line: QRectF) -> None:
    paint_source(painter, game_art, note.source, line)
    if note.stand_ins:
        game_art.draw(painter, "icons/stand-in", QRectF(line.x(), line.bottom() + 2, 12, 12), theme.MUTED)
        words = line.adjusted(_FOOT_INDENT, 15, 0, 0)
        paint.paragraph(painter, words.topLeft(), words.width(), note.exceptions, theme.font(10), theme.MUTED)


def paint_source(painter: QPainter, game_art: GameArt, source: Source, rect: QRectF, label: str = "") -> None:
    """The small mark that says where a figure comes from."""
    icon = {"stand-in": "stand-in", "yours": "box"}.get(source, "book")
    game_art.draw(painter, f"icons/{icon}", QRectF(rect.x(), rect.center().y() - 6, 12, 12), theme.MUTED)
    words = rect.adjusted(_FOOT_INDENT, 0, 0, 0)
    paint.line(painter, words, label or SOURCE_LABELS[source], theme.font(10), theme.MUTED)


def _paint_picture(painter: QPainter, game_art: GameArt, art: str, rect: QRectF, accent: str) -> None:
    glow = QRadialGradient(rect.center(), rect.width() * 0.6)
    glow.setColorAt(0, theme.colour(accent).darker(230))
    glow.setColorAt(1, theme.colour(theme.INK))
    paint.plate(painter, rect, glow)
    game_art.draw(painter, art, paint.square(rect.center(), rect.height() - 8))


def _paint_stats(painter: QPainter, stats: tuple[tuple[str, str], ...], rect: QRectF) -> None:
    step = (rect.width() + 3) / len(stats)
    for index, (label, value) in enumerate(stats):
        cell = QRectF(rect.x() + index * step, rect.y(), step - 3, rect.height())
        paint.plate(painter, cell, theme.BACKGROUND, radius=4)
        paint.line(painter, cell.adjusted(0, 2, 0, -14), value, theme.font(15, bold=True), align=paint.CENTRE)
        paint.line(painter, cell.adjusted(0, 20, 0, -2), label, theme.font(9), theme.MUTED, paint.CENTRE)


def _paint_row(
    painter: QPainter, game_art: GameArt, label: str, pictures: tuple[str, ...], rect: QRectF
) -> None:
    paint.line(painter, rect, label, theme.font(11), theme.MUTED, Qt.AlignmentFlag.AlignVCenter)
    room = rect.width() - paint.text_width(label, theme.font(11)) - 6
    step = min(20, room / max(1, len(pictures)))
    for index, picture in enumerate(reversed(pictures)):
        game_art.draw(painter, picture, QRectF(rect.right() - 18 - index * step, rect.y() + 2, 18, 18))
