"""The place where a chapter happens, and its enemy or subject on a plinth."""

from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from flareboard.games.dark_sector.play import SectorPlay
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.games.dark_sector import geometry
from flareboard.ui.games.dark_sector.cards import chapter_art

STAGE_RADIUS = 12
_SCENERY_SHAPE = 3 / 4
_GHOST_OPACITY = 0.22


class Backdrop(NamedTuple):
    area: QRectF
    scenery: str
    subject: str  # Empty while the item pool covers its place.
    stand: QRectF
    hostile: bool
    gone: bool

    @classmethod
    def of(cls, play: SectorPlay) -> Self:
        chapter = play.chapter
        subject = chapter_art(play, play.state.story[-1].card) if chapter else "door"
        return cls(
            area=geometry.stage(play),
            scenery=chapter.scenery if chapter else "cells",
            subject="" if geometry.loot(play) else subject,
            stand=geometry.subject(play),
            hostile=play.state.combat is not None,
            gone=bool(chapter and chapter.enemy) and play.state.stage == "between",
        )


def paint_backdrop(painter: QPainter, game_art: GameArt, backdrop: Backdrop) -> None:
    painter.save()
    paint_scenery(painter, game_art, backdrop.scenery, backdrop.area, STAGE_RADIUS)
    if backdrop.subject:
        _paint_plinth(painter, backdrop.stand, theme.BAD if backdrop.hostile else game_art.accent)
        painter.setOpacity(_GHOST_OPACITY if backdrop.gone else 1)
        game_art.draw(painter, backdrop.subject, backdrop.stand)
    painter.restore()
    paint.plate(painter, backdrop.area, None, theme.LINE, STAGE_RADIUS, edge_width=1.5)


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
