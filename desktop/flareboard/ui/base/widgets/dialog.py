"""The base classes of every dialog."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QWidget

from flareboard.errors import FlareboardError
from flareboard.ui.base.sizes import size_to_fit
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.task_bar import TaskBar


class Dialog(QDialog):
    """It opens as large as `size` if the screen has room, and is deleted when it is closed."""

    def __init__(self, title: str, parent: QWidget | None, size: tuple[int, int]) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        size_to_fit(self, *size)

    @cached_property
    def message(self) -> QLabel:
        """The status line."""
        return basic.label()

    def foot(self, *buttons: basic.Part) -> QHBoxLayout:
        return basic.row(self.message, *buttons, grow=self.message)

    def say(self, text: str, role: str = "muted") -> None:
        self.message.setText(text)
        basic.set_role(self.message, role)

    def say_problem(self, text: str) -> None:
        self.say(text, "bad")

    @contextmanager
    def problems_said(self, prefix: str = "") -> Iterator[None]:
        """A FlareboardError ends the block, and is shown in the status line."""
        try:
            yield
        except FlareboardError as error:
            self.say_problem(f"{prefix}{error}")

    def confirm_close(
        self, question: str, answers: basic.Answers | None = None, *, has_changes: bool
    ) -> None:
        """If there are unsaved changes, ask. By default the one answer throws them away."""
        if has_changes:
            basic.ask_before_losing(self, question, answers or {"Throw it away": self.close_anyway})
        else:
            self.close_anyway()

    def close_anyway(self) -> None:
        self.done(QDialog.DialogCode.Rejected)


class TaskDialog(Dialog):
    """Has a background task, which Esc or closing stops. `failure` begins the message if it fails."""

    def __init__(self, title: str, parent: QWidget, size: tuple[int, int], failure: str = "") -> None:
        super().__init__(title, parent, size)
        self.task_bar = TaskBar()
        self.task_bar.failed.connect(lambda error: self.say_problem(failure + error))
        self.finished.connect(self.task_bar.stop)

    def foot(self, *buttons: basic.Part) -> QHBoxLayout:
        return basic.row(self.task_bar, self.message, *buttons, grow=self.message)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.task_bar.is_busy:
            self.task_bar.stop()
        else:
            super().keyPressEvent(event)
