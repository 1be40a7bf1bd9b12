"""The crew sheets, each with its HP chart and inventory, and the item pool."""

from functools import partial
from math import ceil
from typing import cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.games.dark_sector.components import SLOTS
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.table.state import Held, Piece
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.games.dark_sector import cards
from flareboard.ui.games.dark_sector.commands import item_command_id
from flareboard.ui.games.dark_sector.sheet_parts import Slot, Vitals, paint_chart, paint_head, paint_slot
from flareboard.ui.screens.play.panels.hand_over import SWITCH_WIDTH, draw_switch
from flareboard.ui.screens.play.panels.panel import PADDING, Panel
from flareboard.ui.screens.play.panels.piece_dialog import PieceDialog

_GAP = 5
_HEAD = 42
_TILE = 42
_SWITCH_DOWN = 29  # Level with the HP pips.
# By the size of the crew: the height of the HP chart, and of a slot. Without one, slots are tiles.
_SIZES = {2: (72, 36), 3: (32, 23), 4: (32, 0)}


class ItemPanel(Panel):
    @property
    def play(self) -> SectorPlay:
        return cast(SectorPlay, self.controller.shown)

    def draw_item(self, painter: QPainter, holder: Piece, held: Held, rect: QRectF, *, tile: bool) -> None:
        item, face = self.play.item(held), cards.item_face(self.play, held.card)
        press = partial(self._press, holder, held)
        self.hotspots.append(Hotspot(rect, item.name, card=face, click=press))
        slot = Slot(rect, item, face.art, face.colour, held.tokens, held.turned, tile)
        self.layers.paint(painter, rect, paint_slot, self.game_art, slot)

    def edit_by_hand(self, holder: Piece) -> None:
        PieceDialog(self.controller, holder.id, self).open()

    def _press(self, holder: Piece, held: Held) -> None:
        if self.controller.mode == "free-hand":
            self.edit_by_hand(holder)
        else:
            self.controller.press(item_command_id(holder.id, held.card))


class PoolPanel(ItemPanel):
    def draw(self, painter: QPainter, width: float) -> float:
        pool = self.play.pool
        items, inner = self.play.inventory(pool), width - 2 * PADDING
        if not items:
            paint.line(painter, QRectF(PADDING, 0, inner, 18), "Empty", theme.font(11), theme.FAINT)
        for index, held in enumerate(items):
            self.draw_item(painter, pool, held, QRectF(PADDING, index * 27, inner, 25), tile=False)
        return max(20, len(items) * 27)


class CrewSheets(ItemPanel):
    def draw(self, painter: QPainter, width: float) -> float:
        y = 0.0
        for member in self.play.crew:
            y += self._draw_sheet(painter, member, QRectF(_GAP, y, width - 2 * _GAP, 0)) + _GAP
        return y

    def _draw_sheet(self, painter: QPainter, member: Piece, rect: QRectF) -> float:
        chart, slot = _SIZES[len(self.play.crew)]
        excess = max(0, -self.play.free_slots(member))
        inventory = (SLOTS + excess) * slot if slot else ceil((SLOTS + excess) / SLOTS) * (_TILE + 2)
        rect.setHeight(_HEAD + chart + 22 + inventory + 4)
        paint.plate(painter, rect, theme.RAISED, theme.BAD if excess else theme.LINE, radius=8)
        left, width, y = rect.x() + 5, rect.width() - 10, rect.y()
        self._draw_head(painter, member, QRectF(left, y + 3, width, _HEAD - 5))
        self._draw_chart(painter, member, QRectF(left, y + _HEAD, width, chart))
        self._draw_implant(painter, member, QRectF(left, y + _HEAD + chart + 2, width, 18))
        self._draw_slots(painter, member, QRectF(left, y + _HEAD + chart + 22, width, slot))
        return rect.height()

    def _draw_head(self, painter: QPainter, member: Piece, rect: QRectF) -> None:
        play, face = self.play, cards.piece_face(self.play, member)
        self.hotspots.append(Hotspot(rect, face.title, card=face, click=partial(self._pick, member)))
        vitals = Vitals(
            face.title, face.art, cards.crew_colour(play, member), play.hp(member), play.full_hp(member)
        )
        self.layers.paint(painter, rect, paint_head, self.game_art, rect, vitals)
        middle = QPointF(rect.right() - SWITCH_WIDTH / 2, rect.y() + _SWITCH_DOWN)
        self.hotspots.append(draw_switch(painter, self.controller, member.id, middle))

    def _draw_chart(self, painter: QPainter, member: Piece, rect: QRectF) -> None:
        play, colour = self.play, cards.crew_colour(self.play, member)
        record = (*play.state.hp_chart.get(member.id, []), play.hp(member))
        tip = f"HP after each chapter: {', '.join(map(str, record[1:])) or 'none yet'}"
        self.hotspots.append(Hotspot(rect, "HP chart", tip))
        chapters, top = len(play.mission.chapter_decks), max(play.full_hp(member), *record)
        self.layers.paint(painter, rect, paint_chart, rect, record, chapters, top, colour)

    def _draw_implant(self, painter: QPainter, member: Piece, rect: QRectF) -> None:
        if (implant := self.play.implant(member)) is None:
            paint.line(painter, rect, "No implant", theme.font(11), theme.FAINT)
            return
        face = cards.item_face(self.play, implant.card)
        self.hotspots.append(Hotspot(rect, face.title, card=face))
        self.game_art.draw(painter, face.art, QRectF(rect.x(), rect.y(), 18, 18))
        paint.line(painter, rect.adjusted(23, 0, 0, 0), face.title, theme.font(11), theme.MUTED)

    def _draw_slots(self, painter: QPainter, member: Piece, first: QRectF) -> None:
        def slots(start: int, count: int) -> QRectF:
            if first.height():
                return QRectF(
                    first.x(), first.y() + start * first.height(), first.width(), count * first.height() - 2
                )
            line, place = divmod(start, SLOTS)
            step, across = (first.width() + 2) / SLOTS, min(count, SLOTS - place)
            return QRectF(first.x() + place * step, first.y() + line * (_TILE + 2), across * step - 2, _TILE)

        filled = 0
        for held in self.play.inventory(member):
            size = self.play.item(held).slots
            self.draw_item(painter, member, held, slots(filled, size), tile=not first.height())
            filled += size
        for empty in range(filled, SLOTS):
            paint.plate(painter, slots(empty, 1), theme.PANEL, theme.colour(theme.LINE, 150), radius=5)

    def _pick(self, member: Piece) -> None:
        self.controller.interrupted.emit()
        if self.controller.mode == "free-hand":
            self.edit_by_hand(member)
        else:
            self.controller.select(member.id)
