"""A dialog that does not close on unsaved work without asking."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from flareboard.ui.base.widgets import basic


def ask_before_losing(parent: QWidget, question: str, ways_on: Mapping[str, Callable[[], object]]) -> None:
    """Esc and Enter both go back to the work."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, parent.windowTitle(), "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for name, way_on in ways_on.items():
        button = box.addButton(name, QMessageBox.ButtonRole.ActionRole)
        button.clicked.connect(lambda _=False, way_on=way_on: way_on())
    box.setDefaultButton(box.addButton("Keep editing", QMessageBox.ButtonRole.RejectRole))
    box.open()


class ConfirmCloseDialog(QDialog):
    def __init__(self, title: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.message = basic.label()
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def say(self, text: str, role: str = "muted") -> None:
        self.message.setText(text)
        self.message.setProperty("role", role)
        self.message.style().polish(self.message)

    def close_anyway(self) -> None:
        self.done(QDialog.DialogCode.Rejected)
