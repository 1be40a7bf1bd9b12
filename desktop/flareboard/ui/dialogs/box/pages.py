"""What the middle of My box shows: one component's form, a notice, or a damaged file."""

from collections.abc import Callable, Container

import msgspec
from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from flareboard.files.home import my_box_folder
from flareboard.table.components import Component, Die
from flareboard.tools.box_editing import BoxEditor, Key
from flareboard.ui.base.widgets import basic
from flareboard.ui.dialogs.box.categories import stat_fields
from flareboard.ui.dialogs.box.component_form import ComponentForm
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary
from flareboard.ui.model.game_view import AnyView


class Page(QWidget):
    drafted = Signal()

    @property
    def key(self) -> Key | None:
        """Of the component that is showing."""
        return None

    def problems(self) -> list[str]:
        return []


class ComponentPage(Page):
    def __init__(
        self,
        box_editor: BoxEditor,
        view: AnyView,
        key: Key,
        component: Component,
        without: Container[str] = (),
    ) -> None:
        """`without` are the fields that a table has."""
        super().__init__()
        self._box_editor, self._key, self._last = box_editor, key, component
        self._typing = False
        kind = type(component)
        vocabulary = Vocabulary(view.game_art, box_editor.box, key.id)
        words = ["name", "text"] if kind is Die else ["name", "art", "text"]  # Each face has its own picture.
        pad = view.pad(box_editor.box, component, mid_game=False)
        fields = [*words, *(name for name in stat_fields(kind) if name not in without)]
        self._form = ComponentForm(component, vocabulary, fields, pad)
        self._form.changed.connect(self._draft)
        self.setLayout(basic.column(self._form))

    @property
    def key(self) -> Key:
        return self._key

    def problems(self) -> list[str]:
        return self._form.problems()

    def _draft(self) -> None:
        """While its figures are as they were, it keeps its source: a new picture confirms nothing."""
        edited, saved = self._form.value(), self._key.within(self._box_editor.saved)
        if edited == self._last:
            return
        earlier = (each for each in (self._key.within(self._box_editor.box), saved) if each)
        repictured = (msgspec.structs.replace(each, art=edited.art) for each in earlier)
        typing = (edited.name, edited.text) != (self._last.name, self._last.text)
        draft = next((each for each in repictured if each.as_yours() == edited.as_yours()), edited.as_yours())
        self._box_editor.draft({self._key: draft}, continues=typing and self._typing)
        self._last, self._typing = edited, typing
        self.drafted.emit()


class NoticePage(Page):
    def __init__(self, title: str, text: str) -> None:
        super().__init__()
        self.column = basic.column(
            basic.label(title, 16, bold=True), basic.label(text, role="muted"), spacing=12
        )
        self.setLayout(basic.column(self.column, basic.STRETCH))


class DamagePage(NoticePage):
    def __init__(self, problem: str, mend: Callable[[], object], try_again: Callable[[], object]) -> None:
        way_out = (
            "Mending keeps every correction that still makes sense, and sets the damaged file aside under "
            "another name. Nothing is deleted, and your saved games are not affected. "
            "Or go back to one of the Earlier versions."
        )
        super().__init__("This game's My box file cannot be used", way_out)
        self.column.insertWidget(1, basic.label(problem, role="bad"))
        folder = QUrl.fromLocalFile(my_box_folder())
        self.column.addLayout(
            basic.row(
                basic.button("Mend it", mend, "primary"),
                basic.button("Show the folder", lambda: QDesktopServices.openUrl(folder)),
                basic.button("Try again", try_again),
                basic.STRETCH,
            )
        )
