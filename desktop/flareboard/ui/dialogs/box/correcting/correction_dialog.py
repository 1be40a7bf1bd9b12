"""Correcting one component of a game in progress."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from flareboard.errors import FlareboardError
from flareboard.table.components import Box, Component
from flareboard.tools.box_editing import Key
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import Dialog
from flareboard.ui.base.widgets.focus import is_enter
from flareboard.ui.dialogs.box.card_preview import CardPreviewer
from flareboard.ui.dialogs.box.correcting.editor import CorrectionEditor
from flareboard.ui.model.game_view import AnyView

Answers = Mapping[str, Callable[[Component], object]]  # By a button's text. Each may raise FlareboardError.


class CorrectionDialog(Dialog):
    """Enter takes the last of the `answers`, each of which keeps the correction."""

    def __init__(self, view: AnyView, box: Box, key: Key, answers: Answers, parent: QWidget) -> None:
        component: Component = getattr(box, key.section)[key.id]
        super().__init__(f"Correct {component.name}", parent, (860, 540))
        self.editor = CorrectionEditor(view, CardPreviewer(view), box, key, component)
        *others, (usual, self._usual_answer) = answers.items()
        buttons = [basic.button(text, partial(self._keep, answer)) for text, answer in others]
        buttons.append(basic.button(usual, partial(self._keep, self._usual_answer), "primary"))
        foot = self.foot(basic.button("Cancel", self.reject), *buttons)
        title = basic.label(f"Correct {component.name}", 18, bold=True)
        self.setLayout(basic.column(title, self.editor, foot, spacing=12, margin=16, grow=self.editor))
        self.say("It reaches this game and My box.")
        if self.editor.has_line:
            self.editor.line.setFocus()
            self.editor.line.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._keep(self._usual_answer)
        else:
            super().keyPressEvent(event)

    def reject(self) -> None:
        self.confirm_close("Your correction has not been kept.", has_changes=self.editor.is_changed)

    def _keep(self, answer: Callable[[Component], object]) -> None:
        with self.problems_said():
            if problem := self.editor.problem():
                raise FlareboardError(problem)
            answer(self.editor.value())
            self.accept()
