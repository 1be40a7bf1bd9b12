"""A drop-down of the printed tiles, in which typing a number picks its tile."""

import re

from PySide6.QtCore import QElapsedTimer, QEvent, QObject
from PySide6.QtGui import QKeyEvent

from flareboard.ui.base.widgets.controls import ComboBox

_PAUSE_MS = 1500  # After which a digit starts another number.
_TYPED = re.compile(r"(\d{1,2})-?([RV]?)")


class TileNumberBox(ComboBox):
    """Each item's data is a face's id. "5v", "05V" and "05-V" all pick 05-V, with the list open or shut."""

    def __init__(self) -> None:
        super().__init__()
        self._typed, self._since_key = "", QElapsedTimer()
        self._since_key.start()
        self.installEventFilter(self)
        self.view().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_key = event.type() == QEvent.Type.KeyPress
        return is_key and isinstance(event, QKeyEvent) and self._type(event.text().upper())

    def _type(self, key: str) -> bool:
        before = self._typed if self._since_key.restart() < _PAUSE_MS else ""
        typed = key and (_TYPED.fullmatch(before + key) or _TYPED.fullmatch(key))
        if not typed:
            return False
        self._typed, start = typed[0], f"{typed[1]:0>2}-{typed[2]}"
        for index in range(self.count()):
            if self.itemData(index).startswith(start):
                self.setCurrentIndex(index)
                self.view().setCurrentIndex(self.model().index(index, 0))
                break
        return True
