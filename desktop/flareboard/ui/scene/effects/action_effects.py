"""The short effects of play: shots, blows, blasts, digging, wounds, deaths and arrivals."""

import math
from collections.abc import Sequence
from functools import reduce
from operator import or_

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPixmap, QPolygonF

from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.scene.effects.canvas import Effect, Spot
from flareboard.ui.scene.effects.shapes import (
    FIRE,
    ROCK,
    WHITE,
    along,
    debris,
    ease_out,
    fireball,
    glow,
    overshoot,
    particles,
    phase,
    polar,
    ripple,
    sparks,
    stamp,
    swell,
    tint,
)

_BOLTS = 3
_NUMBER_PIXELS = 30
_NUMBER_RISE = 28  # Further, and it would seem to belong to the next space.


def way_ahead(points: Sequence[QPointF]) -> Effect:
    """What is left of a move, as a faint line."""

    def draw(painter: QPainter, progress: float) -> None:
        painter.setPen(paint.pen(tint(WHITE, 0.55), 2))
        painter.drawPolyline([along(points, progress), *points[int(progress * (len(points) - 1)) + 1 :]])

    return Effect(paint.inset(QPolygonF(points).boundingRect(), -2), draw)


def shot(shooter: Spot, target: Spot, colour: str) -> Effect:
    """A muzzle flash, a burst of tracers, and sparks where they land."""
    way = QLineF(shooter.centre, target.centre)
    way.setP1(way.pointAt(min(0.4, shooter.size * 0.5 / max(1, way.length()))))
    size = min(shooter.size, target.size)
    tail = min(0.6, 1.3 * size / max(1, way.length()))

    def draw(painter: QPainter, progress: float) -> None:
        painter.setPen(paint.pen(tint(colour, 0.45 * swell(progress)), 1.5))
        painter.drawLine(way)
        for bolt in range(_BOLTS):
            fired = 0.13 * bolt
            if 0 < (flown := phase(progress, fired, fired + 0.4)) < 1:
                glow(painter, way.p1(), size * 0.55, FIRE[1], 1 - flown)
                streak = QLineF(way.pointAt(max(0, flown - tail)), way.pointAt(flown))
                for ink, width in ((tint(colour, 0.45), 0.2), (QColor(colour), 0.1), (QColor(WHITE), 0.045)):
                    painter.setPen(paint.pen(ink, size * width))
                    painter.drawLine(streak)
        landed = phase(progress, 0.4, 1)
        glow(painter, target.centre, size * 0.8, colour, swell(landed))
        sparks(painter, target.centre, size, FIRE[0], landed)

    return Effect(shooter.within(1.2) | target.within(1.2), draw)


def slashes(painter: QPainter, target: Spot, colour: str, progress: float, fill: str = WHITE) -> None:
    """Three tapered cuts, one after another."""
    painter.save()
    painter.translate(target.centre)
    painter.rotate(-50)
    for index, length in enumerate((0.62, 0.8, 0.62)):
        drawn = ease_out(phase(progress, 0.08 * index, 0.08 * index + 0.35))
        start = QPointF(length, (index - 1) * 0.27) * target.size
        end = start - QPointF(2 * length * drawn * target.size, 0)
        cut = QPainterPath(start)
        cut.quadTo((start + end) * 0.5 - QPointF(0, 0.3 * target.size * drawn), end)
        cut.quadTo((start + end) * 0.5 - QPointF(0, 0.08 * target.size * drawn), start)
        opacity = 3.5 * (1 - progress) * (drawn > 0)
        painter.strokePath(cut, paint.pen(tint(colour, min(1, opacity) / 4), target.size / 16))
        painter.setPen(paint.pen(tint(colour, opacity), 2.5))
        painter.setBrush(tint(fill, opacity))
        painter.drawPath(cut)
    painter.restore()


def melee(target: Spot, colour: str) -> Effect:
    def draw(painter: QPainter, progress: float) -> None:
        glow(painter, target.centre, target.size * 0.8, colour, 0.7 * swell(phase(progress, 0.2, 1)))
        slashes(painter, target, colour, phase(progress, 0.2, 1))

    return Effect(target.within(1), draw)


def blast(targets: Sequence[Spot], thrower: Spot | None) -> Effect:
    """A fireball on each target, after a lob from whoever threw it."""
    area = reduce(or_, (target.within(0.5) for target in targets))
    middle, reach = area.center(), max(area.width(), area.height()) * 0.85
    lands = 0.28 if thrower else 0
    bounds = paint.square(middle, 2 * reach + 2 * targets[0].size)

    def draw(painter: QPainter, progress: float) -> None:
        if thrower and progress < lands:
            for lag in range(5):
                flown = max(0, progress / lands - 0.05 * lag)
                at = QLineF(thrower.centre, middle).pointAt(flown) - QPointF(0, thrower.size * swell(flown))
                glow(painter, at, thrower.size * (0.3 - 0.04 * lag), FIRE[min(lag, 2)], 1)
        burst = phase(progress, lands, 1)
        for target, puff in zip(targets, particles(len(targets)), strict=True):
            fireball(painter, target.centre, target.size * 0.8, phase(burst, 0.2 * puff.delay, 1))
        ripple(painter, middle, reach, FIRE[0], phase(burst, 0, 0.7))
        debris(painter, middle, reach, FIRE, burst)

    return Effect(paint.inset(bounds | thrower.within(0.5), -thrower.size) if thrower else bounds, draw)


def dig(rock: Spot) -> Effect:
    def draw(painter: QPainter, progress: float) -> None:
        for puff in particles(5):
            at = rock.centre + polar(rock.size * 0.45 * ease_out(progress), puff.angle)
            glow(painter, at, rock.size * (0.45 + 0.25 * progress), "#c2a583", 0.75 * (1 - progress))
        debris(painter, rock.centre, rock.size * 1.4, ROCK, progress, 11)

    return Effect(rock.within(1.5), draw)


def death(victim: Spot, figure: QPixmap | None, colour: str) -> Effect:
    """The figure, which has left the board already, keels over and bursts. An enemy on a card blows up."""

    def draw(painter: QPainter, progress: float) -> None:
        burst = phase(progress, 0.15, 1)
        if figure:
            fallen = phase(progress, 0.2, 0.75)
            painter.setOpacity(1 - fallen**2)
            stamp(
                painter,
                figure,
                victim.centre,
                1 + 0.2 * swell(phase(progress, 0, 0.3)) - 0.7 * fallen,
                70 * fallen,
            )
            painter.setOpacity(1)
        else:
            fireball(painter, victim.centre, victim.size * 0.6, progress)
        glow(painter, victim.centre, victim.size * 0.7, WHITE, 0.85 * swell(phase(progress, 0.05, 0.4)))
        ripple(painter, victim.centre, victim.size * 0.9, colour, burst)
        debris(painter, victim.centre, victim.size * 1.25, (colour, theme.TEXT, colour, "#5b2230"), burst)

    return Effect(victim.within(1.4), draw)


def last_stand(victim: Spot, figure: QPixmap) -> Effect:
    """It only shudders, as its death is a staged moment that is still to come."""

    def draw(painter: QPainter, progress: float) -> None:
        stamp(painter, figure, victim.centre, 1, 3 * progress * math.sin(30 * progress))

    return Effect(victim.within(0.8), draw)


def floating_number(at: Spot, text: str, colour: str) -> Effect:
    """A number that pops and floats up. It starts lower where it would leave the top of the board."""
    outline = QPainterPath()
    outline.addText(0, 0, theme.font(round(min(48, max(_NUMBER_PIXELS, at.size / 2.4))), bold=True), text)
    outline.translate(-outline.boundingRect().center())
    start = QPointF(at.centre.x(), max(at.centre.y() - at.size * 0.3, _NUMBER_RISE + _NUMBER_PIXELS / 2))

    def draw(painter: QPainter, progress: float) -> None:
        glow(painter, at.centre, at.size * 0.7, colour, 0.7 * (1 - phase(progress, 0, 0.5)))
        painter.setOpacity(1 - phase(progress, 0.8, 1))
        painter.translate(start - QPointF(0, _NUMBER_RISE * ease_out(progress)))
        scale = 0.4 + 0.6 * overshoot(phase(progress, 0, 0.25))
        painter.scale(scale, scale)
        for ink, width in ((QColor(theme.INK), 10), (QColor(colour).darker(115), 6)):
            painter.strokePath(outline, paint.pen(ink, width))
        painter.fillPath(outline, QColor(WHITE))

    return Effect(at.within(0.8) | paint.square(start, 2 * _NUMBER_RISE + 3 * _NUMBER_PIXELS), draw)


def arrival(at: Spot, colour: str) -> Effect:
    def draw(painter: QPainter, progress: float) -> None:
        glow(painter, at.centre, at.size * 0.8, colour, 0.8 * (1 - progress) ** 2)
        ripple(painter, at.centre, at.size, colour, progress)

    return Effect(at.within(1.1), draw)


def paint_turning(painter: QPainter, centre: QPointF, face: QPixmap, back: QPixmap, progress: float) -> None:
    """A card that turns about its upright axis, from its back to its face."""
    angle = math.pi * (1 - math.cos(math.pi * progress)) / 2
    painter.save()
    painter.translate(centre)
    painter.scale(max(0.02, abs(math.cos(angle))), 1 - 0.1 * math.sin(angle))
    painter.shear(0, math.copysign(0.14, math.cos(angle)) * math.sin(angle))
    stamp(painter, back if angle < math.pi / 2 else face, QPointF())
    painter.restore()


def paint_card_back(painter: QPainter, game_art: GameArt, art: str, size: QSize) -> None:
    rect = QRectF(QPointF(), size)
    sheen = QLinearGradient(rect.topLeft(), rect.bottomRight())
    sheen.setStops([(0, QColor(game_art.accent).darker(260)), (1, QColor(theme.INK))])
    paint.plate(painter, rect, sheen, game_art.accent, radius=10, edge_width=1.5)
    paint.plate(painter, paint.inset(rect, 9), None, tint(game_art.accent, 0.5), radius=6)
    game_art.draw(painter, art, paint.square(rect.center(), 0.6 * min(size.width(), size.height())))


def turning_card(place: QRectF, face: QPixmap, back: QPixmap) -> Effect:
    """For a card that is part of the table."""

    def draw(painter: QPainter, progress: float) -> None:
        painter.fillRect(place, QColor(theme.BACKGROUND))
        paint_turning(painter, place.center(), face, back, progress)

    return Effect(place, draw)
