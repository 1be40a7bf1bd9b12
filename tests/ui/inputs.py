"""Counts a player's inputs. A click, a drag, a drop or a key is one, as is a typed line with its Enter."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QLineEdit


class Inputs(QObject):
    count = 0

    def __enter__(self):
        QApplication.instance().installEventFilter(self)
        return self

    def __exit__(self, *_):
        QApplication.instance().removeEventFilter(self)

    def eventFilter(self, target, event):  # noqa: N802
        self.count += event.type() == QEvent.Type.Drop
        if event.spontaneous() and target.isWidgetType():  # An event's trip up the parents is not.
            is_key = event.type() == QEvent.Type.KeyPress
            is_in_a_line = is_key and isinstance(target, QLineEdit) and event.key() != Qt.Key.Key_Return
            self.count += (is_key and not is_in_a_line) or event.type() == QEvent.Type.MouseButtonPress
        return False
