"""A widget that is drawn once and then copied, as whatever lies over the board is painted at every frame."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from flareboard.ui.base import paint


def blank_picture(size: QSize, pixel_ratio: float) -> QPixmap:
    picture = QPixmap(size.expandedTo(QSize(1, 1)) * pixel_ratio)
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill(Qt.GlobalColor.transparent)
    return picture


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
            self._drawn_for, self._picture = wanted, blank_picture(*wanted)
            with QPainter(self._picture) as painter:
                painter.setRenderHints(paint.SMOOTH)
                self.draw_all(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
