"""The mission's objectives, ticked as they are met, or by hand, and its special rules."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.table.free_hand import TickObjective
from flareboard.table.game import Objective
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.panels.panel import PADDING, Panel


class ObjectiveList(Panel):
    content: list[Objective]

    def __init__(self, controller: MatchController, size: int = 11) -> None:
        super().__init__(controller)
        self._size = size
        self._row_ends: list[float] = []
        self.setAccessibleName("Objectives")

    def read(self) -> list[Objective]:
        return self.controller.match.setup.game.ticked_objectives(self.controller.shown)

    def row_ends(self) -> list[float]:
        return self._row_ends

    def draw(self, painter: QPainter, width: float) -> float:
        y, self._row_ends = 1.0, []
        font, figures = theme.font(self._size), theme.font(self._size, bold=True)
        self.setAccessibleDescription(" ".join(map(_spoken, self.content)))
        for index, objective in enumerate(self.content):
            tick = QRectF(PADDING, y + 1, self._size + 2, self._size + 2)
            paint.plate(painter, tick, theme.GOOD if objective.done else None, theme.FAINT, radius=3)
            if objective.done:
                self.game_art.draw(painter, "icons/check", paint.inset(tick, 1), theme.INK)
            line = QRectF(tick.right() + 6, y, width - tick.right() - 6 - PADDING, self._size + 4)
            if objective.art:
                self.game_art.draw(painter, objective.art, QRectF(line.x(), y, line.height(), line.height()))
                line.setLeft(line.x() + line.height() + 4)
            paint.line(painter, line, objective.progress, figures, self.game_art.accent, paint.RIGHT)
            room = line.width() - paint.text_width(objective.progress, figures) - 4
            colour = theme.MUTED if objective.done else theme.TEXT
            y += paint.paragraph(painter, QPointF(line.x(), y), room, objective.text, font, colour) + 4
            self._row_ends.append(y)
            if self.by_hand or objective.by_hand:
                row = QRectF(PADDING - 2, line.y() - 1, width - 2 * PADDING + 4, y - line.y() - 1)
                flip = partial(
                    self.controller.adjust, TickObjective(index, not objective.done, objective.text)
                )
                tip = "Done. Untick" if objective.done else "Not done. Tick"
                self.hotspots.append(Hotspot(row, objective.text, tip, click=flip))
        return y


def _spoken(objective: Objective) -> str:
    progress = f", {objective.progress}" if objective.progress else ""
    return f"{'Done' if objective.done else 'Not done'}{progress}: {objective.text.rstrip('.')}."


class RuleList(Panel):
    """The mission's special rules, which stay in view."""

    content: list[str]

    def __init__(self, controller: MatchController, rules: list[str]) -> None:
        super().__init__(controller)
        self.rules = rules
        self._row_ends: list[float] = []
        self.setAccessibleDescription(" ".join(self.rules))

    def read(self) -> list[str]:
        return self.rules

    def row_ends(self) -> list[float]:
        return self._row_ends

    def draw(self, painter: QPainter, width: float) -> float:
        y, self._row_ends = 1.0, []
        for rule in self.content:
            y += paint.paragraph(painter, QPointF(PADDING, y), width - 2 * PADDING, rule, theme.font(11)) + 5
            self._row_ends.append(y)
        return y
