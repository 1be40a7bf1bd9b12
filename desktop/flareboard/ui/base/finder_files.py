"""macOS hands over a double-clicked file as an event, where other systems pass an argument."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent

from flareboard.ui.window import Window


class FinderFiles(QObject):
    def __init__(self, app: QObject, window: Window) -> None:
        super().__init__(window)
        self._window = window
        app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open_file(Path(event.file()))
            return True
        return False
