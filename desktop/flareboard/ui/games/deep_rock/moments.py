"""How Deep Rock's moments are drawn."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from flareboard.table.events import Moment
from flareboard.ui.base import paint, theme
from flareboard.ui.scene.effects.shapes import (
    FIRE,
    ROCK,
    WHITE,
    debris,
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
from flareboard.ui.scene.effects.stage import (
    CYAN,
    GOLD,
    ORANGE,
    RED,
    Stage,
    Staging,
    presence,
)

_FACETS = [
    polar(across, 0) + polar(down, math.tau / 6)
    for across in range(-3, 4)
    for down in range(-3, 4)
    if abs(across + down) <= 3
]


def swarm(painter: QPainter, stage: Stage, progress: float) -> None:
    """Bugs scuttle in from every side, under a pulsing alarm."""
    stage.wash(painter, theme.INK, 0.4 * presence(progress))
    stage.vignette(painter, presence(progress) * (0.55 + 0.25 * math.sin(3 * math.tau * progress)))
    bug = stage.picture("grunt", stage.reach / 8)
    for each in particles(46):
        run = phase(progress, 0.15 * each.delay, 1)
        out = polar(0.92 - run**0.8 * (0.3 + 0.45 * each.speed), each.angle + 0.02 * math.sin(25 * run))
        painter.setOpacity(min(8 * run, presence(progress)))
        at = stage.point(0.5 + 0.68 * out.x(), 0.5 + 0.68 * out.y())
        heading = math.degrees(each.angle) + 90 + 10 * math.sin(60 * run + each.angle)
        stamp(painter, bug, at, 0.6 + 0.5 * each.size, heading)


def shield_falls(painter: QPainter, stage: Stage, progress: float) -> None:
    """A dome of hexagons falters, and falls apart."""
    stage.darken(painter, 0.7 * presence(progress))
    centre, radius = stage.focus.centre, max(stage.focus.size * 1.1, stage.reach / 5)
    broken = phase(progress, 0.35, 0.95)
    power = presence(progress) * (1 - broken) * (1 if broken else 0.7 + 0.3 * math.sin(50 * progress))
    glow(painter, centre, radius * 1.4, stage.colour, 0.5 * power)
    painter.setPen(paint.pen(tint("#d9f6ff", 1.5 * power), 2))
    for facet, each in zip(_FACETS, particles(len(_FACETS)), strict=True):
        thrown = facet * (radius / 3.3 * (1 + ease_out(broken) * (0.3 + each.speed)))
        at = centre + thrown + QPointF(0, radius * broken**2 * (0.5 + each.delay))
        turn, side = math.tau / 12 + 6 * broken * (each.size - 0.5), radius / 6 * (1 - 0.5 * broken)
        painter.setBrush(tint(stage.colour, power * (0.2 + 0.4 * each.size)))
        painter.drawConvexPolygon([at + polar(side, turn + math.tau * n / 6) for n in range(6)])
    ripple(painter, centre, radius * 2.6, stage.colour, phase(progress, 0.35, 0.75))


def caretaker_wakes(painter: QPainter, stage: Stage, progress: float) -> None:
    """In the dark, a huge eye opens and sweeps the cave."""
    shown, centre, width = presence(progress), stage.focus.centre, max(stage.focus.size, stage.reach / 5)
    stage.darken(painter, 0.88 * shown)
    opened, gaze = ease_out(phase(progress, 0.15, 0.45)), phase(progress, 0.35, 1)
    stage.beams(painter, centre, 3, 1.6 * gaze, 0.2 * swell(gaze))
    glow(painter, centre, width * 1.7, stage.colour, 0.6 * opened * shown)
    corner, lid = QPointF(width, 0), QPointF(0, width * (0.02 + 0.95 * opened))
    eye = QPainterPath(centre - corner)
    eye.quadTo(centre - lid, centre + corner)
    eye.quadTo(centre + lid, centre - corner)
    painter.setOpacity(shown)
    painter.setPen(paint.pen(stage.colour, 4))
    painter.setBrush(tint("#1a0508", 0.95))
    painter.drawPath(eye)
    painter.setClipPath(eye)
    iris = centre + QPointF(0.25 * width * math.sin(math.tau * gaze), 0)
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, side in (("#7d1018", 0.9), (stage.colour, 0.7), (FIRE[1], 0.36), (WHITE, 0.16)):
        painter.setBrush(tint(colour, 1))
        painter.drawEllipse(paint.square(iris, width * side))


def caretaker_dies(painter: QPainter, stage: Stage, progress: float) -> None:
    """It comes apart in a chain of blasts, and then all at once."""
    centre, size = stage.focus.centre, max(stage.focus.size, stage.reach / 6)
    stage.darken(painter, 0.6 * presence(progress))
    if progress < 0.5:
        stamp(
            painter,
            stage.picture("caretaker", stage.focus.size * 0.9),
            centre,
            1,
            4 * math.sin(90 * progress),
        )
    for index, each in enumerate(particles(9)):
        at = centre + polar(size * (0.25 + 0.4 * each.speed), each.angle)
        fireball(painter, at, size * 0.4, phase(progress - 0.05 * (4 * index % 9), 0, 0.25))
    end = phase(progress, 0.45, 1)
    fireball(painter, centre, size * 1.4, end)
    ripple(painter, centre, stage.reach, stage.colour, end)
    debris(painter, centre, stage.reach * 0.8, ("#8b93a8", FIRE[1], "#c9403a"), end, 40)
    stage.wash(painter, FIRE[0], 0.35 * swell(phase(progress, 0.44, 0.62)))


def nemesis(painter: QPainter, stage: Stage, progress: float) -> None:
    """Glowing cracks run out from it, and the roof sheds rocks."""
    shown, centre = presence(progress), stage.focus.centre
    stage.darken(painter, 0.65 * shown)
    run, bends = ease_out(phase(progress, 0.05, 0.5)), particles(56)
    for index, crack in enumerate(particles(8)):
        length = stage.reach * (0.25 + 0.3 * crack.speed) * run
        points = [
            centre
            + polar(stage.focus.size * 0.55 + length * n / 6, crack.angle + (bend.size - 0.5) * 0.9 / (n + 1))
            for n, bend in enumerate(bends[7 * index : 7 * index + 7])
        ]
        for colour, width in ((theme.INK, 11), (stage.colour, 5), (FIRE[0], 1.6)):
            for n in range(6):
                painter.setPen(paint.pen(tint(colour, shown), width * (1 - n / 7)))
                painter.drawLine(points[n], points[n + 1])
    debris(painter, centre, stage.reach * 0.45, ROCK, phase(progress, 0.05, 0.6), 24)
    for index, rock in enumerate(particles(26)):
        fallen = phase(progress, 0.5 * rock.delay, 0.5 * rock.delay + 0.45)
        at = stage.point(rock.angle / math.tau, 1.2 * fallen**2 - 0.1)
        shard(painter, at, 6 + 14 * rock.size, 6 * fallen + rock.angle, tint(ROCK[index % 4], 1))


STAGINGS: dict[Moment, Staging] = {
    "swarm": Staging("Swarm!", "{text}", "grunt", RED, swarm, "alarm", shake=2, banner_at=0.5),
    "shield-falls": Staging("The force field falls", "{why}", "caretaker", CYAN, shield_falls, "power-down"),
    "caretaker-wakes": Staging(
        "The Caretaker wakes", "Its cards replace the events", "caretaker", RED, caretaker_wakes, "awakening"
    ),
    "caretaker-dies": Staging(
        "The Caretaker is destroyed",
        "Its appendages fall with it",
        "caretaker",
        GOLD,
        caretaker_dies,
        "triumph",
        shake=7,
    ),
    "nemesis": Staging("The {name} breaks through", "{text}", "nemesis", ORANGE, nemesis, "rumble", shake=9),
}
