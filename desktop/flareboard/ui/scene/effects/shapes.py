"""Easing curves, particles and lights, from which the effects are built."""

import math
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QRadialGradient

from flareboard.ui.base import paint, theme

WHITE = "#ffffff"
FIRE = ("#fff3c4", "#ffc247", "#ff7a2e")
ROCK = ("#59607a", "#8a93b0", "#a58560", "#cdb08a")
_OUTLINED = 4  # Pixels. Larger shards are outlined, like the figures.


def phase(progress: float, start: float, end: float) -> float:
    """How far a part of an effect has got, from 0 to 1."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def overshoot(progress: float) -> float:
    """The "back" easing, which passes 1 and settles on it."""
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def swell(progress: float) -> float:
    """From 0 to 1 and back."""
    return math.sin(math.pi * progress)


def polar(radius: float, angle: float) -> QPointF:
    return QPointF(radius * math.cos(angle), radius * math.sin(angle))


def along(points: Sequence[QPointF], progress: float) -> QPointF:
    leg, part = divmod(progress * (len(points) - 1), 1)
    start = points[int(leg)]
    return start + (points[min(int(leg) + 1, len(points) - 1)] - start) * part


def tint(colour: str, opacity: float) -> QColor:
    return theme.colour(colour, round(255 * min(1, max(0, opacity))))


class Particle(NamedTuple):
    angle: float  # Spread evenly round the circle. The rest are random, from 0 to 1.
    speed: float
    size: float
    delay: float


@cache
def particles(count: int) -> list[Particle]:
    """Seeded, so that every frame of an effect has the same ones."""
    roll = Random(count).random
    return [Particle(math.tau * (n + roll()) / count, roll(), roll(), roll()) for n in range(count)]


def glow(painter: QPainter, centre: QPointF, radius: float, colour: str, opacity: float) -> None:
    if opacity > 0 and radius > 0:
        light = QRadialGradient(centre, radius)
        light.setStops(
            [(0, tint(colour, opacity)), (0.45, tint(colour, opacity * 0.6)), (1, tint(colour, 0))]
        )
        painter.fillRect(paint.square(centre, 2 * radius), light)


def ripple(painter: QPainter, centre: QPointF, radius: float, colour: str, progress: float) -> None:
    """A ring that spreads to `radius`, and thins away."""
    if 0 < progress < 1:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(
            paint.pen(tint(colour, 1.3 * (1 - progress)), 1 + min(9, radius / 12) * (1 - progress))
        )
        painter.drawEllipse(paint.square(centre, 2 * radius * ease_out(progress)))


def sparks(painter: QPainter, centre: QPointF, reach: float, colour: str, progress: float) -> None:
    if 0 < progress < 1:
        painter.setPen(paint.pen(tint(colour, 2 * (1 - progress)), max(1.5, reach / 20)))
        for spark in particles(11):
            far = reach * (0.5 + spark.speed / 2)
            tail, head = polar(far * progress, spark.angle), polar(far * ease_out(progress), spark.angle)
            painter.drawLine(centre + tail, centre + head)


def shard(painter: QPainter, centre: QPointF, size: float, angle: float, colour: QColor) -> None:
    painter.setPen(QPen(colour.darker(300), 1) if size > _OUTLINED else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(colour)
    corners = ((1, 0), (0.7, 1.9), (0.9, 3.3), (0.55, 4.9))
    painter.drawConvexPolygon([centre + polar(size * far, angle + turn) for far, turn in corners])


def debris(
    painter: QPainter, centre: QPointF, reach: float, colours: Sequence[str], progress: float, count: int = 14
) -> None:
    """Shards that fly out, spin and fall."""
    for index, bit in enumerate(particles(count) if 0 < progress < 1 else ()):
        flown = polar(reach * (0.3 + 0.55 * bit.speed) * ease_out(progress), bit.angle)
        fallen = QPointF(0, reach * (0.5 * progress - 0.35) * progress)
        size = min(16, reach * 0.17) * (0.45 + 0.55 * bit.size)
        colour = tint(colours[index % len(colours)], 3 * (1 - progress))
        shard(painter, centre + flown + fallen, size, bit.angle + 8 * progress * (bit.delay - 0.5), colour)


def fireball(painter: QPainter, centre: QPointF, radius: float, progress: float) -> None:
    """Puffs that cool from white through orange to smoke."""
    if not 0 < progress < 1:
        return
    grown = ease_out(progress)
    glow(painter, centre, radius * 1.5, FIRE[2], 0.8 * (1 - progress))
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, scale, lasts in zip(
        ("#3a3136", *FIRE[::-1]), (1, 0.9, 0.66, 0.42), (1, 0.8, 0.62, 0.45), strict=True
    ):
        painter.setBrush(tint(colour, 2.6 * (1 - progress / lasts)))
        for puff in particles(6) if progress < lasts else ():
            out = polar(radius * scale * grown * (0.3 + 0.25 * puff.speed), puff.angle + scale * 4)
            side = radius * scale * (0.35 + 0.65 * grown) * (0.8 + 0.4 * puff.size)
            painter.drawEllipse(paint.square(centre + out - QPointF(0, radius * 0.25 * progress), side))


def stamp(painter: QPainter, picture: QPixmap, centre: QPointF, scale: float = 1, degrees: float = 0) -> None:
    """Draw a picture about its centre."""
    painter.save()
    painter.translate(centre)
    painter.rotate(degrees)
    painter.scale(scale, scale)
    painter.drawPixmap(-QRectF(QPointF(), picture.deviceIndependentSize()).center(), picture)
    painter.restore()
