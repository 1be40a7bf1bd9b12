"""The list of pieces on a sheet."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from flareboard.table.play import AnyPlay
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt

PICTURE_PIXELS = 96
INK, GREY = "#15171d", "#555c6d"
_PICTURE = 38
_NARROWEST_COLUMN = 205


class LegendEntry(NamedTuple):
    picture: QPixmap
    name: str
    places: str


def pieces_on_board(game_art: GameArt, play: AnyPlay) -> list[LegendEntry]:
    entries = []
    for kind_id, count in Counter(piece.kind for piece in play.state.pieces.values() if piece.at).items():
        kind = play.box.piece_kinds[kind_id]
        picture = game_art.pixmap(kind.art or kind_id, PICTURE_PIXELS, PICTURE_PIXELS)
        places = dict.fromkeys(piece.at for piece in play.state.pieces_of(kind_id) if piece.at)
        entries.append(LegendEntry(picture, f"{count} × {kind.name}", ", ".join(places)))
    return entries


def paint_legend(painter: QPainter, entries: Sequence[LegendEntry], width: float) -> float:
    """In columns, below the origin. Returns its height."""
    columns = max(1, int(width // _NARROWEST_COLUMN))
    rows, step, heights = math.ceil(len(entries) / columns), width / columns, [0.0] * columns
    for index, entry in enumerate(entries):
        column = index // rows
        heights[column] += _paint_entry(painter, entry, QPointF(column * step, heights[column]), step - 8)
    return max(heights)


def _paint_entry(painter: QPainter, entry: LegendEntry, corner: QPointF, width: float) -> float:
    picture = QRectF(corner.x(), corner.y(), _PICTURE, _PICTURE)
    painter.drawPixmap(paint.inset(picture, 2), entry.picture, QRectF(entry.picture.rect()))
    height = 1.0
    for text, font, colour in (
        (entry.name, theme.font(13, bold=True), INK),
        (entry.places, theme.font(12), GREY),
    ):
        height += paint.paragraph(
            painter, corner + QPointF(_PICTURE + 7, height), width - _PICTURE - 7, text, font, colour
        )
    return max(height, _PICTURE) + 6
