"""The base of the dialogs that look at the table or change it by Free hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLayout, QWidget

from flareboard.table.steps import AnyAction
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.input_guard import allow_repeats
from flareboard.ui.model.match_controller import MatchController


class TableDialog(QDialog):
    """Each change takes effect at once, as a step of its own that can be undone."""

    def __init__(self, controller: MatchController, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.controller = controller
        self.message = basic.label(role="bad")
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        controller.interrupted.emit()
        controller.notice_posted.connect(self.message.setText)

    def set_content(self, content: QLayout) -> None:
        foot = basic.row(self.message, basic.button("Close", self.accept))
        foot.setStretch(0, 1)
        self.setLayout(basic.column(content, foot, margin=14))
        self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError

    def act(self, action: AnyAction) -> None:
        self.message.clear()
        if self.controller.act(action):
            self.controller.interrupted.emit()
            self.refresh()

    def stepper(self, name: str, value: int, set_to: Callable[[int], AnyAction]) -> QHBoxLayout:
        figure = basic.label(str(value), 14, bold=True, wrap=False)
        figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
        figure.setMinimumWidth(30)
        buttons = []
        for icon, word, change in (("minus", "less", -1), ("plus", "more", +1)):
            button = basic.button(
                "", partial(self.act, set_to(value + change)), icon=self.controller.game_art.icon(icon)
            )
            button.setObjectName(f"{set_to(0)} {icon}")  # The same for every value.
            button.setAccessibleName(f"{name}: one {word}")
            buttons.append(allow_repeats(button))
        return basic.row(
            basic.label(name, wrap=False), basic.STRETCH, buttons[0], figure, buttons[1], spacing=4
        )
