"""Keeps the costly parts of the scene as pictures, since most actions change none of them."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from flareboard.ui.look import paint

_MOST_PIXELS = 4_000_000  # Zoomed in further, a part is not worth its memory.

Drawing = Callable[[QPainter], None]


class Layer:
    def __init__(self) -> None:
        self._shows: object = None
        self._picture = QPixmap()

    def paint(self, painter: QPainter, rect: QRectF, content: object, draw: Drawing) -> None:
        """Call `draw` only if the scale or `content`, which is all that it depends on, has changed."""
        device = painter.deviceTransform()
        pixels = device.mapRect(rect).toAlignedRect()
        if pixels.width() * pixels.height() > _MOST_PIXELS:
            draw(painter)
            return
        to_picture = device * QTransform.fromTranslate(-pixels.x(), -pixels.y())
        if (shows := (content, rect, to_picture)) != self._shows:
            self._shows, self._picture = shows, _drawn(draw, pixels, to_picture)
        painter.save()
        painter.setRenderHints(paint.SMOOTH, False)
        place = device.inverted()[0].mapRect(QRectF(pixels))
        painter.drawPixmap(place, self._picture, QRectF(self._picture.rect()))
        painter.restore()


def _drawn(draw: Drawing, pixels: QRect, transform: QTransform) -> QPixmap:
    picture = QPixmap(pixels.size())
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHints(paint.SMOOTH)
        painter.setTransform(transform)
        draw(painter)
    return picture
