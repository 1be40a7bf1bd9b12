"""A picture with four handles to drag, and a magnifier."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPainterPath, QTransform

from flareboard.tools.tracing.perspective import Quad
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.focus import ARROWS
from flareboard.ui.base.widgets.image_view import ImageView

_RADIUS = 11
_HIT_RADIUS = 22  # Within it a handle is picked up as it lies. Beyond it, the nearest jumps to the pointer.
_MAGNIFIER_RADIUS = 84
_ZOOM = 4
_MAGNIFIER_GAP = 30
_NUDGE = 0.5  # Pixels on the screen.
_NUMBERS = ("1", "2", "3", "4")
CORNER_NAMES = ("Top left", "Top right", "Bottom right", "Bottom left")


class CornerHandles(ImageView):
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.handles: Quad = []  # With none, there is nothing to drag.
        self._current = 0
        self._grip: QPointF | None = None  # From the pointer to the handle that it carries.
        self._is_magnifying = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName("The picture, with a handle for each corner")
        self.moved.connect(self.update)

    def place(self, handles: Quad) -> None:
        self.handles, self._is_magnifying = handles, False
        self.moved.emit()

    def position_of(self, handle: int) -> QPointF:
        return self.to_widget.map(QPointF(*self.handles[handle]))

    def is_on_a_handle(self, position: QPointF) -> bool:
        return bool(self.handles) and self._nearest(position)[1] < _HIT_RADIUS

    # Mouse and keys

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.handles:
            self._current, distance = self._nearest(event.position())
            self._grip = (
                self.position_of(self._current) - event.position() if distance < _HIT_RADIUS else QPointF()
            )
            self._move_to(event.position() + self._grip)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            self._move_to(event.position() + self._grip)
            return
        self._is_magnifying = self.is_on_a_handle(event.position())
        if self._is_magnifying:
            self._current = self._nearest(event.position())[0]
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.handles and event.text() in _NUMBERS:
            self._current = _NUMBERS.index(event.text())
            self._move_to(self.position_of(self._current))
        elif self.handles and event.key() in ARROWS:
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

    def paint_outlines(self, painter: QPainter, to_widget: QTransform, *, magnified: bool) -> None:
        """What the handles carry."""
        raise NotImplementedError

    def corner_names(self) -> Sequence[str]:
        return CORNER_NAMES

    def paint_over(self, painter: QPainter) -> None:
        self.paint_outlines(painter, self.to_widget, magnified=False)
        for handle, name in enumerate(self.corner_names()[: len(self.handles)]):
            self._paint_handle(painter, handle, name)
        if self._is_magnifying:
            self._paint_magnifier(painter)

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
        self.paint_outlines(painter, magnified, magnified=True)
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
