"""A pool: a row of pictures, each with how many there are of it."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QToolButton, QWidget

from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import SpinBox
from flareboard.ui.dialogs.forms.field_editor import FieldEditor, FieldSpec
from flareboard.ui.dialogs.forms.vocabulary import Entry

_ACROSS = 6
_PICTURE = 44
_QUICK_COUNTS, _QUICK_ACROSS = range(1, 10), 3
_QUICK_SIZE = (25, 22)


class PoolEditor(FieldEditor):
    """One click sets a usual count. The spin box takes any, and the keyboard."""

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__(spec)
        self._given: dict[str, int] = {}
        self._counts: dict[str, SpinBox] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 10)
        self._grid.setSpacing(10)
        for column in range(_ACROSS):
            self._grid.setColumnStretch(column, 1)
        for entry in self.vocabulary.entries(self.field_type.parts[0]):
            self._add(entry)

    def value(self) -> dict[str, int]:
        """In the order that it was given in, which decides how a seed deals it."""
        counts = self._given | {kind: count.value() for kind, count in self._counts.items()}
        return {kind: count for kind, count in counts.items() if count or self._given.get(kind) == 0}

    def set_value(self, value: dict[str, int]) -> None:
        self._given = dict(value)
        for kind in (kind for kind in value if kind not in self._counts):
            self._add(Entry(kind, self.vocabulary.label(kind), "It is not in My box.", kind))
        for kind, count in self._counts.items():
            with QSignalBlocker(self):
                count.setValue(value.get(kind, 0))

    def _add(self, entry: Entry) -> None:
        picture = basic.picture(self.vocabulary.game_art.icon(entry.art), _PICTURE)
        name = basic.label(entry.label, 11)
        picture.setToolTip(basic.plain_tip(entry.hint))
        count = basic.named(SpinBox(maximum=self.field_type.parts[1].most), entry.label)
        count.setKeyboardTracking(False)
        count.valueChanged.connect(self.changed)
        for part in (picture, name, count):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        quick = QGridLayout()
        quick.setSpacing(1)
        for place, number in enumerate(_QUICK_COUNTS):
            quick.addWidget(_quick_button(entry.label, number, count), *divmod(place, _QUICK_ACROSS))
        cell = basic.container(basic.column(picture, name, count, quick, spacing=3))
        self._grid.addWidget(cell, *divmod(len(self._counts), _ACROSS))
        self._counts[entry.value] = count


def _quick_button(name: str, number: int, count: SpinBox) -> QWidget:
    button = basic.named(QToolButton(), f"{number} {name}")
    button.setText(str(number))
    button.setProperty("role", "chip")
    button.setFixedSize(*_QUICK_SIZE)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.clicked.connect(lambda: count.setValue(number))
    return button
