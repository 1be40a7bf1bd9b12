"""A game's steps laid from left to right, with its rounds and key moments marked."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from flareboard.table.story import Moment, Story, Tone
from flareboard.ui.base import paint, theme

_ROOM_FOR_A_TICK = 4
_ROOM_FOR_A_NUMBER = 24
_ROUND_STRIDES = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
_MOMENT_REACH = 6

# Each tone has its own outline, so that it reads without colour.
_SHAPES: dict[Tone, tuple[str, list[tuple[float, float]]]] = {
    "gain": (theme.GOOD, [(0, -5), (5, 4), (-5, 4)]),
    "setback": (theme.BAD, [(0, 5), (5, -4), (-5, -4)]),
    "news": (theme.INFO, [(0, -4.5), (4, 0), (0, 4.5), (-4, 0)]),
}


def paint_moment(painter: QPainter, centre: QPointF, tone: Tone) -> None:
    colour, corners = _SHAPES[tone]
    painter.setPen(paint.pen(theme.PANEL))
    painter.setBrush(QColor(colour))
    painter.drawPolygon([centre + QPointF(*corner) for corner in corners])


class TimeAxis(NamedTuple):
    story: Story
    left: float
    width: float

    def x_of(self, step: int) -> float:
        return self.left + self.width * step / max(1, self.story.last_step)

    def step_at(self, x: float) -> int:
        last = self.story.last_step
        return max(0, min(last, round((x - self.left) / self.width * last)))

    def moment_near(self, x: float) -> Moment | None:
        nearest = min(self.story.moments, key=lambda moment: abs(self.x_of(moment.step) - x), default=None)
        return nearest if nearest and abs(self.x_of(nearest.step) - x) <= _MOMENT_REACH else None

    def paint_rounds(self, painter: QPainter, top: float) -> None:
        """A tick where each round begins, and its number where there is room."""
        stride, ticked, numbered = self._round_stride(), -math.inf, -math.inf
        for number, step in self.story.round_starts.items():
            x = round(self.x_of(step))
            if (number % stride == 0 or step == 0) and x - numbered >= _ROOM_FOR_A_NUMBER:
                painter.fillRect(QRectF(x, top, 1, 12), theme.FAINT)
                room = QRectF(x + 3, top + 3, _ROOM_FOR_A_NUMBER, 11)
                paint.line(painter, room, str(number), theme.font(10), theme.MUTED)
                ticked = numbered = x
            elif x - ticked >= _ROOM_FOR_A_TICK:
                painter.fillRect(QRectF(x, top, 1, 3), theme.FAINT)
                ticked = x

    def paint_moments(self, painter: QPainter, middle: float) -> None:
        for x, tone in dict.fromkeys((round(self.x_of(each.step)), each.tone) for each in self.story.moments):
            paint_moment(painter, QPointF(x, middle), tone)

    def _round_stride(self) -> int:
        story = self.story
        room_per_round = (self.x_of(story.steps_read) - self.left) / max(1, len(story.round_starts))
        fitting = (stride for stride in _ROUND_STRIDES if stride * room_per_round >= _ROOM_FOR_A_NUMBER)
        return next(fitting, _ROUND_STRIDES[-1])
