"""Where the editor's points lie in the scene."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygonF

from flareboard.board.zone_plan import Cell
from flareboard.games.zombicide.editor import points
from flareboard.table.editing import Point
from flareboard.ui.base import paint
from flareboard.ui.games.zombicide.geometry import CELL, corners_of

_BORDER_LENGTH, _BORDER_DEPTH = 150, 56


def centre_of(point: Point) -> QPointF:
    return QPointF(*point) * (CELL / 2)


def shape_at(point: Point) -> QPolygonF:
    width, height = CELL, CELL
    if points.is_border(point):
        width, height = (_BORDER_LENGTH, _BORDER_DEPTH) if point[0] % 2 else (_BORDER_DEPTH, _BORDER_LENGTH)
    return corners_of(paint.centred(centre_of(point), width, height))


def cell_near(position: QPointF) -> Point:
    return points.point_of_cell(Cell(math.floor(position.x() / CELL), math.floor(position.y() / CELL)))


def border_near(position: QPointF) -> tuple[Point, float]:
    """The nearest border, and how far away it is."""
    column, row = cell_near(position)
    aside = position - centre_of((column, row))
    if abs(aside.x()) > abs(aside.y()):
        return (column + (1 if aside.x() > 0 else -1), row), CELL / 2 - abs(aside.x())
    return (column, row + (1 if aside.y() > 0 else -1)), CELL / 2 - abs(aside.y())
