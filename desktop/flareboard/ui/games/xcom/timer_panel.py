"""The timer, the pause bank, and the switch between timed and untimed play."""

import math
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence, QPainter, QShortcut

from flareboard.games.xcom.actions.flow import SwitchTimer
from flareboard.games.xcom.rules.clock import MS_PER_SECOND, pause_is_limited
from flareboard.games.xcom.state import Prompt
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.games.xcom import status, style
from flareboard.ui.games.xcom.timer import PromptTimer
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.panels.panel import PADDING, Panel

_SWITCH_HEIGHT = 20
_FACE_HEIGHT = 64
_HURRY_MS = 5000


def on_the_clock(ms: float) -> str:
    minutes, seconds = divmod(abs(math.ceil(ms / MS_PER_SECOND)), 60)
    return f"{'−' if ms <= -MS_PER_SECOND else ''}{minutes}:{seconds:02}"


class TimerPanel(Panel):
    def __init__(self, controller: MatchController, timer: PromptTimer) -> None:
        super().__init__(controller)
        self.timer = timer
        timer.ticked.connect(self.redraw)
        QShortcut(QKeySequence("P"), self, timer.toggle_pause, autoRepeat=False)

    def read(self) -> object:
        """A clock face reads the timer, and is always drawn."""
        play = self.timer.play
        if play.is_tracker:
            return ()
        return object() if self.timer.prompt else (play.follows_app or play.level, play.state.timed)

    def draw(self, painter: QPainter, width: float) -> float:
        if self.timer.play.is_tracker:
            return 0
        self._draw_switch(painter, QRectF(PADDING, 0, width - 2 * PADDING, _SWITCH_HEIGHT - 2))
        if (prompt := self.timer.prompt) is None:
            return _SWITCH_HEIGHT
        self._draw_face(painter, prompt, QRectF(PADDING, _SWITCH_HEIGHT, width - 2 * PADDING, _FACE_HEIGHT))
        return _SWITCH_HEIGHT + _FACE_HEIGHT + 4

    def _draw_switch(self, painter: QPainter, row: QRectF) -> None:
        play, font = self.timer.play, theme.font(11)
        if play.follows_app:
            paint.line(painter, row, "The official app keeps the time", font, theme.MUTED)
            return
        name = f"Our director · {play.level.name}"
        tip = f"Flareboard's own schedule, not the official app's. {play.level.text}"
        paint.line(painter, row.adjusted(0, 0, -62, 0), name, font, theme.MUTED)
        self.hotspots.append(Hotspot(row, name, tip))
        timed, switch = play.state.timed, QRectF(row.right() - 60, row.y(), 60, row.height())
        paint.plate(painter, switch, theme.RAISED, style.CYAN if timed else theme.LINE, radius=9)
        paint.line(painter, switch, "Timed" if timed else "Untimed", theme.font(10), align=paint.CENTRE)
        flip = partial(self.controller.act, SwitchTimer(not timed))
        self.hotspots.append(
            Hotspot(switch, "Timer", f"Switch the timer {'off' if timed else 'on'}", click=flip)
        )

    def _draw_face(self, painter: QPainter, prompt: Prompt, face: QRectF) -> None:
        timer = self.timer
        running, left = timer.mode == "running", timer.left_ms
        colour = theme.BAD if left < _HURRY_MS else status.prompt_colour(prompt)
        style.glass(painter, face, colour, colour if running else theme.LINE)
        digits = QRectF(face.x() + 10, face.y() + 3, face.width() - 80, 34)
        paint.line(
            painter, digits, on_the_clock(left), theme.font(29, bold=True), colour if running else theme.MUTED
        )
        bar = QRectF(face.x() + 10, face.y() + 39, face.width() - 20, 5)
        paint.plate(painter, bar, style.DEEP, radius=2)
        bar.setWidth(bar.width() * max(0, left) / max(1, prompt.allowed_ms))
        paint.plate(painter, bar, colour, radius=2)
        foot = QRectF(face.x() + 10, face.y() + 46, face.width() - 20, 15)
        bank = f"Bank {on_the_clock(timer.bank_ms)}" if pause_is_limited(timer.play) else "Free pause"
        paint.line(painter, foot, bank, theme.font(10), theme.MUTED)
        paint.line(painter, foot, self._remark(prompt), theme.font(10, bold=True), theme.WARNING, paint.RIGHT)
        button = QRectF(face.right() - 74, face.y() + 8, 66, 25)
        paint.plate(painter, button, theme.RAISED if running else style.CYAN, theme.LINE)
        label = "Pause (P)" if running else "Start (P)"
        paint.line(painter, button, label, theme.font(11), theme.TEXT if running else theme.INK, paint.CENTRE)
        self.hotspots.append(
            Hotspot(button, "Pause", "Any move starts the timer again.", click=timer.toggle_pause)
        )

    def _remark(self, prompt: Prompt) -> str:
        timer = self.timer
        if timer.mode != "running":
            return "Paused"
        if timer.left_ms < 0:
            return "Running over"
        return "Halved by the overrun" if prompt.halved else ""
