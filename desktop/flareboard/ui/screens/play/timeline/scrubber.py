"""The timeline's slider."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from flareboard.table.story import Moment, Story
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.controls import Slider
from flareboard.ui.screens.play.timeline.axis import TimeAxis

_MARGIN = 10
_WORDS_TOP, _MOMENTS_MIDDLE, _GROOVE_MIDDLE, _ROUNDS_TOP = 4, 31, 44, 50
_GROOVE, _HANDLE = 6, 16


class Scrubber(Slider):
    """A real slider, for the keyboard and screen readers, that paints its own face."""

    def __init__(self, story: Story, accent: str) -> None:
        super().__init__()
        self._story, self._accent = story, accent
        self._pointed_at: Moment | None = None
        self.setRange(0, story.last_step)
        self.setAccessibleName("Timeline")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def axis(self) -> TimeAxis:
        return TimeAxis(self._story, _MARGIN, self.width() - 2 * _MARGIN)

    def describe(self, what_happened: str) -> None:
        self.setAccessibleDescription(what_happened)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smoothly(self) as painter:
            self._paint_words(painter)
            self.axis.paint_moments(painter, _MOMENTS_MIDDLE)
            self.axis.paint_rounds(painter, _ROUNDS_TOP)
            self._paint_groove(painter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            moment = self._moment_under(event.position())
            self.setSliderPosition(moment.step if moment else self.axis.step_at(event.position().x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        dragging = bool(event.buttons() & Qt.MouseButton.LeftButton)
        self._point_at(None if dragging else self._moment_under(event.position()))
        if dragging:
            self.setSliderPosition(self.axis.step_at(event.position().x()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _moment_under(self, point: QPointF) -> Moment | None:
        return self.axis.moment_near(point.x()) if point.y() < _GROOVE_MIDDLE - _GROOVE else None

    def _point_at(self, moment: Moment | None) -> None:
        if moment != self._pointed_at:
            self._pointed_at = moment
            self.update()

    def _paint_words(self, painter: QPainter) -> None:
        moment, bold = self._pointed_at, theme.font(12, bold=True)
        place = f"Step {moment.step:,}" if moment else f"Step {self.value():,} of {self.maximum():,}"
        line = QRectF(_MARGIN, _WORDS_TOP, self.axis.width, 18)
        paint.line(painter, line, place, bold, theme.TEXT if moment else self._accent)
        line.setLeft(line.left() + paint.text_width(place, bold) + 12)
        paint.line(painter, line, moment.text if moment else self.accessibleDescription(), theme.font(12))

    def _paint_groove(self, painter: QPainter) -> None:
        groove = QRectF(_MARGIN, _GROOVE_MIDDLE - _GROOVE / 2, self.axis.width, _GROOVE)
        paint.plate(painter, groove, theme.LINE, radius=_GROOVE / 2)
        groove.setRight(self.axis.x_of(self.value()))
        paint.plate(painter, groove, self._accent, radius=_GROOVE / 2)
        handle = paint.square(QPointF(groove.right(), _GROOVE_MIDDLE), _HANDLE)
        rim = self._accent if self.hasFocus() else theme.INK
        paint.plate(painter, handle, theme.TEXT, rim, _HANDLE / 2, 2)
