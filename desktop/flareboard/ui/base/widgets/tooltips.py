"""A tooltip is a window of its own, and would take a click meant for the button under it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QToolTip


def let_clicks_through_tooltip() -> None:
    if QToolTip.isVisible():
        for window in QGuiApplication.topLevelWindows():
            if window.type() == Qt.WindowType.ToolTip:
                window.setFlag(Qt.WindowType.WindowTransparentForInput)
