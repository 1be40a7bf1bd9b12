"""Qt outlives each test, so what a test leaves in it must be cleared away before the next."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QCursor, QWindow
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

_OFF_EVERY_WINDOW = QPoint(-10_000, -10_000)


def clear_away():
    if QApplication.instance() is not None:
        _delete_windows()
        _let_go_of_the_mouse()


def _delete_windows():
    """One left on show takes the pointer, and a closed one's input guard still watches the next window."""
    for widget in QApplication.topLevelWidgets():
        if widget.parent() is None:
            widget.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _let_go_of_the_mouse():
    """QTest remembers a press for widgets and for windows. Qt drops a move to where the pointer is."""
    widget, window = QWidget(), QWindow()
    window.resize(10, 10)
    window.create()
    for button in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton):
        QTest.mouseRelease(widget, button)
        QTest.mouseRelease(window, button)
    window.destroy()
    QCursor.setPos(_OFF_EVERY_WINDOW)
    QApplication.processEvents()
