"""Where the cave's hexes lie in the scene."""

from collections.abc import Iterable
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from flareboard.board.hex_grid import HexGrid
from flareboard.board.hex_layout import HexLayout
from flareboard.board.hexes import Hex, hex_of
from flareboard.table.editing import Point
from flareboard.ui.model.layout import Layout

HEXES = HexLayout(side=56)
_MARGIN = 10


@cache
def hex_cell(point: Point) -> QPolygonF:
    return QPolygonF([QPointF(*corner) for corner in HEXES.corners(Hex(*point))])


def hex_centre(point: Point) -> QPointF:
    return QPointF(*HEXES.centre(Hex(*point)))


def middle_of(points: Iterable[Point]) -> QPointF:
    centres = [hex_centre(point) for point in points]
    return sum(centres, QPointF()) * (1 / len(centres))


@lru_cache(maxsize=4)
def cave_layout(grid: HexGrid) -> Layout:
    centres = {space: hex_centre(hex_of(space)) for space in grid.spaces}
    cells = {space: [hex_cell(hex_of(space))] for space in grid.spaces}
    bounds = QRectF()
    for (cell,) in cells.values():
        bounds |= cell.boundingRect()
    return Layout(bounds.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN), centres, cells)
