"""Editors for lists, tuples and dictionaries."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from flareboard.ui.base import theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.dialogs.forms.field_editor import COLUMNS, FieldEditor, FieldSpec, boxed
from flareboard.ui.dialogs.forms.field_types import FieldType
from flareboard.ui.dialogs.forms.records import KindEditor

_SMALL_ITEMS_IN_A_ROW = 3


class RowEditor(FieldEditor):
    """A tuple of a fixed length, or one key and its value."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self._parts = [self.child_editor(part) for part in self.field_type.parts]
        stacked = any(part.span == COLUMNS for part in self._parts)
        layout = basic.column(spacing=6) if stacked else basic.row(spacing=6)
        for part in self._parts:
            layout.addWidget(part, 0 if stacked else part.span)
        self.span = COLUMNS if stacked else min(COLUMNS - 1, sum(part.span for part in self._parts))
        self.setLayout(layout)

    def value(self) -> tuple[Any, ...]:
        return tuple(part.value() for part in self._parts)

    def set_value(self, value: tuple[Any, ...]) -> None:
        for part, item in zip(self._parts, value, strict=True):
            part.set_value(item)


class ListEditor(FieldEditor):
    """Small items share rows. Each large one has a box of its own, and can be moved up or down."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self._items: list[FieldEditor] = []
        self._cells: list[QWidget] = []
        plus = self.vocabulary.game_art.icon("icons/plus", theme.MUTED)
        self._add = basic.named(basic.button("Add", self._add_item, "add", plus), f"{self.label}: add")
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)

    @property
    def item_type(self) -> FieldType:
        return self.field_type.parts[0]

    def value(self) -> Any:
        return self.field_type.kind(self._values())

    def set_value(self, value: Any) -> None:
        values = list(value.items() if isinstance(value, dict) else value)
        if not self._grid.count() or len(values) != len(self._items):
            self._lay_out(values)
        else:
            for item, each in zip(self._items, values, strict=True):
                item.set_value(each)

    def problem(self) -> str | None:
        fewest = self.field_type.least or 0
        return f"{self.label}: add at least {fewest}." if len(self._items) < fewest else None

    def new_item(self) -> Any:
        return self.vocabulary.blank(self.item_type)

    def _values(self) -> list[Any]:
        return [item.value() for item in self._items]

    def _add_item(self) -> None:
        self._change([*self._values(), self.new_item()])
        self._items[-1].focus_first_field()

    def _remove(self, index: int) -> None:
        self._change(value for place, value in enumerate(self._values()) if place != index)

    def _move(self, index: int, by: int) -> None:
        values = self._values()
        values.insert(index + by, values.pop(index))
        self._change(values)

    def _change(self, values: Iterable[Any]) -> None:
        self.setFocus()  # Else the focus leaves with a button that is removed, and the form scrolls after it.
        self._lay_out(values)
        self.changed.emit()

    def _lay_out(self, values: Iterable[Any]) -> None:
        self._items = [self._item(value) for value in values]
        for cell in self._cells:
            self._grid.removeWidget(cell)
            basic.discard(cell)
        self._cells = [self._cell(index, item) for index, item in enumerate(self._items)]
        span = self._items[0].span if self._items else COLUMNS
        in_a_row = 1 if span == COLUMNS else _SMALL_ITEMS_IN_A_ROW if span == 1 else 2
        for column in range(_SMALL_ITEMS_IN_A_ROW):
            self._grid.setColumnStretch(column, column < in_a_row)
        for index, cell in enumerate(self._cells):
            self._grid.addWidget(cell, *divmod(index, in_a_row))
        self._grid.removeWidget(self._add)
        self._grid.addWidget(self._add, *divmod(len(self._cells), in_a_row), Qt.AlignmentFlag.AlignLeft)
        self._add.setVisible(self.field_type.most is None or len(self._items) < self.field_type.most)

    def _item(self, value: Any) -> FieldEditor:
        item = self.child_editor(self.item_type)
        with QSignalBlocker(item):
            item.set_value(value)
        return item

    def _cell(self, index: int, item: FieldEditor) -> QWidget:
        name = f"{self.label} {index + 1}"
        remove = self.small_button("cross", f"Remove {name}", partial(self._remove, index))
        remove.setEnabled(len(self._items) > (self.field_type.least or 0))
        if item.span < COLUMNS:
            cell = basic.container(basic.row(item, remove, spacing=0))
            cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            return cell
        up = self.small_button("chevron-up", f"Move {name} up", partial(self._move, index, -1))
        down = self.small_button("chevron-down", f"Move {name} down", partial(self._move, index, +1))
        up.setEnabled(index > 0)
        down.setEnabled(index + 1 < len(self._items))
        if isinstance(item, KindEditor):
            for button in (up, down, remove):
                item.head.addWidget(button)
            return boxed(basic.column(item))
        head = basic.row(basic.heading(str(index + 1)), basic.STRETCH, up, down, remove, spacing=2)
        return boxed(basic.column(head, item, spacing=2))


class DictionaryEditor(ListEditor):
    @property
    def item_type(self) -> FieldType:
        pair: Any = tuple
        return FieldType((pair[self.field_type.kinds[0].__args__],))

    def new_item(self) -> tuple[Any, Any]:
        """With a key that is not yet taken, if there is one."""
        key, value = super().new_item()
        entries = self.vocabulary.entries(self.field_type.parts[0])
        return next((entry.value for entry in entries if entry.value not in self.value()), key), value

    def problem(self) -> str | None:
        repeated = [key for key, times in Counter(key for key, _ in self._values()).items() if times > 1]
        return f'{self.label}: "{repeated[0]}" is listed twice.' if repeated else super().problem()
