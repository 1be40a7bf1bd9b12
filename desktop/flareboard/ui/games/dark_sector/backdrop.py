"""The place where a chapter happens, and its enemy or subject on a plinth."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from flareboard.games.dark_sector.play import SectorPlay
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.games.dark_sector import geometry
from flareboard.ui.games.dark_sector.cards import art_in_play
from flareboard.ui.model.regions import Region, region

BACKDROP_RADIUS = 12
_EDGE = 1.5
_SCENERY_SHAPE = 3 / 4
_BOSS_GROWTH = 0.18  # On each side.
_GHOST_OPACITY = 0.22


def backdrop_regions(game_art: GameArt, play: SectorPlay) -> Iterator[Region]:
    chapter, area, stand = play.chapter, geometry.backdrop(play), geometry.subject(play)
    yield region(area, _paint_backdrop, game_art, chapter.scenery if chapter else "cells", area)
    if not geometry.loot(play):  # The item pool covers the subject's place.
        art = art_in_play(play) if chapter else "door"
        colour = theme.BAD if play.state.combat else game_art.accent
        gone = bool(chapter and chapter.enemy) and play.state.stage == "between"
        halo = paint.inset(stand, -max(stand.width() / 4, 26)) & paint.inset(area, _EDGE)
        if chapter and chapter.deck == "boss":
            yield region(halo, _paint_boss, game_art, art, stand, halo, gone)
        else:
            yield region(halo, _paint_subject, game_art, art, stand, colour, gone)


def _paint_backdrop(painter: QPainter, game_art: GameArt, scenery: str, area: QRectF) -> None:
    paint_scenery(painter, game_art, scenery, area, BACKDROP_RADIUS)
    paint.plate(painter, area, None, theme.LINE, BACKDROP_RADIUS, edge_width=_EDGE)


def _paint_subject(
    painter: QPainter, game_art: GameArt, art: str, stand: QRectF, colour: str, gone: bool
) -> None:
    _paint_plinth(painter, stand, colour)
    painter.setOpacity(_GHOST_OPACITY if gone else 1)
    game_art.draw(painter, art, stand)


def _paint_boss(
    painter: QPainter, game_art: GameArt, art: str, stand: QRectF, room: QRectF, gone: bool
) -> None:
    """It is too large for the plinth, and rises from the floor."""
    halo = QRadialGradient(stand.center(), room.width() / 2)
    halo.setStops([(0.3, theme.colour(theme.BAD, 0 if gone else 150)), (1, theme.colour(theme.BAD, 0))])
    painter.fillRect(room, halo)
    painter.setClipRect(room)
    painter.setOpacity(_GHOST_OPACITY if gone else 1)
    growth = stand.width() * _BOSS_GROWTH
    game_art.draw(painter, art, paint.inset(stand, -growth).translated(0, growth / 2))


def paint_scenery(painter: QPainter, game_art: GameArt, scenery: str, area: QRectF, radius: float) -> None:
    """Fill a rounded frame, and leave the painter clipped to it."""
    frame = QPainterPath()
    frame.addRoundedRect(area, radius, radius)
    painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
    width = max(area.width(), area.height() / _SCENERY_SHAPE)
    picture = QRectF(0, 0, width, width * _SCENERY_SHAPE)
    picture.moveCenter(area.center())
    game_art.draw(painter, f"scenery-{scenery}", picture)
    vignette = QRadialGradient(area.center(), area.width() * 0.66)
    vignette.setColorAt(0.45, theme.colour(theme.INK, 0))
    vignette.setColorAt(1, theme.colour(theme.INK, 150))
    painter.fillRect(area, vignette)


def _paint_plinth(painter: QPainter, rect: QRectF, colour: str) -> None:
    halo = QRadialGradient(rect.center(), rect.width() * 0.75)
    halo.setColorAt(0, theme.colour(colour, 70))
    halo.setColorAt(1, theme.colour(colour, 0))
    painter.fillRect(paint.inset(rect, -rect.width() / 4), halo)
    foot, across = QPointF(rect.center().x(), rect.bottom() - 8), rect.width() * 0.52
    for drop, fill in ((9, theme.INK), (0, theme.RAISED)):
        painter.setPen(paint.pen(theme.colour(colour, 170), 2))
        painter.setBrush(QColor(fill))
        painter.drawEllipse(foot + QPointF(0, drop), across, 22)
