"""Makes the window's single keys work on any keyboard layout, by where they are on a US keyboard.

A key that types a Latin letter keeps it, so that E is the key marked E. Typing into a field is left alone.
"""

import sys

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
)

_ROWS = ("1234567890-", "qwertyuiop[]", "asdfghjkl", "zxcvbnm,./")
_FIRST_SCAN_CODES = (2, 16, 30, 44)  # Of each row, on a PC keyboard.
_X11_OFFSET = 8  # Wayland adds it too.
_BY_SCAN_CODE = {
    code: key
    for row, first in zip(_ROWS, _FIRST_SCAN_CODES, strict=True)
    for code, key in enumerate(row, first)
}
# Apple's kVK_ANSI codes count from 0 in this order. A space stands for a key that we do not use.
_BY_MAC_KEY_CODE = dict(enumerate("asdfhgzxcv bqweryt123465 97-80]ou[ip lj k  ,/nm."))
_COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


def pass_on_as_meant(event: QKeyEvent, window: QWindow) -> bool:
    """Whether a press was replaced by what it stands for."""
    if event.type() != QEvent.Type.KeyPress:
        return False
    if _is_menu_chord(event) and (focus := QApplication.focusWidget()):
        point = focus.rect().center()
        reason = QContextMenuEvent.Reason.Keyboard
        QApplication.sendEvent(focus, QContextMenuEvent(reason, point, focus.mapToGlobal(point)))
        return True
    if press := _by_position(event):
        QApplication.sendEvent(window, press)
    return press is not None


def _is_menu_chord(event: QKeyEvent) -> bool:
    """Shift+F10 stands for the Menu key, which many laptops lack. Windows sees to that itself."""
    chord = event.key(), event.modifiers()
    return sys.platform != "win32" and chord == (Qt.Key.Key_F10, Qt.KeyboardModifier.ShiftModifier)


def _by_position(event: QKeyEvent) -> QKeyEvent | None:
    typed, key = event.text(), _us_key(event)
    if not (typed and key) or typed.lower() == key or event.modifiers() & _COMMAND_MODIFIERS or _is_typing():
        return None
    is_other_alphabet = typed.isalpha() and not typed.isascii()
    is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
    # A French keyboard has its minus under the 6, which is now a digit, and a bracket where the minus was.
    is_top_row = not is_shifted and (key.isdecimal() or (key, typed) == ("-", ")"))
    if not (is_other_alphabet or is_top_row):
        return None
    press = QKeyEvent(QEvent.Type.KeyPress, ord(key.upper()), event.modifiers(), key, event.isAutoRepeat())
    press.setTimestamp(event.timestamp())
    return press


def _us_key(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return _BY_MAC_KEY_CODE.get(event.nativeVirtualKey(), "").strip()
    return _BY_SCAN_CODE.get(event.nativeScanCode() - (0 if sys.platform == "win32" else _X11_OFFSET), "")


def _is_typing() -> bool:
    """Lists and menus count, since they go to the name that is typed."""
    focus = QApplication.focusWidget()
    if QApplication.activePopupWidget() or isinstance(focus, QAbstractItemView | QComboBox):
        return True
    return isinstance(focus, QLineEdit | QAbstractSpinBox | QPlainTextEdit | QTextEdit)
