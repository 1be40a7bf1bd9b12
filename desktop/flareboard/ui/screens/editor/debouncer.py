"""Debounces a callback that follows each edit, and delays it while the mouse button is down."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from flareboard.ui.screens.editor.controller import EditorController

_PAUSE_MS = 120


class Debouncer(QTimer):
    def __init__(self, controller: EditorController, callback: Callable[[], None], parent: QObject) -> None:
        super().__init__(parent, singleShot=True, interval=_PAUSE_MS)
        self._controller, self._callback = controller, callback
        self.timeout.connect(self._run_or_wait)
        controller.committed.connect(self.start)

    def _run_or_wait(self) -> None:
        if self._controller.is_in_gesture:
            self.start()
        else:
            self._callback()
