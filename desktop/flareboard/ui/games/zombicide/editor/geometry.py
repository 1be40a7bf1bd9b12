"""Where the editor's points lie in the scene, and a face as a picture."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPixmap, QPixmapCache, QPolygonF

from flareboard.board.tiles import TILE_SIZE
from flareboard.board.zone_plan import Cell
from flareboard.games.zombicide.components import DARK_SIDE_PILE, TileFace
from flareboard.games.zombicide.editor import points
from flareboard.games.zombicide.floor import face_plan
from flareboard.table.editing import Point
from flareboard.ui.base import paint
from flareboard.ui.base.art import GameArt
from flareboard.ui.games.zombicide.geometry import CELL, corners_of
from flareboard.ui.games.zombicide.terrain import paint_face
from flareboard.ui.games.zombicide.walls import paint_face_walls

TILE = TILE_SIZE * CELL
_BORDER_LENGTH, _BORDER_DEPTH = 150, 56


def centre_of(point: Point) -> QPointF:
    return QPointF(*point) * (CELL / 2)


def shape_at(point: Point) -> QPolygonF:
    width, height = CELL, CELL
    if points.is_border(point):
        width, height = (_BORDER_LENGTH, _BORDER_DEPTH) if point[0] % 2 else (_BORDER_DEPTH, _BORDER_LENGTH)
    rect = QRectF(0, 0, width, height)
    rect.moveCenter(centre_of(point))
    return corners_of(rect)


def cell_near(position: QPointF) -> Point:
    return points.point_of_cell(Cell(math.floor(position.x() / CELL), math.floor(position.y() / CELL)))


def border_near(position: QPointF) -> tuple[Point, float]:
    """The nearest border, and how far away it is."""
    column, row = cell_near(position)
    aside = position - centre_of((column, row))
    if abs(aside.x()) > abs(aside.y()):
        return (column + (1 if aside.x() > 0 else -1), row), CELL / 2 - abs(aside.x())
    return (column, row + (1 if aside.y() > 0 else -1)), CELL / 2 - abs(aside.y())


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
