"""How a game stages a moment, and what it draws on: a still of the board, and the place where it happens."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap, QRadialGradient

from flareboard.table.events import Moment
from flareboard.ui.base import paint
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.widgets.cached_widget import drawn_picture
from flareboard.ui.scene.effects.canvas import Spot
from flareboard.ui.scene.effects.shapes import phase, polar, tint

RED, ORANGE, GOLD, CYAN = "#ff4b4b", "#ff8a2b", "#ffd257", "#5fd8ff"
_DRAWN_AT = 0.25  # A gradient is drawn small and stretched, which is far quicker.


def presence(progress: float) -> float:
    """Fades in at the start of a moment, and out at its end."""
    return min(phase(progress, 0, 0.1), 1 - phase(progress, 0.86, 1))


@dataclass(frozen=True)
class Stage:
    still: QPixmap
    focus: Spot
    colour: str
    game_art: GameArt
    art: str  # The picture of whatever the moment is about.

    @cached_property
    def rect(self) -> QRectF:
        return QRectF(QPointF(), self.still.deviceIndependentSize())

    @cached_property
    def reach(self) -> float:
        """From the middle to a corner."""
        return math.hypot(self.rect.width(), self.rect.height()) / 2

    @cached_property
    def grey(self) -> QPixmap:
        return QPixmap.fromImage(self.still.toImage().convertToFormat(QImage.Format.Format_Grayscale8))

    def point(self, across: float, down: float) -> QPointF:
        return QPointF(across * self.rect.width(), down * self.rect.height())

    def picture(self, art: str, side: float) -> QPixmap:
        ratio = self.still.devicePixelRatio()
        picture = QPixmap(self.game_art.pixmap(art, round(side * ratio), round(side * ratio)))
        picture.setDevicePixelRatio(ratio)
        return picture

    def wash(self, painter: QPainter, colour: str, opacity: float) -> None:
        if opacity > 0:
            painter.fillRect(self.rect, tint(colour, opacity))

    def vignette(self, painter: QPainter, opacity: float) -> None:
        """The edges, in the moment's colour."""
        self._blend(painter, self._vignette, opacity)

    def darken(self, painter: QPainter, opacity: float) -> None:
        """All but a pool of light round the focus."""
        self._blend(painter, self._darkness, opacity)

    def beams(self, painter: QPainter, centre: QPointF, count: int, turn: float, opacity: float) -> None:
        painter.save()
        painter.setRenderHints(paint.SMOOTH, False)  # They are faint, and long.
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint(self.colour, opacity))
        half = min(0.22, math.pi / count / 2)
        for angle in (turn + math.tau * beam / count for beam in range(count)):
            ends = (centre + polar(2.2 * self.reach, angle + side) for side in (-half, half))
            painter.drawConvexPolygon([centre, *ends])
        painter.restore()

    def letterbox(self, painter: QPainter, share: float) -> None:
        bar = QRectF(0, 0, self.rect.width(), self.rect.height() * share)
        for each in (bar, bar.translated(0, self.rect.height() - bar.height())):
            painter.fillRect(each, Qt.GlobalColor.black)

    def _blend(self, painter: QPainter, layer: QPixmap, opacity: float) -> None:
        painter.setOpacity(min(1, opacity))
        painter.drawPixmap(0, 0, layer)
        painter.setOpacity(1)

    @cached_property
    def _vignette(self) -> QPixmap:
        return self._layer(self.rect.center(), self.reach * 0.35, self.reach * 1.1, self.colour)

    @cached_property
    def _darkness(self) -> QPixmap:
        return self._layer(self.focus.centre, self.focus.size * 0.8, self.focus.size + 200, "#05060a")

    def _layer(self, centre: QPointF, clear: float, solid: float, colour: str) -> QPixmap:
        gradient = QRadialGradient(centre * _DRAWN_AT, solid * _DRAWN_AT)
        gradient.setStops([(clear / solid, tint(colour, 0)), (1, tint(colour, 1))])
        size = self.rect.size().toSize() * _DRAWN_AT
        small = drawn_picture(size, 1, lambda painter: painter.fillRect(self.rect, gradient))
        layer = small.scaled(self.still.size(), mode=Qt.TransformationMode.SmoothTransformation)
        layer.setDevicePixelRatio(self.still.devicePixelRatio())
        return layer


class Staging(NamedTuple):
    """Its words are templates of the event's `text`, `why`, `about` and `place`, and its subject's `name`."""

    title: str
    detail: str
    art: str  # Unless the event is about a piece or a card.
    colour: str
    draw: Callable[[QPainter, Stage, float], None]
    cue: str
    shake: float = 0  # Pixels
    banner_at: float | None = None  # Its share of the way down. Otherwise it keeps clear of the subject.


class StagingProvider:
    """A view whose game has moments of its own, beside victory and defeat."""

    stagings: ClassVar[Mapping[Moment, Staging]]
