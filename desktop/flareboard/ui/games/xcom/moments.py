"""How XCOM's moments are drawn."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from flareboard.table.events import Moment
from flareboard.ui.base import paint
from flareboard.ui.scene.effects.shapes import (
    FIRE,
    WHITE,
    ease_out,
    fireball,
    glow,
    particles,
    phase,
    polar,
    ripple,
    shard,
    swell,
    tint,
)
from flareboard.ui.scene.effects.stage import (
    CYAN,
    ORANGE,
    RED,
    Stage,
    Staging,
    presence,
)


def continent_falls(painter: QPainter, stage: Stage, progress: float) -> None:
    """It burns, and panic ripples out."""
    shown, centre, size = presence(progress), stage.focus.centre, stage.reach / 6
    stage.darken(painter, 0.75 * shown)
    glow(painter, centre, size * 1.7, stage.colour, 0.55 * shown)
    for wave in range(3):
        ripple(painter, centre, size * 4, stage.colour, phase(progress, wave / 5, wave / 5 + 0.55))
    for each in particles(8):
        at = centre + polar(size * (0.3 + 0.6 * each.speed), each.angle)
        fireball(painter, at, size * 0.5, phase(progress, 0.6 * each.delay, 0.6 * each.delay + 0.35))
    for index, ember in enumerate(particles(40)):
        risen = (ember.delay + 1.2 * progress) % 1
        at = (
            centre
            + polar(size * ember.speed, ember.angle)
            + QPointF(9 * math.sin(9 * risen), -1.5 * size * risen)
        )
        shard(painter, at, 2 + 3 * ember.size, 5 * risen, tint(FIRE[index % 3], shown * swell(risen)))


def base_attack(painter: QPainter, stage: Stage, progress: float) -> None:
    """An alarm beacon turns in the base."""
    shown, centre = presence(progress), stage.focus.centre
    stage.darken(painter, 0.65 * shown)
    stage.vignette(painter, 0.4 * shown * abs(math.sin(math.tau * progress)))
    stage.beams(painter, centre, 2, 1.2 * math.tau * progress, 0.3 * shown)
    glow(painter, centre, 90, stage.colour, shown)
    glow(painter, centre, 26, WHITE, shown)


def final_mission(painter: QPainter, stage: Stage, progress: float) -> None:
    """Cross-hairs close on it, and lock."""
    shown, centre, closed = presence(progress), stage.focus.centre, ease_out(phase(progress, 0, 0.55))
    stage.darken(painter, 0.78 * shown)
    radius = stage.reach * (0.8 - 0.66 * closed)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(paint.pen(tint(stage.colour, 0.8 * shown), 2))
    painter.drawEllipse(paint.square(centre, 1.6 * radius))
    for quarter in range(4):
        angle = quarter * math.pi / 2
        painter.drawLine(centre + polar(radius * 0.5, angle), centre + polar(2 * stage.reach, angle))
    painter.setPen(paint.pen(tint(stage.colour, shown), 6))
    for quarter in range(4):
        painter.drawArc(
            paint.square(centre, 2 * radius), round(16 * (90 * quarter + 15 + 180 * closed)), 16 * 60
        )
    ripple(painter, centre, stage.reach * 0.6, WHITE, phase(progress, 0.5, 0.9))


STAGINGS: dict[Moment, Staging] = {
    "continent-falls": Staging("{text}", "{why}", "panic", ORANGE, continent_falls, "rumble", shake=6),
    "base-attack": Staging("The base is breached", "{text}", "base", RED, base_attack, "alarm", shake=6),
    "final-mission": Staging("{text}", "Complete it to win", "mission", CYAN, final_mission, "awakening"),
}
