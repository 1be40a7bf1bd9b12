"""Where the cave's hexes lie in the scene."""

from collections.abc import Collection
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from flareboard.board.hex_grid import HexGrid
from flareboard.board.hex_layout import HexLayout
from flareboard.board.hexes import hex_of
from flareboard.table.state import Space
from flareboard.ui.model.layout import Layout

HEXES = HexLayout(side=56)
_MARGIN = 10


@lru_cache(maxsize=4)
def cave_layout(grid: HexGrid) -> Layout:
    centres = {space: QPointF(*HEXES.centre(hex_of(space))) for space in grid.spaces}
    cells = {
        space: [QPolygonF([QPointF(*at) for at in HEXES.corners(hex_of(space))])] for space in grid.spaces
    }
    bounds = QRectF()
    for (cell,) in cells.values():
        bounds |= cell.boundingRect()
    return Layout(bounds.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN), centres, cells)


def middle_of(spaces: Collection[Space], layout: Layout) -> QPointF:
    return sum((layout.centres[space] for space in spaces), QPointF()) * (1 / len(spaces))
