"""Looking at a board: scrolling or a middle-drag pans, and pinch or Ctrl+wheel zooms at the pointer."""

import math

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QNativeGestureEvent, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from flareboard.ui.base import paint, theme

GUTTER = 200
_WHEEL_ZOOM = 1.0015  # For each eighth of a degree.
_CLOSEST_SCALE = 3.0
_FIT_MARGIN = 4
_WORTH_CROPPING = 1.1


class Camera(QGraphicsView):
    """Keeps the whole board in view, as the window changes size, until the player zooms or pans."""

    gutter = GUTTER
    foot = 0  # Pixels that a fitted board leaves clear beneath it.

    def __init__(self, scene: QGraphicsScene, bounds: QRectF) -> None:
        super().__init__(scene)
        self.setViewport(QWidget())  # To wrap one of Qt's making, PySide first builds every widget type.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # Nothing is painted under it.
        self._bounds = bounds
        self._frame: QRectF | None = None
        self.is_fitted = True
        self._gripped_at: QPoint | None = None  # While the middle button drags the board.
        self.degrees = 0
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setBackgroundBrush(QColor(theme.BACKGROUND))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)

    @property
    def zoom(self) -> float:
        return math.hypot(self.transform().m11(), self.transform().m12())

    def set_bounds(self, bounds: QRectF) -> None:
        if bounds != self._bounds:
            self._bounds = bounds
            if self.is_fitted:
                self.fit()

    def frame(self, part: QRectF | None) -> None:
        """Fit this part of the board from now on, or the whole of it again."""
        self._frame = part
        self.fit()

    def fit(self) -> None:
        self.is_fitted = True
        shown = self._bounds
        if self._frame and self._fitting_zoom(self._frame) > _WORTH_CROPPING * self._fitting_zoom(shown):
            shown = self._frame
        self._set_zoom(self._fitting_zoom(shown))
        # Where there is width to spare, it goes to the right, for the cards and dice to lie in.
        spare = self.viewport().width() - self.transform().mapRect(shown).width()
        shift = QPointF(max(0, min(spare - 2 * _FIT_MARGIN, self.gutter)) / 2, self.foot / 2)
        self.centerOn(shown.center() + self.transform().inverted()[0].map(shift))

    def turn_by(self, degrees: int) -> None:
        self.degrees = (self.degrees + degrees) % 360
        self.fit()

    def zoom_by(self, factor: float, about: QPoint | None = None) -> None:
        about = self.viewport().rect().center() if about is None else about
        anchor = self.mapToScene(about)
        self._set_zoom(min(max(self.zoom * factor, self._fitting_zoom(self._bounds) / 2), _CLOSEST_SCALE))
        self.pan_by(about - self.mapFromScene(anchor))

    def pan_by(self, shift: QPoint) -> None:
        self.is_fitted = False
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() - shift.x())
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() - shift.y())

    def bring_into_view(self, point: QPointF) -> None:
        if not self.is_fitted:
            self.ensureVisible(paint.square(point, 1), 60, 60)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(_WHEEL_ZOOM ** event.angleDelta().y(), event.position().toPoint())
            return
        shift = event.angleDelta() * 0.5 if event.pixelDelta().isNull() else event.pixelDelta()
        is_sideways = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        self.pan_by(QPoint(shift.x() or shift.y(), 0) if is_sideways else shift)  # A Mac turns it itself.

    def viewportEvent(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom_by(1 + event.value(), event.position().toPoint())
            return True
        if isinstance(event, QMouseEvent) and self._pans_with(event):
            return True
        return super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.is_fitted:
            self.fit()

    def _pans_with(self, event: QMouseEvent) -> bool:
        """Follow the middle button, and say whether the event was for that alone."""
        last, position = self._gripped_at, event.position().toPoint()
        self._gripped_at = position if event.buttons() == Qt.MouseButton.MiddleButton else None
        if last is not None and self._gripped_at is not None:
            self.pan_by(position - last)
        elif self._gripped_at is not None:
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        elif last is not None:
            self.viewport().unsetCursor()
        return self._gripped_at is not None and event.button() != Qt.MouseButton.LeftButton

    def _fitting_zoom(self, shown: QRectF) -> float:
        turned = QTransform().rotate(self.degrees).mapRect(shown)
        room = paint.inset(QRectF(self.viewport().rect().adjusted(0, 0, 0, -self.foot)), _FIT_MARGIN)
        return max(0.01, min(room.width() / turned.width(), room.height() / turned.height()))

    def _set_zoom(self, zoom: float) -> None:
        self.setTransform(QTransform().rotate(self.degrees).scale(zoom, zoom))
        # Room to pan until the board's edge reaches the middle of the view, and no further.
        slack = max(self.viewport().width(), self.viewport().height()) / 2 / zoom
        self.setSceneRect(paint.inset(self._bounds, -slack))
