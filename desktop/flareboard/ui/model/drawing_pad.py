"""A game's own way to edit what is better drawn than typed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget


class DrawingPad(QWidget):
    changed = Signal()

    def drawn(self) -> dict[str, object]:
        """The fields of the component that this pad stands in for, as they are now drawn."""
        raise NotImplementedError
