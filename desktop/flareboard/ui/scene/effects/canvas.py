"""An effect is a plain function of its progress, painted on a widget that exists on screen only meanwhile."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QGraphicsView, QWidget

from flareboard.ui.base import paint
from flareboard.ui.base.error_reporting import catch_and_report


class Spot(NamedTuple):
    """A figure or a space, in the board's pixels."""

    centre: QPointF
    size: float

    def within(self, sizes: float) -> QRectF:
        """A square that reaches so many times its size from the centre."""
        return paint.square(self.centre, 2 * sizes * self.size)


class Effect(NamedTuple):
    bounds: QRectF  # In the board's pixels. Nothing else is repainted.
    draw: Callable[[QPainter, float], None]  # At a progress from 0 to 1.
    is_opaque: bool = False  # It covers its bounds, so the board beneath need not be painted.


class EffectCanvas(QWidget):
    """It lies over all that floats on the board, so that the dice never hide the damage that they did."""

    def __init__(self, board: QGraphicsView) -> None:
        super().__init__(board.parentWidget())
        self._board = board
        self._made_for = self._camera
        self.effects: Sequence[Effect] = ()
        self._progress = 0.0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    @property
    def _camera(self) -> tuple[QTransform, QSize]:
        return self._board.viewportTransform(), self._board.size()

    @property
    def is_out_of_place(self) -> bool:
        """The board has been resized, zoomed, panned or turned under the effects."""
        return bool(self.effects) and self._camera != self._made_for

    def show_effects(self, effects: Sequence[Effect]) -> None:
        self.effects, self._progress, self._made_for = effects, 0.0, self._camera
        if effects:
            bounds = reduce(or_, (effect.bounds for effect in effects))
            self.setGeometry(bounds.toAlignedRect() & self._board.rect())
            self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, effects[0].is_opaque)
            self.raise_()
            self.update()
        self.setVisible(bool(effects))

    def show_progress(self, progress: float) -> None:
        self._progress = progress
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with catch_and_report(), QPainter(self) as painter:
            painter.setRenderHints(paint.SMOOTH)
            painter.translate(-self.pos())
            for effect in self.effects:
                painter.save()
                effect.draw(painter, self._progress)
                painter.restore()
