"""The page, with four handles that carry the grid, and a magnifier."""

from PIL import Image
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPen, QTransform

from flareboard.tools.tracing.lattice import rectangle
from flareboard.tools.tracing.perspective import Quad, is_clockwise
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.focus import ARROWS
from flareboard.ui.screens.editor.trace.image_view import ImageView, as_polygon, lightened
from flareboard.ui.screens.editor.trace.tracer import Tracer

_RADIUS = 11
_HIT_RADIUS = 22  # Within it a handle is picked up as it lies. Beyond it, the nearest jumps to the pointer.
_FIRST_SHARE = 0.6  # Of the picture, which the grid covers at first.
_MAGNIFIER_RADIUS = 84
_ZOOM = 4
_MAGNIFIER_GAP = 30
_NUDGE = 0.5  # Pixels on the screen.
_NUMBERS = ("1", "2", "3", "4")


class CornerView(ImageView):
    moved = Signal()

    def __init__(self, tracer: Tracer) -> None:
        super().__init__()
        self._tracer = tracer
        self.handles: Quad = []
        self._current = 0
        self._grip: QPointF | None = None  # From the pointer to the handle that it carries.
        self._is_magnifying = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName("The picture, with a handle for each corner")
        tracer.lattice_changed.connect(self.moved)
        self.moved.connect(self.update)

    def show_page(self, picture: Image.Image) -> None:
        page = QRectF(0, 0, *picture.size)
        self.show_picture(lightened(picture), page)
        size = QRectF(*self._tracer.lattice.bounds).size()
        grid = QRectF(QPointF(), size.scaled(page.size() * _FIRST_SHARE, Qt.AspectRatioMode.KeepAspectRatio))
        grid.moveCenter(page.center())
        self.place(rectangle(grid.x(), grid.y(), grid.width(), grid.height()))

    def place(self, handles: Quad) -> None:
        self.handles, self._is_magnifying = handles, False
        self.moved.emit()

    def position_of(self, handle: int) -> QPointF:
        return self.to_widget.map(QPointF(*self.handles[handle]))

    # Mouse and keys

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._current, distance = self._nearest(event.position())
            self._grip = (
                self.position_of(self._current) - event.position() if distance < _HIT_RADIUS else QPointF()
            )
            self._move_to(event.position() + self._grip)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            self._move_to(event.position() + self._grip)
            return
        nearest, distance = self._nearest(event.position())
        self._is_magnifying = distance < _HIT_RADIUS
        if self._is_magnifying:
            self._current = nearest
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in _NUMBERS:
            self._current = _NUMBERS.index(event.text())
            self._move_to(self.position_of(self._current))
        elif event.key() in ARROWS:
            stride = _HIT_RADIUS if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _NUDGE
            self._move_to(self.position_of(self._current) + QPointF(*ARROWS[event.key()]) * stride)
        else:
            super().keyPressEvent(event)

    def _nearest(self, position: QPointF) -> tuple[int, float]:
        distances = [QLineF(position, self.position_of(handle)).length() for handle in range(4)]
        return distances.index(min(distances)), min(distances)

    def _move_to(self, position: QPointF) -> None:
        """A handle may leave the picture, for a corner that was cut off, but never the view."""
        x, y = min(max(position.x(), 0), self.width()), min(max(position.y(), 0), self.height())
        point, handles = self.from_widget(QPointF(x, y)), list(self.handles)
        handles[self._current] = point.x(), point.y()
        self.handles, self._is_magnifying = handles, True
        self.moved.emit()

    # Painting

    def paint_over(self, painter: QPainter) -> None:
        self._paint_grid(painter, self.to_widget, self._tracer.grid_pen)
        for handle, name in enumerate(self._tracer.corner_names()):
            self._paint_handle(painter, handle, name)
        if self._is_magnifying:
            self._paint_magnifier(painter)

    def _paint_grid(self, painter: QPainter, to_widget: QTransform, pen: QPen) -> None:
        lattice, frame, view = self._tracer.lattice, to_widget.map(as_polygon(self.handles)), QTransform()
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if is_clockwise(self.handles) and QTransform.quadToQuad(as_polygon(lattice.corners), frame, view):
            painter.setPen(pen)
            for cell in lattice.cells:
                painter.drawPolygon(view.map(as_polygon(cell)))
        else:
            painter.setPen(paint.pen(theme.BAD, 2))
            painter.drawPolygon(frame)

    def _paint_handle(self, painter: QPainter, handle: int, name: str) -> None:
        centre, font = self.position_of(handle), theme.font(11, bold=True)
        colour = theme.TEXT if handle == self._current else theme.WARNING
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for pen in (paint.pen(theme.INK, 6), paint.pen(colour, 3)):
            painter.setPen(pen)
            painter.drawEllipse(centre, _RADIUS, _RADIUS)
        tag = QRectF(0, 0, paint.text_width(name, font) + 12, 18)
        tag.moveCenter(centre + QPointF(0, _RADIUS + 15) * (-1 if handle < 2 else 1))
        paint.plate(painter, self._kept_in_view(tag), colour, theme.INK)
        paint.line(painter, self._kept_in_view(tag), name, font, theme.INK, paint.CENTRE)

    def _paint_magnifier(self, painter: QPainter) -> None:
        """Toward the middle of the view, so that it never hides the handle."""
        spot, away = self.position_of(self._current), _MAGNIFIER_RADIUS + _MAGNIFIER_GAP
        centre = spot + QPointF(away if spot.x() < self.width() / 2 else -away, 0)
        magnifier = self._kept_in_view(paint.square(centre, 2 * _MAGNIFIER_RADIUS))
        shift = magnifier.center() - spot * _ZOOM
        magnified = self.to_widget * QTransform(_ZOOM, 0, 0, _ZOOM, shift.x(), shift.y())
        glass = QPainterPath()
        glass.addEllipse(magnifier)
        painter.save()
        painter.setClipPath(glass)
        painter.fillRect(magnifier, theme.INK)
        painter.drawImage(magnified.mapRect(self.extent), self.image)
        self._paint_grid(painter, magnified, paint.pen(theme.WARNING))
        painter.restore()
        painter.strokePath(glass, paint.pen(theme.TEXT, 3))
        for pen in (paint.pen(theme.INK, 3), paint.pen(theme.TEXT)):
            painter.setPen(pen)
            for arm in (QPointF(_RADIUS, 0), QPointF(0, _RADIUS)):
                painter.drawLine(magnifier.center() - arm, magnifier.center() + arm)

    def _kept_in_view(self, rect: QRectF) -> QRectF:
        x = min(max(rect.x(), 0), self.width() - rect.width())
        y = min(max(rect.y(), 0), self.height() - rect.height())
        return QRectF(QPointF(x, y), rect.size())
