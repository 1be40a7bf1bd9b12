"""A list of effects that can also be typed as one line of words."""

from functools import cache
from typing import Any

import msgspec
from PySide6.QtCore import QSignalBlocker

from flareboard.table.card_lines import CardLines
from flareboard.table.components import Record
from flareboard.table.line_drafts import Draft, draft_of
from flareboard.table.templates import Worded
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.word_line import WordLine
from flareboard.ui.dialogs.forms.field_editor import FieldEditor, FieldSpec
from flareboard.ui.dialogs.forms.field_types import FieldType
from flareboard.ui.dialogs.forms.lists import ListEditor

_MOST_WORDS_OFFERED = 12


def holds_effects(field_type: FieldType) -> bool:
    kinds = field_type.parts[0].kinds if field_type.kind is list else ()
    return len(kinds) > 1 and all(issubclass(kind, Worded) for kind in kinds)


@cache
def _line_type(effects: Any) -> Any:
    namespace = {"wording": "[{effects}]"}
    return msgspec.defstruct("Line", [("effects", effects, [])], bases=(Record, Worded), namespace=namespace)


class EffectsEditor(FieldEditor):
    """The line and the list say the same. The line counts once it is left, or on Enter."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self._type = _line_type(self.field_type.kinds[0])
        self._lines = CardLines(self.vocabulary.box, self._type)
        self._list = ListEditor(spec)
        self._line = basic.named(WordLine(), f"{self.label}, in words")
        self._line.setPlaceholderText("Type them in words, or add them one by one")
        self._help = basic.label(size=11, role="muted")
        self.setLayout(basic.column(self._line, self._help, self._list, spacing=5))
        self._line.textChanged.connect(self._read)
        self._line.editingFinished.connect(self._commit)
        self._list.changed.connect(self._on_list_changed)

    def value(self) -> Any:
        return self._list.value()

    def set_value(self, value: Any) -> None:
        self._list.set_value(value)
        self._write()

    def problem(self) -> str | None:
        error = self._line.draft.error
        return f"{self.label}: {error}" if error else None

    def _write(self) -> None:
        try:
            words = self._lines.say(self._type(self.value())) if self.value() else ""
        except ValueError:  # A half-filled effect has no wording yet.
            words = ""
        with QSignalBlocker(self._line):
            self._line.setText(words)
            self._line.setCursorPosition(0)
        self._show(Draft())

    def _read(self, text: str) -> None:
        self._show(draft_of(self._lines, text, self._type()) if text.strip() else Draft(self._type()))

    def _show(self, draft: Draft) -> None:
        self._line.show_draft(draft)
        words = " · ".join(each.label for each in (draft.fixes or draft.next_words)[:_MOST_WORDS_OFFERED])
        self._help.setText(draft.error if draft.wrong or not words else f"Next: {words}")
        self._help.setVisible(bool(self._help.text()))

    def _commit(self) -> None:
        draft = self._line.draft
        if draft.card is not None:
            self.set_value(draft.card.effects)
            self.changed.emit()
        elif draft.error:
            self._help.setText(f"Not entered. {draft.error}")

    def _on_list_changed(self) -> None:
        self._write()
        self.changed.emit()
