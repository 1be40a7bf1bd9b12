"""The mission deck, dealt out in a line: the chapters behind the crew and those still face down."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from flareboard.games.dark_sector.mission import SectorMission
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.games.dark_sector import geometry
from flareboard.ui.games.dark_sector.cards import DECK_COLOURS, art_in_play, chapter_art
from flareboard.ui.model.regions import Region, region

PART_NAMES = {"start": "Start", "act-1": "Act 1", "act-2": "Act 2", "act-3": "Act 3", "boss": "Boss"}


def progress_regions(game_art: GameArt, play: SectorPlay) -> Iterator[Region]:
    mission, story = play.mission, play.state.story
    yield region(geometry.PART_LABELS, _paint_part_names, mission)
    for index, (deck, slot) in enumerate(
        zip(mission.chapter_decks, geometry.chapter_slots(mission), strict=True)
    ):
        if index < len(story):
            current = index == len(story) - 1
            art = art_in_play(play) if current else chapter_art(play, story[index].card)
            yield region(slot, _paint_turned, game_art, slot, art, DECK_COLOURS[deck], current)
        else:
            yield region(slot, _paint_face_down, game_art, slot, deck)


def _paint_part_names(painter: QPainter, mission: SectorMission) -> None:
    slots, first, font = geometry.chapter_slots(mission), 0, theme.font(9, bold=True, capitals=True)
    for part in mission.parts:
        span = slots[first].united(slots[first + part.cards - 1])
        label = QRectF(span.x() + 1, geometry.PROGRESS.y(), span.width() + 10, 13)
        paint.line(painter, label, PART_NAMES[part.deck], font, DECK_COLOURS[part.deck])
        first += part.cards


def _paint_turned(
    painter: QPainter, game_art: GameArt, slot: QRectF, art: str, colour: str, current: bool
) -> None:
    fill, edge = (theme.colour(colour).darker(240), theme.TEXT) if current else (theme.PANEL, theme.LINE)
    paint.plate(painter, slot, fill, edge, radius=5, edge_width=2.5 if current else 1)
    painter.setOpacity(1 if current else 0.6)
    game_art.draw(painter, art, paint.square(slot.center(), slot.width() * 0.84))
    painter.setOpacity(1)
    if not current:
        tick = paint.square(slot.bottomRight() - QPointF(8, 8), 13)
        paint.plate(painter, tick, theme.GOOD, radius=7)
        game_art.draw(painter, "icons/check", paint.inset(tick, 1.5), theme.INK)


def _paint_face_down(painter: QPainter, game_art: GameArt, slot: QRectF, deck: str) -> None:
    colour = theme.colour(DECK_COLOURS[deck])
    back = QLinearGradient(slot.topLeft(), slot.bottomRight())
    back.setColorAt(0, colour.darker(330))
    back.setColorAt(1, colour.darker(800))
    paint.plate(painter, slot, back, colour.darker(190), radius=5)
    game_art.draw(painter, f"deck-{deck}", paint.square(slot.center(), slot.width() * 0.66))
