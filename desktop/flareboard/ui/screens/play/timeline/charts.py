"""The end screen's charts. Every line has a strip and a name to itself, so none is told by its colour."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from flareboard.table.story import Moment, Story, Trace
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.input_guard import allow_repeats
from flareboard.ui.base.widgets.painted_panel import Hotspot, PaintedPanel
from flareboard.ui.screens.play.timeline.axis import TimeAxis, paint_moment

_SCALE_WIDTH, _RIGHT_MARGIN = 40, 14
_TITLE, _PLOT, _GAP, _AXIS = 20, 72, 12, 34
_NAME_WIDTH, _ROW, _BAR, _FIGURE_WIDTH = 92, 21, 9, 30
_MOMENT_ROW = 19
_MOST_MOMENTS_NAMED = 60  # More would overlap, and make a long walk for the keyboard.


def _summary(trace: Trace) -> str:
    values = [value for _, value in trace.changes]
    return f"lowest {min(values)}, highest {max(values)}, ended at {values[-1]}"


class StoryChart(PaintedPanel):
    """Each gauge through the game, over the rounds and key moments."""

    step_picked = Signal(int)

    def __init__(self, story: Story, accent: str, round_name: str) -> None:
        super().__init__()
        self._story, self._accent, self._round_name = story, accent, round_name
        allow_repeats(self)  # A double-click picks a step.

    @property
    def axis(self) -> TimeAxis:
        return TimeAxis(self._story, _SCALE_WIDTH, self.width() - _SCALE_WIDTH - _RIGHT_MARGIN)

    def redraw(self) -> None:
        sentences = [f"{name}: {_summary(trace)}." for name, trace in self._story.traces.items()]
        self.setAccessibleName(" ".join(["The game's story.", *sentences]))
        super().redraw()

    def draw(self, painter: QPainter, width: float) -> float:
        top, axis = 0.0, self.axis
        for name, trace in self._story.traces.items():
            title = QRectF(axis.left, top, axis.width, _TITLE - 4)
            paint.line(painter, title, name, theme.font(12, bold=True))
            title.setLeft(title.left() + paint.text_width(name, theme.font(12, bold=True)) + 8)
            paint.line(painter, title, _summary(trace), theme.font(11), theme.MUTED, paint.RIGHT)
            self._draw_trace(painter, trace, QRectF(axis.left, top + _TITLE, axis.width, _PLOT))
            top += _TITLE + _PLOT + _GAP
        self._draw_axis(painter, top - _GAP + 2)
        return top - _GAP + _AXIS

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.step_picked.emit(self.axis.step_at(event.position().x()))

    def _draw_trace(self, painter: QPainter, trace: Trace, plot: QRectF) -> None:
        most = max(1, trace.most, *(value for _, value in trace.changes))
        paint.plate(painter, plot, theme.BACKGROUND, radius=3)
        for figure, y in ((most, plot.top() + 5), (0, plot.bottom() - 5)):
            scale = QRectF(0, y - 6, _SCALE_WIDTH - 6, 12)
            paint.line(painter, scale, str(figure), theme.font(10), theme.MUTED, paint.RIGHT)
        points = self._staircase(trace, plot, most)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(self._accent, 46))
        painter.drawPolygon([plot.bottomLeft(), *points, QPointF(points[-1].x(), plot.bottom())])
        painter.setPen(paint.pen(self._accent, 1.6))
        painter.drawPolyline(points)

    def _staircase(self, trace: Trace, plot: QRectF, most: int) -> list[QPointF]:
        """However long the game, each column of pixels needs only its extremes and its last value."""
        columns: dict[int, list[int]] = {}
        for step, value in trace.changes:
            columns.setdefault(round(self.axis.x_of(step)), []).append(value)
        held = trace.changes[0][1]
        corners = []
        for x, values in columns.items():
            corners += [(x, value) for value in (held, min(values), max(values), values[-1])]
            held = values[-1]
        corners.append((round(self.axis.x_of(self._story.steps_read - 1)), held))
        return [QPointF(x, plot.bottom() - 1 - (plot.height() - 3) * value / most) for x, value in corners]

    def _draw_axis(self, painter: QPainter, top: float) -> None:
        axis, name = self.axis, QRectF(0, top + 3, _SCALE_WIDTH - 3, 11)
        paint.line(painter, name, self._round_name, theme.font(9), theme.MUTED, paint.RIGHT)
        axis.paint_rounds(painter, top)
        axis.paint_moments(painter, top + 24)
        for step, _, text, _ in self._story.moments[-_MOST_MOMENTS_NAMED:]:
            spot = paint.square(QPointF(axis.x_of(step), top + 24), 14)
            self.hotspots.append(Hotspot(spot, text, text, click=partial(self.step_picked.emit, step)))


class MomentList(PaintedPanel):
    """Names the marks under the chart: as many of the last as there is room for."""

    step_picked = Signal(int)

    def __init__(self, story: Story, round_name: str, most: int) -> None:
        super().__init__()
        self._story, self._round_name, self._most = story, round_name, most
        self.setAccessibleName("Key moments")

    def draw(self, painter: QPainter, width: float) -> float:
        story = self._story
        moments = [moment for moment in story.moments if moment.step < story.last_step]
        if not moments or not story.is_read:
            return 0
        row = QRectF(0, 0, width, _ROW)
        heading = "Key moments" if len(moments) <= self._most else "The last key moments"
        paint.line(painter, row, heading, theme.font(11, bold=True), theme.MUTED)
        for moment in moments[-self._most :]:
            row = row.translated(0, _MOMENT_ROW)
            self._draw_moment(painter, moment, row)
        return row.bottom()

    def _draw_moment(self, painter: QPainter, moment: Moment, row: QRectF) -> None:
        font, when = theme.font(11), f"{self._round_name} {moment.round}"
        paint_moment(painter, QPointF(6, row.center().y()), moment.tone)
        paint.line(painter, row, when, font, theme.MUTED, paint.RIGHT)
        paint.line(painter, row.adjusted(18, 0, -paint.text_width(when, font) - 8, 0), moment.text, font)
        tip = f"{moment.text}\nClick to see it in the timeline."
        self.hotspots.append(Hotspot(row, when, tip, click=partial(self.step_picked.emit, moment.step)))


class ScorecardChart(PaintedPanel):
    """A row for each hero, and a column of numbered bars for each heading."""

    def __init__(self, story: Story, accent: str) -> None:
        super().__init__()
        self._story, self._colours = story, (accent, theme.BAD)
        self.scorecard = story.scorecard()

    def redraw(self) -> None:
        if self._story.is_read:
            self.scorecard = headings, rows = self._story.scorecard()
            sentences = [", ".join([name, *map("{} {}".format, headings, figures)]) for name, figures in rows]
            self.setAccessibleName(". ".join(sentences))
        super().redraw()

    def draw(self, painter: QPainter, width: float) -> float:
        headings, rows = self.scorecard
        column = (width - _NAME_WIDTH) / max(1, len(headings))
        for number, (name, _) in enumerate(rows, 1):
            paint.line(painter, QRectF(0, number * _ROW, _NAME_WIDTH - 4, _ROW), name, theme.font(12))
        for place, heading in enumerate(headings):
            cell = QRectF(_NAME_WIDTH + place * column, 0, column - 4, _ROW)
            paint.line(painter, cell, heading, theme.font(11, bold=True), theme.MUTED)
            if self._story.is_read:
                self._draw_bars(painter, cell, [figures[place] for _, figures in rows], self._colours[place])
        return (len(rows) + 1) * _ROW

    def _draw_bars(self, painter: QPainter, heading: QRectF, figures: list[int], colour: str) -> None:
        most = max([1, *figures])
        for number, figure in enumerate(figures, 1):
            cell = heading.translated(0, number * _ROW)
            length = max(2, (cell.width() - _FIGURE_WIDTH) * figure / most)
            bar = QRectF(cell.x(), cell.center().y() - _BAR / 2, length, _BAR)
            paint.plate(painter, bar, colour if figure else theme.LINE, radius=2)
            paint.line(painter, cell.adjusted(length + 4, 0, 6, 0), str(figure), theme.font(11, bold=True))
