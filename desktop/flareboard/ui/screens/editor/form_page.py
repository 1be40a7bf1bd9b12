"""A page of the mission's other fields: its story, objectives or rules."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from flareboard.table.mission import Mission
from flareboard.ui.base.widgets import basic
from flareboard.ui.dialogs.forms.form import Form
from flareboard.ui.screens.editor.controller import EditorController

WIDTH = 560
_BRIEFING_HEIGHT = 220


class FormPage(QWidget):
    """Built when it is first shown, and again if the box changes what its lists offer."""

    def __init__(self, controller: EditorController, title: str, fields: Sequence[str]) -> None:
        super().__init__()
        self.fields = fields
        self._controller, self._title = controller, title
        self._form: Form[Mission] | None = None
        self._column = basic.column()
        self.setLayout(self._column)
        controller.committed.connect(self._show_mission)
        controller.box_changed.connect(self._rebuild)

    def prepare(self) -> None:
        if self._form is None:
            mission, vocabulary = self._controller.mission, self._controller.vocabulary
            form = Form(type(mission), mission, vocabulary, self.fields, effects_in_words=True)
            form.changed.connect(self._on_edited)
            for briefing in form.findChildren(QPlainTextEdit) if "briefing" in self.fields else ():
                briefing.setFixedHeight(_BRIEFING_HEIGHT)
            page = basic.column(basic.label(self._title, 20, bold=True), form, basic.STRETCH, margin=16)
            self._column.addWidget(basic.scroll_area(page))
            self._form = form
            form.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            self.setFocusProxy(form)

    def _rebuild(self) -> None:
        basic.clear(self._column)
        self._form = None
        if self.isVisible():
            self.prepare()

    def typed(self) -> Mission:
        """The mission as it is now, with what this page says."""
        assert self._form is not None
        shown = self._form.value()
        return replace(self._controller.mission, **{field: getattr(shown, field) for field in self.fields})

    def _on_edited(self) -> None:
        mission, typed = self._controller.mission, self.typed()
        if changed := [field for field in self.fields if getattr(typed, field) != getattr(mission, field)]:
            field = changed[0]
            name = self._controller.vocabulary.caption(type(mission), field).label.lower()
            merge_key = field if isinstance(getattr(typed, field), str) else ""
            self._controller.change(f"Change {name}", typed, merge_key=merge_key)

    def _show_mission(self) -> None:
        if self._form is not None and self.typed() != self._controller.mission:
            self._form.set_value(self._controller.mission)
