"""The buttons of the bar: upright for a command, and wide for an answer."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets.input_guard import allow_repeats
from flareboard.ui.base.widgets.painted_button import PaintedButton
from flareboard.ui.screens.play.tools.tool import Choice

BAR_BUTTON_HEIGHT = 58
_WIDEST_COMMAND = 116
_WIDEST_ANSWER_TEXT = 190


class BarButton(PaintedButton):
    def __init__(
        self, game_art: GameArt, choice: Choice, key: str = "", *, wide: bool = False, height: int = 0
    ) -> None:
        super().__init__(choice.label, choice.hint)
        self.game_art = game_art
        self.choice = choice
        self.key = key
        self.highlighted = False  # The guided game is pointing at it.
        self._wide = wide
        self._height = height or BAR_BUTTON_HEIGHT
        self._font = theme.font(12 if wide else 11, bold=choice.primary)
        self._picture = min(34, self._height - 10) if choice.art else 0
        self.setFixedSize(self.sizeHint())
        if choice.repeats_after is not None:
            allow_repeats(self, choice.repeats_after)

    def sizeHint(self) -> QSize:
        text = paint.text_width(self.choice.label, self._font)
        if not self._wide:
            return QSize(
                round(min(_WIDEST_COMMAND, max(84 if self.choice.primary else 62, text + 14))), self._height
            )
        if text > _WIDEST_ANSWER_TEXT and self._height == BAR_BUTTON_HEIGHT:
            text = max(_WIDEST_ANSWER_TEXT, text * 0.4)
        return QSize(max(56, math.ceil(text) + self._picture + 28), self._height)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        choice = self.choice
        filled = choice.primary and not choice.dimmed
        fill = self.game_art.accent if filled else theme.HOVER if self.lit else theme.RAISED
        edge = (
            theme.TEXT
            if self.highlighted or (filled and self.lit)
            else self.game_art.accent
            if self.lit
            else theme.LINE
        )
        paint.plate(painter, rect, fill, edge, radius=8, edge_width=3 if self.highlighted else 1)
        ink = theme.INK if filled else theme.TEXT
        painter.setOpacity(0.4 if choice.dimmed else 1)
        if self._wide:
            self._draw_wide(painter, rect, ink)
        else:
            self._draw_upright(painter, rect, ink)
        corners = QRectF(rect.x() + 5, rect.y() + 3, rect.width() - 10, 12)
        paint.line(painter, corners, self.key, theme.font(9), theme.INK if filled else theme.MUTED)
        if choice.badge:
            font = theme.font(10, bold=True)
            width = max(15, paint.text_width(choice.badge, font) + 7)
            pill = QRectF(rect.right() - width - 3, rect.y() + 3, width, 15)
            paint.plate(painter, pill, theme.INK if filled else self.game_art.accent, radius=7.5)
            paint.line(painter, pill, choice.badge, font, theme.TEXT if filled else theme.INK, paint.CENTRE)

    def _draw_upright(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        self._draw_art(painter, QPointF(rect.center().x(), 23), ink)
        label = QRectF(rect.x() + 4, rect.bottom() - 19, rect.width() - 8, 15)
        paint.line(painter, label, self.choice.label, self._font, ink, paint.CENTRE)

    def _draw_wide(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        self._draw_art(painter, QPointF(10 + self._picture / 2, rect.center().y()), ink)
        left = 16 + self._picture if self._picture else 10
        width = rect.width() - left - 9
        height = paint.paragraph_size(self.choice.label, self._font, width).height()
        corner = QPointF(left, rect.center().y() - height / 2)
        align = paint.LEFT if self._picture else paint.CENTRE
        paint.paragraph(painter, corner, width, self.choice.label, self._font, ink, align)

    def _draw_art(self, painter: QPainter, centre: QPointF, ink: str) -> None:
        if self.choice.art:
            is_icon = (self.game_art.find(self.choice.art) or "icons/").startswith("icons/")
            self.game_art.draw(
                painter, self.choice.art, paint.square(centre, 22 if is_icon else self._picture), ink
            )
