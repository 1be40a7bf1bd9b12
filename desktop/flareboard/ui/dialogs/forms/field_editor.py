"""The base class of a form's editors."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLayout, QToolButton, QWidget

from flareboard.ui.base import theme
from flareboard.ui.base.labels import Caption
from flareboard.ui.base.widgets import basic
from flareboard.ui.dialogs.forms.field_types import FieldType
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary

COLUMNS = 4


@dataclass(frozen=True)
class FieldSpec:
    """One field of a form: all that its editor is made from."""

    field_type: FieldType
    caption: Caption
    vocabulary: Vocabulary
    make: Callable[["FieldSpec"], "FieldEditor"]

    def editor_for(self, field_type: FieldType, caption: Caption | None = None) -> "FieldEditor":
        return self.make(replace(self, field_type=field_type, caption=caption or self.caption))


class FieldEditor(QFrame):
    changed = Signal()

    span = COLUMNS  # How many columns of the form it takes.
    shows_its_label = False

    def __init__(self, spec: FieldSpec) -> None:
        super().__init__()
        self.spec = spec
        self.field_type = spec.field_type
        self.label = spec.caption.label
        self.vocabulary = spec.vocabulary

    def value(self) -> Any:
        raise NotImplementedError

    def set_value(self, value: Any) -> None:
        raise NotImplementedError

    def problem(self) -> str | None:
        """What is wrong with this editor's own value, as a sentence."""
        return None

    def focus_first_field(self) -> None:
        for control in self.findChildren(QWidget):
            if control.focusPolicy() & Qt.FocusPolicy.TabFocus and control.isVisibleTo(self):
                control.setFocus(Qt.FocusReason.TabFocusReason)
                return

    def show_control(self, control: QWidget) -> None:
        control.setAccessibleName(self.label)
        control.setToolTip(basic.plain_tip(self.spec.caption.hint))
        self.setLayout(basic.column(control))

    def child_editor(self, field_type: FieldType, caption: Caption | None = None) -> "FieldEditor":
        """An editor for a part of this one's value."""
        part = self.spec.editor_for(field_type, caption)
        part.changed.connect(self.changed)
        return part

    def small_button(self, icon: str, name: str, pressed: Callable[[], object]) -> QToolButton:
        button = basic.named(QToolButton(), name)
        button.setIcon(self.vocabulary.game_art.icon(f"icons/{icon}", theme.MUTED))
        button.setToolTip(basic.plain_tip(name))
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        button.setProperty("role", "small")
        button.clicked.connect(lambda: pressed())
        return button


def boxed(layout: QLayout) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "group")
    layout.setContentsMargins(10, 8, 8, 10)
    frame.setLayout(layout)
    return frame
