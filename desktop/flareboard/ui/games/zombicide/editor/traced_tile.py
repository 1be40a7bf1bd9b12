"""What is painted over one tile of a picture that is being traced."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from flareboard.games.zombicide.components import TileFace
from flareboard.games.zombicide.floor import face_plan
from flareboard.ui.base import paint, theme
from flareboard.ui.games.zombicide.editor.geometry import TILE
from flareboard.ui.games.zombicide.walls import paint_face_walls


class Tag(NamedTuple):
    words: str
    colour: str


def paint_traced_tile(
    painter: QPainter, place: tuple[int, int], face: TileFace | None, turns: int, tag: Tag, frame: str
) -> None:
    """Without a face it is a gap. `frame` is a colour to pick it out with, if any."""
    whole, font = QRectF(place[0] * TILE, place[1] * TILE, TILE, TILE), theme.font(30, bold=True)
    if face:
        with paint.placed(painter, whole.center(), 90 * turns):
            painter.translate(-TILE / 2, -TILE / 2)
            paint_face_walls(painter, face_plan(face))
    else:
        painter.fillRect(whole, theme.colour(theme.INK, 215))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(paint.pen(frame, 10) if frame else paint.pen(theme.TEXT, 2))
    painter.drawRect(paint.inset(whole, 14 if frame else 0))
    plate = QRectF(0, 0, min(paint.text_width(tag.words, font) + 44, TILE - 60), 56)
    plate.moveCenter(whole.center())
    paint.plate(painter, plate, theme.colour(theme.INK, 220), tag.colour, 28, 2)
    paint.line(painter, plate.adjusted(14, 0, -14, 0), tag.words, font, tag.colour, paint.CENTRE)
