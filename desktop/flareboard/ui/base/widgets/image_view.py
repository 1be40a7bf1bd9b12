"""The base class of the views that show a picture scaled to fit."""

from collections.abc import Sequence

from PIL import Image
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPixmap, QPolygonF, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from flareboard.board.hex_layout import Pixel
from flareboard.ui.base import paint, theme
from flareboard.ui.base.sizes import fit_transform

_MARGIN = 18
_SHADOWS_LIFTED = [round(255 * (level / 255) ** 0.7) for level in range(256)]


def as_qimage(image: Image.Image) -> QImage:
    pixels = image.tobytes("raw", "RGB")
    return QImage(pixels, image.width, image.height, 3 * image.width, QImage.Format.Format_RGB888).copy()


def lightened(image: Image.Image) -> QImage:
    """For pointing at: printed rock and hidden caves are too dark to tell apart on a screen."""
    return as_qimage(image.point(3 * _SHADOWS_LIFTED))


def as_polygon(points: Sequence[Pixel]) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in points])


class ImageView(QWidget):
    """Shows a picture as large as fits. Subclasses paint over it."""

    def __init__(self) -> None:
        super().__init__()
        self.image, self.extent = QImage(), QRectF()
        self._fitted: QPixmap | None = None
        self.setMouseTracking(True)

    def show_picture(self, image: QImage, extent: QRectF) -> None:
        """`extent` is where it lies, in the coordinates that the subclass works in."""
        self.image, self.extent, self._fitted = image, extent, None
        self.update()

    @property
    def to_widget(self) -> QTransform:
        return fit_transform(self.extent, paint.inset(QRectF(self.rect()), _MARGIN))

    def from_widget(self, position: QPointF) -> QPointF:
        return self.to_widget.inverted()[0].map(position)

    def paint_over(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smoothly(self) as painter:
            paint.plate(painter, QRectF(self.rect()), theme.INK, theme.LINE, radius=8)
            if not self.image.isNull():
                target = self.to_widget.mapRect(self.extent)
                painter.drawPixmap(target.topLeft(), self._fitted_to(target))
                self.paint_over(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fitted = None

    def _fitted_to(self, target: QRectF) -> QPixmap:
        if self._fitted is None:
            size = (target.size() * self.devicePixelRatioF()).toSize()
            self._fitted = QPixmap.fromImage(
                self.image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
            )
            self._fitted.setDevicePixelRatio(self.devicePixelRatioF())
        return self._fitted
