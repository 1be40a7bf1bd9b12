"""A widget that is drawn once and then copied, as whatever lies over the board is painted at every frame."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from flareboard.ui.base import paint


def drawn_picture(size: QSize, pixel_ratio: float, draw: Callable[[QPainter], object]) -> QPixmap:
    picture = QPixmap(size.expandedTo(QSize(1, 1)) * pixel_ratio)
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with paint.smoothly(picture) as painter:
        draw(painter)
    return picture


def paint_cached(painter: QPainter, rect: QRect, key: object, draw: Callable[[QPainter], object]) -> None:
    """Through QPixmapCache. The `repr` of `key` must hold all that `draw` depends on."""
    ratio, picture = painter.device().devicePixelRatioF(), QPixmap()
    name = repr((key, rect.width(), rect.height(), ratio))
    if not QPixmapCache.find(name, picture):
        QPixmapCache.insert(name, picture := drawn_picture(rect.size(), ratio, draw))
    painter.drawPixmap(rect.topLeft(), picture)


class CachedWidget(QWidget):
    """Subclasses write `draw_all`, and call `redraw` when what they show has changed."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._picture = QPixmap()
        self._drawn_for: tuple[QSize, float] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def draw_all(self, painter: QPainter) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        self._drawn_for = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._drawn_for != (wanted := (self.size(), self.devicePixelRatioF())):
            self._drawn_for, self._picture = wanted, drawn_picture(*wanted, self.draw_all)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
