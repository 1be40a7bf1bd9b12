"""The item pool, spread over the scene between chapters."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from flareboard.games.dark_sector.components import Item
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.wording import gun_text, item_text
from flareboard.table.unnamed import UNNAMED
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CardFace
from flareboard.ui.games.dark_sector import geometry
from flareboard.ui.games.dark_sector.backdrop import BACKDROP_RADIUS
from flareboard.ui.games.dark_sector.cards import KIND_COLOURS, crew_art, crew_colour, item_art, item_kind
from flareboard.ui.model.regions import Region, region
from flareboard.ui.model.unnamed_cards import card_back

_ROOM_FOR_TEXT = 200


def loot_regions(game_art: GameArt, play: SectorPlay) -> Iterator[Region]:
    cards, area = geometry.loot(play), geometry.backdrop(play)
    yield region(area, _paint_shade, area, cards[0][1].y())
    for held, rect in cards:
        if held.card == UNNAMED:
            yield region(rect, _paint_back, game_art, card_back(play, held.deck), rect, play.is_tracker)
            if not play.is_tracker:
                continue
            item = Item(name="")
        else:
            item = play.item(held)
            yield region(rect, _paint_item, game_art, item, item_art(play, held.card), rect)
        for member, button in zip(play.crew, geometry.loot_buttons(play, rect), strict=True):
            fits = item.kind == "implant" or play.free_slots(member) >= item.slots
            art, colour = crew_art(play, member), crew_colour(play, member)
            yield region(button, _paint_taker, game_art, button, art, colour, fits)


def _paint_shade(painter: QPainter, area: QRectF, top_of_cards: float) -> None:
    paint.plate(painter, area, theme.colour(theme.INK, 110), radius=BACKDROP_RADIUS)
    heading = QRectF(area.x() + 160, top_of_cards - 28, 480, 22)
    text = "The item pool: what is left here is lost"
    paint.line(painter, heading, text, theme.font(11, bold=True, capitals=True), align=paint.CENTRE)


def _paint_item(painter: QPainter, game_art: GameArt, item: Item, art: str, rect: QRectF) -> None:
    colour, large = KIND_COLOURS[item.kind], rect.height() > _ROOM_FOR_TEXT
    picture = paint.square(QPointF(rect.center().x(), rect.y() + (74 if large else 43)), 64 if large else 44)
    glow = QRadialGradient(picture.center(), picture.width() * 1.2)
    glow.setColorAt(0, theme.colour(colour).darker(230))
    glow.setColorAt(1, theme.colour(theme.PANEL))
    paint.plate(painter, rect, glow, colour, radius=10, edge_width=1.5)
    game_art.draw(painter, art, picture)
    line = QRectF(rect.x() + 7, rect.y() + 5, rect.width() - 14, 16)
    if item.has_stand_ins:
        game_art.draw(painter, "icons/stand-in", QRectF(line.right() - 11, picture.y(), 11, 11), theme.MUTED)
    if not large:
        paint.line(painter, line, item.name, theme.font(11, bold=True), align=paint.CENTRE)
        return
    paint.line(painter, line, item_kind(item), theme.font(9, bold=True), colour, paint.CENTRE)
    paint.line(painter, line.translated(0, 15), item.name, theme.font(13, bold=True), align=paint.CENTRE)
    text = item_text(item)
    if item.gun and item.gun.fired_by == "shoot":
        text = f"{gun_text(item.gun)} {text}"
    text, corner = paint.shortened(text, theme.font(11), line.width(), 5), QPointF(line.x(), rect.y() + 112)
    paint.paragraph(painter, corner, line.width(), text, theme.font(11), align=paint.CENTRE)


def _paint_back(painter: QPainter, game_art: GameArt, back: CardFace, rect: QRectF, has_takers: bool) -> None:
    paint.plate(painter, rect, theme.PANEL, theme.MUTED, radius=10, edge_width=1.5)
    paint.plate(painter, paint.inset(rect, 6), theme.BACKGROUND, theme.LINE, radius=6)
    rect = rect.adjusted(0, 0, 0, -rect.height() / 5 * has_takers)
    side = min(rect.width(), rect.height()) * 0.55
    game_art.draw(painter, back.art, paint.square(rect.center() - QPointF(0, 12), side))
    foot = QRectF(rect.x(), rect.bottom() - 32, rect.width(), 20)
    paint.line(painter, foot, "Click to name it", theme.font(11), theme.MUTED, paint.CENTRE)


def _paint_taker(
    painter: QPainter, game_art: GameArt, rect: QRectF, art: str, colour: str, fits: bool
) -> None:
    painter.setOpacity(1 if fits else 0.35)
    paint.plate(painter, rect, theme.HOVER, colour)
    game_art.draw(painter, art, paint.square(rect.center(), min(rect.width(), rect.height()) - 4))
