"""The clock, in the console's heading beside the prompt that it times."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from flareboard.games.xcom.rules.clock import MS_PER_SECOND
from flareboard.games.xcom.state import Prompt
from flareboard.ui.base import paint, theme
from flareboard.ui.games.xcom import status, style
from flareboard.ui.games.xcom.geometry import CLOCK
from flareboard.ui.games.xcom.timer import LAST_SECONDS, PromptTimer
from flareboard.ui.scene.paint_guard import guarded

_DIGITS_WIDTH = 58


def on_the_clock(ms: float) -> str:
    minutes, seconds = divmod(abs(math.ceil(ms / MS_PER_SECOND)), 60)
    return f"{'−' if ms <= -MS_PER_SECOND else ''}{minutes}:{seconds:02}"


class ClockItem(QGraphicsObject):
    def __init__(self, timer: PromptTimer) -> None:
        super().__init__()
        self._timer = timer
        timer.ticked.connect(self.redraw)

    def redraw(self) -> None:
        self.update()

    def boundingRect(self) -> QRectF:
        return CLOCK

    @guarded
    def paint(self, painter: QPainter, _: QStyleOptionGraphicsItem, __: QWidget | None = None) -> None:
        timer = self._timer
        if (prompt := timer.prompt) is None:
            return
        painter.setRenderHints(paint.SMOOTH)
        left = timer.left_ms
        colour = theme.BAD if left <= LAST_SECONDS * MS_PER_SECOND else status.prompt_colour(prompt)
        face = paint.inset(CLOCK, 1)
        paint.plate(painter, face, style.DEEP, colour, radius=6)
        shown = colour if timer.mode == "running" else theme.MUTED
        digits, words = on_the_clock(left), self._remark(prompt)
        paint.line(painter, face.adjusted(0, 0, -6, 0), digits, theme.font(19, bold=True), shown, paint.RIGHT)
        room = face.adjusted(8, 0, -_DIGITS_WIDTH - 4, 0)
        paint.line(painter, room.adjusted(0, 1, 0, -9), words, theme.font(10, bold=True), theme.WARNING)
        bar = room.adjusted(0, 16 if words else 8, 0, -4 if words else -8)
        paint.plate(painter, bar, style.EDGE, radius=2)
        bar.setWidth(bar.width() * max(0, left) / max(1, prompt.allowed_ms))
        paint.plate(painter, bar, colour, radius=2)

    def _remark(self, prompt: Prompt) -> str:
        if self._timer.mode != "running":
            return "Paused: press P"
        if self._timer.left_ms < 0:
            return "Running over"
        return "Halved by overrun" if prompt.halved else ""
