"""The buttons of the bar: upright for a command, and wide for an answer."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter

from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets.cached_widget import paint_cached
from flareboard.ui.base.widgets.input_guard import allow_repeats
from flareboard.ui.base.widgets.painted_button import PaintedButton
from flareboard.ui.screens.play.bar_content import Choice

BAR_BUTTON_HEIGHT = 58
_WIDEST_COMMAND, _WIDEST_WITH_ROOM = 116, 220
_WIDEST_ANSWER_TEXT = 190
_WIDEST_NARROW_TEXT = 76


class ButtonSpec(NamedTuple):
    choice: Choice
    key: str = ""
    wide: bool = False
    height: int = BAR_BUTTON_HEIGHT
    highlighted: bool = False  # The guided game is pointing at it.
    narrow: bool = False  # A wide one that shares the bar with a line of words, and so wraps sooner.
    roomy: bool = False  # The bar has room for a long label.

    @property
    def font(self) -> QFont:
        return theme.font(12 if self.wide else 11, bold=self.choice.primary)

    @property
    def art_size(self) -> int:
        return min(26 if self.narrow else 34, self.height - 10) if self.choice.art else 0

    @property
    def width(self) -> int:
        text = max(paint.text_width(line, self.font) for line in self.choice.label.split("\n"))
        if not self.wide:
            most = _WIDEST_WITH_ROOM if self.roomy else _WIDEST_COMMAND
            return round(min(most, max(84 if self.choice.primary else 62, text + 14)))
        widest = _WIDEST_NARROW_TEXT if self.narrow else _WIDEST_ANSWER_TEXT
        if text > widest and self.height == BAR_BUTTON_HEIGHT:
            words = (paint.text_width(word, self.font) for word in self.choice.label.split())
            text = max(widest, text * 0.45, *words)
        return max(56, math.ceil(text) + self.art_size + 28)

    @property
    def appearance(self) -> tuple[object, ...]:
        choice = self.choice
        return choice.label, choice.art, choice.badge, choice.dimmed, choice.primary, *self[1:]

    @property
    def behaviour(self) -> tuple[object, ...]:
        return self.choice.id, self.choice.hint, self.choice.repeats_after


class BarButton(PaintedButton):
    def __init__(self, game_art: GameArt, spec: ButtonSpec) -> None:
        super().__init__("")
        self.game_art = game_art
        self.spec = spec
        self._show_spec()

    @property
    def choice(self) -> Choice:
        return self.spec.choice

    def set_spec(self, spec: ButtonSpec) -> None:
        before, self.spec = self.spec, spec
        if spec.appearance != before.appearance:
            self.update()
        if (spec.appearance, spec.behaviour) != (before.appearance, before.behaviour):
            self._show_spec()

    def _show_spec(self) -> None:
        spec = self.spec
        self.setObjectName(spec.choice.id)
        self.describe(spec.choice.label, spec.choice.hint)
        self.setFixedSize(spec.width, spec.height)
        allow_repeats(self, spec.choice.repeats_after)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        """The same few faces come back turn after turn."""
        key = self.game_art, self.spec.appearance, self.lit
        paint_cached(painter, self.rect(), key, lambda onto: self._draw_face(onto, rect))

    def _draw_face(self, painter: QPainter, rect: QRectF) -> None:
        choice, highlighted, accent = self.choice, self.spec.highlighted, self.game_art.accent
        filled = choice.primary and not choice.dimmed
        fill = accent if filled else theme.HOVER if self.lit else theme.RAISED
        edge = theme.TEXT if highlighted or (filled and self.lit) else accent if self.lit else theme.LINE
        paint.plate(painter, rect, fill, edge, radius=8, edge_width=3 if highlighted else 1)
        ink = theme.INK if filled else theme.TEXT
        painter.setOpacity(0.4 if choice.dimmed else 1)
        if self.spec.wide:
            self._draw_wide(painter, rect, ink)
        else:
            self._draw_upright(painter, rect, ink)
        corners = QRectF(rect.x() + 5, rect.y() + 3, rect.width() - 10, 12)
        paint.line(painter, corners, self.spec.key[:1], theme.font(9), theme.INK if filled else theme.MUTED)
        if choice.badge:
            font = theme.font(10, bold=True)
            width = max(15, paint.text_width(choice.badge, font) + 7)
            pill = QRectF(rect.right() - width - 3, rect.y() + 3, width, 15)
            paint.plate(painter, pill, theme.INK if filled else accent, radius=7.5)
            paint.line(painter, pill, choice.badge, font, theme.TEXT if filled else theme.INK, paint.CENTRE)

    def _draw_upright(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        self._draw_art(painter, QPointF(rect.center().x(), 23), ink)
        label = QRectF(rect.x() + 4, rect.bottom() - 19, rect.width() - 8, 15)
        paint.line(painter, label, self.choice.label, self.spec.font, ink, paint.CENTRE)

    def _draw_wide(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        art_size = self.spec.art_size
        self._draw_art(painter, QPointF(10 + art_size / 2, rect.center().y()), ink)
        left = 16 + art_size if art_size else 10
        width = rect.width() - left - 9
        height = paint.paragraph_size(self.choice.label, self.spec.font, width).height()
        corner = QPointF(left, rect.center().y() - height / 2)
        align = paint.LEFT if art_size else paint.CENTRE
        paint.paragraph(painter, corner, width, self.choice.label, self.spec.font, ink, align)

    def _draw_art(self, painter: QPainter, centre: QPointF, ink: str) -> None:
        if self.choice.art:
            is_icon = (self.game_art.find(self.choice.art) or "icons/").startswith("icons/")
            spot = paint.square(centre, 22 if is_icon else self.spec.art_size)
            self.game_art.draw(painter, self.choice.art, spot, ink)
