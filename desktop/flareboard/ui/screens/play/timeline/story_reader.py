"""Reads a game's story in slices, between which the window goes on answering."""

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from flareboard.table.match import Match
from flareboard.tools.stories import story_of

_SLICE_MILLISECONDS = 25


class StoryReader(QObject):
    progressed = Signal()

    def __init__(self, match: Match, parent: QObject) -> None:
        super().__init__(parent)
        self.story = story_of(match)
        self._next_slice = QTimer(self, singleShot=True, interval=0)
        self._next_slice.timeout.connect(self.read_on)

    def read_on(self) -> None:
        deadline = QDeadlineTimer(_SLICE_MILLISECONDS)
        while not self.story.is_read and not deadline.hasExpired():
            self.story.read_step()
        if not self.story.is_read:
            self._next_slice.start()
        self.progressed.emit()

    def stop(self) -> None:
        self._next_slice.stop()
