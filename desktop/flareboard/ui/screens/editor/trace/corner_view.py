"""The page, with four handles that carry the grid."""

from collections.abc import Sequence

from PIL import Image
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QTransform

from flareboard.tools.tracing.lattice import rectangle
from flareboard.tools.tracing.perspective import is_clockwise
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.corner_handles import CornerHandles
from flareboard.ui.base.widgets.image_view import as_polygon, lightened
from flareboard.ui.screens.editor.trace.tracer import Tracer

_FIRST_SHARE = 0.6  # Of the picture, which the grid covers at first.


class CornerView(CornerHandles):
    def __init__(self, tracer: Tracer) -> None:
        super().__init__()
        self._tracer = tracer
        tracer.lattice_changed.connect(self.moved)

    def show_page(self, picture: Image.Image) -> None:
        page = QRectF(0, 0, *picture.size)
        self.show_picture(lightened(picture), page)
        size = QRectF(*self._tracer.lattice.bounds).size()
        grid = QRectF(QPointF(), size.scaled(page.size() * _FIRST_SHARE, Qt.AspectRatioMode.KeepAspectRatio))
        grid.moveCenter(page.center())
        self.place(rectangle(grid.x(), grid.y(), grid.width(), grid.height()))

    def corner_names(self) -> Sequence[str]:
        return self._tracer.corner_names()

    def paint_outlines(self, painter: QPainter, to_widget: QTransform, *, magnified: bool) -> None:
        lattice, frame, view = self._tracer.lattice, to_widget.map(as_polygon(self.handles)), QTransform()
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if is_clockwise(self.handles) and QTransform.quadToQuad(as_polygon(lattice.corners), frame, view):
            painter.setPen(paint.pen(theme.WARNING) if magnified else self._tracer.grid_pen)
            for cell in lattice.cells:
                painter.drawPolygon(view.map(as_polygon(cell)))
        else:
            painter.setPen(paint.pen(theme.BAD, 2))
            painter.drawPolygon(frame)
