"""The Danger Level, and the switches for the board's overlays."""

from functools import partial
from typing import cast

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from flareboard.games.zombicide.components import LEVELS
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.games.zombicide.brush import COLOURS
from flareboard.ui.model.game_view import OverlayToggle
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.panels.panel import PADDING, Panel

_LEVELS_HEIGHT = 20
_TOGGLES_HEIGHT = 24
_GAP = 3


class DangerPanel(Panel):
    content: tuple[str, set[OverlayToggle]]

    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        controller.selection_changed.connect(self.refresh)

    def read(self) -> tuple[str, set[OverlayToggle]]:
        return cast(ZombicidePlay, self.controller.shown).state.danger, set(self.controller.view.toggles_on)

    def draw(self, painter: QPainter, width: float) -> float:
        levels = QRectF(PADDING, 0, width - 2 * PADDING + _GAP, _LEVELS_HEIGHT)
        toggles = QRectF(levels.x(), levels.bottom() + 2 * _GAP, levels.width(), _TOGGLES_HEIGHT)
        self._draw_levels(painter, levels)
        self._draw_toggles(painter, toggles)
        return toggles.bottom() + 1

    def _draw_levels(self, painter: QPainter, row: QRectF) -> None:
        for level, rect in zip(LEVELS, _split(row, len(LEVELS)), strict=True):
            reached = level == self.content[0]
            paint.plate(painter, rect, theme.colour(COLOURS[level], 255 if reached else 40), radius=4)
            ink = theme.INK if reached else theme.MUTED
            paint.line(painter, rect, level.title(), theme.font(10, bold=reached), ink, paint.CENTRE)
        hint = "Xeno cards are read at the highest level in the team."
        self.hotspots.append(Hotspot(row, "Danger Level", hint))

    def _draw_toggles(self, painter: QPainter, row: QRectF) -> None:
        view = self.controller.view
        for toggle, rect in zip(view.toggles, _split(row, len(view.toggles)), strict=True):
            lit = self.game_art.accent if toggle in self.content[1] else None
            paint.plate(painter, rect, theme.RAISED, lit or theme.LINE, radius=5)
            font = theme.font(10, bold=lit is not None)
            paint.line(painter, rect, toggle.label, font, lit or theme.TEXT, paint.CENTRE)
            flip = partial(self.controller.flip_toggle, toggle)
            self.hotspots.append(Hotspot(rect, toggle.label, f"{toggle.hint} ({toggle.key})", click=flip))


def _split(rect: QRectF, parts: int) -> list[QRectF]:
    step = rect.width() / parts
    return [QRectF(rect.x() + index * step, rect.y(), step - _GAP, rect.height()) for index in range(parts)]
