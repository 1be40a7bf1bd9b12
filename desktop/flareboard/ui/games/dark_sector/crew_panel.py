"""The crew sheets, each with its HP chart and inventory, and the item pool."""

from collections.abc import Container
from functools import partial
from math import ceil
from typing import NamedTuple, cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from flareboard.games.dark_sector.actions.tracker_items import SetAmmo
from flareboard.games.dark_sector.components import SLOTS, Item
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.state import POOL
from flareboard.table.free_hand import SetHealth
from flareboard.table.state import Piece
from flareboard.ui.base import paint, theme
from flareboard.ui.base.cards import CardFace
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.games.dark_sector import cards
from flareboard.ui.games.dark_sector.commands import item_command_id
from flareboard.ui.games.dark_sector.crew_painting import (
    AMMO_COLOURS,
    HeldItem,
    ammo_pips,
    hp_pips,
    paint_chart,
    paint_head,
    paint_implant,
    paint_slot,
)
from flareboard.ui.games.dark_sector.tracker_items import command_id, index_of
from flareboard.ui.model.dashboards import Meter, Setter
from flareboard.ui.model.unnamed_cards import card_back, naming_command_id
from flareboard.ui.screens.play.panels.hand_over import SWITCH_WIDTH, draw_switch
from flareboard.ui.screens.play.panels.panel import PADDING, Panel

_GAP = 5
_HEAD = 42
_TILE = 42
_SWITCH_DOWN = 29  # Level with the HP pips.
# By the size of the crew: the height of the HP chart, and of a slot. Without one, slots are tiles.
_SIZES = {2: (72, 36), 3: (32, 23), 4: (32, 0)}


class _Sheet(NamedTuple):
    crew: str
    face: CardFace
    colour: str
    hp_record: tuple[int, ...]  # At the start of each chapter, and now.
    full_hp: int
    chapters: int
    implant: CardFace | None
    items: list[HeldItem]
    excess: int  # Slots.
    handed_over: bool | None  # None in the Tracker, which has no teammates.


def _items_of(play: SectorPlay, holder: Piece) -> list[HeldItem]:
    """A card back goes by its deck."""
    backs = [(deck, card_back(play, deck)) for deck in holder.unnamed]
    named = [(held, cards.item_face(play, held.card)) for held in play.inventory(holder)]
    return [
        *(
            HeldItem(held.card, play.item(held), face, held.tokens, held.turned, index_of(holder, held))
            for held, face in named
        ),
        *(HeldItem(deck, Item(name=back.title), back, 0, False) for deck, back in backs),
    ]


def _ammo(holder: str, held: HeldItem) -> Meter:
    label = f"{held.item.name}: {'ammo' if held.item.gun else 'uses'}"
    colour = AMMO_COLOURS.get(held.item.gun.ammo, "") if held.item.gun else ""
    return Meter(label, held.tokens, held.item.full_tokens, colour, Setter(SetAmmo, holder, held.place))


def _hp(crew: str, name: str, hp: int, full: int) -> Meter:
    return Meter(f"{name}'s HP", hp, full, theme.GOOD, Setter(SetHealth, crew))


def figures_of(play: SectorPlay, member: Piece) -> list[Meter]:
    ammo = [_ammo(member.id, held) for held in _items_of(play, member) if held.item.full_tokens]
    return [_hp(member.id, play.name_of(member), play.hp(member), play.full_hp(member)), *ammo]


def _sheet_of(play: SectorPlay, member: Piece, teammates: Container[str]) -> _Sheet:
    implant = play.implant(member)
    return _Sheet(
        member.id,
        cards.piece_face(play, member),
        cards.crew_colour(play, member),
        (*play.state.hp_chart.get(member.id, []), play.hp(member)),
        play.full_hp(member),
        len(play.mission.chapter_decks),
        cards.item_face(play, implant.card) if implant else None,
        _items_of(play, member),
        max(0, -play.free_slots(member)),
        None if play.is_tracker else member.id in teammates,
    )


class ItemPanel(Panel):
    @property
    def play(self) -> SectorPlay:
        return cast(SectorPlay, self.controller.shown)

    def draw_item(self, painter: QPainter, holder: str, held: HeldItem, rect: QRectF, *, tile: bool) -> None:
        press = partial(self._press, holder, held)
        self.hotspots.append(Hotspot(rect, held.item.name, card=held.face, click=press))
        self.layers.paint(painter, rect, paint_slot, self.game_art, rect, held, tile)
        if most := held.item.full_tokens:
            self.add_pips(_ammo(holder, held), ammo_pips(rect, most, tile))

    def _press(self, holder: str, held: HeldItem) -> None:
        if self.controller.by_hand:
            self.controller.press(command_id(holder, held.place))
        else:
            self.controller.press(
                (naming_command_id if held.place is None else item_command_id)(holder, held.card)
            )


class PoolPanel(ItemPanel):
    content: list[HeldItem]

    def read(self) -> list[HeldItem]:
        return _items_of(self.play, self.play.pool)

    def draw(self, painter: QPainter, width: float) -> float:
        inner = width - 2 * PADDING
        if not self.content:
            paint.line(painter, QRectF(PADDING, 0, inner, 18), "Empty", theme.font(11), theme.FAINT)
        for index, held in enumerate(self.content):
            self.draw_item(painter, POOL, held, QRectF(PADDING, index * 27, inner, 25), tile=False)
        return max(20, len(self.content) * 27)


class CrewPanel(ItemPanel):
    content: list[_Sheet]

    def read(self) -> list[_Sheet]:
        play, teammates = self.play, self.controller.match.state.teammates
        return [_sheet_of(play, member, teammates) for member in play.crew]

    def draw(self, painter: QPainter, width: float) -> float:
        y = 0.0
        for sheet in self.content:
            y += self._draw_sheet(painter, sheet, QRectF(_GAP, y, width - 2 * _GAP, 0)) + _GAP
        return y

    def _draw_sheet(self, painter: QPainter, sheet: _Sheet, rect: QRectF) -> float:
        crew = max(len(self.content), 3 if sheet.handed_over is None else 0)  # The Checklist needs the room.
        (chart, slot), slots = _SIZES[crew], SLOTS + sheet.excess
        inventory = slots * slot if slot else ceil(slots / SLOTS) * (_TILE + 2)
        rect.setHeight(_HEAD + chart + 22 + inventory + 4)
        self.layers.paint(
            painter, rect, paint.plate, rect, theme.RAISED, theme.BAD if sheet.excess else theme.LINE, 8
        )
        left, width, y = rect.x() + 5, rect.width() - 10, rect.y()
        self._draw_head(painter, sheet, QRectF(left, y + 3, width, _HEAD - 5))
        self._draw_chart(painter, sheet, QRectF(left, y + _HEAD, width, chart))
        line = QRectF(left, y + _HEAD + chart + 2, width, 18)
        self.layers.paint(painter, line, paint_implant, self.game_art, line, sheet.implant)
        if sheet.implant:
            self.hotspots.append(Hotspot(line, sheet.implant.title, card=sheet.implant))
        self._draw_slots(painter, sheet, QRectF(left, y + _HEAD + chart + 22, width, slot))
        return rect.height()

    def _draw_head(self, painter: QPainter, sheet: _Sheet, rect: QRectF) -> None:
        face, hp = sheet.face, sheet.hp_record[-1]
        self.hotspots.append(Hotspot(rect, face.title, card=face, click=partial(self._pick, sheet.crew)))
        pips = hp_pips(rect, beside_switch=sheet.handed_over is not None)
        self.layers.paint(
            painter, rect, paint_head, self.game_art, rect, face, sheet.colour, hp, sheet.full_hp, pips
        )
        self.add_pips(_hp(sheet.crew, face.title, hp, sheet.full_hp), pips)
        if sheet.handed_over is not None:
            middle = QPointF(rect.right() - SWITCH_WIDTH / 2, rect.y() + _SWITCH_DOWN)
            self.hotspots.append(draw_switch(painter, self.controller, sheet.crew, middle))

    def _draw_chart(self, painter: QPainter, sheet: _Sheet, rect: QRectF) -> None:
        record, top = sheet.hp_record, max(sheet.full_hp, *sheet.hp_record)
        tip = f"HP after each chapter: {', '.join(map(str, record[1:])) or 'none yet'}"
        self.hotspots.append(Hotspot(rect, "HP chart", tip))
        self.layers.paint(painter, rect, paint_chart, rect, record, sheet.chapters, top, sheet.colour)

    def _draw_slots(self, painter: QPainter, sheet: _Sheet, first: QRectF) -> None:
        def slots(start: int, count: int) -> QRectF:
            if first.height():
                return QRectF(
                    first.x(), first.y() + start * first.height(), first.width(), count * first.height() - 2
                )
            line, place = divmod(start, SLOTS)
            step, across = (first.width() + 2) / SLOTS, min(count, SLOTS - place)
            return QRectF(first.x() + place * step, first.y() + line * (_TILE + 2), across * step - 2, _TILE)

        filled = 0
        for held in sheet.items:
            self.draw_item(painter, sheet.crew, held, slots(filled, held.item.slots), tile=not first.height())
            filled += held.item.slots
        for empty in (slots(index, 1) for index in range(filled, SLOTS)):
            self.layers.paint(
                painter, empty, paint.plate, empty, theme.PANEL, theme.colour(theme.LINE, 150), 5
            )

    def _pick(self, crew: str) -> None:
        self.controller.interrupted.emit()
        self.controller.select(crew)
