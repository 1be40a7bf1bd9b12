"""The bars of the odds chart: one for each amount that a roll can come to."""

from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter

from flareboard.table.odds import Odds, percent
from flareboard.ui.base import paint, theme

BARS_HEIGHT = 88
MOST_BARS = 8
_TEXT_HEIGHT = 14
_WIDEST_SLOT = 52
_GAP = 3


class Bar(NamedTuple):
    least: int
    most: int
    chance: Fraction

    def merged(self, higher: "Bar") -> "Bar":
        return Bar(self.least, higher.most, self.chance + higher.chance)


def bars_of(odds: Odds) -> list[Bar]:
    """The thinner tail is folded in until they fit, but never across the amount that is enough."""
    bars = [Bar(amount, amount, chance) for amount, chance in sorted(odds.spread.items())]
    while len(bars) > MOST_BARS:
        tails = {start: bars[start].merged(bars[start + 1]) for start in (0, len(bars) - 2)}
        foldable = [start for start, tail in tails.items() if not tail.least < odds.enough <= tail.most]
        start = min(foldable, key=lambda start: tails[start].chance)
        bars[start : start + 2] = [tails[start]]
    return bars


def label_of(bar: Bar, *, is_last: bool) -> str:
    if bar.least == bar.most:
        return str(bar.least)
    return f"{bar.least}+" if is_last else f"≤{bar.most}"


def paint_bars(painter: QPainter, area: QRectF, odds: Odds) -> None:
    """Those that reach the goal are solid, and stand to the right of a broken line."""
    bars = bars_of(odds)
    plot = area.adjusted(0, _TEXT_HEIGHT, 0, -2 * _TEXT_HEIGHT - 1)
    step, tallest = min(_WIDEST_SLOT, area.width() / len(bars)), max(bar.chance for bar in bars)
    left = area.center().x() - step * len(bars) / 2
    for index, bar in enumerate(bars):
        height = max(2, plot.height() * float(bar.chance / tallest))
        slot = QRectF(left + index * step, plot.bottom() - height, step, height)
        _paint_bar(painter, slot, bar, enough=bar.least >= odds.enough, is_last=bar is bars[-1])
    painter.setPen(paint.pen(theme.FAINT))
    painter.drawLine(QLineF(plot.bottomLeft(), plot.bottomRight()))
    short = sum(bar.least < odds.enough for bar in bars)
    if 0 < short < len(bars):
        painter.setPen(paint.pen(theme.MUTED, 1, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(left + short * step, area.top(), left + short * step, plot.bottom()))
    axis = QRectF(area.x(), area.bottom() - _TEXT_HEIGHT, area.width(), _TEXT_HEIGHT)
    words = f"{odds.unit}: {float(odds.average):.1f} on average"
    words += f", {odds.enough} needed" if odds.enough > 1 else ""
    paint.line(painter, axis, words, theme.font(10), theme.MUTED, paint.CENTRE)


def _paint_bar(painter: QPainter, slot: QRectF, bar: Bar, *, enough: bool, is_last: bool) -> None:
    fill, edge = (theme.GOOD, None) if enough else (theme.RAISED, theme.FAINT)
    paint.plate(painter, slot.adjusted(_GAP, 0, -_GAP, 0), fill, edge, radius=2)
    above = QRectF(slot.x() - _GAP, slot.top() - _TEXT_HEIGHT, slot.width() + 2 * _GAP, _TEXT_HEIGHT)
    below = above.translated(0, slot.height() + _TEXT_HEIGHT + 1)
    ink = theme.TEXT if enough else theme.MUTED
    paint.line(painter, above, percent(bar.chance), theme.font(10), ink, paint.CENTRE)
    paint.line(painter, below, label_of(bar, is_last=is_last), theme.font(11, bold=True), ink, paint.CENTRE)
