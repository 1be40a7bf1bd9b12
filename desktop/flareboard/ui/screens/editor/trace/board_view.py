"""The straightened picture, on which the game's tracer paints and takes clicks."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from flareboard.tools.tracing.lattice import Straight
from flareboard.ui.base.widgets.focus import ARROWS
from flareboard.ui.base.widgets.image_view import ImageView, lightened
from flareboard.ui.screens.editor.trace.tracer import Tracer


class BoardView(ImageView):
    def __init__(self, tracer: Tracer) -> None:
        super().__init__()
        self._tracer = tracer
        self._pointer: QPointF | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("The straightened picture")
        tracer.changed.connect(self.update)

    def show_board(self, straight: Straight) -> None:
        width, height = (side / straight.scale for side in straight.image.size)
        self.show_picture(lightened(straight.image), QRectF(*straight.origin, width, height))

    def paint_over(self, painter: QPainter) -> None:
        painter.setTransform(self.to_widget)
        self._tracer.paint(painter, self._pointer)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        removes = event.button() == Qt.MouseButton.RightButton
        self._tracer.click(self.from_widget(event.position()), removes=removes)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = self.from_widget(event.position())
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self._tracer.step(*ARROWS[event.key()])
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._tracer.delete()
        else:
            super().keyPressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.update()
