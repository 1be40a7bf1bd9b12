"""Where the heroes were hurt, over the map. Each space bears its figure, on a disc that grows with it."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from flareboard.table.state import Space
from flareboard.ui.base import paint, theme
from flareboard.ui.model.layout import Layout
from flareboard.ui.scene.paint_guard import guarded

_COLOURS = ("#a3386b", "#e0533d", "#fb9b2e", "#ffe97a")  # Each is lighter than the last.
_SHARES_OF_THE_WORST = (1 / 8, 1 / 4, 1 / 2, 1)
_TINTS = (70, 100, 130, 160)
_SIZES = (0.55, 0.7, 0.85, 1)
_DISC_SHARE = 0.72  # Of a cell's width.
_LARGEST_DISC = 130
_ABOVE_TERRAIN = -1000


class Band(NamedTuple):
    """A range of damage that looks alike."""

    least: int
    most: int
    level: int

    @property
    def words(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least}–{self.most}"

    def paint_disc(self, painter: QPainter, centre: QPointF, largest: float, text: str = "") -> None:
        side = largest * _SIZES[self.level]
        disc = paint.square(centre, side)
        paint.plate(painter, disc, _COLOURS[self.level], theme.INK, side / 2, largest / 20)
        font = theme.font(round(side * (0.58 if len(text) < 3 else 1.3 / len(text))), bold=True)
        paint.line(painter, disc, text, font, theme.INK if self.level else theme.TEXT, paint.CENTRE)


def bands(damage: Mapping[Space, int]) -> list[Band]:
    """Each reaches twice as high as the last, or one bad space would make all the others look alike."""
    worst, least, scale = max(damage.values(), default=0), 1, []
    for level, share in enumerate(_SHARES_OF_THE_WORST):
        if (most := int(worst * share)) >= least:
            scale.append(Band(least, most, level))
            least = most + 1
    return scale


class HeatItem(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self.damage: Mapping[Space, int] = {}
        self._layout = Layout(QRectF(), {}, {})
        self.setZValue(_ABOVE_TERRAIN)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.hide()

    def lay(self, damage: Mapping[Space, int], layout: Layout) -> None:
        """On the map as it was tested, whatever has become of that since."""
        self.prepareGeometryChange()
        self.damage, self._layout = damage, layout
        self.update()

    def boundingRect(self) -> QRectF:
        return self._layout.bounds

    @guarded
    def paint(self, painter: QPainter, _: QStyleOptionGraphicsItem, __: QWidget | None = None) -> None:
        painter.setRenderHints(paint.SMOOTH)
        scale = bands(self.damage)
        for space, amount in self.damage.items():
            if space in self._layout.cells:
                self._paint_space(painter, space, next(band for band in scale if amount <= band.most))

    def _paint_space(self, painter: QPainter, space: Space, band: Band) -> None:
        cells = self._layout.cells[space]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(_COLOURS[band.level], _TINTS[band.level]))
        for cell in cells:
            painter.drawPolygon(cell)
        largest = min(_LARGEST_DISC, _DISC_SHARE * cells[0].boundingRect().width())
        band.paint_disc(painter, self._layout.centres[space], largest, str(self.damage[space]))
