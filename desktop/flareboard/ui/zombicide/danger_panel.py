"""The Danger Level, and the switches for the board's overlays."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence, QPainter, QShortcut

from flareboard.games.zombicide.components import LEVELS
from flareboard.ui.look import paint, theme
from flareboard.ui.panels.panel import PADDING, Panel
from flareboard.ui.play.seat import Seat
from flareboard.ui.widgets.canvas import Hotspot
from flareboard.ui.zombicide.brush import COLOURS


class Switch(NamedTuple):
    label: str
    art: str
    key: str
    tip: str


SIGHT = Switch("Sight", "icons/eye", "S", "What the selected figure sees, and at what Range")
NOISE = Switch("Noise", "icons/noise", "N", "How loud each Zone is")
FORECAST = Switch("Xenos", "icons/move", "X", "Where each group of Xenos would go if their Phase began now")
_ROW = 20


class DangerPanel(Panel):
    def __init__(self, seat: Seat, shown: set[Switch]) -> None:
        super().__init__(seat)
        self._shown = shown
        for switch in (SIGHT, NOISE, FORECAST):
            QShortcut(QKeySequence(switch.key), self).activated.connect(partial(self._flip, switch))

    def draw(self, painter: QPainter, width: float) -> float:
        inner = QRectF(PADDING, 0, width - 2 * PADDING + 3, _ROW)
        for level, rect in zip(LEVELS, _split(inner, len(LEVELS)), strict=True):
            reached = level == self.seat.play.state.danger
            paint.plate(painter, rect, theme.colour(COLOURS[level], 255 if reached else 40), radius=4)
            ink = theme.INK if reached else theme.MUTED
            paint.line(painter, rect, level.title(), theme.font(10, bold=reached), ink, paint.CENTRE)
        self.hotspots.append(
            Hotspot(inner, "Danger Level", "Xeno cards are read at the highest level in the team.")
        )
        switches = (SIGHT, NOISE, FORECAST)
        for switch, rect in zip(
            switches, _split(inner.adjusted(0, _ROW + 5, 0, _ROW + 9), len(switches)), strict=True
        ):
            lit = self.look.accent if switch in self._shown else None
            paint.plate(painter, rect, theme.RAISED, lit or theme.LINE, radius=5)
            self.look.draw(
                painter, switch.art, QRectF(rect.x() + 5, rect.y() + 5, 14, 14), lit or theme.MUTED
            )
            paint.line(painter, rect.adjusted(22, 0, 0, 0), switch.label, theme.font(11), lit or theme.TEXT)
            self.hotspots.append(
                Hotspot(rect, switch.label, f"{switch.tip} ({switch.key})", click=partial(self._flip, switch))
            )
        return 2 * _ROW + 11

    def _flip(self, switch: Switch) -> None:
        self.seat.interrupted.emit()
        self._shown ^= {switch}
        self.update()
        self.seat.aimed.emit()


def _split(rect: QRectF, parts: int) -> list[QRectF]:
    step = rect.width() / parts
    return [QRectF(rect.x() + index * step, rect.y(), step - 3, rect.height()) for index in range(parts)]
