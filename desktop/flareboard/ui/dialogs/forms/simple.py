"""Editors for one word, number, switch or choice."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QSizePolicy

from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox, SpinBox
from flareboard.ui.dialogs.forms.field_editor import FieldEditor, FieldSpec
from flareboard.ui.dialogs.forms.vocabulary import Entry

CONTROL_HEIGHT = 30
_LARGEST_NUMBER = 9999
_LETTERS_IN_A_COLUMN = 11
_PROSE_HEIGHT = 66
_DRAWING_HEIGHT = 170


class DropDown(ComboBox):
    def __init__(self, game_art: GameArt, entries: Sequence[Entry]) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self._game_art = game_art
        self.setFixedHeight(CONTROL_HEIGHT)
        self.setIconSize(QSize(20, 20))
        self.setMaxVisibleItems(18)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for entry in entries:
            self.add(entry)

    @property
    def entry(self) -> Entry:
        return self.entries[self.currentIndex()]

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        icon = self._game_art.icon(entry.art) if self._game_art.find(entry.art) else None
        self.add_choice(entry.label, None, entry.hint, icon)  # Qt would convert the value.

    def select_or_add(self, value: Any) -> None:
        """A value that is not on offer is added, so that it is not lost."""
        values = [entry.value for entry in self.entries]
        if value not in values:
            self.add(Entry(value, str(value)))
        self.setCurrentIndex([*values, value].index(value))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()


class ChoiceEditor(FieldEditor):
    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        entries = self.vocabulary.entries(self.field_type)
        if self.field_type.optional:
            entries.insert(0, Entry(None, spec.caption.none))
        elif self.field_type.kind is str and not self.field_type.required:
            entries.insert(0, Entry("", spec.caption.none))
        is_short = all(len(entry.label) <= _LETTERS_IN_A_COLUMN for entry in entries)
        self.span = 1 if is_short else 2
        self._box = DropDown(self.vocabulary.game_art, entries)
        self._box.currentIndexChanged.connect(self.changed)
        self.show_control(self._box)

    def value(self) -> Any:
        return self._box.entry.value

    def set_value(self, value: Any) -> None:
        self._box.select_or_add(value)


class NumberEditor(FieldEditor):
    """An optional number has "None" one step below its lowest value."""

    span = 1

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        field_type = self.field_type
        usual_lowest = 0 if field_type.optional else -_LARGEST_NUMBER
        lowest = usual_lowest if field_type.least is None else field_type.least
        highest = _LARGEST_NUMBER if field_type.most is None else field_type.most
        self._box = SpinBox(minimum=lowest - field_type.optional, maximum=highest)
        self._box.setFixedHeight(CONTROL_HEIGHT)
        self._box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._box.setSpecialValueText(spec.caption.none if field_type.optional else spec.caption.lowest)
        self._box.valueChanged.connect(self.changed)
        self.show_control(self._box)

    def value(self) -> int | None:
        is_none = self.field_type.optional and self._box.value() == self._box.minimum()
        return None if is_none else self._box.value()

    def set_value(self, value: int | None) -> None:
        box = self._box
        if value is not None:
            box.setRange(min(box.minimum(), value - self.field_type.optional), max(box.maximum(), value))
        box.setValue(box.minimum() if value is None else value)


class SwitchEditor(FieldEditor):
    span = 2
    shows_its_label = True

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self._box = QCheckBox(basic.plain_caption(self.label))
        self._box.toggled.connect(self.changed)
        self._box.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.show_control(self._box)

    def value(self) -> bool:
        return self._box.isChecked()

    def set_value(self, value: bool) -> None:
        self._box.setChecked(value)


class TextEditor(FieldEditor):
    def problem(self) -> str | None:
        return f"{self.label} is empty." if self.field_type.required and not self.value().strip() else None


class LineEditor(TextEditor):
    span = 2

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self._line = QLineEdit()
        self._line.setFixedHeight(CONTROL_HEIGHT)
        self._line.textChanged.connect(self.changed)
        self.show_control(self._line)

    def value(self) -> str:
        return self._line.text()

    def set_value(self, value: str) -> None:
        self._line.setText(value)
        self._line.setCursorPosition(0)


class ParagraphEditor(TextEditor):
    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self._page = QPlainTextEdit(tabChangesFocus=True)
        self._page.setFixedHeight(_DRAWING_HEIGHT if self.field_type.style == "drawing" else _PROSE_HEIGHT)
        self._page.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        if self.field_type.style == "drawing":
            self._page.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
            self._page.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._page.textChanged.connect(self.changed)
        self.show_control(self._page)

    def value(self) -> str:
        # Unlike toPlainText, this keeps non-breaking spaces.
        return self._page.document().toRawText().replace("\N{PARAGRAPH SEPARATOR}", "\n")

    def set_value(self, value: str) -> None:
        self._page.setPlainText(value)
