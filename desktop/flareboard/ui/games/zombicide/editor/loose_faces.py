"""Tile faces that are not on the board: in the palette, on the drawing pad, or over a traced picture."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap, QPixmapCache

from flareboard.files.own_pictures import own_and_usual, picture_file
from flareboard.games.zombicide.components import DARK_SIDE_PILE, TileFace
from flareboard.games.zombicide.floor import face_plan
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.games.zombicide.geometry import TILE, tile_rect
from flareboard.ui.games.zombicide.terrain import paint_face
from flareboard.ui.games.zombicide.walls import paint_face_walls


def face_picture(game_art: GameArt, face: TileFace, side: float) -> QPixmap:
    """Cached, since a face is far too rich to paint afresh as it follows the pointer."""
    pixels = max(1, round(side))
    key, pixmap = f"face {face.map} {face.zones} {face.art} {face.pile} {pixels}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(pixels, pixels)
        pixmap.fill(Qt.GlobalColor.transparent)
        with paint.smoothly(pixmap) as painter:
            painter.scale(pixels / TILE, pixels / TILE)
            paint_face(painter, game_art, face_plan(face), in_mine=face.pile == DARK_SIDE_PILE)
            if face.art and game_art.find(face.art):
                game_art.draw(painter, face.art, QRectF(0, 0, TILE, TILE))
                paint_face_walls(painter, face_plan(face))
        QPixmapCache.insert(key, pixmap)
    return pixmap


def own_picture(face: TileFace) -> QImage | None:
    """The photo or scan that the player has given it."""
    path = picture_file(own_and_usual(face.art)[0])
    return QImage(path) if path else None


class Tag(NamedTuple):
    words: str
    colour: str


def paint_traced_tile(
    painter: QPainter, place: tuple[int, int], face: TileFace | None, turns: int, tag: Tag, frame: str
) -> None:
    """Without a face it is a gap. `frame` is a colour to pick it out with, if any."""
    whole, font = tile_rect(*place), theme.font(30, bold=True)
    if face:
        with paint.placed(painter, whole.center(), 90 * turns):
            painter.translate(-TILE / 2, -TILE / 2)
            paint_face_walls(painter, face_plan(face))
    else:
        painter.fillRect(whole, theme.colour(theme.INK, 215))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(paint.pen(frame, 10) if frame else paint.pen(theme.TEXT, 2))
    painter.drawRect(paint.inset(whole, 14 if frame else 0))
    plate = paint.centred(whole.center(), min(paint.text_width(tag.words, font) + 44, TILE - 60), 56)
    paint.plate(painter, plate, theme.colour(theme.INK, 220), tag.colour, 28, 2)
    paint.line(painter, plate.adjusted(14, 0, -14, 0), tag.words, font, tag.colour, paint.CENTRE)
