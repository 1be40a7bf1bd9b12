"""The chapter in play."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QPainter

from flareboard.games.dark_sector import wording
from flareboard.games.dark_sector.components import Chapter, Enemy, Level
from flareboard.games.dark_sector.mission import SectorMission
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import source_note
from flareboard.ui.base.photo_card import photo_size
from flareboard.ui.games.dark_sector.backdrop import paint_scenery
from flareboard.ui.games.dark_sector.cards import DECK_COLOURS, art_in_play, ranged_damage
from flareboard.ui.games.dark_sector.geometry import CHAPTER_CARD, distance_tiles
from flareboard.ui.games.dark_sector.progress import PART_NAMES
from flareboard.ui.games.dark_sector.tracker_painting import round_odds_regions
from flareboard.ui.model.regions import Region, region

_LEFT, _WIDTH = CHAPTER_CARD.x() + 14, CHAPTER_CARD.width() - 28
_BAND = 26
_FOOT = 24
_TILE = 46
_STORY_LINES = 7
_SMALLEST_PICTURE = 84
_HOW_TO_TRACK = (
    "For an enemy, add its dice with the buttons below, or type the card into the line.",
    "Click HP and ammo on the crew's sheets.",
    "Click an item to name it, use it, hand it on or drop it.",
)
_IN_COMBAT = (
    "Add any rolled dice with the buttons below.",
    "Click a die to remove it.",
    "Click this card or the enemy to change these figures.",
)


class CardColours(NamedTuple):
    paper: str
    ink: str
    faint: str
    tile: str


PAPER = CardColours("#e9e4d6", "#191a22", "#62606a", "#d6cfbc")
RIFT_PAPER = CardColours("#120d22", "#eee8ff", "#a79cc8", "#2a2148")


class _Face(NamedTuple):
    """What every way of painting a chapter needs."""

    game_art: GameArt
    chapter: Chapter
    colours: CardColours
    kicker: str
    reader: str
    rules: list[str]

    def begin(self, painter: QPainter) -> "_CardPainter":
        card = _CardPainter(painter, self.game_art, self.colours)
        card.heading(self.kicker, f"You: {self.reader}")
        return card


def _story_font() -> QFont:
    font = QFont(theme.font())
    font.setItalic(True)
    return font


def chapter_card_regions(game_art: GameArt, play: SectorPlay) -> Iterator[Region]:
    if (chapter := play.chapter) is None:
        yield region(CHAPTER_CARD, _paint_blank, "start", PAPER)
        yield region(CHAPTER_CARD, _paint_briefing, game_art, play.mission, play.level, play.is_tracker)
        return
    turned, reader = play.state.story[-1], play.name_of(play.piece(play.state.reader))
    colours = RIFT_PAPER if chapter.rift else PAPER
    kicker, lines = (
        f"{PART_NAMES[turned.deck]} · Chapter {len(play.state.story)}",
        wording.chapter_lines(chapter),
    )
    if play.level.extra_dice and (chapter.enemy or play.is_tracker):
        lines = [*lines, f"{play.level.name}, our level: each enemy has {wording.extra_dice(play.level)}."]
    face = _Face(game_art, chapter, colours, kicker, reader, lines)
    yield region(CHAPTER_CARD, _paint_blank, turned.deck, colours)
    if play.is_tracker:
        floor = min((tile.top() for tile in distance_tiles(play).values()), default=0)
        yield region(CHAPTER_CARD, _paint_tracked, face, floor)
        yield from round_odds_regions(play)
        return
    art = art_in_play(play)
    painting = _paint_photographed if photo_size(art) else _paint_chapter
    yield region(CHAPTER_CARD, painting, face, art)


def _paint_blank(painter: QPainter, deck: str, colours: CardColours) -> None:
    paint.plate(painter, CHAPTER_CARD, DECK_COLOURS[deck], radius=12)
    paint.plate(painter, CHAPTER_CARD.adjusted(3, _BAND, -3, -3), colours.paper, radius=9)


def _paint_briefing(
    painter: QPainter, game_art: GameArt, mission: SectorMission, level: Level, is_tracker: bool
) -> None:
    card = _CardPainter(painter, game_art, PAPER)
    card.heading("Briefing", "")
    card.story(mission.title, mission.briefing)
    first = "Press Next chapter as you turn each card." if is_tracker else "Pick who turns the first chapter."
    ours = [f"{level.name}. {wording.level_text(level)}"] if level.fewer_hp or level.extra_dice else []
    card.rules([first, "If anyone reaches 0 HP, the game is lost.", *ours])
    card.illustration("void", "shuttle")


def _paint_chapter(painter: QPainter, face: _Face, art: str) -> None:
    card, chapter = face.begin(painter), face.chapter
    card.story(chapter.name, chapter.text)
    card.stats(chapter.enemy)
    card.rules(face.rules)
    card.illustration(chapter.scenery, art)
    foot = QRectF(_LEFT, CHAPTER_CARD.bottom() - _FOOT, _WIDTH, _FOOT - 4)
    source = source_note(face.game_art.game_id, chapter).text
    paint.line(painter, foot, source, theme.font(10), face.colours.faint)


def _paint_photographed(painter: QPainter, face: _Face, art: str) -> None:
    card = face.begin(painter)
    card.photo(art)
    card.rules(face.rules, CHAPTER_CARD.bottom() - 4)


def _paint_tracked(painter: QPainter, face: _Face, top_of_odds: float) -> None:
    """The real card lies on the player's table, so this one says how to copy it."""
    card = face.begin(painter)
    card.story(face.chapter.name, "")
    card.stats(face.chapter.enemy)
    card.rules([*face.rules, *(_IN_COMBAT if top_of_odds else _HOW_TO_TRACK)], top_of_odds)


class _CardPainter:
    """Paints from the top down."""

    def __init__(self, painter: QPainter, game_art: GameArt, colours: CardColours) -> None:
        self._painter, self._game_art, self._colours = painter, game_art, colours
        self._y = CHAPTER_CARD.y() + _BAND + 8

    def heading(self, kicker: str, aside: str) -> None:
        painter, band = self._painter, QRectF(_LEFT, CHAPTER_CARD.y(), _WIDTH, _BAND)
        paint.line(painter, band, kicker, theme.font(10, bold=True, capitals=True), theme.INK)
        paint.line(
            painter, band.adjusted(125, 0, 0, 0), aside, theme.font(11, bold=True), theme.INK, paint.RIGHT
        )

    def illustration(self, scenery: str, subject: str) -> None:
        """It takes whatever room the words have left."""
        room = CHAPTER_CARD.bottom() - _FOOT - 2 - self._y
        if room < _SMALLEST_PICTURE:
            return
        height = min(room, _WIDTH)
        frame = QRectF(_LEFT, self._y + room - height, _WIDTH, height)
        self._painter.save()
        paint_scenery(self._painter, self._game_art, scenery, frame, radius=6)
        self._game_art.draw(self._painter, subject, paint.square(frame.center(), height * 0.84))
        self._painter.restore()

    def photo(self, art: str) -> None:
        room = CHAPTER_CARD.adjusted(5, _BAND + 2, -5, -_FOOT)
        height = (
            (photo_size(art) or QSizeF()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio).height()
        )
        self._game_art.draw(self._painter, art, QRectF(room.x(), room.y(), room.width(), height))
        self._y = room.y() + height + 6

    def _paragraph(self, text: str, font: QFont, gap: float, indent: float = 0) -> None:
        corner = QPointF(_LEFT + indent, self._y)
        self._y += (
            paint.paragraph(self._painter, corner, _WIDTH - indent, text, font, self._colours.ink) + gap
        )

    def story(self, title: str, story: str) -> None:
        font = theme.font(20, bold=True)
        self._paragraph(paint.shortened(title, font, _WIDTH, 2), font, 5)
        self._paragraph(paint.shortened(story, _story_font(), _WIDTH, _STORY_LINES), _story_font(), 10)

    def stats(self, enemy: Enemy | None) -> None:
        if enemy is None:
            return
        shots = ranged_damage(enemy)
        damage = [("icons/melee", str(enemy.close_damage), "Close"), ("icons/shoot", shots, "Ranged")]
        wounds = [(f"die-{ammo}-hit", str(each), ammo.title()) for ammo, each in enemy.wounds_by_ammo.items()]
        step = (_WIDTH - 5) / 5
        for left, heading, tiles in [(0, "Its damage", damage), (2 * step + 8, "Wounds per hit", wounds)]:
            label = QRectF(_LEFT + left, self._y, step * len(tiles), 12)
            paint.line(
                self._painter, label, heading, theme.font(9, bold=True, capitals=True), self._colours.faint
            )
            for index, tile in enumerate(tiles):
                self._tile(QRectF(label.x() + index * step, self._y + 15, step - 3, _TILE - 6), *tile)
        self._y += _TILE + 19

    def _tile(self, rect: QRectF, art: str, value: str, label: str) -> None:
        painter, colours = self._painter, self._colours
        paint.plate(painter, rect, colours.tile, radius=5)
        self._game_art.draw(painter, art, QRectF(rect.x() + 3, rect.y() + 5, 17, 17), colours.ink)
        figure, font = rect.adjusted(19, 2, 0, -14), theme.font(17 if len(value) == 1 else 12, bold=True)
        paint.line(painter, figure, value, font, colours.ink, paint.CENTRE)
        paint.line(painter, rect.adjusted(0, 24, 0, -2), label, theme.font(9), colours.faint, paint.CENTRE)

    def rules(self, lines: list[str], floor: float = 0) -> None:
        room, width = (floor or CHAPTER_CARD.bottom() - _FOOT) - self._y, _WIDTH - 12

        def height(size: int) -> float:
            return sum(paint.paragraph_size(line, theme.font(size), width).height() + 6 for line in lines)

        size = next((size for size in (13, 12, 11, 10) if height(size) <= room), 9)
        self._painter.save()
        self._painter.setClipRect(QRectF(_LEFT, self._y, _WIDTH, room))
        for line in lines:
            paint.plate(self._painter, QRectF(_LEFT, self._y + 5, 5, 5), self._colours.faint, radius=1)
            self._paragraph(line, theme.font(size), 6, indent=12)
        self._painter.restore()
