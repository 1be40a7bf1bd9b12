"""A component's form, with the game's drawing pad in place of any fields that are better drawn."""

from collections.abc import Sequence
from typing import Generic, TypeVar

import msgspec
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from flareboard.table.components import Component
from flareboard.ui.base.widgets import basic
from flareboard.ui.dialogs.forms.form import Form
from flareboard.ui.dialogs.forms.vocabulary import Vocabulary
from flareboard.ui.model.drawing_pad import DrawingPad

ComponentT = TypeVar("ComponentT", bound=Component)


class ComponentForm(QWidget, Generic[ComponentT]):
    changed = Signal()

    def __init__(
        self, component: ComponentT, vocabulary: Vocabulary, fields: Sequence[str], pad: DrawingPad | None
    ) -> None:
        super().__init__()
        self._pad = pad
        self._first_drawn = pad.drawn() if pad else {}
        typed = [name for name in fields if name not in self._first_drawn]
        self._form = Form(type(component), component, vocabulary, typed)
        self._form.changed.connect(self.changed)
        self.setLayout(layout := basic.column(self._form, margin=2))
        if pad:
            pad.changed.connect(self.changed)
            layout.addWidget(pad)
        elif not typed:
            layout.addWidget(basic.label("This kind has no figures.", role="muted"))
        layout.addStretch()

    def value(self) -> ComponentT:
        """A pad may spell the same drawing another way, so it has a say only once it has been drawn on."""
        drawn = self._pad.drawn() if self._pad else {}
        return msgspec.structs.replace(self._form.value(), **({} if drawn == self._first_drawn else drawn))

    def problems(self) -> list[str]:
        return self._form.problems()
