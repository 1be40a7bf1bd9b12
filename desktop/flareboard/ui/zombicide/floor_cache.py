"""The floor is most of the terrain's painting, and a door or a token leaves it as it was."""

from collections.abc import Hashable
from math import hypot

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEngine, QPainter, QPixmap

from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.ui.look import paint
from flareboard.ui.look.art import Look
from flareboard.ui.zombicide.geometry import CELL
from flareboard.ui.zombicide.terrain import floor_key, paint_board_floor

_MOST_PIXELS = 5_000_000  # Zoomed in beyond this, most of the picture would be out of view.


class FloorCache:
    def __init__(self, look: Look) -> None:
        self._look = look
        self._key: Hashable = None
        self._picture = QPixmap()

    def paint(self, painter: QPainter, play: ZombicidePlay) -> None:
        transform = painter.deviceTransform()
        scale = hypot(transform.m11(), transform.m12())
        columns, rows = play.plan.size
        board = QRectF(0, 0, columns * CELL, rows * CELL)
        size = (board.size() * scale).toSize()
        is_raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        if not is_raster or not 0 < size.width() * size.height() <= _MOST_PIXELS:
            paint_board_floor(painter, self._look, play)
            return
        if (key := (floor_key(play), size.toTuple())) != self._key:
            self._key, self._picture = key, QPixmap(size)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as onto_picture:
                onto_picture.setRenderHints(paint.SMOOTH)
                onto_picture.scale(size.width() / board.width(), size.height() / board.height())
                paint_board_floor(onto_picture, self._look, play)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)  # It fits pixel for pixel.
        painter.drawPixmap(board, self._picture, QRectF(self._picture.rect()))
        painter.restore()
