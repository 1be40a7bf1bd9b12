"""What every part of a form has in common."""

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
class Blank:
    """A place in a form, and all that its editor is made from."""

    slot: FieldType
    caption: Caption
    vocabulary: Vocabulary
    make: Callable[["Blank"], "FieldEditor"]

    def editor_for(self, slot: FieldType, caption: Caption | None = None) -> "FieldEditor":
        return self.make(replace(self, slot=slot, caption=caption or self.caption))


class FieldEditor(QFrame):
    changed = Signal()

    span = COLUMNS  # How many columns of the form it takes.
    shows_its_label = False

    def __init__(self, blank: Blank) -> None:
        super().__init__()
        self.blank = blank
        self.slot = blank.slot
        self.label = blank.caption.label
        self.vocabulary = blank.vocabulary

    def value(self) -> Any:
        raise NotImplementedError

    def set_value(self, value: Any) -> None:
        raise NotImplementedError

    def problem(self) -> str | None:
        """What is wrong with this editor's own value, as a sentence."""
        return None

    def show_control(self, control: QWidget) -> None:
        control.setAccessibleName(self.label)
        control.setToolTip(basic.plain_tip(self.blank.caption.hint))
        self.setLayout(basic.column(control))

    def adopt(self, slot: FieldType, caption: Caption | None = None) -> "FieldEditor":
        """An editor for a part of this one's value."""
        part = self.blank.editor_for(slot, caption)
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
