"""Leads through a mission's stand-ins, one after another: confirm, correct or skip."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QStackedWidget, QWidget

from flareboard.table.components import Box, Card, Component
from flareboard.tools.box_editing import Key, with_drafts
from flareboard.tools.box_sharing.parts import group_title
from flareboard.tools.correcting import keep_correction
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import Dialog
from flareboard.ui.base.widgets.focus import is_enter
from flareboard.ui.base.widgets.task_bar import progress_bar
from flareboard.ui.dialogs.box.card_preview import CardPreviewer
from flareboard.ui.dialogs.box.correcting.editor import CorrectionEditor
from flareboard.ui.model.game_view import AnyView

_KEYS = "Enter keeps it, Page Down skips it, and Page Up goes back."


class ReviewDialog(Dialog):
    """Each answer is in My box at once. Together they make one earlier version."""

    def __init__(self, view: AnyView, box: Box, keys: Sequence[Key], parent: QWidget) -> None:
        super().__init__("Check the stand-ins", parent, (900, 600))
        self._view, self._first_box, self._box, self._keys = view, box, box, keys
        self._previewer = CardPreviewer(view)
        self._index, self._has_written = 0, False
        self._groups = [group_title(box, key.section, _in(box, key)) for key in keys]
        self.editor: CorrectionEditor | None = None
        self._stack = QStackedWidget()
        self._title, self._count = basic.label("", 18, bold=True), basic.label(role="muted", wrap=False)
        self.progress = progress_bar()
        self.progress.setMaximum(len(keys))
        self._back = basic.button("Back", lambda: self._leave_for(self._index - 1))
        self._back.setShortcut(QKeySequence.StandardKey.MoveToPreviousPage)
        self._skip = basic.button("Skip", lambda: self._leave_for(self._index + 1))
        self._skip.setShortcut(QKeySequence.StandardKey.MoveToNextPage)
        self._skip_group = basic.button("Skip this group", lambda: self._leave_for(self._next_group()))
        self._drop = basic.button("Not in my box", self._drop_card)
        self._reset = basic.button("Take it back", lambda: self._keep(_in(self._first_box, self._key), 0))
        self._confirm = basic.button("Mine is the same", self._keep_as_shown, "primary")
        self._confirm.setMinimumWidth(160)
        close = basic.button("Close", self.reject)
        answers = self._reset, self._drop, self._skip_group, self._skip, self._confirm
        self.setLayout(
            basic.column(
                basic.row(self._title, self._count, grow=self._title),
                self.progress,
                self._stack,
                self.message,
                basic.row(close, self._back, basic.STRETCH, *answers),
                spacing=10,
                margin=16,
                grow=self._stack,
            )
        )
        self._go_to(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_enter(event):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._keep_as_shown()

    def reject(self) -> None:
        self._unless_changed(self.close_anyway)

    @property
    def _key(self) -> Key:
        return self._keys[self._index]

    def _next_group(self) -> int:
        later = range(self._index, len(self._keys))
        return next((at for at in later if self._groups[at] != self._groups[self._index]), len(self._keys))

    def _leave_for(self, index: int) -> None:
        self._unless_changed(partial(self._go_to, index))

    def _unless_changed(self, go_on: Callable[[], object]) -> None:
        if self.editor and self.editor.is_changed:
            basic.ask_before_losing(self, "This correction has not been kept.", {"Throw it away": go_on})
        else:
            go_on()

    def _go_to(self, index: int) -> None:
        self._index, self.editor = index, None
        if page := self._stack.currentWidget():
            self._stack.removeWidget(page)
            page.deleteLater()
        settled = sum(_in(self._box, key) != _in(self._first_box, key) for key in self._keys)
        self.progress.setValue(index)
        self._back.setEnabled(index > 0)
        self._count.setText(f"{min(index + 1, len(self._keys))} of {len(self._keys)} · {settled} settled")
        if index < len(self._keys):
            self._show_component()
        else:
            self._show_end(len(self._keys) - settled)

    def _show_component(self) -> None:
        component, group = _in(self._box, self._key), self._groups[self._index]
        self.editor = CorrectionEditor(self._view, self._previewer, self._box, self._key, component)
        self.editor.changed.connect(self._name_the_answer)
        self._stack.addWidget(self.editor)
        self._title.setText(f"{group}: {component.name}")
        self._skip_group.setToolTip(basic.plain_tip(f"Go past the rest of: {group}"))
        self._skip_group.show()
        self._skip.show()
        self._drop.setVisible(isinstance(component, Card) and component.count > 0)
        self._reset.setVisible(component != _in(self._first_box, self._key))
        self._name_the_answer()
        (self.editor.line if self.editor.has_line else self._confirm).setFocus()
        self.editor.line.selectAll()

    def _show_end(self, left: int) -> None:
        self._title.setText("That was the last")
        rest = f"Skipped, and still ours: {left}." if left else "All of this mission is now from your box."
        self._stack.addWidget(basic.container(basic.column(basic.label(rest, 15), basic.STRETCH)))
        for each in (self._skip, self._skip_group, self._drop, self._reset):
            each.hide()
        self._confirm.setText("Done")
        self._confirm.setFocus()
        self.say("")

    def _name_the_answer(self) -> None:
        is_changed = self.editor is not None and self.editor.is_changed
        self._confirm.setText("Keep the correction" if is_changed else "Mine is the same")
        self.say(_KEYS)

    def _keep_as_shown(self) -> None:
        if self.editor is None:
            self.accept()
        elif problem := self.editor.problem():
            self.say_problem(problem)
        else:
            self._keep(self.editor.value())

    def _drop_card(self) -> None:
        if isinstance(card := _in(self._box, self._key), Card):
            self._keep(replace(card, count=0))

    def _keep(self, component: Component, step: int = 1) -> None:
        game_id, old = self._view.game_art.game_id, _in(self._box, self._key)
        with self.problems_said("Not kept. "):
            keep_correction(game_id, self._key, old, component, continues=self._has_written)
            self._box, self._has_written = with_drafts(self._box, {self._key: component}), True
            self._go_to(self._index + step)


def _in(box: Box, key: Key) -> Component:
    component: Component = getattr(box, key.section)[key.id]
    return component
