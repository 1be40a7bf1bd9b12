"""Outlines over the map, and the translucent ghost of what is being placed."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPolygonF

from flareboard.table.editing import Item
from flareboard.ui.base import paint, theme
from flareboard.ui.model.layout import outline
from flareboard.ui.screens.editor.map_renderer import AnyMapRenderer

_GHOST_OPACITY = 0.8
_LARGEST_PAINTED_GHOST = 150  # Items. A larger group shows only its outline, to keep up with the pointer.


def highlight(
    painter: QPainter, cells: Sequence[QPolygonF], colour: str, alpha: int, width: float = 2
) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(colour, alpha))
    for cell in cells:
        painter.drawPolygon(cell)
    edge = paint.pen(colour, width)
    edge.setCosmetic(True)
    painter.setPen(edge)
    painter.drawLines(outline(cells))


def cells_of(renderer: AnyMapRenderer, items: Sequence[Item]) -> list[QPolygonF]:
    points = {point for item in items for point in renderer.kit.covers(item)}
    return [renderer.cell(point) for point in points]


def paint_ghost(painter: QPainter, renderer: AnyMapRenderer, items: Sequence[Item], *, fits: bool) -> None:
    if len(items) <= _LARGEST_PAINTED_GHOST:
        painter.save()
        painter.setOpacity(_GHOST_OPACITY)
        renderer.paint_items(painter, items)
        painter.restore()
    highlight(painter, cells_of(renderer, items), theme.GOOD if fits else theme.BAD, 20 if fits else 90)
