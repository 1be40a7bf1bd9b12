"""Input as the system delivers it: to a window, with a time, for Qt to pass to whatever is there by then."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.desktop import settle

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
A_WHILE = 1000  # Milliseconds, on the events' own clock: nothing waits.


def place_of(widget, point=None):
    return widget.mapToGlobal(widget.rect().center() if point is None else point)


def press(place, after=A_WHILE, window=None):
    window = window or (QApplication.activeModalWidget() or QApplication.activeWindow()).windowHandle()
    QTest.mousePress(window, LEFT, PLAIN, window.mapFromGlobal(place), after)
    return window


def release(window, place):
    QTest.mouseRelease(window, LEFT, PLAIN, window.mapFromGlobal(place), 1)
    settle()


def click_at(place, after=A_WHILE, window=None):
    release(press(place, after, window), place)


def clicks(widget, times, point=None, gap=100):
    """All in one place, whatever becomes of `widget`."""
    place, window = place_of(widget, point), widget.window().windowHandle()
    for number in range(times):
        click_at(place, gap if number else A_WHILE, window)


def hold(key, text="", repeats=4, flagged=True):
    """As X11 sends it. Qt does not always flag the repeats."""

    def send(kind, time, is_repeat):
        event = QKeyEvent(kind, key, PLAIN, 26, 0, 0, text, is_repeat)
        event.setTimestamp(time)
        QApplication.sendEvent(QGuiApplication.focusWindow(), event)
        settle()

    for stroke in range(repeats + 1):
        send(QEvent.Type.KeyPress, 40 * stroke, flagged and stroke > 0)
        send(QEvent.Type.KeyRelease, 40 * (stroke + 1), flagged and stroke < repeats)


def turn_wheel(widget):
    window = widget.window().windowHandle()
    QTest.wheelEvent(window, QPointF(window.mapFromGlobal(place_of(widget))), QPoint(0, -120))
    settle()


def takes_the_wheel(widget):
    """Sent straight to it, as it may be scrolled out of sight."""
    inside, buttons, phase = QPointF(1, 1), Qt.MouseButton.NoButton, Qt.ScrollPhase.NoScrollPhase
    turns = [
        QWheelEvent(inside, inside, QPoint(), QPoint(0, angle), buttons, PLAIN, phase, False)
        for angle in (-120, 120)
    ]
    return any(QApplication.sendEvent(widget, turn) and turn.isAccepted() for turn in turns)
