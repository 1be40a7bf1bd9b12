"""Keyboard and focus helpers."""

from collections.abc import Iterable
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent, QPainter
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QLineEdit, QWidget

from flareboard.ui.base import paint, theme

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_BY_KEYS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


def came_by_keys(event: QFocusEvent) -> bool:
    return event.reason() in _BY_KEYS


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def commit_typing() -> None:
    """Make the focused field report its text, which it otherwise does only on Enter or on losing the focus.

    A shortcut, a tool button and closing a window all leave the focus where it is.
    """
    QGuiApplication.inputMethod().commit()
    field = QApplication.focusWidget()
    if isinstance(field, QAbstractSpinBox | QLineEdit | QComboBox):
        field.clearFocus()
        if field.isVisible() and QApplication.focusWidget() is None:
            field.setFocus()


def set_tab_order(widgets: Iterable[QWidget]) -> None:
    for first, second in pairwise(widgets):
        QWidget.setTabOrder(first, second)


def paint_ring(painter: QPainter, rect: QRectF, radius: float = 8) -> None:
    """Light on dark, so that it shows on any colour."""
    painter.setOpacity(1)
    paint.plate(painter, rect, None, theme.INK, radius, edge_width=4)
    paint.plate(painter, rect, None, theme.TEXT, radius, edge_width=2)
