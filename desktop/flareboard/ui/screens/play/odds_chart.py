"""The odds of whatever is pointed at, as a small chart that floats over the board."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from flareboard.table.odds import Chance, Odds, percent
from flareboard.ui.base import paint, theme
from flareboard.ui.model.marks import Area, Mark
from flareboard.ui.scene.board_widget import BoardWidget
from flareboard.ui.screens.play.floating import FloatingWidget
from flareboard.ui.screens.play.odds_bars import BARS_HEIGHT, paint_bars

_WIDTH = 256
_MARGIN = 8
_PADDING = 10
_INNER = _WIDTH - 2 * _PADDING
_HEADLINE_HEIGHT = 34
_GAP = 5
_FIGURE_WIDTH = 34
_ICON = 12
_LABEL_LEFT = _FIGURE_WIDTH + 6
_LABEL_WIDTH = _INNER - _LABEL_LEFT - _ICON - 6
_ROW_PADDING = 2
_TARGET_WEIGHT = 100  # Hiding the target is so much worse than hiding a card.


def small_print(odds: Odds) -> str:
    cut_off = [f"Beyond that cut-off: {one_in(odds.beyond)}."] if odds.beyond else []
    return " ".join([*odds.notes, *cut_off])


def one_in(chance: Fraction) -> str:
    """For a chance that may be too small for a percentage."""
    return percent(chance) if chance >= Fraction(1, 100) else f"1 in {round(1 / chance):,}"


def in_words(odds: Odds) -> str:
    """All that the chart shows, for a screen reader."""
    lines = [f"{percent(chance)} {label}" for label, chance in (odds.goal, *odds.gains, *odds.risks)]
    bars = ", ".join(f"{amount} at {percent(chance)}" for amount, chance in sorted(odds.spread.items()))
    return ". ".join([*lines, *([f"{odds.unit}: {bars}"] if bars else []), small_print(odds)])


class OddsChart(FloatingWidget):
    odds: Odds | None = None
    _has_bars = False

    def show_odds(self, odds: Odds | None, room: int) -> None:
        """The bars are left out if nothing can be scored, or if the chart would be taller than `room`."""
        self.setVisible(odds is not None)
        if odds is None or odds == self.odds:
            self.odds = odds
            return
        self.odds = odds
        self.setAccessibleName(f"Odds: {in_words(odds)}")
        rows = sum(_row_height(row) + 2 for row, _ in _rows(odds))
        notes = paint.paragraph_size(small_print(odds), theme.font(10), _INNER).height()
        height = 2 * _PADDING + _HEADLINE_HEIGHT + rows + _GAP + notes
        self._has_bars = odds.average > 0 and height + BARS_HEIGHT + _GAP <= room
        self.resize(_WIDTH, math.ceil(height) + (BARS_HEIGHT + _GAP) * self._has_bars)
        self.redraw()

    def keep_clear(self, board: BoardWidget, marks: Sequence[Mark], to_read: Sequence[QRectF]) -> None:
        """Go to the place round the board's edge that hides least, as low on the right as it can."""
        targets = _marked(board, marks)
        beside = [each for each in self.parent().children() if isinstance(each, QWidget) and each.isVisible()]
        cards = [each.geometry() for each in beside if each not in (board, self)]
        cards += [board.mapFromScene(part).boundingRect() for part in to_read]

        def hidden(corner: QPoint) -> int:
            chart = QRect(corner, self.size())
            return _TARGET_WEIGHT * _overlap(chart, targets) + _overlap(chart, cards)

        area = board.geometry().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN - board.foot)
        right, bottom = area.right() - self.width(), max(area.top(), area.bottom() - self.height())
        above_cards = [max(area.top(), card.top() - _MARGIN - self.height()) for card in cards]
        levels = sorted({bottom, *above_cards, (area.top() + bottom) // 2, area.top()}, reverse=True)
        self.move(min((QPoint(x, y) for x in (right, area.left()) for y in levels), key=hidden))
        self.raise_()

    def draw(self, painter: QPainter) -> None:
        if (odds := self.odds) is None:
            return
        paint.plate(painter, QRectF(self.rect()), theme.INK, theme.FAINT, radius=8)  # Not see-through.
        _paint_headline(painter, QRectF(_PADDING, _PADDING - 2, _INNER, _HEADLINE_HEIGHT), odds.headline)
        y: float = _PADDING + _HEADLINE_HEIGHT
        if self._has_bars:
            paint_bars(painter, QRectF(_PADDING, y, _INNER, BARS_HEIGHT), odds)
            y += BARS_HEIGHT + _GAP
        for row, is_risk in _rows(odds):
            self._paint_row(painter, QRectF(_PADDING, y, _INNER, _row_height(row)), row, is_risk=is_risk)
            y += _row_height(row) + 2
        corner = QPointF(_PADDING, y + _GAP)
        paint.paragraph(painter, corner, _INNER, small_print(odds), theme.font(10), theme.MUTED)

    def _paint_row(self, painter: QPainter, rect: QRectF, row: Chance, *, is_risk: bool) -> None:
        colour = theme.BAD if is_risk else theme.GOOD
        paint.plate(painter, rect, theme.PANEL, radius=3)
        share = QRectF(rect.x(), rect.y(), rect.width() * float(row.chance), rect.height())
        paint.plate(painter, share, theme.colour(colour, 52), radius=3)
        figure = QRectF(rect.x(), rect.y(), _FIGURE_WIDTH, rect.height())
        paint.line(painter, figure, percent(row.chance), theme.font(11, bold=True), align=paint.RIGHT)
        corner = rect.topLeft() + QPointF(_LABEL_LEFT, _ROW_PADDING)
        paint.paragraph(painter, corner, _LABEL_WIDTH, row.label, theme.font(11))
        if is_risk:
            centre = QPointF(rect.right() - _ICON / 2 - 4, rect.center().y())
            self.game_art.draw(painter, "icons/warning", paint.square(centre, _ICON), theme.BAD)


def _rows(odds: Odds) -> Iterator[tuple[Chance, bool]]:
    yield from ((gain, False) for gain in odds.gains)
    yield from ((risk, True) for risk in odds.risks)


def _row_height(row: Chance) -> float:
    return paint.paragraph_size(row.label, theme.font(11), _LABEL_WIDTH).height() + 2 * _ROW_PADDING


def _paint_headline(painter: QPainter, rect: QRectF, goal: Chance) -> None:
    figure, big, font = percent(goal.chance), theme.font(26, bold=True), theme.font(12, bold=True)
    paint.line(painter, rect, figure, big, theme.GOOD if goal.chance else theme.MUTED)
    beside = rect.adjusted(paint.text_width(figure, big) + 8, 0, 0, 0)
    label = paint.shortened(goal.label, font, beside.width(), lines=2)
    top = beside.center().y() - paint.paragraph_size(label, font, beside.width()).height() / 2
    paint.paragraph(painter, QPointF(beside.x(), top), beside.width(), label, font)


def _marked(board: BoardWidget, marks: Sequence[Mark]) -> list[QRect]:
    """Where the lit spaces lie on the screen."""
    cells = board.board_layout.cells
    spaces = {space for mark in marks if isinstance(mark, Area) for space in mark.spaces}
    return [board.mapFromScene(cell).boundingRect() for space in spaces for cell in cells.get(space, [])]


def _overlap(rect: QRect, others: Sequence[QRect]) -> int:
    shared = (rect.intersected(other) for other in others)
    return sum(part.width() * part.height() for part in shared)
