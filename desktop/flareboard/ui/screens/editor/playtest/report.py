"""A playtest's report, painted: the win rate, the length, the causes of loss and the heat map's key."""

from collections import Counter

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.table.wording import counted
from flareboard.tools import playtest_words as words
from flareboard.tools.playtest import Report
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.painted_panel import PaintedPanel
from flareboard.ui.model.game_view import AnyView
from flareboard.ui.screens.editor.playtest.heat_map import bands

_GAP = 10
_LINE = 16
_RATE_HEIGHT = 32
_SCALE_HEIGHT = 16
_COLUMNS_HEIGHT = 26
_MOST_COLUMNS = 30
_BAR_HEIGHT = 4
_COUNT_WIDTH = 26
_KEY_DISC = 24


class ReportPanel(PaintedPanel):
    def __init__(self, view: AnyView, *, on_map: bool) -> None:
        super().__init__()
        self.report: Report | None = None
        self._accent, self._on_map = view.game_art.accent, on_map
        self._unit = view.round_name.lower()
        self._y = 0.0
        self.setAccessibleName("Playtest report")

    def show_report(self, report: Report) -> None:
        self.report = report
        self.setAccessibleDescription(" ".join(words.lines(report, on_map=self._on_map, unit=self._unit)))
        self.redraw()

    def draw(self, painter: QPainter, width: float) -> float:
        self._y = 0
        if report := self.report:
            self._draw_win_rate(painter, report)
            self._draw_lengths(painter, report)
            self._draw_causes(painter, report)
            if self._on_map:
                self._draw_key(painter, report)
        return self._y

    def _draw_win_rate(self, painter: QPainter, report: Report) -> None:
        head = self._row(_RATE_HEIGHT)
        paint.line(painter, head, f"{report.win_rate:.0%} won", theme.font(22, bold=True))
        paint.line(painter, head, f"{report.won} of {report.games}", theme.font(12), theme.MUTED, paint.RIGHT)
        scale = self._row(_SCALE_HEIGHT).adjusted(1, 0, -1, 0)
        low, high, rate = (scale.x() + scale.width() * share for share in (*report.interval, report.win_rate))
        middle = scale.center().y()
        paint.plate(painter, QRectF(scale.x(), middle - 2, scale.width(), 4), theme.LINE, radius=2)
        paint.plate(painter, QRectF(low, middle - 4, high - low, 8), self._accent, radius=3)
        painter.setPen(paint.pen(theme.TEXT, 2))
        painter.drawLine(QLineF(rate, scale.top() + 1, rate, scale.bottom() - 1))
        self._say(painter, f"In the long run: {words.interval(report)}.", theme.MUTED)
        self._say(painter, words.unfinished(report), theme.WARNING)

    def _draw_lengths(self, painter: QPainter, report: Report) -> None:
        self._head(painter, "Length")
        self._say(painter, words.length(report, self._unit))
        lengths = report.lengths
        if len(set(lengths)) < 2:
            return
        rounds_each = (lengths[-1] - lengths[0]) // _MOST_COLUMNS + 1
        games = Counter((length - lengths[0]) // rounds_each for length in lengths)
        room = self._row(_COLUMNS_HEIGHT)
        step, tallest = room.width() / (max(games) + 1), max(games.values())
        for index, number in games.items():
            height = max(2, (room.height() - 2) * number / tallest)
            column = QRectF(index * step, room.bottom() - height, step - 2, height)
            paint.plate(painter, column, theme.FAINT, radius=1)
        ends = self._row(_LINE)
        for length, side in ((lengths[0], paint.LEFT), (lengths[-1], paint.RIGHT)):
            paint.line(painter, ends, str(length), theme.font(11), theme.MUTED, side)

    def _draw_causes(self, painter: QPainter, report: Report) -> None:
        if report.lost:
            self._head(painter, "Causes of loss")
        for cause, times in report.causes_of_loss.most_common():
            count = QRectF(0, self._y, _COUNT_WIDTH, _LINE)
            paint.line(painter, count, str(times), theme.font(12, bold=True))
            self._say(painter, cause, indent=_COUNT_WIDTH)
            room = self._row(3 * _BAR_HEIGHT).adjusted(_COUNT_WIDTH, 2, 0, 0)
            bar = QRectF(room.x(), room.y(), max(2, room.width() * times / report.lost), _BAR_HEIGHT)
            paint.plate(painter, bar, theme.BAD, radius=2)

    def _draw_key(self, painter: QPainter, report: Report) -> None:
        self._head(painter, f"Total damage in {counted(report.games, 'game')}")
        self._say(painter, words.worst_spaces(report))
        if not (scale := bands(report.damage)):
            return
        discs, labels = self._row(_KEY_DISC + 6), self._row(_LINE)
        step = discs.width() / len(scale)
        for index, band in enumerate(scale):
            band.paint_disc(painter, QPointF((index + 0.5) * step, discs.center().y() + 1), _KEY_DISC)
            label = QRectF(index * step, labels.y(), step, _LINE)
            paint.line(painter, label, band.words, theme.font(11), theme.MUTED, paint.CENTRE)

    def _head(self, painter: QPainter, text: str) -> None:
        self._y += _GAP
        paint.line(painter, self._row(_LINE), text, theme.font(10, bold=True, capitals=True), theme.MUTED)

    def _say(self, painter: QPainter, text: str, colour: str = theme.TEXT, indent: float = 0) -> None:
        corner, width = QPointF(indent, self._y), self.width() - indent
        self._y += paint.paragraph(painter, corner, width, text, theme.font(12), colour)

    def _row(self, height: float) -> QRectF:
        self._y += height
        return QRectF(0, self._y - height, self.width(), height)
