"""How Dark Sector's moments are drawn."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from flareboard.table.events import Moment
from flareboard.ui.base import paint, theme
from flareboard.ui.scene.effects.shapes import WHITE, ease_out, glow, particles, phase, stamp, swell, tint
from flareboard.ui.scene.effects.stage import (
    RED,
    Stage,
    Staging,
    presence,
)

_SLICES = 28


def rift(painter: QPainter, stage: Stage, progress: float) -> None:
    """The scene tears into strips, round a whirlpool."""
    shown, centre, strip = presence(progress), stage.focus.centre, stage.rect.height() / _SLICES
    for index in range(_SLICES):
        painter.setClipRect(QRectF(0, index * strip, stage.rect.width(), strip + 1).toRect())
        painter.drawPixmap(
            round(30 * swell(progress) * math.sin(index * 0.9 + 14 * progress)), 0, stage.still
        )
    painter.setClipping(False)
    stage.wash(painter, "#160a30", 0.62 * shown)
    radius = stage.reach * 0.5 * ease_out(phase(progress, 0, 0.4)) * (1 - phase(progress, 0.8, 1) ** 2)
    glow(painter, centre, radius * 0.9, stage.colour, 0.8 * shown)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for index, arc in enumerate(particles(22)):
        out = 0.2 + 0.8 * index / 22
        pen = paint.pen(
            tint((stage.colour, "#6fe3ff", WHITE)[index % 3], shown * (1.15 - out)), 2 + 5 * arc.size
        )
        painter.setPen(pen)
        start = 360 * arc.delay - 420 * progress / out
        painter.drawArc(
            paint.square(centre, 2 * radius * out), round(16 * start), round(16 * (60 + 70 * arc.speed))
        )
    glow(painter, centre, radius * 0.3, "#05020f", 1.7 * shown)


def boss(painter: QPainter, stage: Stage, progress: float) -> None:
    """The lights go down, and it looms out of the dark."""
    shown, centre = presence(progress), stage.point(0.5, 0.38)
    stage.wash(painter, theme.INK, 0.88 * shown)
    stage.beams(painter, centre, 9, -0.3 * progress, 0.1 * shown)
    glow(
        painter,
        centre,
        stage.rect.height() * 0.45,
        stage.colour,
        shown * (0.55 + 0.15 * math.sin(14 * progress)),
    )
    painter.setOpacity(min(shown, phase(progress, 0.05, 0.3)))
    stamp(
        painter, stage.picture(stage.art, stage.rect.height() * 0.62), centre, 0.7 + 0.3 * ease_out(progress)
    )
    painter.setOpacity(1)
    stage.letterbox(painter, 0.07 * shown)


STAGINGS: dict[Moment, Staging] = {
    "rift": Staging("Into the rift", "{text}", "portal", "#b388ff", rift, "rift", banner_at=0.82),
    "boss": Staging(
        "{name}", "The last chapter", "deck-boss", RED, boss, "awakening", shake=3, banner_at=0.8
    ),
}
