"""The real clock. It tells the rules how much time has passed, since they never look for themselves."""

import math
import time
from collections.abc import Callable
from typing import Literal, cast

from PySide6.QtCore import QObject, QTimer, Signal

from flareboard.games.xcom.actions.flow import Expire, PassTime
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.clock import MS_PER_SECOND, pause_is_limited
from flareboard.games.xcom.state import Prompt
from flareboard.table.engine import Advance
from flareboard.table.events import made_by_teammate
from flareboard.ui.base.widgets.basic import dialog_is_open
from flareboard.ui.model.match_controller import MatchController

# A game that has just been opened or undone is held, which costs nothing. A pause spends the bank.
Mode = Literal["held", "running", "paused"]

_POLL_MS = 100
_SAVE_EVERY_MS = 1000
LAST_SECONDS = 5


class PromptTimer(QObject):
    """Time stands still in a replay, a question, Free hand, a dialog, the timeline and a teammate's move."""

    ticked = Signal()
    counted_down = Signal(int)  # The seconds left, as each of the last five begins.
    ran_out = Signal()

    def __init__(self, controller: MatchController, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(controller)
        self.mode: Mode = "held"
        self._controller = controller
        self._clock = clock
        self._last_reading = clock()
        self._unsaved_ms = 0.0
        self._seconds_left = math.inf
        self._replaying = False
        self._poller = QTimer(self)
        self._poller.timeout.connect(self.poll)
        controller.interrupted.connect(self._save)
        controller.advanced.connect(self._resume_after_replay)
        controller.changed.connect(self._end_replay)
        controller.rewound.connect(self._hold)
        controller.leaving.connect(self._stop)

    @property
    def play(self) -> XcomPlay:
        return cast(XcomPlay, self._controller.play)

    @property
    def prompt(self) -> Prompt | None:
        """The prompt that is on the clock, if any is."""
        state = self.play.state
        return state.prompt if state.timed and not state.outcome else None

    @property
    def left_ms(self) -> float:
        if self.prompt is None:
            return 0
        return self.prompt.left_ms - (self._unsaved_ms if self.mode == "running" else 0)

    @property
    def bank_ms(self) -> float:
        return max(0, self.play.state.pause_bank_ms - (self._unsaved_ms if self.mode == "paused" else 0))

    @property
    def standing_still(self) -> bool:
        controller = self._controller
        busy = self._replaying or controller.match.question is not None or controller.mode == "free-hand"
        elsewhere = dialog_is_open() or controller.in_timeline or controller.teammates_turn
        return self.prompt is None or self.mode == "held" or busy or elsewhere

    def toggle_pause(self) -> None:
        if self.prompt is None or self._controller.in_timeline:
            return
        self._save()
        if self.mode != "running":
            self.mode = "running"
        elif pause_is_limited(self.play) and not self.bank_ms:
            self._controller.notice_posted.emit(
                "The pause bank is empty. Finishing a prompt early adds to it."
            )
        else:
            self.mode = "paused"
        self._poll_if_counting()
        self.ticked.emit()

    def poll(self) -> None:
        self._read_clock()
        if self.standing_still or self.prompt is None:
            return
        if self.mode == "running":
            self._count_down()
        if self.mode == "paused" and pause_is_limited(self.play) and not self.bank_ms:
            self.toggle_pause()
        elif self.mode == "running" and self.left_ms <= 0 and not self.prompt.alien:
            self._unsaved_ms, self._seconds_left = 0, math.inf
            if not self._controller.act(Expire()):
                self._hold()
        elif self._unsaved_ms >= _SAVE_EVERY_MS:
            self._save()
        self.ticked.emit()

    def _count_down(self) -> None:
        before, seconds = self._seconds_left, max(0, math.ceil(self.left_ms / MS_PER_SECOND))
        self._seconds_left = seconds
        if 0 == seconds < before:
            self.ran_out.emit()
        elif seconds < before and seconds <= LAST_SECONDS:
            self.counted_down.emit(seconds)

    def _read_clock(self) -> None:
        now = self._clock()
        free_pause = self.mode == "paused" and not pause_is_limited(self.play)
        if not self.standing_still and not free_pause:
            self._unsaved_ms += (now - self._last_reading) * MS_PER_SECOND
        self._last_reading = now

    def _save(self) -> None:
        self._read_clock()
        ms, self._unsaved_ms = round(self._unsaved_ms), 0
        if ms and not self._controller.act_quietly(PassTime(ms, paused=self.mode == "paused")):
            self._hold()

    def _resume_after_replay(self, advance: Advance) -> None:
        """Only the player ends a pause, as they may have left the room."""
        self._replaying, self._unsaved_ms = True, 0
        if not (self.mode == "paused" and made_by_teammate(advance.events)):
            self.mode = "running"

    def _end_replay(self) -> None:
        self._read_clock()
        self._replaying = False
        self._poll_if_counting()

    def _poll_if_counting(self) -> None:
        """A pause counts only its bank, which is shown in whole seconds."""
        spends_bank = self.mode == "paused" and pause_is_limited(self.play)
        if self.prompt and not self._controller.in_timeline and (self.mode == "running" or spends_bank):
            self._poller.start(MS_PER_SECOND if spends_bank else _POLL_MS)
        else:
            self._poller.stop()

    def _hold(self) -> None:
        self.mode, self._unsaved_ms = "held", 0
        self._poller.stop()
        self.ticked.emit()

    def _stop(self) -> None:
        self._save()
        self._hold()
