"""Painting the parts of a crew sheet: its head, its HP chart, and an item in its slots."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from flareboard.games.dark_sector.components import Item
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CardFace
from flareboard.ui.screens.play.panels.hand_over import SWITCH_WIDTH

AMMO_COLOURS = {"ballistic": "#e8b13a", "energy": "#5fe6ff", "explosive": "#f58a2a", "flame": "#f2635d"}


class HeldItem(NamedTuple):
    card: str
    item: Item
    face: CardFace
    tokens: int
    primed: bool
    place: int | None = None  # Among its holder's cards. An unnamed item has none.


def hp_pips(head: QRectF, *, beside_switch: bool) -> QRectF:
    return QRectF(head.x() + 42, head.y() + 25, head.width() - 44 - SWITCH_WIDTH * beside_switch, 8)


def ammo_pips(slot: QRectF, most: int, is_tile: bool) -> QRectF:
    if is_tile:
        width = min(10 * most, slot.width() - 6)
        return QRectF(slot.center().x() - width / 2 + 1, slot.bottom() - 8, width, 5)
    width = min(10 * most, 50)
    return QRectF(slot.right() - width - 3, slot.center().y() - 6, width, 12)


def paint_head(
    painter: QPainter,
    game_art: GameArt,
    rect: QRectF,
    face: CardFace,
    name_colour: str,
    hp: int,
    full: int,
    pips: QRectF,
) -> None:
    game_art.draw(painter, face.art, QRectF(rect.x(), rect.y(), rect.height(), rect.height()))
    colour = theme.GOOD if 2 * hp > full else theme.WARNING if 4 * hp > full else theme.BAD
    line = QRectF(rect.x() + 42, rect.y(), rect.width() - 42, 22)
    paint.line(painter, line.adjusted(0, 0, -48, 0), face.title, theme.font(14, bold=True), name_colour)
    paint.line(painter, line, f"{hp} HP", theme.font(14, bold=True), colour, paint.RIGHT)
    paint.pips(painter, pips, hp, full, colour)


def paint_chart(
    painter: QPainter, rect: QRectF, record: tuple[int, ...], chapters: int, top: int, colour: str
) -> None:
    """HP from chapter to chapter, drawn like a patient's record."""
    paint.plate(painter, rect, theme.INK, radius=5)
    plot = paint.inset(rect, 5)
    step = plot.width() / chapters
    painter.setPen(paint.pen(theme.colour(theme.LINE, 120), 0.6))
    for x in (plot.x() + step * chapter for chapter in range(chapters + 1)):
        painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()))
    for y in (plot.y() + plot.height() * quarter / 4 for quarter in range(5)):
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
    points = [
        QPointF(plot.x() + step * n, plot.bottom() - plot.height() * hp / top) for n, hp in enumerate(record)
    ]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(colour, 45))
    painter.drawPolygon(QPolygonF([plot.bottomLeft(), *points, QPointF(points[-1].x(), plot.bottom())]))
    painter.setPen(paint.pen(colour, 2))
    painter.drawPolyline(points)
    paint.plate(painter, paint.square(points[-1], 7), theme.TEXT, radius=4)


def paint_implant(painter: QPainter, game_art: GameArt, rect: QRectF, implant: CardFace | None) -> None:
    if implant:
        game_art.draw(painter, implant.art, QRectF(rect.x(), rect.y(), 18, 18))
        paint.line(painter, rect.adjusted(23, 0, 0, 0), implant.title, theme.font(11), theme.MUTED)
    else:
        paint.line(painter, rect, "No implant", theme.font(11), theme.FAINT)


def paint_slot(painter: QPainter, game_art: GameArt, rect: QRectF, held: HeldItem, is_tile: bool) -> None:
    """A tile is too small for the item's name."""
    item, most = held.item, held.item.full_tokens
    paint.plate(painter, rect, theme.HOVER, theme.colour(held.face.colour, 110), radius=5)
    pips = ammo_pips(rect, most, is_tile)
    if is_tile:
        game_art.draw(painter, held.face.art, paint.square(rect.center() - QPointF(0, 3 * bool(most)), 31))
    else:
        side = min(32, rect.height() - 2)
        game_art.draw(painter, held.face.art, paint.square(QPointF(rect.x() + 19, rect.center().y()), side))
        name = f"{item.name}, primed" if held.primed else item.name
        paint.line(painter, rect.adjusted(38, 0, -pips.width() - 5, 0), name, theme.font(11))
    if most:
        colour = AMMO_COLOURS.get(item.gun.ammo, theme.TEXT) if item.gun else theme.GOOD
        paint.pips(painter, pips, held.tokens, most, colour)
    if held.primed:
        game_art.draw(painter, "die-special-hit", QRectF(rect.x() + 1, rect.y() + 1, 13, 13))
