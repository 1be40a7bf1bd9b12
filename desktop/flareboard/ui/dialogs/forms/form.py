"""A form for any type that a component or a mission is made of."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QWidget

from flareboard.ui.base.labels import Caption
from flareboard.ui.base.widgets import basic
from flareboard.ui.dialogs.forms.effect_line import EffectsEditor, holds_effects
from flareboard.ui.dialogs.forms.field_editor import FieldEditor, FieldSpec
from flareboard.ui.dialogs.forms.field_types import FieldType, field_type_of
from flareboard.ui.dialogs.forms.lists import DictionaryEditor, ListEditor, RowEditor
from flareboard.ui.dialogs.forms.picture import PictureEditor
from flareboard.ui.dialogs.forms.pool import PoolEditor
from flareboard.ui.dialogs.forms.records import KindEditor, OptionalEditor, RecordEditor
from flareboard.ui.dialogs.forms.simple import (
    ChoiceEditor,
    LineEditor,
    NumberEditor,
    ParagraphEditor,
    SwitchEditor,
)
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary

T = TypeVar("T")

_TEXT_EDITORS: dict[str, type[FieldEditor]] = {
    "": LineEditor,
    "prose": ParagraphEditor,
    "drawing": ParagraphEditor,
    "picture": PictureEditor,
}
_EDITORS: dict[type, type[FieldEditor]] = {
    bool: SwitchEditor,
    list: ListEditor,
    tuple: ListEditor,
    dict: DictionaryEditor,
}


class Form(QWidget, Generic[T]):
    """Edits a value of type `kind`, such as a record or `list[Effect]`. It wants 480 pixels of width.

    Given `fields`, it shows only those fields of a record, and passes the others through unchanged.
    """

    changed = Signal()  # By the player, and never by `set_value`.

    def __init__(
        self,
        kind: Any,
        value: T,
        vocabulary: Vocabulary,
        fields: Sequence[str] | None = None,
        label: str = "",
        *,
        effects_in_words: bool = False,
    ) -> None:
        super().__init__()
        spec = FieldSpec(
            field_type_of(kind), Caption(label), vocabulary, _worded_editor if effects_in_words else _editor
        )
        self._editor = _editor(spec) if fields is None else RecordEditor(spec, fields)
        self.setLayout(basic.column(self._editor))
        self.set_value(value)
        self._editor.changed.connect(self.changed)

    def value(self) -> T:
        value: T = self._editor.value()
        return value

    def set_value(self, value: T) -> None:
        with QSignalBlocker(self):
            self._editor.set_value(value)

    def problems(self) -> list[str]:
        """What must be put right before the value is used, a sentence each."""
        shown = (editor for editor in self.findChildren(FieldEditor) if not _is_hidden(editor, self))
        return [problem for editor in shown if (problem := editor.problem())]


def _is_hidden(widget: QWidget, form: QWidget) -> bool:
    """Unlike `isVisible`, this is also right for a widget that has yet to be shown."""
    parent = widget.parentWidget()
    if widget is form or parent is None:
        return False
    hidden = widget.isHidden() and widget.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide)
    return hidden or _is_hidden(parent, form)


def _editor(spec: FieldSpec) -> FieldEditor:
    return _editor_class(spec.field_type)(spec)


def _worded_editor(spec: FieldSpec) -> FieldEditor:
    """Effects within effects are said by the outer line."""
    return EffectsEditor(replace(spec, make=_editor)) if holds_effects(spec.field_type) else _editor(spec)


def _editor_class(field_type: FieldType) -> type[FieldEditor]:
    if field_type.is_choice:
        return ChoiceEditor
    if field_type.kind is int:
        return NumberEditor
    if field_type.optional:
        return OptionalEditor
    if field_type.is_record:
        return KindEditor if len(field_type.kinds) > 1 else RecordEditor
    if field_type.style == "pool":
        return PoolEditor
    if field_type.is_row:
        return RowEditor
    return _TEXT_EDITORS[field_type.style] if field_type.kind is str else _EDITORS[field_type.kind]
