"""The item pool, spread over the scene between chapters."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.wording import gun_text, item_text
from flareboard.table.state import Held
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.games.dark_sector import geometry
from flareboard.ui.games.dark_sector.backdrop import STAGE_RADIUS
from flareboard.ui.games.dark_sector.cards import KIND_COLOURS, crew_art, crew_colour, item_art, item_kind

_ROOM_FOR_TEXT = 200


def paint_loot(painter: QPainter, game_art: GameArt, play: SectorPlay) -> None:
    cards, area = geometry.loot(play), geometry.stage(play)
    paint.plate(painter, area, theme.colour(theme.INK, 110), radius=STAGE_RADIUS)
    heading = QRectF(area.x() + 160, cards[0][1].y() - 28, 480, 22)
    text = "The item pool: what is left here is lost"
    paint.line(painter, heading, text, theme.font(11, bold=True, capitals=True), align=paint.CENTRE)
    for held, rect in cards:
        _paint_item(painter, game_art, play, held, rect)
        _paint_takers(painter, game_art, play, held, rect)


def _paint_item(painter: QPainter, game_art: GameArt, play: SectorPlay, held: Held, rect: QRectF) -> None:
    item, large = play.item(held), rect.height() > _ROOM_FOR_TEXT
    colour = KIND_COLOURS[item.kind]
    picture = paint.square(QPointF(rect.center().x(), rect.y() + (74 if large else 43)), 64 if large else 44)
    glow = QRadialGradient(picture.center(), picture.width() * 1.2)
    glow.setColorAt(0, theme.colour(colour).darker(230))
    glow.setColorAt(1, theme.colour(theme.PANEL))
    paint.plate(painter, rect, glow, colour, radius=10, edge_width=1.5)
    game_art.draw(painter, item_art(play, held.card), picture)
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


def _paint_takers(painter: QPainter, game_art: GameArt, play: SectorPlay, held: Held, card: QRectF) -> None:
    item = play.item(held)
    for member, rect in zip(play.crew, geometry.loot_buttons(play, card), strict=True):
        fits = item.kind == "implant" or play.free_slots(member) >= item.slots
        painter.setOpacity(1 if fits else 0.35)
        paint.plate(painter, rect, theme.HOVER, crew_colour(play, member))
        side = min(rect.width(), rect.height()) - 4
        game_art.draw(painter, crew_art(play, member), paint.square(rect.center(), side))
        painter.setOpacity(1)
