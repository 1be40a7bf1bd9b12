"""The exterior."""

from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from flareboard.board.zone_plan import Cell
from flareboard.ui.base import paint, theme
from flareboard.ui.games.zombicide.brush import disc, ragged, scatter
from flareboard.ui.games.zombicide.decor import Decor
from flareboard.ui.games.zombicide.geometry import cell_rect, outline_of

DUST = "#a8623a"


def paint_ground(painter: QPainter, cells: list[Cell], decor: Decor) -> None:
    """The planet's surface: dust, craters and loose rock, running on from cell to cell."""
    painter.save()
    painter.setClipPath(outline_of(cells), Qt.ClipOperation.IntersectClip)
    painter.fillPath(outline_of(cells), QColor(DUST))
    for cell in cells:
        random = decor[cell].random("dust")
        for shade in ("#d9925a", "#63301f", "#c98350", "#6f3a3a"):
            paint.glow(painter, scatter(cell_rect(cell), random), random.uniform(70, 140), shade, 95)
    for cell in cells:
        _strew(painter, cell_rect(cell), decor[cell].random("rocks"))
    painter.restore()


def _strew(painter: QPainter, rect: QRectF, random: Random) -> None:
    if landmark := random.choice((_crater, _crater, _crystals, _tracks, _landing_mark, None, None, None)):
        with paint.placed(painter, scatter(paint.inset(rect, 62), random), random.uniform(0, 360)):
            landmark(painter, random)
    for _ in range(26):
        disc(painter, scatter(rect, random), random.uniform(1, 2.4), theme.colour("#3c1c12", 90))
    for _ in range(4):
        rock = ragged(scatter(rect, random), random.uniform(6, 15), 7, 0.35, random)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("#2a120b", 110))
        painter.drawPolygon(rock.translated(3, 4))
        painter.setPen(paint.pen("#4a2618", 1.5))
        painter.setBrush(QColor(random.choice(("#8d5a43", "#7a4c3c", "#b47c58"))))
        painter.drawPolygon(rock)


def _crater(painter: QPainter, random: Random) -> None:
    radius = random.uniform(20, 46)
    disc(painter, QPointF(), radius + 4, theme.colour("#e0a070", 110))
    disc(painter, QPointF(), radius, theme.colour("#55281a", 150))
    disc(painter, QPointF(3, 4), radius - 6, theme.colour("#9a5733", 200))


def _crystals(painter: QPainter, random: Random) -> None:
    paint.glow(painter, QPointF(), 58, "#7ff0e0", 70)
    painter.setPen(paint.pen("#23454a", 1.5))
    for _ in range(6):
        length = random.uniform(18, 38)
        painter.rotate(random.uniform(35, 80))
        painter.setBrush(QColor(random.choice(("#6cc9c0", "#8fe3d6", "#4ea6a6"))))
        painter.drawPolygon(
            [QPointF(), QPointF(length * 0.7, -6), QPointF(length, 0), QPointF(length * 0.7, 6)]
        )


def _tracks(painter: QPainter, random: Random) -> None:
    half = random.randint(70, 120)
    for along in range(-half, half, 10):
        painter.setPen(paint.pen(theme.colour("#4a2315", 130 - abs(along)), 4))
        painter.drawLines([QLineF(along, side - 5, along + 3, side + 5) for side in (-17, 17)])


def _landing_mark(painter: QPainter, random: Random) -> None:
    paint.glow(painter, QPointF(), 62, "#24100a", random.randint(110, 170))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(paint.pen(theme.colour("#f0d9a8", 120), 5, Qt.PenStyle.DashLine))
    painter.drawEllipse(QPointF(), 46, 46)
