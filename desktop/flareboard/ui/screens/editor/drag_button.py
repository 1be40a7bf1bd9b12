"""A button that is a drag source for the map."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent

from flareboard.ui.base.widgets.painted_button import PaintedButton


class DragButton(PaintedButton):
    """It keeps the mouse, unlike a drag of Qt's, so the keys that turn and flip still work on the way."""

    dragged = Signal(QPoint)  # On the screen.
    dropped = Signal(QPoint)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.dragged.emit(self.mapToGlobal(event.position().toPoint()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self.dropped.emit(self.mapToGlobal(event.position().toPoint()))
