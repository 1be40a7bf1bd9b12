"""Work that follows each step, and must never hold up a stroke."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from flareboard.ui.screens.editor.controller import EditorController

_PAUSE_MS = 120


class Debouncer(QTimer):
    def __init__(self, controller: EditorController, work: Callable[[], None], parent: QObject) -> None:
        super().__init__(parent, singleShot=True, interval=_PAUSE_MS)
        self._controller, self._work = controller, work
        self.timeout.connect(self._work_or_wait)
        controller.settled.connect(self.start)

    def _work_or_wait(self) -> None:
        if self._controller.is_in_gesture:
            self.start()
        else:
            self._work()
