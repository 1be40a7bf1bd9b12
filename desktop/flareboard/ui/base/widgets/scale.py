"""A painted figure that the player can set: a row of cells, each of which stands for a value."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF


class Scale(NamedTuple):
    label: str
    value: int
    most: int  # 0 for a figure with no limit.
    set: Callable[[int], object]
    cells: QRectF
    values: Sequence[int]  # What a click on each cell sets, from left to right.
    repeats: bool = False  # A quick second click is meant, as on a plus.

    def value_at(self, point: QPointF) -> int:
        return self.values[self._index_at(point)]

    def cell_at(self, point: QPointF) -> QRectF:
        width = self.cells.width() / len(self.values)
        return QRectF(
            self.cells.x() + width * self._index_at(point), self.cells.y(), width, self.cells.height()
        )

    def _index_at(self, point: QPointF) -> int:
        share = (point.x() - self.cells.x()) / self.cells.width()
        return max(0, min(int(share * len(self.values)), len(self.values) - 1))
