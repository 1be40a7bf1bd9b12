"""Drawing habits shared by everything that paints itself. Text drawn here is never read as markup."""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QGradient,
    QPaintDevice,
    QPainter,
    QPen,
    QRadialGradient,
    QTransform,
)

from flareboard.ui.base import theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
WRAP = Qt.TextFlag.TextWordWrap
SMOOTH = (
    QPainter.RenderHint.Antialiasing
    | QPainter.RenderHint.SmoothPixmapTransform
    | QPainter.RenderHint.TextAntialiasing
)
_UNBOUNDED = 10_000
_NO_PEN, _NO_BRUSH = QPen(Qt.PenStyle.NoPen), QBrush()
_TEXTS_MEASURED = 2000


@contextmanager
def smoothly(device: QPaintDevice) -> Iterator[QPainter]:
    with QPainter(device) as painter:
        painter.setRenderHints(SMOOTH)
        yield painter


@contextmanager
def placed(painter: QPainter, origin: QPointF, degrees: float = 0) -> Iterator[None]:
    """Within it, the painter's origin is there, and it is turned clockwise."""
    painter.save()
    painter.translate(origin)
    painter.rotate(degrees)
    yield
    painter.restore()


def upright(painter: QPainter, origin: QPointF) -> AbstractContextManager[None]:
    """As `placed`, for words and symbols, which stay the right way up when the board is turned."""
    transform = painter.worldTransform()
    return placed(painter, origin, -math.degrees(math.atan2(transform.m12(), transform.m11())))


def scale_of(transform: QTransform) -> float:
    return math.hypot(transform.m11(), transform.m12())


def centred(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def inset(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(margin, margin, -margin, -margin)


def pen(colour: str | QColor, width: float = 1, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def plate(
    painter: QPainter,
    rect: QRectF,
    fill: str | QColor | QGradient | None,
    edge: str | QColor | None = None,
    radius: float = 6,
    edge_width: float = 1,
) -> None:
    """A rounded rectangle."""
    if edge is None:
        painter.setPen(_NO_PEN)
    else:
        painter.setPen(_named_pen(edge, edge_width) if isinstance(edge, str) else pen(edge, edge_width))
        rect = inset(rect, edge_width / 2)
    painter.setBrush(_named_brush(fill) if isinstance(fill, str) else QBrush(fill or _NO_BRUSH))
    painter.drawRoundedRect(rect, radius, radius)


# A panel draws hundreds of plates and lines, and making their pens and flags took longer than drawing them.
_named_pen = lru_cache(maxsize=256)(pen)


@lru_cache(maxsize=256)
def _named_brush(colour: str) -> QBrush:
    return QBrush(QColor(colour))


@cache
def _unclipped(align: Qt.AlignmentFlag) -> int:
    return int(align | Qt.TextFlag.TextDontClip)


@cache
def _wrapping(align: Qt.AlignmentFlag) -> int:
    return int(align | WRAP)


@lru_cache(maxsize=_TEXTS_MEASURED)
def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def line(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: str = theme.TEXT,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line of text, cut short with an ellipsis if it must be."""
    painter.setFont(font)
    painter.setPen(_named_pen(colour))
    if text_width(text, font) > (room := rect.width() + 1):
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room)
    painter.drawText(rect, _unclipped(align), text)


def paragraph_size(text: str, font: QFont, width: float) -> QRectF:
    return QRectF(_wrapped(text, font, width))  # A copy, which the caller may change.


@lru_cache(maxsize=_TEXTS_MEASURED)
def _wrapped(text: str, font: QFont, width: float) -> QRectF:
    return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, _UNBOUNDED), Qt.TextFlag.TextWordWrap, text)


def paragraph(
    painter: QPainter,
    corner: QPointF,
    width: float,
    text: str,
    font: QFont,
    colour: str = theme.TEXT,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> float:
    """Wrapped text below `corner`. Returns its height."""
    if not text:
        return 0
    height = paragraph_size(text, font, width).height()
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(QRectF(corner.x(), corner.y(), width, height), _wrapping(align), text)
    return height


def glow(painter: QPainter, centre: QPointF, radius: float, colour: str, alpha: int) -> None:
    light = QRadialGradient(centre, radius)
    light.setColorAt(0, theme.colour(colour, alpha))
    light.setColorAt(1, theme.colour(colour, 0))
    painter.fillRect(square(centre, 2 * radius), light)


def pips(painter: QPainter, rect: QRectF, value: int, most: int, colour: str) -> None:
    """A row of `most` cells, of which `value` are filled and the rest are hollow."""
    cells = max(most, value, 1)
    if cells > (room := max(1, int(rect.width()))):  # Cells thinner than a pixel would only cost time.
        cells, value = room, value * room // cells
    step = rect.width() / cells
    gap = min(2.5, step / 4)
    for index in range(cells):
        cell = QRectF(rect.x() + index * step, rect.y(), step - gap, rect.height())
        if index < value:
            plate(painter, cell, colour, radius=2)
        else:
            plate(painter, cell, theme.INK, theme.LINE, radius=2)


def stepper(painter: QPainter, rect: QRectF, value: int | str, ink: str = theme.TEXT) -> None:
    """A figure between a minus and a plus."""
    plate(painter, rect, theme.BACKGROUND, theme.LINE, radius=5)
    for sign, align in (("\N{MINUS SIGN}", LEFT), ("+", RIGHT)):
        line(painter, rect.adjusted(6, 0, -6, 0), sign, theme.font(13), theme.MUTED, align)
    line(painter, rect, str(value), theme.font(12, bold=True), ink, CENTRE)


def largest_font(text: str, sizes: range, room: QRectF, *, bold: bool = False) -> QFont:
    """The first of these sizes at which it wraps into `room`, or else the last."""
    for size in sizes:
        needed = paragraph_size(text, font := theme.font(size, bold=bold), room.width())
        if needed.width() <= room.width() and needed.height() <= room.height():
            break
    return font


def shortened(text: str, font: QFont, width: float, lines: int) -> str:
    """As many words as wrap into that many lines."""
    words, tallest = text.split(" "), QFontMetricsF(font).lineSpacing() * (lines + 0.5)
    while len(words) > 1 and paragraph_size(text, font, width).height() > tallest:
        words.pop()
        text = " ".join(words).rstrip(".,;…") + "…"
    return text
