"""Editors for one word, number, switch or choice."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontDatabase, QIcon
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QSizePolicy

from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox, SpinBox
from flareboard.ui.dialogs.forms.field_editor import Blank, FieldEditor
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
        self.addItem(
            self._game_art.icon(entry.art) if self._game_art.find(entry.art) else QIcon(), entry.label
        )
        self.setItemData(self.count() - 1, basic.plain_tip(entry.hint), Qt.ItemDataRole.ToolTipRole)

    def select(self, value: Any) -> None:
        """A value that is not on offer is added, so that it is not lost."""
        values = [entry.value for entry in self.entries]
        if value not in values:
            self.add(Entry(value, str(value)))
        self.setCurrentIndex([*values, value].index(value))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()


class NumberBox(SpinBox):
    def __init__(self, lowest: int, highest: int) -> None:
        super().__init__()
        self.setRange(lowest, highest)
        self.setFixedHeight(CONTROL_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)


class ChoiceEditor(FieldEditor):
    def __init__(self, blank: Blank) -> None:
        super().__init__(blank)
        entries = self.vocabulary.entries(self.slot)
        if self.slot.optional:
            entries.insert(0, Entry(None, blank.caption.none))
        elif self.slot.kind is str and not self.slot.required:
            entries.insert(0, Entry("", blank.caption.none))
        is_short = all(len(entry.label) <= _LETTERS_IN_A_COLUMN for entry in entries)
        self.span = 1 if is_short else 2
        self._box = DropDown(self.vocabulary.game_art, entries)
        self._box.currentIndexChanged.connect(self.changed)
        self.show_control(self._box)

    def value(self) -> Any:
        return self._box.entry.value

    def set_value(self, value: Any) -> None:
        self._box.select(value)


class NumberEditor(FieldEditor):
    """An optional number has "None" one step below its lowest value."""

    span = 1

    def __init__(self, blank: Blank) -> None:
        super().__init__(blank)
        slot = self.slot
        lowest = (0 if slot.optional else -_LARGEST_NUMBER) if slot.least is None else slot.least
        self._box = NumberBox(lowest - slot.optional, _LARGEST_NUMBER if slot.most is None else slot.most)
        self._box.setSpecialValueText(blank.caption.none if slot.optional else "")
        self._box.valueChanged.connect(self.changed)
        self.show_control(self._box)

    def value(self) -> int | None:
        return None if self.slot.optional and self._box.value() == self._box.minimum() else self._box.value()

    def set_value(self, value: int | None) -> None:
        box = self._box
        if value is not None:
            box.setRange(min(box.minimum(), value - self.slot.optional), max(box.maximum(), value))
        box.setValue(box.minimum() if value is None else value)


class SwitchEditor(FieldEditor):
    span = 2
    shows_its_label = True

    def __init__(self, blank: Blank) -> None:
        super().__init__(blank)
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
        return f"{self.label} is empty." if self.slot.required and not self.value().strip() else None


class LineEditor(TextEditor):
    span = 2

    def __init__(self, blank: Blank) -> None:
        super().__init__(blank)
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
    def __init__(self, blank: Blank) -> None:
        super().__init__(blank)
        self._page = QPlainTextEdit(tabChangesFocus=True)
        self._page.setFixedHeight(_DRAWING_HEIGHT if self.slot.style == "drawing" else _PROSE_HEIGHT)
        self._page.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        if self.slot.style == "drawing":
            self._page.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
            self._page.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._page.textChanged.connect(self.changed)
        self.show_control(self._page)

    def value(self) -> str:
        # Unlike toPlainText, this keeps non-breaking spaces.
        return self._page.document().toRawText().replace("\N{PARAGRAPH SEPARATOR}", "\n")

    def set_value(self, value: str) -> None:
        self._page.setPlainText(value)
