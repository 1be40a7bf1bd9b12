"""A picture with an outline round each card, and handles on the selected one."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QTransform

from flareboard.tools.tracing.perspective import Quad, is_clockwise
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.corner_handles import CornerHandles
from flareboard.ui.base.widgets.image_view import as_polygon

_BADGE = 24


class OutlineView(CornerHandles):
    card_picked = Signal(int)
    card_wanted = Signal(QPointF)  # In the picture.

    def __init__(self) -> None:
        super().__init__()
        self._cards: Sequence[Quad] = ()
        self._first_number = 1
        self._selected: int | None = None

    def show_cards(self, cards: Sequence[Quad], first_number: int, selected: int | None) -> None:
        self._cards, self._first_number, self._selected = cards, first_number, selected
        self.handles = [] if selected is None else cards[selected]
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.is_on_a_handle(event.position()):
            super().mousePressEvent(event)
        elif (card := self._card_at(event.position())) is not None:
            self.card_picked.emit(card)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._card_at(event.position()) is None and not self.is_on_a_handle(event.position()):
            self.card_wanted.emit(self.from_widget(event.position()))
        else:
            self.mousePressEvent(event)

    def paint_outlines(self, painter: QPainter, to_widget: QTransform, *, magnified: bool) -> None:
        for index, card in enumerate(self._cards):
            corners = self.handles if index == self._selected else card
            outline = to_widget.map(as_polygon(corners))
            usual = theme.WARNING if index == self._selected else theme.INFO
            colour = usual if is_clockwise(corners) else theme.BAD
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for pen in (paint.pen(theme.INK, 4), paint.pen(colour, 2))[magnified:]:
                painter.setPen(pen)
                painter.drawPolygon(outline)
            if not magnified:
                badge = paint.square(outline.boundingRect().center(), _BADGE)
                paint.plate(painter, badge, colour, theme.INK, radius=_BADGE / 2)
                number = str(self._first_number + index)
                paint.line(painter, badge, number, theme.font(11, bold=True), theme.INK, paint.CENTRE)

    def _card_at(self, position: QPointF) -> int | None:
        point, rule = self.from_widget(position), Qt.FillRule.OddEvenFill
        under = (
            index for index, card in enumerate(self._cards) if as_polygon(card).containsPoint(point, rule)
        )
        return max(under, default=None)
