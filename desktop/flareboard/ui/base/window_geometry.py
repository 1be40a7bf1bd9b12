"""The window's size and place at launch."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from flareboard.ui.base import preferences
from flareboard.ui.base.sizes import is_big_enough, usable_size

_FIRST_SIZE = QSize(1500, 900)


def restore_geometry(window: QWidget) -> None:
    """As it was left, if that screen is still there. It fills a screen that it would overflow."""
    if not window.restoreGeometry(preferences.blob("geometry")):
        window.resize(_FIRST_SIZE)
    screens = [window.screen(), *QGuiApplication.screens()]
    screen = next(filter(is_big_enough, screens), screens[0])
    size = window.size().boundedTo(usable_size(screen))
    if size != window.size() or screen is not screens[0]:
        window.resize(size)
        window.move(screen.availableGeometry().topLeft())
        window.showMaximized()
