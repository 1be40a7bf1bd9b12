"""Furniture. Each piece is drawn about the middle of a wall that lies along its top."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.ui.base import paint, theme
from flareboard.ui.games.zombicide.brush import disc, ragged

Prop = Callable[[QPainter, Random], None]
_OUTLINE = "#1b1c22"
_SCREENS = ("#58e0d0", "#7fd0ff", "#ffc35c", "#9be564")


def _block(painter: QPainter, rect: QRectF, fill: str, radius: float = 4) -> None:
    paint.plate(painter, rect.translated(2, 4), theme.colour("#000000", 70), radius=radius)
    paint.plate(painter, rect, fill, _OUTLINE, radius, 2)


def console(painter: QPainter, random: Random) -> None:
    screen = random.choice(_SCREENS)
    paint.glow(painter, QPointF(0, 22), 62, screen, 50)
    _block(painter, QRectF(-56, 0, 112, 28), "#434a58")
    for left in (-49, -15, 19):
        paint.plate(painter, QRectF(left, 5, 30, 12), screen, _OUTLINE, 2)
        paint.plate(painter, QRectF(left + 3, 20, 24, 4), "#252932", radius=1)
    disc(painter, QPointF(random.uniform(-25, 25), 42), 11, "#3a3f4b", _OUTLINE)


def bunk(painter: QPainter, random: Random) -> None:
    _block(painter, QRectF(-52, 0, 104, 40), "#c9ccd2", 6)
    paint.plate(painter, QRectF(-22, 3, 71, 34), random.choice(("#4f7396", "#5f8a63", "#96604f")), radius=4)
    paint.plate(painter, QRectF(-46, 8, 19, 24), "#f0f1f3", "#9a9ea8", 6)


def crates(painter: QPainter, random: Random) -> None:
    for left in (-52, -14, 26):
        side = random.uniform(25, 34)
        with paint.placed(painter, QPointF(left + 14, side / 2 + 2), random.uniform(-10, 10)):
            box = paint.square(QPointF(), side)
            _block(painter, box, random.choice(("#a2742f", "#5d7184", "#69794a")), 3)
            paint.plate(painter, paint.inset(box, 6), None, theme.colour("#000000", 90), 1, 2)


def bench(painter: QPainter, random: Random) -> None:
    _block(painter, QRectF(-58, 0, 116, 30), "#d5d9de")
    paint.plate(painter, QRectF(18, 6, 32, 18), "#7d8794", _OUTLINE, 5)
    for left in (-44, -27, -10):
        disc(painter, QPointF(left, random.uniform(11, 19)), 6, random.choice(_SCREENS), _OUTLINE)


def planter(painter: QPainter, random: Random) -> None:
    _block(painter, QRectF(-50, 0, 100, 28), "#4a3a2c", 6)
    painter.setPen(paint.pen("#1e3d22", 1.5))
    for left in (-33, -11, 11, 33):
        painter.setBrush(theme.colour(random.choice(("#4f9d4d", "#69b356"))))
        painter.drawPolygon(ragged(QPointF(left, 14), 16, 12, 0.55, random))


def gun_rack(painter: QPainter, random: Random) -> None:
    _block(painter, QRectF(-56, 0, 112, 30), "#2e323b")
    for left in range(-46, 46, 17):
        if random.random() < 0.8:
            paint.plate(painter, QRectF(left + 2, 4, 4, 22), "#aab2c0", radius=1)
            paint.plate(painter, QRectF(left, 14, 9, 9), "#7b8494", radius=2)


def lockers(painter: QPainter, random: Random) -> None:
    for left in range(-54, 54, 27):
        _block(painter, QRectF(left, 0, 27, 24), "#5a606d", 2)
        disc(painter, QPointF(left + 13, 16), 3, random.choice(("#ff5a4d", "#ff5a4d", "#6fe08a")))


def air_bottles(painter: QPainter, random: Random) -> None:
    _block(painter, QRectF(-58, 0, 116, 12), "#39505e")
    for left in range(-44, 45, 22):
        disc(painter, QPointF(left, 18), 11, random.choice(("#dff3fb", "#bfe6f7")), _OUTLINE)
        disc(painter, QPointF(left, 18), 4, "#2b8fc4")


def pipes(painter: QPainter, random: Random) -> None:
    for top, colour in ((1, "#6f7988"), (9, random.choice(("#8a5a3c", "#4d6f86")))):
        paint.plate(painter, QRectF(-100, top, 200, 7), colour, _OUTLINE, 1, 1.5)
    for left in (-62, 54):
        paint.plate(painter, QRectF(left, 0, 8, 18), "#2a2e37", radius=2)


def lamp(painter: QPainter, random: Random) -> None:
    paint.glow(painter, QPointF(0, 6), random.uniform(70, 90), "#cfe8ff", 62)
    paint.plate(painter, QRectF(-26, 0, 52, 7), "#eaf6ff", _OUTLINE, 3, 1.5)


def rubble(painter: QPainter, random: Random) -> None:
    painter.setPen(paint.pen(_OUTLINE, 1.5))
    for left in range(-70, 71, 20):
        painter.setBrush(theme.colour(random.choice(("#7a6c60", "#665a51", "#8a7b6b"))))
        painter.drawPolygon(
            ragged(QPointF(left, random.uniform(2, 12)), random.uniform(8, 19), 6, 0.3, random)
        )
    paint.glow(painter, QPointF(0, 10), 75, "#ffb85c", 48)
