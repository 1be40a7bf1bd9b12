"""The base of the dialogs that look at the table or change it by Free hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QWidget

from flareboard.table.steps import AnyAction
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import SpinBox
from flareboard.ui.base.widgets.dialog import Dialog
from flareboard.ui.base.widgets.focus import is_enter
from flareboard.ui.base.widgets.input_guard import allow_repeats
from flareboard.ui.model.match_controller import MatchController

_LARGEST = 999


class TableDialog(Dialog):
    """Each change takes effect at once, as a step of its own that can be undone."""

    def __init__(
        self, controller: MatchController, title: str, parent: QWidget, size: tuple[int, int]
    ) -> None:
        super().__init__(title, parent, size)
        self.controller = controller
        controller.interrupted.emit()
        controller.notice_posted.connect(self.say_problem)

    def set_content(self, content: QLayout) -> None:
        self.setLayout(basic.column(content, self.foot(basic.button("Close", self.accept)), margin=14))
        self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError

    def act(self, action: AnyAction) -> None:
        self.message.clear()
        if self.controller.act(action):
            self.controller.interrupted.emit()
            self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The Enter that ends a typed number presses no button."""
        if not is_enter(event):
            super().keyPressEvent(event)

    def _set_typed(self, figure: SpinBox, before: int, action: AnyAction) -> None:
        with QSignalBlocker(figure):
            figure.setValue(before)  # Which stays if the number is refused.
        self.act(action)
        if rebuilt := self.findChildren(SpinBox, figure.objectName()):
            rebuilt[-1].setFocus()

    def stepper(self, name: str, value: int, set_to: Callable[[int], AnyAction]) -> QHBoxLayout:
        """A number that is typed, or stepped by one."""
        figure = basic.named(SpinBox(minimum=-_LARGEST, maximum=_LARGEST, keyboardTracking=False), name)
        figure.setValue(value)
        figure.setObjectName(f"{set_to(0)}")
        figure.setButtonSymbols(SpinBox.ButtonSymbols.NoButtons)
        figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
        figure.setFixedWidth(52)
        figure.valueChanged.connect(lambda typed: self._set_typed(figure, value, set_to(typed)))
        buttons = []
        for icon, word, change in (("minus", "less", -1), ("plus", "more", +1)):
            button = basic.button(
                "", partial(self.act, set_to(value + change)), icon=self.controller.game_art.icon(icon)
            )
            button.setObjectName(f"{set_to(0)} {icon}")  # The same for every value.
            button.setAccessibleName(f"{name}: one {word}")
            buttons.append(allow_repeats(button))
        label = basic.label(name)
        return basic.row(label, buttons[0], figure, buttons[1], spacing=4, grow=label)
