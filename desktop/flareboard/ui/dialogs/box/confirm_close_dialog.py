"""A dialog with a status line. If there are unsaved changes, it asks before closing."""

from PySide6.QtWidgets import QDialog, QWidget

from flareboard.ui.base.widgets import basic


class ConfirmCloseDialog(basic.Dialog):
    def __init__(self, title: str, parent: QWidget | None) -> None:
        super().__init__(title, parent)
        self.message = basic.label()

    def say(self, text: str, role: str = "muted") -> None:
        self.message.setText(text)
        self.message.setProperty("role", role)
        self.message.style().polish(self.message)

    def confirm_close(self, question: str, answers: basic.Answers, *, has_changes: bool) -> None:
        if has_changes:
            basic.ask_before_losing(self, question, answers)
        else:
            self.close_anyway()

    def close_anyway(self) -> None:
        self.done(QDialog.DialogCode.Rejected)
