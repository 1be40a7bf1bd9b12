"""Lets the autopilot play the heroes that are handed over, a move at a time and at a pace to watch."""

import logging
from typing import Literal

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from flareboard.errors import FlareboardError
from flareboard.table.engine import Advance
from flareboard.table.events import made_by_teammate
from flareboard.table.seating import SetTeammates
from flareboard.table.teammates import CircleWatch, TeammateMove, teammate_move
from flareboard.ui.base import preferences
from flareboard.ui.base.widgets import basic
from flareboard.ui.model.match_controller import MatchController

# Opening a game or undoing holds them until the player's next decision. The others last until Play on.
Pace = Literal["playing", "held", "paused", "failed"]

READING_MILLISECONDS = 1100  # How long a move is announced before it is made.
_RETRY_MILLISECONDS = 300
_log = logging.getLogger(__name__)


class TeammateController(QObject):
    """Make it before anything that replays a decision, since it must hear of one first."""

    updated = Signal()
    failed = Signal(object)  # The error that stopped them.

    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self.pace: Pace = "held"
        self.move: TeammateMove | None = None  # The next, or the one being replayed.
        self._controller = controller
        self._handed_over = {*controller.match.state.teammates}
        self._replaying = False
        self._watch = CircleWatch()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move_when_free)
        controller.advanced.connect(self._note_decision)
        controller.rewound.connect(self._hold)
        controller.changed.connect(self._think)
        controller.selection_changed.connect(self._schedule)
        controller.leaving.connect(self._hold)

    @property
    def waiting(self) -> bool:
        """Whether they need the player's word to go on."""
        offers_chance = self.move is not None and self.move.waits_because and not self._replaying
        return self.pace != "playing" or bool(offers_chance)

    @property
    def in_control(self) -> bool:
        """While they wait, the player takes it by picking up a hero of their own."""
        controller, selected = self._controller, self._controller.selected
        if self.move is None or controller.mode != "play" or controller.armed:
            return False
        if not self.waiting or selected is None or selected is controller.view.active_piece(controller.play):
            return True
        return selected.id not in controller.kept

    def pause_or_play_on(self) -> None:
        if not self.waiting:
            self._pause()
            return
        self.pace = "playing"
        self._watch.forget()
        self._controller.set_mode("play")
        if self.move is None:
            self._think()
            self._controller.selection_changed.emit()
        self._make_move()

    def take_back_mover(self) -> None:
        if self.move:
            self._controller.act(SetTeammates(tuple(sorted(self._handed_over - self.move.heroes))))

    def _pause(self) -> None:
        self.pace = "paused"
        if self.move is None:
            self._controller.notice_posted.emit(
                "Your teammates will wait for your word before their next move."
            )
        self._schedule()

    def _note_decision(self, advance: Advance) -> None:
        self._replaying = True
        if not made_by_teammate(advance.events):
            self.move = None
            self._watch.forget()
            if self.pace == "held" or {*advance.snapshot.state.teammates} - self._handed_over:
                self.pace = "playing"
        handed_over = {*advance.snapshot.state.teammates}
        if handed_over - self._handed_over:
            self._controller.notice_posted.emit(
                self._controller.match.setup.game.seating().caveat(self._controller.play)
            )
        self._handed_over = handed_over
        self._schedule()

    def _hold(self) -> None:
        self.pace = "paused" if self.pace == "paused" else "held"
        self._timer.stop()
        self.updated.emit()

    def _think(self) -> None:
        controller = self._controller
        self._replaying, self.move = False, None
        self._handed_over = {*controller.present.state.teammates}
        if self.pace != "failed" and not controller.in_timeline:
            try:
                self.move = teammate_move(controller.match)
            except Exception as error:
                _log.exception("The autopilot failed")
                self._fail(error)
        self._schedule()

    def _schedule(self) -> None:
        self._controller.teammates_turn = self.move is not None
        if self.in_control and not (self.waiting or self._replaying):
            pace = preferences.pace() or preferences.PACES["Fast"]
            self._timer.start(round(READING_MILLISECONDS * pace))
        else:
            self._timer.stop()
        self.updated.emit()

    def _move_when_free(self) -> None:
        """A button held down may be a click or a drag that a move would spoil."""
        pressing = QApplication.mouseButtons() != Qt.MouseButton.NoButton
        if pressing or basic.dialog_is_open() or QApplication.activePopupWidget():
            self._timer.start(_RETRY_MILLISECONDS)
        else:
            self._make_move()

    def _make_move(self) -> None:
        if self.move is None:
            return
        try:
            self._watch.check(self._controller.match)
            if not self._controller.follow(self.move):
                raise FlareboardError(f"The autopilot could not do this: {self.move.advice.what}")
        except FlareboardError as error:
            self._fail(error)
            self._controller.selection_changed.emit()

    def _fail(self, error: Exception) -> None:
        self.pace, self.move = "failed", None
        self.failed.emit(error)
