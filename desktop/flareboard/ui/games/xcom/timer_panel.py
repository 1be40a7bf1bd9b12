"""The switches for the timer and the pace, and the pause bank."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence, QPainter, QShortcut

from flareboard.games.xcom.actions.flow import SwitchTimer
from flareboard.games.xcom.rules.clock import pause_is_limited
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.games.xcom import style
from flareboard.ui.games.xcom.clock_item import on_the_clock
from flareboard.ui.games.xcom.timer import PromptTimer
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.panels.panel import PADDING, Panel

_ROW_HEIGHT = 21
_PILL_WIDTH = 60


class TimerPanel(Panel):
    def __init__(self, controller: MatchController, timer: PromptTimer) -> None:
        super().__init__(controller)
        self.timer = timer
        timer.ticked.connect(self.redraw)
        QShortcut(QKeySequence("P"), self, timer.toggle_pause, autoRepeat=False)

    def read(self) -> object:
        play, timer = self.timer.play, self.timer
        if play.is_tracker:
            return ()
        clock = timer.prompt and (timer.mode, on_the_clock(timer.bank_ms))
        pace = play.state.settings.skips_idle_steps, play.state.settings.asks_late
        return play.follows_app or play.level, play.state.timed, pace, clock

    def draw(self, painter: QPainter, width: float) -> float:
        play = self.timer.play
        if play.is_tracker:
            return 0
        rows = [self._draw_director]
        if not (play.follows_app or play.state.settings.asks_late):
            rows.append(self._draw_pace)
        if self.timer.prompt:
            rows.append(self._draw_pause)
        for index, draw_row in enumerate(rows):
            draw_row(painter, QRectF(PADDING, index * _ROW_HEIGHT, width - 2 * PADDING, _ROW_HEIGHT - 3))
        return len(rows) * _ROW_HEIGHT

    def _draw_director(self, painter: QPainter, row: QRectF) -> None:
        play = self.timer.play
        if play.follows_app:
            paint.line(painter, row, "The official app keeps the time", theme.font(11), theme.MUTED)
            return
        name, timed = f"Our director · {play.level.name}", play.state.timed
        tip = f"Flareboard's own schedule, not the official app's. {play.level.text}"
        self.hotspots.append(Hotspot(row, name, tip))
        pill = _draw_row(painter, row, name, "Timed" if timed else "Untimed", lit=timed)
        flip = partial(self.controller.act, SwitchTimer(not timed))
        self.hotspots.append(
            Hotspot(pill, "Timer", f"Switch the timer {'off' if timed else 'on'}", click=flip)
        )

    def _draw_pace(self, painter: QPainter, row: QRectF) -> None:
        skips = self.timer.play.skips_idle_steps
        pill = _draw_row(painter, row, "Skip idle prompts", "On" if skips else "Off", lit=skips)
        other = (
            f"Prompts and steps with nothing to decide {'wait for you' if skips else 'pass by themselves'}"
        )
        flip = partial(self.controller.change_settings, other, skips_idle_steps=not skips)
        self.hotspots.append(Hotspot(pill, "Pace", f"Switch to: {other.lower()}", click=flip))

    def _draw_pause(self, painter: QPainter, row: QRectF) -> None:
        timer, running = self.timer, self.timer.mode == "running"
        bank = f"Pause bank {on_the_clock(timer.bank_ms)}" if pause_is_limited(timer.play) else "Free pause"
        pill = _draw_row(painter, row, bank, "Pause (P)" if running else "Start (P)", lit=not running)
        self.hotspots.append(
            Hotspot(pill, "Pause", "Any move starts the timer again.", click=timer.toggle_pause)
        )


def _draw_row(painter: QPainter, row: QRectF, words: str, label: str, *, lit: bool) -> QRectF:
    """Returns where its button lies."""
    paint.line(painter, row.adjusted(0, 0, -_PILL_WIDTH - 2, 0), words, theme.font(11), theme.MUTED)
    pill = row.adjusted(row.width() - _PILL_WIDTH, 0, 0, 0)
    paint.plate(painter, pill, theme.RAISED, style.CYAN if lit else theme.LINE, radius=9)
    paint.line(painter, pill, label, theme.font(10), align=paint.CENTRE)
    return pill
