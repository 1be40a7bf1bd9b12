"""The chapter in play."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter

from flareboard.games.dark_sector import wording
from flareboard.games.dark_sector.components import Enemy
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import source_note
from flareboard.ui.games.dark_sector.backdrop import paint_scenery
from flareboard.ui.games.dark_sector.cards import DECK_COLOURS, chapter_art, ranged_damage
from flareboard.ui.games.dark_sector.geometry import CHAPTER_CARD
from flareboard.ui.games.dark_sector.progress import PART_NAMES

_MARGIN = 14
_BAND = 26
_FOOT = 24
_TILE = 46
_STORY_LINES = 7
_SMALLEST_PICTURE = 84
_SERIFS = ["Georgia", "Iowan Old Style", "Noto Serif", "P052", "DejaVu Serif"]


class Stock(NamedTuple):
    """The colours of a card."""

    paper: str
    ink: str
    faint: str
    tile: str


PAPER = Stock("#e9e4d6", "#191a22", "#62606a", "#d6cfbc")
RIFT_PAPER = Stock("#120d22", "#eee8ff", "#a79cc8", "#2a2148")


def _story_font() -> QFont:
    font = QFont(_SERIFS)
    font.setPixelSize(14)
    font.setItalic(True)
    return font


class ChapterCard:
    """Paints from the top down."""

    def __init__(self, painter: QPainter, game_art: GameArt, play: SectorPlay) -> None:
        self._painter, self._game_art, self._play = painter, game_art, play
        self._stock = RIFT_PAPER if play.chapter and play.chapter.rift else PAPER
        self._left, self._width = CHAPTER_CARD.x() + _MARGIN, CHAPTER_CARD.width() - 2 * _MARGIN
        self._y = CHAPTER_CARD.y() + _BAND + 8

    def paint(self) -> None:
        play, chapter = self._play, self._play.chapter
        if chapter is None:
            self._blank("start", "Briefing", "")
            self._words(play.mission.title, play.mission.briefing)
            self._rules(["Pick who turns the first chapter.", "If anyone reaches 0 HP, the game is lost."])
            self._illustration("void", "shuttle")
            return
        deck, number = play.state.story[-1].deck, len(play.state.story)
        reader = f"You: {play.name_of(play.piece(play.state.reader))}"
        self._blank(deck, f"{PART_NAMES[deck]} · Chapter {number}", reader)
        self._words(chapter.name, chapter.text)
        if chapter.enemy:
            self._figures(chapter.enemy)
        self._rules(wording.chapter_lines(chapter))
        self._illustration(chapter.scenery, chapter_art(play, play.state.story[-1].card))
        foot = QRectF(self._left, CHAPTER_CARD.bottom() - _FOOT, self._width, _FOOT - 4)
        note = source_note(play.mission.game, chapter)
        paint.line(self._painter, foot, note.text, theme.font(10), self._stock.faint)

    def _blank(self, deck: str, kicker: str, aside: str) -> None:
        painter, colour = self._painter, DECK_COLOURS[deck]
        paint.plate(painter, CHAPTER_CARD, colour, radius=12)
        paint.plate(painter, CHAPTER_CARD.adjusted(3, _BAND, -3, -3), self._stock.paper, radius=9)
        band = QRectF(self._left, CHAPTER_CARD.y(), self._width, _BAND)
        paint.line(painter, band, kicker, theme.font(10, bold=True, capitals=True), theme.INK)
        paint.line(
            painter, band.adjusted(125, 0, 0, 0), aside, theme.font(11, bold=True), theme.INK, paint.RIGHT
        )

    def _illustration(self, scenery: str, subject: str) -> None:
        """It takes whatever room the words have left."""
        room = CHAPTER_CARD.bottom() - _FOOT - 2 - self._y
        if room < _SMALLEST_PICTURE:
            return
        height = min(room, self._width)
        frame = QRectF(self._left, self._y + room - height, self._width, height)
        self._painter.save()
        paint_scenery(self._painter, self._game_art, scenery, frame, radius=6)
        self._game_art.draw(self._painter, subject, paint.square(frame.center(), height * 0.84))
        self._painter.restore()

    def _paragraph(self, text: str, font: QFont, gap: float, indent: float = 0) -> None:
        corner = QPointF(self._left + indent, self._y)
        self._y += (
            paint.paragraph(self._painter, corner, self._width - indent, text, font, self._stock.ink) + gap
        )

    def _words(self, title: str, story: str) -> None:
        font = theme.font(20, bold=True)
        self._paragraph(paint.shortened(title, font, self._width, 2), font, 5)
        self._paragraph(paint.shortened(story, _story_font(), self._width, _STORY_LINES), _story_font(), 10)

    def _figures(self, enemy: Enemy) -> None:
        shots = ranged_damage(enemy)
        damage = [("icons/melee", str(enemy.close_damage), "Close"), ("icons/shoot", shots, "Ranged")]
        wounds = [(f"die-{ammo}-hit", str(each), ammo.title()) for ammo, each in enemy.wounds_by_ammo.items()]
        step = (self._width - 5) / 5
        for left, heading, tiles in [(0, "Its damage", damage), (2 * step + 8, "Wounds per hit", wounds)]:
            label = QRectF(self._left + left, self._y, step * len(tiles), 12)
            paint.line(
                self._painter, label, heading, theme.font(9, bold=True, capitals=True), self._stock.faint
            )
            for index, tile in enumerate(tiles):
                self._tile(QRectF(label.x() + index * step, self._y + 15, step - 3, _TILE - 6), *tile)
        self._y += _TILE + 19

    def _tile(self, rect: QRectF, art: str, value: str, label: str) -> None:
        painter, stock = self._painter, self._stock
        paint.plate(painter, rect, stock.tile, radius=5)
        self._game_art.draw(painter, art, QRectF(rect.x() + 3, rect.y() + 5, 17, 17), stock.ink)
        figure, font = rect.adjusted(19, 2, 0, -14), theme.font(17 if len(value) == 1 else 12, bold=True)
        paint.line(painter, figure, value, font, stock.ink, paint.CENTRE)
        paint.line(painter, rect.adjusted(0, 24, 0, -2), label, theme.font(9), stock.faint, paint.CENTRE)

    def _rules(self, lines: list[str]) -> None:
        room, width = CHAPTER_CARD.bottom() - _FOOT - self._y, self._width - 12

        def height(size: int) -> float:
            return sum(paint.paragraph_size(line, theme.font(size), width).height() + 6 for line in lines)

        size = next((size for size in (13, 12, 11, 10) if height(size) <= room), 9)
        self._painter.save()
        self._painter.setClipRect(QRectF(self._left, self._y, self._width, room))
        for line in lines:
            paint.plate(self._painter, QRectF(self._left, self._y + 5, 5, 5), self._stock.faint, radius=1)
            self._paragraph(line, theme.font(size), 6, indent=12)
        self._painter.restore()
