"""Work that follows each step, and must never hold up a stroke."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from flareboard.ui.screens.editor.controller import Desk

_PAUSE_MS = 120


class Lull(QTimer):
    def __init__(self, desk: Desk, work: Callable[[], None], parent: QObject) -> None:
        super().__init__(parent, singleShot=True, interval=_PAUSE_MS)
        self._desk, self._work = desk, work
        self.timeout.connect(self._work_or_wait)
        desk.settled.connect(self.start)

    def _work_or_wait(self) -> None:
        if self._desk.is_in_gesture:
            self.start()
        else:
            self._work()
