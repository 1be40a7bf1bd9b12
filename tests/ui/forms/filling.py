"""Filling in forms as a player does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QSpinBox


def control(parent, name, kinds=(QLineEdit, QPlainTextEdit, QSpinBox, QComboBox), index=0):
    found = [each for kind in kinds for each in parent.findChildren(kind) if each.isVisible()]
    return [each for each in found if each.accessibleName() == name][index]


def type_into(parent, name, text, index=0):
    field = control(parent, name, (QLineEdit, QPlainTextEdit, QSpinBox), index)
    QTest.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(field, Qt.Key.Key_Delete)
    QTest.keyClicks(field, str(text))


def choose(parent, name, label, index=0):
    box = control(parent, name, (QComboBox,), index)
    row = box.findText(label)
    assert row >= 0, f"{name} does not offer {label}"
    for _ in range(abs(row - box.currentIndex())):
        QTest.keyClick(box, Qt.Key.Key_Down if row > box.currentIndex() else Qt.Key.Key_Up)


def offered(parent, name):
    box = control(parent, name, (QComboBox,))
    return [box.itemText(row) for row in range(box.count())]


def click_row(view, rect):
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=rect.center())
