"""Hexes that are not on the board: a segment in the palette, under the pointer or on the drawing pad."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QPainter

from flareboard.board.hexes import Hex
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.setup import FLARE_MARK, TERRAIN_MARKS
from flareboard.table.editing import Point, middle_point
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.games.deep_rock.geometry import HEXES, hex_cell, hex_centre
from flareboard.ui.model.layout import outline

MARKS = {terrain: mark for mark, terrain in TERRAIN_MARKS.items()}
_SYMBOLS = {FLARE_MARK: terms.FLARE, MARKS[terms.STALAGMITE]: terms.STALAGMITE}


def fill_hexes(painter: QPainter, points: Collection[Point], colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    for point in points:
        painter.drawPolygon(hex_cell(point))


def paint_marks(painter: QPainter, game_art: GameArt, marks: Mapping[Hex, str]) -> None:
    """A mark that is not terrain lies on floor."""
    for point, mark in marks.items():
        if mark == MARKS[terms.PIT]:
            painter.setPen(paint.pen("#8a6c4c", 5))
            painter.setBrush(QColor("#040406"))
            painter.drawPolygon(hex_cell(point))
        else:
            art = "terrain-rock-1" if mark == MARKS[terms.ROCK] else "terrain-floor-1"
            game_art.draw(painter, art, paint.square(hex_centre(point), 2 * HEXES.side + 2))
        if mark in _SYMBOLS:
            game_art.draw(painter, _SYMBOLS[mark], paint.square(hex_centre(point), 80))
    paint_rim(painter, marks, "#566078" if MARKS[terms.ROCK] in marks.values() else "#d9b98c")


def paint_face_down(painter: QPainter, game_art: GameArt, points: Collection[Point]) -> None:
    fill_hexes(painter, points, QColor("#3d3160"))
    paint_rim(painter, points, "#9a88d8")
    game_art.draw(painter, "hidden-cave", paint.square(hex_centre(middle_point(list(points))), 130))


def paint_rim(painter: QPainter, points: Collection[Point], colour: str) -> None:
    painter.setPen(paint.pen(colour, 4))
    painter.drawLines(outline(map(hex_cell, points)))


def paint_pit(painter: QPainter, point: Point) -> None:
    """Red cross-hatching, which shows over any picture."""
    painter.setPen(paint.pen(theme.BAD, 4))
    painter.setBrush(QBrush(theme.colour(theme.BAD, 170), Qt.BrushStyle.DiagCrossPattern))
    painter.drawPolygon(hex_cell(point))
