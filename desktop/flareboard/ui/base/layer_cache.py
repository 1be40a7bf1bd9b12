"""Keeps the parts of a board or a panel as pictures, since a decision changes few of them."""

from collections.abc import Callable
from typing import NamedTuple, TypeVarTuple

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QPaintEngine, QPainter, QPixmap, QTransform

from flareboard.ui.base import paint
from flareboard.ui.base.widgets.cached_widget import drawn_picture

_MOST_PIXELS = 5_000_000  # Zoomed in further, most of a picture would be out of view.
_MOST_LAYERS = 80  # Dragging a panel wider leaves behind areas that never come again.

Drawing = Callable[[QPainter], None]
Facts = TypeVarTuple("Facts")


class _Layer(NamedTuple):
    content: object
    device: QTransform
    fit: tuple[float, ...]
    corner: QPoint
    picture: QPixmap


class LayerCache:
    """One picture for each area. Whatever is drawn outside its area is cut off."""

    def __init__(self) -> None:
        self._layers: dict[object, _Layer] = {}

    def paint(
        self, painter: QPainter, area: QRectF, draw: Callable[[QPainter, *Facts], None], *facts: *Facts
    ) -> None:
        """`draw` is a plain function of values that never change, so its picture cannot go stale."""
        self.paint_keyed(painter, area, (draw, facts), lambda layer: draw(layer, *facts))

    def paint_keyed(self, painter: QPainter, area: QRectF, content: object, draw: Drawing) -> None:
        """For a drawing that reads the table itself: `content` must hold all that it depends on."""
        device, layer = painter.deviceTransform(), self._layers.pop(place := area.getRect(), None)
        if layer and layer.content != content:
            layer = None
        if not (layer and layer.device == device):
            layer = _fitted(layer, painter, area, content, draw)
        painter.save()
        if layer:
            self._keep(place, layer)
            painter.setWorldTransform(device.inverted()[0], True)
            painter.setRenderHints(paint.SMOOTH, False)  # It fits pixel for pixel.
            painter.drawPixmap(layer.corner, layer.picture)
        else:
            draw(painter)
        painter.restore()

    def _keep(self, place: object, layer: _Layer) -> None:
        self._layers[place] = layer
        if len(self._layers) > _MOST_LAYERS:
            del self._layers[next(iter(self._layers))]


def _fitted(
    kept: _Layer | None, painter: QPainter, area: QRectF, content: object, draw: Drawing
) -> _Layer | None:
    """The layer for this painter's transform. None where a picture would be too large, or lose detail."""
    device = painter.deviceTransform()
    pixels = device.mapRect(area).toAlignedRect()
    is_raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
    if not (is_raster and 0 < pixels.width() * pixels.height() <= _MOST_PIXELS):
        return None
    fit = _fit(transform := device * QTransform.fromTranslate(-pixels.x(), -pixels.y()))
    picture = kept.picture if kept and kept.fit == fit else _drawn(draw, pixels, transform)
    return _Layer(content, device, fit, pixels.topLeft(), picture)


def _fit(transform: QTransform) -> tuple[float, ...]:
    """The shift is rounded, as repainting a corner of the board reaches it by another sum."""
    shift = round(transform.dx(), 3), round(transform.dy(), 3)
    return transform.m11(), transform.m12(), *shift


def _drawn(draw: Drawing, pixels: QRect, transform: QTransform) -> QPixmap:
    def draw_in_place(painter: QPainter) -> None:
        painter.setTransform(transform)
        draw(painter)

    return drawn_picture(pixels.size(), 1, draw_in_place)
