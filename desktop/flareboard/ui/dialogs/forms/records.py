"""Editors for a record, for a choice between kinds of record, and for something that may be left out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgspec
from msgspec import Struct
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLayout, QSizePolicy, QWidget

from flareboard.ui.base import theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.dialogs.forms.field_editor import COLUMNS, FieldEditor, FieldSpec, boxed
from flareboard.ui.dialogs.forms.field_types import FieldType, field_types_in
from flareboard.ui.dialogs.forms.simple import DropDown, SwitchEditor

_HINT_MARK = 12
_ROW_GAP = 9


class RecordEditor(FieldEditor):
    def __init__(self, spec: FieldSpec, fields: Sequence[str] | None = None) -> None:
        super().__init__(spec)
        record, field_types = self.field_type.kind, field_types_in(self.field_type.kind)
        self._record = self._usual = self.vocabulary.blank_record(record)
        self._parts = {
            name: self.child_editor(field_types[name], self.vocabulary.caption(record, name))
            for name in (field_types if fields is None else fields)
        }
        self._rare = {name: part for name, part in self._parts.items() if part.spec.caption.rare}
        self._folded = basic.container(_grid(list(self._rare.values())))
        rare_labels = ", ".join(part.label for part in self._rare.values())
        self._more = basic.button("More…", lambda: self._unfold(True), "link", tip=rare_labels)
        common = _grid([part for name, part in self._parts.items() if name not in self._rare])
        self.setLayout(layout := basic.column(common, self._folded, spacing=_ROW_GAP))
        layout.addWidget(self._more, 0, Qt.AlignmentFlag.AlignLeft)

    def value(self) -> Any:
        return msgspec.structs.replace(self._record, **{name: p.value() for name, p in self._parts.items()})

    def set_value(self, value: Struct) -> None:
        self._record = value
        for name, part in self._parts.items():
            part.set_value(getattr(value, name))
        self._unfold(any(getattr(value, name) != getattr(self._usual, name) for name in self._rare))

    def _unfold(self, unfolded: bool) -> None:
        if self._more.hasFocus():
            self.setFocus()
        self._folded.setVisible(unfolded)
        self._more.setVisible(bool(self._rare) and not unfolded)


def _grid(parts: Sequence[FieldEditor]) -> QGridLayout:
    """Figures first, then switches, then whatever needs the whole width."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(10)
    grid.setVerticalSpacing(_ROW_GAP)
    for column in range(COLUMNS):
        grid.setColumnStretch(column, 1)
    switches = [part for part in parts if isinstance(part, SwitchEditor)]
    narrow = [part for part in parts if part.span < COLUMNS and part not in switches]
    for group in (narrow, switches, [part for part in parts if part.span == COLUMNS]):
        row, column = grid.rowCount(), 0
        for part in group:
            if column + part.span > COLUMNS:
                row, column = row + 1, 0
            grid.addWidget(_labelled(part), row, column, 1, part.span)
            column += part.span
    return grid


def _labelled(part: FieldEditor) -> QWidget:
    cell: QWidget = part
    if not part.shows_its_label:
        control = boxed(basic.column(part)) if part.field_type.is_record else part
        cell = basic.container(basic.column(_caption(part), control, spacing=3))
    # The columns stay equal whatever is in them.
    policy = cell.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    cell.setSizePolicy(policy)
    return cell


def _caption(part: FieldEditor) -> QLayout:
    hint = part.spec.caption.hint
    label = basic.label(part.label, 12, "muted", bold=part.span == COLUMNS, wrap=False)
    label.setToolTip(basic.plain_tip(hint or part.label))
    if not hint:
        return basic.row(label)
    if part.span == COLUMNS:
        words = basic.label(hint, 11, "muted")
        return basic.row(label, words, grow=words)
    mark = basic.picture(part.vocabulary.game_art.icon("icons/info", theme.FAINT), _HINT_MARK)
    mark.setToolTip(label.toolTip())
    return basic.row(label, mark, basic.STRETCH, spacing=4)


class KindEditor(FieldEditor):
    """Pick the kind, then its figures. Going back to a kind brings back what was typed for it."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self._typed: dict[type, Struct] = {}
        self._editors: dict[type, FieldEditor] = {}
        self._current: FieldEditor | None = None
        self._kinds = basic.named(
            DropDown(self.vocabulary.game_art, self.vocabulary.entries(self.field_type)), self.label
        )
        self._kinds.setFont(theme.font(bold=True))
        self._kinds.currentIndexChanged.connect(self._change_kind)
        self._about = basic.label(size=11, role="muted")
        self.head = basic.row(self._kinds, spacing=2, grow=self._kinds)
        self._column = basic.column(self.head, self._about, spacing=5)
        self.setLayout(self._column)

    def value(self) -> Any:
        return self._current.value() if self._current else None

    def set_value(self, value: Struct) -> None:
        self._typed.clear()
        with QSignalBlocker(self._kinds):
            self._kinds.select_or_add(type(value))
        self._show(value)

    def focus_first_field(self) -> None:
        self._kinds.setFocus()
        if self._current:
            self._current.focus_first_field()

    def _change_kind(self) -> None:
        old: Struct = self.value()
        kind = self._kinds.entry.value
        self._typed[type(old)] = old
        before = field_types_in(type(old))
        shared = [name for name, field_type in field_types_in(kind).items() if before.get(name) == field_type]
        blank, figures = self.vocabulary.blank_record(kind), {name: getattr(old, name) for name in shared}
        self._show(self._typed.get(kind) or msgspec.structs.replace(blank, **figures))
        self.changed.emit()

    def _show(self, value: Struct) -> None:
        kind = type(value)
        if self._current:
            self._current.hide()
        if kind not in self._editors:
            self._editors[kind] = self.child_editor(FieldType((kind,)))
            self._column.addWidget(self._editors[kind])
        self._current = self._editors[kind]
        with QSignalBlocker(self._current):
            self._current.set_value(value)
        self._current.setVisible(bool(field_types_in(kind)))
        self._about.setText(self._kinds.entry.hint)
        self._about.setVisible(bool(self._about.text()))


class OptionalEditor(FieldEditor):
    """A switch, and the thing itself while it is on. Switching it off and on again loses nothing."""

    shows_its_label = True

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self._present = replace(self.field_type, optional=False)
        self._inner: FieldEditor | None = None  # Made only when wanted, since most are never switched on.
        self._switch = basic.named(QCheckBox(basic.plain_caption(self.label)), self.label)
        self._switch.setToolTip(basic.plain_tip(spec.caption.hint))
        self._switch.toggled.connect(self._switched)
        self._inside = basic.column()
        self._frame = boxed(self._inside)
        self.setLayout(basic.column(basic.row(self._switch, basic.STRETCH), self._frame, spacing=5))
        self._frame.hide()

    def value(self) -> Any:
        return self._inner.value() if self._inner and self._switch.isChecked() else None

    def set_value(self, value: Any) -> None:
        if self._inner:
            basic.discard(self._inner)
        self._inner = None if value is None else self._made(value)
        self._switch.setChecked(value is not None)

    def _switched(self, on: bool) -> None:
        if on and self._inner is None:
            self._inner = self._made(self.vocabulary.blank(self._present))
        self._frame.setVisible(on)
        self.changed.emit()

    def _made(self, value: Any) -> FieldEditor:
        inner = self.child_editor(self._present)
        with QSignalBlocker(inner):
            inner.set_value(value)
        self._inside.addWidget(inner)
        return inner
