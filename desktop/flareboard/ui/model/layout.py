"""Where each space lies in the scene. Make a figure's base about 80 units across."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPolygonF

from flareboard.table.state import Space

_Edges = dict[tuple[int, int], QLineF]  # By their midpoints, which neighbouring cells share.
_ODD_EVEN = Qt.FillRule.OddEvenFill


def point_key(point: QPointF) -> tuple[int, int]:
    """The same for points that differ only by rounding error."""
    return round(point.x() + 0.123), round(point.y() + 0.123)  # Off the halves, which round either way.


def outline(cells: Iterable[QPolygonF]) -> list[QLineF]:
    return _boundary(map(_edges_of, cells))


def _edges_of(cell: QPolygonF) -> _Edges:
    return {
        point_key(start + end): QLineF(start, end) for start, end in pairwise([*cell.toList(), cell.first()])
    }


def _boundary(cells: Iterable[_Edges]) -> list[QLineF]:
    """The edges that belong to one cell only."""
    edges: _Edges = {}
    for cell in cells:
        for middle, edge in cell.items():
            if edges.pop(middle, None) is None:
                edges[middle] = edge
    return list(edges.values())


@dataclass(frozen=True, eq=False)
class Layout:
    bounds: QRectF
    centres: dict[Space, QPointF]  # One that has no cells only anchors lines and tags.
    cells: dict[Space, list[QPolygonF]]  # Cells that share an edge are outlined as one area.
    _edges: dict[Space, list[_Edges]] = field(default_factory=dict, init=False)

    def space_at(self, point: QPointF) -> Space | None:
        """The space under a point. Where spaces overlap, the one listed last lies on top."""
        cells = reversed(self.cells.items())
        return next(
            (space for space, own in cells for cell in own if cell.containsPoint(point, _ODD_EVEN)), None
        )

    def outline(self, spaces: Collection[Space]) -> list[QLineF]:
        for space in set(spaces).difference(self._edges):
            self._edges[space] = [_edges_of(cell) for cell in self.cells.get(space, ())]
        return _boundary(cell for space in spaces for cell in self._edges[space])
