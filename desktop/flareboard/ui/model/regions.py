"""Dirty regions: a table with no map is painted in parts, and a decision repaints only those that differ."""

from collections.abc import Callable
from typing import NamedTuple, TypeVarTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

Values = TypeVarTuple("Values")


class Region(NamedTuple):
    area: QRectF  # Whatever is drawn outside it is cut off.
    draw: Callable[..., object]
    values: tuple[object, ...]

    def paint(self, painter: QPainter) -> None:
        painter.save()
        self.draw(painter, *self.values)
        painter.restore()


def region(area: QRectF, draw: Callable[[QPainter, *Values], object], *values: *Values) -> Region:
    """`draw` is a plain function of values that never change, so equal regions look the same."""
    return Region(area, draw, values)
