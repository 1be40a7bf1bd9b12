"""Where each space lies in the scene. Make a figure's base about 80 units across."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPolygonF

from flareboard.table.state import Space


@dataclass(frozen=True, eq=False)
class Layout:
    bounds: QRectF
    centres: dict[Space, QPointF]  # One that has no cells only anchors lines and tags.
    cells: dict[Space, list[QPolygonF]]  # Cells that share an edge are outlined as one area.

    def space_at(self, point: QPointF) -> Space | None:
        """The space under a point. Where spaces overlap, the one listed last lies on top."""
        for space in reversed(self.cells):
            if any(cell.containsPoint(point, Qt.FillRule.OddEvenFill) for cell in self.cells[space]):
                return space
        return None
