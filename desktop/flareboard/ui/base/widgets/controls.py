"""Qt's controls that change under the wheel, made to do so only while they have the focus.

Without it they ignore the wheel, so the page that they are on scrolls.
"""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QSlider, QSpinBox, QTabBar, QWidget

_NOT_BY_WHEEL = Qt.FocusPolicy.StrongFocus


def _turn_if_focused(control: QWidget, turn: Callable[[QWheelEvent], None], event: QWheelEvent) -> None:
    if control.hasFocus():
        turn(event)
    else:
        event.ignore()


class SpinBox(QSpinBox):
    def __init__(self, **properties: Any) -> None:
        super().__init__(**properties)
        self.setFocusPolicy(_NOT_BY_WHEEL)

    def wheelEvent(self, event: QWheelEvent) -> None:
        _turn_if_focused(self, super().wheelEvent, event)


class ComboBox(QComboBox):
    def __init__(self, **properties: Any) -> None:
        super().__init__(**properties)
        self.setFocusPolicy(_NOT_BY_WHEEL)

    def wheelEvent(self, event: QWheelEvent) -> None:
        _turn_if_focused(self, super().wheelEvent, event)


class Slider(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)

    def wheelEvent(self, event: QWheelEvent) -> None:
        _turn_if_focused(self, super().wheelEvent, event)


class TabBar(QTabBar):
    def wheelEvent(self, event: QWheelEvent) -> None:
        _turn_if_focused(self, super().wheelEvent, event)


class WheelFilter(QObject):
    """The same for a control that Qt makes itself, such as the tabs of stacked docks."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget) and not watched.hasFocus():
            event.ignore()
            return True
        return False
