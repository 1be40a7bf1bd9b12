"""Moves the table through its past: by jumps, or playing it again a step at a time."""

from PySide6.QtCore import QObject, QTimer, Signal

from flareboard.errors import FlareboardError
from flareboard.table.match import Match
from flareboard.table.past import Past
from flareboard.table.retelling import retold
from flareboard.table.state import State
from flareboard.ui.base import preferences
from flareboard.ui.scene.playback import Playback
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.tools.manager import ToolManager

# How long a step stays on show, in milliseconds. One that was not animated needs longer to take in.
_REST, _REST_UNANIMATED = 350, 900


class Replay(QObject):
    changed = Signal()  # The step is another, or the replay has started or stopped.

    def __init__(
        self, board_area: BoardArea, playback: Playback, tool_manager: ToolManager, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._board_area, self._playback, self._tool_manager = board_area, playback, tool_manager
        self._controller = controller = board_area.controller
        self.past = Match(controller.present.setup, Past(controller.present.store))
        self.step = self.last_step = self.past.store.cursor
        self.playing = False
        self.speed = 1.0
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._play_next_step)
        self._jump = QTimer(self, singleShot=True, interval=0)
        self._jump.timeout.connect(self._land)
        playback.finished.connect(self._rest_on_step)

    def go_to(self, step: int) -> None:
        """Of several jumps in a row, as from a drag, only the last is drawn."""
        self.step = max(0, min(step, self.last_step))
        self._jump.start()
        self.pause()

    def play_or_pause(self) -> None:
        if self.playing:
            self.pause()
            return
        if self.step == self.last_step:
            self.step = 0
        self._land()
        self.playing = True
        self._rest_on_step()
        self.changed.emit()

    def pause(self) -> None:
        self.playing = False
        self._rest.stop()
        self._playback.skip()
        self.changed.emit()

    def close(self) -> None:
        self._jump.stop()
        self.pause()

    def _land(self) -> None:
        self._jump.stop()
        if self._read_step():
            self._controller.look_at(self.past)
        self.changed.emit()

    def _play_next_step(self) -> None:
        before = self.past.state
        self.step += 1
        if self._read_step():
            self._controller.look_at(self.past, at_once=False)
            self._animate(before)
        self.changed.emit()

    def _animate(self, before: State) -> None:
        beats = retold(before, self.past.store.events(self.step), self.past.state)
        self._board_area.clear_spotlight()
        self._playback.play(beats, preferences.pace() / self.speed)
        if self._playback.playing:
            self._tool_manager.watch()

    def _rest_on_step(self) -> None:
        if self.playing and self.step == self.last_step:
            self.pause()
        elif self.playing:
            rest = _REST if preferences.pace() else _REST_UNANIMATED
            self._rest.start(round(rest / self.speed))

    def _read_step(self) -> bool:
        try:
            self.past.go_to(self.step)
        except FlareboardError as error:
            self.step, self.playing = self.past.store.cursor, False
            self._controller.notice_posted.emit(str(error))
            return False
        return True
