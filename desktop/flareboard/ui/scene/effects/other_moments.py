"""How the moments of Zombicide, Dark Sector and XCOM are drawn, and those that end any game."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from flareboard.ui.base import paint, theme
from flareboard.ui.scene.effects.action_effects import slashes
from flareboard.ui.scene.effects.canvas import Spot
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
    stamp,
    swell,
    tint,
)
from flareboard.ui.scene.effects.stage import Stage, presence

_TAPE = 34  # Pixels
_SLICES = 28
_CONFETTI = (theme.WARNING, theme.GOOD, theme.INFO, WHITE, theme.ACCENT)


def _beams(painter: QPainter, stage: Stage, centre: QPointF, count: int, turn: float, opacity: float) -> None:
    painter.save()
    painter.setRenderHints(paint.SMOOTH, False)  # They are faint, and long.
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tint(stage.colour, opacity))
    half = min(0.3, math.pi / count / 2)
    for angle in (turn + math.tau * beam / count for beam in range(count)):
        painter.drawConvexPolygon(
            [centre, *(centre + polar(2.2 * stage.reach, angle + d) for d in (-half, half))]
        )
    painter.restore()


def _letterbox(painter: QPainter, stage: Stage, share: float) -> None:
    bar = QRectF(0, 0, stage.rect.width(), stage.rect.height() * share)
    for each in (bar, bar.translated(0, stage.rect.height() - bar.height())):
        painter.fillRect(each, Qt.GlobalColor.black)


def danger_level(painter: QPainter, stage: Stage, progress: float) -> None:
    """Hazard tape runs along the edges, and chevrons climb."""
    shown, rect = presence(progress), stage.rect
    stage.wash(painter, theme.INK, 0.45 * shown)
    stage.vignette(painter, 0.45 * shown)
    painter.setPen(Qt.PenStyle.NoPen)
    wing, drop = rect.width() * 0.2, rect.height() * 0.14
    for index in range(5):
        climbed = (index / 5 + 0.7 * progress) % 1
        tip = stage.point(0.5, 0.9 - climbed)
        corners = (
            (0, 0),
            (wing, drop),
            (wing, 1.6 * drop),
            (0, 0.6 * drop),
            (-wing, 1.6 * drop),
            (-wing, drop),
        )
        painter.setBrush(tint(stage.colour, 0.5 * shown * swell(climbed)))
        painter.drawPolygon([tip + QPointF(*corner) for corner in corners])
    for top, way in ((_TAPE * (shown - 1), 1), (rect.height() - _TAPE * shown, -1)):
        painter.fillRect(QRectF(0, top, rect.width(), _TAPE), tint(theme.INK, 1))
        painter.setBrush(tint(stage.colour, 1))
        for left in range(-3 * _TAPE, round(rect.width()) + _TAPE, 2 * _TAPE):
            corner = QPointF(left + way * 240 * progress % (2 * _TAPE), top)
            painter.drawConvexPolygon(
                [corner + QPointF(*p) * _TAPE for p in ((1, 0), (2, 0), (1, 1), (0, 1))]
            )


def abomination(painter: QPainter, stage: Stage, progress: float) -> None:
    """Heavy steps in the dark, and claws across the screen."""
    shown = presence(progress)
    stage.darken(painter, 0.75 * shown)
    stage.vignette(painter, shown * (0.15 + 0.3 * (1 - 3 * progress % 1)))
    for step in range(3):
        ripple(
            painter,
            stage.focus.centre,
            stage.reach / 2,
            stage.colour,
            phase(progress, step / 4, step / 4 + 0.4),
        )
    far_side = stage.point(0.7 if stage.focus.centre.x() < stage.rect.center().x() else 0.3, 0.5)
    slashes(
        painter,
        Spot(far_side, stage.rect.height() * 0.55),
        stage.colour,
        phase(progress, 0.25, 0.95),
        "#050a02",
    )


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
    _beams(painter, stage, centre, 9, -0.3 * progress, 0.1 * shown)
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
    _letterbox(painter, stage, 0.07 * shown)


def continent_falls(painter: QPainter, stage: Stage, progress: float) -> None:
    """It burns, and panic ripples out."""
    shown, centre, size = presence(progress), stage.focus.centre, stage.reach / 6
    stage.darken(painter, 0.75 * shown)
    glow(painter, centre, size * 1.7, stage.colour, 0.55 * shown)
    for wave in range(3):
        ripple(painter, centre, size * 4, stage.colour, phase(progress, wave / 5, wave / 5 + 0.55))
    for each in particles(8):
        at = centre + polar(size * (0.3 + 0.6 * each.speed), each.angle)
        fireball(painter, at, size * 0.32, phase(progress, 0.6 * each.delay, 0.6 * each.delay + 0.35))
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
    _beams(painter, stage, centre, 2, 1.2 * math.tau * progress, 0.3 * shown)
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


def victory(painter: QPainter, stage: Stage, progress: float) -> None:
    """Golden rays, and confetti from both corners."""
    shown = phase(progress, 0, 0.12)
    stage.wash(painter, theme.INK, 0.55 * shown)
    _beams(painter, stage, stage.rect.center(), 12, 0.35 * progress, 0.2 * shown)
    for index, bit in enumerate(particles(110)):
        flown = phase(progress, 0.2 * bit.delay, 1)
        across = (0.05 + 0.6 * bit.angle / math.tau) * ease_out(flown)
        down = 1.03 - (0.55 + 0.7 * bit.speed) * ease_out(flown) + 0.45 * flown**2
        at = stage.point(across if index % 2 else 1 - across, down)
        shard(painter, at, 5 + 6 * bit.size, 16 * flown * (bit.size - 0.5), tint(_CONFETTI[index % 5], 1))


def defeat(painter: QPainter, stage: Stage, progress: float) -> None:
    """The colour drains away, and ash falls."""
    drained = phase(progress, 0, 0.45)
    painter.setOpacity(drained)
    painter.drawPixmap(0, 0, stage.grey)
    painter.setOpacity(1)
    stage.wash(painter, "#0d0406", 0.6 * drained)
    stage.vignette(painter, 0.3 * drained)
    for flake in particles(60):
        down = (flake.delay + progress * (0.1 + 0.2 * flake.speed)) % 1
        at = stage.point(flake.angle / math.tau + 0.01 * math.sin(20 * down), down)
        shard(painter, at, 2 + 3 * flake.size, 9 * down, tint(theme.MUTED, 0.7 * drained))
    _letterbox(painter, stage, 0.1 * ease_out(progress))
