"""Paints the page at one fixed size, and lists where everything lies on it."""

from collections.abc import Sequence
from itertools import count

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from flareboard.games.zombicide.components import Level
from flareboard.games.zombicide.play import ZombicidePlay, xp_of
from flareboard.games.zombicide.rules.inventory import BACKPACK, BODY, HANDS, ID_CARD, attached_to, held_in
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.games.zombicide.rules.weapons import wielded
from flareboard.table.state import Held, Piece
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CardFace, paint_source
from flareboard.ui.base.layer_cache import LayerCache
from flareboard.ui.games.zombicide.brush import COLOURS
from flareboard.ui.games.zombicide.cards import gear_face, lack_of, piece_face
from flareboard.ui.games.zombicide.gear.moves import BEST_SLOT, DISCARD_PILE, Place, backs_by_slot
from flareboard.ui.games.zombicide.gear.slot_card import EMPTY_ICONS, RADIUS, paint_back, paint_slot_card
from flareboard.ui.games.zombicide.skill_tree import Placed, lay_out_tree, paint_tree, tree_of
from flareboard.ui.games.zombicide.sprites import armor_colour, colour_of
from flareboard.ui.model.unnamed_cards import card_back

BOUNDS = QRectF(0, 0, 940, 654)
CARD = QSizeF(80, 112)
_HAND = QSizeF(124, 174)
_LEFT, _RIGHT = QRectF(8, 54, 456, 536), QRectF(476, 54, 456, 536)
_MIDDLE = _LEFT.translated(234, 0)
_PADDING, _GAP = 12, 8
_NEW_CARD_ZOOM = 1.7


class PagePainter:
    def __init__(self, painter: QPainter, game_art: GameArt, layers: LayerCache, play: ZombicidePlay) -> None:
        self._painter, self._game_art, self._layers, self._play = painter, game_art, layers, play
        self.places: list[Place] = []  # From the bottom up.
        self.mats: list[Place] = []
        self.tabs: list[Place] = []
        self.skills: dict[str, Placed] = {}  # By Survivor.

    def inventories(
        self, owner: Piece, partner: Piece | None, company: Sequence[Piece], prices: Sequence[str]
    ) -> None:
        """`prices` are for the owner's own changes and for a Trade, and are empty by hand."""
        mat = _LEFT if partner else _MIDDLE
        actions = "Reorganize or Trade" if partner else "Reorganize"
        self._title(mat, actions if prices else "Equipment")
        self._mat(owner, mat, f"Reorganize: {prices[0]}" if prices else "")
        if partner:
            self._tabs(company, partner)
            self._mat(partner, _RIGHT, f"Trade: {prices[1]}" if prices else "")
        pile = QRectF(mat.x(), mat.bottom() + _GAP, _RIGHT.right() - mat.x() if partner else mat.width(), 48)
        self._empty(pile, "")
        icon, words = paint.square(pile.center() - QPointF(54, 0), 20), pile.adjusted(20, 0, 0, 0)
        self._game_art.draw(self._painter, "icons/trash", icon, theme.MUTED)
        paint.line(self._painter, words, "Discard pile", theme.font(13), theme.MUTED, paint.CENTRE)
        self.places.append(Place(pile, owner.id, DISCARD_PILE))

    def no_room(self, finder: Piece, found: Held) -> None:
        self._title(_LEFT, "No room: click the card to discard")
        self._mat(finder, _LEFT, "")
        card = paint.centred(_RIGHT.center(), _HAND.width() * _NEW_CARD_ZOOM, _HAND.height() * _NEW_CARD_ZOOM)
        paint.glow(self._painter, card.center(), 228, self._game_art.accent, 50)
        heading = QRectF(card.x(), card.y() - 28, card.width(), 20)
        font = theme.font(12, bold=True, capitals=True)
        paint.line(self._painter, heading, "New card", font, theme.MUTED, paint.CENTRE)
        self._card(finder, found, card, _NEW_CARD_ZOOM)

    def new_level(self, survivor: Piece, level: Level) -> None:
        painter, panel = self._painter, BOUNDS.adjusted(8, 24, -8, -24)
        paint.plate(painter, panel, theme.PANEL, COLOURS[level], 12, 2)
        portrait = QRectF(panel.x() + 24, panel.y() + 18, 84, 84)
        paint.glow(painter, portrait.center(), 58, COLOURS[level], 130)
        self._game_art.draw(painter, self._play.art_of(survivor), portrait, disc=True)
        line = QRectF(portrait.right() + 18, portrait.y() + 12, panel.width() - 150, 34)
        title = f"{self._play.name_of(survivor)} reaches {level.title()}"
        paint.line(painter, line, title, theme.font(26, bold=True), COLOURS[level])
        hint = "Choose one Skill, for the rest of the game."
        paint.line(painter, line.translated(0, 30), hint, theme.font(14), theme.MUTED)
        source = self._play.kind_of(survivor).source
        paint_source(painter, self._game_art, source, QRectF(panel.x() + 24, panel.bottom() - 34, 200, 16))
        self._tree(survivor, panel.adjusted(24, 122, -24, -22), level)

    def _tree(self, survivor: Piece, rect: QRectF, offered: Level | None = None) -> None:
        placed = lay_out_tree(tree_of(self._play, survivor, offered), rect)
        self._layers.paint(self._painter, paint.inset(rect, -2), paint_tree, self._game_art, placed, rect)
        self.skills[survivor.id] = placed

    def _title(self, mat: QRectF, text: str) -> None:
        rect = QRectF(mat.x() + 4, 8, mat.width() - 8, 40)
        paint.line(self._painter, rect, text, theme.font(19, bold=True))

    def _tabs(self, company: Sequence[Piece], partner: Piece) -> None:
        painter, width = self._painter, min(114, (_RIGHT.width() + 3) / len(company))
        for index, other in enumerate(company):
            tab, is_shown = QRectF(_RIGHT.x() + index * width, 10, width - 3, 38), other.id == partner.id
            edge = colour_of(other) if is_shown else theme.LINE
            paint.plate(painter, tab, theme.HOVER if is_shown else theme.PANEL, edge, 8, 1 + is_shown)
            has_name = width > 84
            middle = QPointF(tab.x() + 20, tab.center().y()) if has_name else tab.center()
            self._game_art.draw(painter, self._play.art_of(other), paint.square(middle, 30), disc=True)
            if has_name:
                name, ink = self._play.name_of(other), theme.TEXT if is_shown else theme.MUTED
                paint.line(painter, tab.adjusted(38, 0, -3, 0), name, theme.font(12), ink)
            self.tabs.append(Place(tab, other.id, BEST_SLOT))

    def _mat(self, survivor: Piece, mat: QRectF, price: str) -> None:
        paint.plate(self._painter, mat, theme.PANEL, colour_of(survivor), 12, 1.5)
        self.mats.append(Place(mat, survivor.id, BEST_SLOT))
        inner = paint.inset(mat, _PADDING)
        self._head(survivor, QRectF(inner.x(), inner.y() - 2, inner.width(), 46), price)
        worn = inner.x() + 2 * (_HAND.width() + _GAP)
        self._row(survivor, "Hands", HANDS, QPointF(inner.x(), mat.y() + 78), _HAND)
        self._id_card(survivor, QRectF(worn, mat.y() + 78, inner.right() - worn, 42))
        self._row(survivor, "Body", BODY, QPointF(worn, mat.y() + 140), CARD)
        self._row(survivor, "Backpack", BACKPACK, QPointF(inner.x(), mat.y() + 274), CARD)
        self._tree(survivor, inner.adjusted(0, 386, 0, 0))

    def _head(self, survivor: Piece, rect: QRectF, price: str) -> None:
        painter, play, font = self._painter, self._play, theme.font(12, bold=True)
        self._game_art.draw(painter, play.art_of(survivor), QRectF(rect.topLeft(), QSizeF(46, 46)), disc=True)
        width = paint.text_width(price, font) + 20 if price else 0
        if price:
            chip = QRectF(rect.right() - width, rect.y() + 9, width, 26)
            paint.plate(painter, chip, theme.BACKGROUND, self._game_art.accent, 13)
            paint.line(painter, chip, price, font, self._game_art.accent, paint.CENTRE)
        name = rect.adjusted(54, 2, -width - 6, -22)
        paint.line(painter, name, play.name_of(survivor), theme.font(17, bold=True))
        health, full = survivor.health or 0, play.box.survivors[survivor.kind].health
        paint.pips(painter, QRectF(name.x(), name.y() + 28, 54, 9), health, full, armor_colour(survivor))
        words = f"{xp_of(survivor)} XP · in {survivor.at}"
        colour = COLOURS[play.level_of(survivor)]
        paint.line(painter, name.adjusted(60, 21, 0, 21), words, theme.font(11), colour)

    def _label(self, text: str, corner: QPointF) -> None:
        rect = QRectF(corner.x() + 1, corner.y() - 16, 150, 14)
        paint.line(self._painter, rect, text, theme.font(9, bold=True, capitals=True), theme.MUTED)

    def _empty(self, rect: QRectF, icon: str) -> None:
        painter = self._painter
        painter.setPen(paint.pen(theme.LINE, 1.2, Qt.PenStyle.DashLine))
        painter.setBrush(theme.colour(theme.BACKGROUND))
        painter.drawRoundedRect(paint.inset(rect, 1), RADIUS, RADIUS)
        if icon:
            self._game_art.draw(painter, icon, paint.square(rect.center(), rect.width() * 0.4), theme.LINE)

    def _row(self, survivor: Piece, label: str, slots: Sequence[str], corner: QPointF, size: QSizeF) -> None:
        self._label(label, corner)
        backs = backs_by_slot(survivor)
        for index, slot in enumerate(slots):
            rect = QRectF(corner + QPointF(index * (size.width() + _GAP), 0), size)
            if held := held_in(survivor, slot):
                self._card(survivor, held, rect)
                self._what_it_lacks(survivor, held, rect)
            elif slot in backs:
                paint_back(self._painter, self._game_art, card_back(self._play, backs[slot]), rect)
            else:
                self._empty(rect, EMPTY_ICONS.get(slot, ""))
            if held is None:
                self.places.append(Place(rect, survivor.id, slot, unnamed=backs.get(slot, "")))
            if attachment := attached_to(survivor, slot):
                small = size * 0.36
                tucked = QPointF(rect.right() - small.width() + 3, rect.y() + size.height() * 0.3)
                self._card(survivor, attachment, QRectF(tucked, small))

    def _what_it_lacks(self, survivor: Piece, held: Held, card: QRectF) -> None:
        weapon = wielded(self._play, survivor, held, skills_of(self._play, survivor))
        if held.slot in HANDS and (lack := lack_of(self._play, weapon)):
            band = QRectF(card.x() + 8, card.bottom() - 72, card.width() - 16, 17)
            paint.plate(self._painter, band, theme.WARNING, radius=4)
            paint.line(self._painter, band, lack, theme.font(10, bold=True), theme.INK, paint.CENTRE)

    def _id_card(self, survivor: Piece, rect: QRectF) -> None:
        """Scientists and tokens that take no slot; in the Tracker, also a card that has found none."""
        play = self._play
        self._label("Scientists and tokens", rect.topLeft())
        self._empty(rect, "")
        self.places.append(Place(rect, survivor.id, ID_CARD))
        tokens = [
            held for held in survivor.cards if held.slot == ID_CARD or (play.is_tracker and not held.slot)
        ]
        scientists, side = play.led_by(survivor), rect.height()
        step = min(side, (rect.width() - side) / max(1, len(scientists) + len(tokens) - 1))
        spots = (QRectF(rect.x() + index * step, rect.y(), side, side) for index in count())
        for scientist, spot in zip(scientists, spots, strict=False):
            self._face(face := piece_face(play, scientist), spot)
            self.places.append(Place(spot, survivor.id, ID_CARD, None, scientist.id, face))
        for held, spot in zip(tokens, spots, strict=False):
            self._card(survivor, held, spot)

    def _card(self, survivor: Piece, held: Held, rect: QRectF, zoom: float = 1) -> None:
        face = gear_face(held.card, self._play.gear(held))
        self._painter.save()
        self._painter.scale(zoom, zoom)
        self._face(face, QRectF(rect.topLeft() * (1 / zoom), rect.size() * (1 / zoom)))
        self._painter.restore()
        index = next(index for index, each in enumerate(survivor.cards) if each is held)
        self.places.append(Place(rect, survivor.id, held.slot, index, card=face))

    def _face(self, face: CardFace, rect: QRectF) -> None:
        self._layers.paint(self._painter, rect, paint_slot_card, self._game_art, face, rect)
