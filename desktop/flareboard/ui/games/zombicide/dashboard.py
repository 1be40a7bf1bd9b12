"""One Survivor's dashboard: Armor, XP, Skills and the nine slots."""

from functools import cached_property
from typing import Literal

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap

from flareboard.games.zombicide.components import LEVELS, OBJECTIVES
from flareboard.games.zombicide.play import ZombicidePlay, xp_of
from flareboard.games.zombicide.rules import inventory
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.games.zombicide.rules.weapons import Armament, span, wielded
from flareboard.table.state import Held, Piece
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.cards import CardFace
from flareboard.ui.base.widgets.cached_widget import drawn_picture
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.games.zombicide.brush import COLOURS
from flareboard.ui.games.zombicide.cards import gear_face, lack_of, piece_face
from flareboard.ui.games.zombicide.gear.moves import Place, backs_by_slot
from flareboard.ui.games.zombicide.gear.slot_card import EMPTY_ICONS
from flareboard.ui.games.zombicide.skill_tree import paint_strip, tree_of
from flareboard.ui.games.zombicide.sprites import armor_colour, colour_of, is_active
from flareboard.ui.model.unnamed_cards import card_back
from flareboard.ui.screens.play.panels.hand_over import SWITCH_WIDTH

Detail = Literal["head", "slots", "full", "figures"]  # The last is the Tracker's: large Armor and XP.
_MARGIN = 5
_HEAD = 38
_HAND = 60
_SKILL_LINE = 14
_TREE = 27
_STEPPER = QSizeF(78, 22)


class Dashboard:
    """Painted once into a picture, which is kept for as long as its `contents` stay the same."""

    def __init__(
        self, game_art: GameArt, play: ZombicidePlay, survivor: Piece, width: float, detail: Detail
    ) -> None:
        self._game_art = game_art
        self._play = play
        self._survivor = survivor
        self._skills = skills_of(play, survivor)
        self._detail = detail
        self._row = inventory.BODY + inventory.BACKPACK if detail == "full" else inventory.SLOTS
        side = self._slot_side = (width - 2 * _MARGIN) / len(self._row)
        heights = {"head": 0, "slots": side + 2, "full": _HAND + side + 20, "figures": 7}
        self._tree = tree_of(play, survivor) if detail == "full" else []
        skills = _TREE + len(self._skills.all) * _SKILL_LINE if detail == "full" else 0
        self.rect = QRectF(0, 0, width, round(_HEAD + heights[detail] + skills + 3))
        self.armor = QRectF(width - _MARGIN - 36, 8, 38, 8)
        self.xp: QRectF | None = None  # Where it can be changed.
        if detail == "figures":
            self.xp = QRectF(QPointF(width - _MARGIN - _STEPPER.width(), 22), _STEPPER)
            self.armor = QRectF(QPointF(_HEAD + 4, 24), self.xp.bottomLeft() - QPointF(3, 2))
        self.places: list[Place] = []
        self.skill_spots: list[Hotspot] = []
        self._picture: QPixmap | None = None
        self._painter = QPainter()
        self._is_active = is_active(play, survivor)
        self._is_done = survivor.at is None or not survivor.health or survivor.id in play.state.finished
        self._figures = {slot: self._hand_figures(slot) for slot in inventory.HANDS if detail == "full"}
        pieces = [replace(piece, at=None) for piece in (survivor, *play.led_by(survivor))]
        self.standing = (self._is_active, self._is_done, survivor.at is None)
        self.contents = (
            pieces,
            self.standing,
            self._figures,
            self._skills.all,
            self._tree,
            self.rect,
            play.state.amendments,
        )

    @cached_property
    def card(self) -> CardFace:
        return piece_face(self._play, self._survivor)

    def picture(self, pixel_ratio: float) -> QPixmap:
        if self._picture is None or self._picture.devicePixelRatio() != pixel_ratio:
            self._picture = drawn_picture(self.rect.size().toSize(), pixel_ratio, self._draw)
        return self._picture

    def _hand_figures(self, slot: str) -> tuple[str, str]:
        """The line under a weapon, and its colour."""
        held = inventory.held_in(self._survivor, slot)
        armament = wielded(self._play, self._survivor, held, self._skills) if held else None
        if lack := lack_of(self._play, armament):
            return lack, theme.WARNING
        return _figures(armament) if armament else "", self._game_art.accent

    def _draw(self, painter: QPainter) -> None:
        self._painter, self.places = painter, []
        survivor, active = self._survivor, self._is_active
        rect, side = self.rect, self._slot_side
        inner = rect.adjusted(_MARGIN, 0, -_MARGIN, 0)
        paint.plate(painter, rect, theme.RAISED, colour_of(survivor) if active else theme.LINE, 8, 1 + active)
        self._draw_head(QRectF(inner.x(), rect.y() + 3, inner.width(), _HEAD - 5))
        y = rect.y() + _HEAD
        if self._detail == "full":
            self._draw_hands(QRectF(inner.x(), y, inner.width(), _HAND))
            self._draw_row(QPointF(inner.x(), y + _HAND + 15), side)
            for label, first in (("Body", 0), ("Backpack", len(inventory.BODY))):
                line = QRectF(inner.x() + first * side + 2, y + _HAND + 2, 80, 12)
                paint.line(painter, line, label, theme.font(9), theme.MUTED)
            self._draw_skills(QRectF(inner.x() + 2, y + _HAND + side + 18, inner.width(), _SKILL_LINE))
        elif self._detail == "slots":
            self._draw_row(QPointF(inner.x(), y), side)

    def _draw_head(self, rect: QRectF) -> None:
        painter, play, survivor = self._painter, self._play, self._survivor
        is_done = self._is_done
        painter.setOpacity(0.45 if is_done else 1)
        portrait = QRectF(rect.x(), rect.y(), rect.height(), rect.height())
        self._game_art.draw(painter, play.art_of(survivor), portrait)
        painter.setOpacity(1)
        if is_done:
            mark = "icons/skull" if not survivor.health else "icons/check" if survivor.at else "exit"
            ink = theme.GOOD if survivor.health else theme.BAD
            self._game_art.draw(painter, mark, QRectF(rect.x() + 17, rect.y() + 17, 16, 16), ink)
        text = rect.adjusted(rect.height() + 4, 0, 0, 0)
        full = play.box.survivors[survivor.kind].health
        paint.pips(painter, self.armor, survivor.health or 0, full, armor_colour(survivor))
        left_of_chips = self._draw_id_card(text.right() if self.xp else self.armor.x() - 3, text.y())
        name = QRectF(text.x(), text.y(), left_of_chips - text.x(), 17)
        ink = theme.MUTED if is_done else theme.TEXT
        paint.line(painter, name, play.name_of(survivor), theme.font(12, bold=True), ink)
        if self.xp:
            colour = COLOURS[play.level_of(survivor)]
            paint.stepper(painter, self.xp, f"{xp_of(survivor)} XP", colour)
        else:
            self._draw_xp(QRectF(text.x(), text.y() + 20, text.width() - SWITCH_WIDTH - 3, 12))

    def _draw_id_card(self, right: float, top: float) -> float:
        """Scientists and slotless tokens, leftward from `right`. Returns where they end."""
        play, survivor = self._play, self._survivor
        tokens = [held for held in survivor.cards if held.slot == inventory.ID_CARD]
        scientists = play.led_by(survivor)
        step = min(18, 54 / max(1, len(tokens) + len(scientists)))
        for scientist in scientists:
            right -= step
            spot = QRectF(right + step - 18, top, 18, 18)
            self._game_art.draw(self._painter, play.art_of(scientist), spot)
            if any(held.deck == OBJECTIVES for held in scientist.cards):
                self._game_art.draw(self._painter, "red-objective", spot.adjusted(10, 10, 0, 0))
            face = piece_face(play, scientist)
            self.places.append(Place(spot, survivor.id, inventory.ID_CARD, None, scientist.id, face))
        for held in tokens:
            right -= step
            self._draw_card(QRectF(right + step - 17, top + 1, 16, 16), held)
        return right

    def _draw_xp(self, rect: QRectF) -> None:
        """The track in its four colours, filled as far as the Survivor has got."""
        painter, play = self._painter, self._play
        xp, starts = xp_of(self._survivor), [play.box.levels[level].xp for level in LEVELS]
        colour = COLOURS[play.level_of(self._survivor)]
        paint.line(painter, rect, f"{xp} XP", theme.font(10, bold=True), colour, paint.RIGHT)
        step = (rect.width() - 40) / (len(LEVELS) - 0.7)
        for index, (level, start) in enumerate(zip(LEVELS, starts, strict=True)):
            is_last = level == LEVELS[-1]
            band = QRectF(rect.x() + index * step, rect.y() + 3, step * 0.3 if is_last else step - 2, 6)
            paint.plate(painter, band, theme.colour(COLOURS[level], 60), radius=2)
            if xp >= start:
                share = 1 if is_last else min(1, (xp - start + 1) / max(1, starts[index + 1] - start))
                band.setWidth(band.width() * share)
                paint.plate(painter, band, COLOURS[level], radius=2)

    def _draw_hands(self, rect: QRectF) -> None:
        painter, width = self._painter, rect.width() / len(inventory.HANDS)
        for index, slot in enumerate(inventory.HANDS):
            card = QRectF(rect.x() + index * width + index, rect.y(), width - 2, rect.height())
            held = inventory.held_in(self._survivor, slot)
            is_prototype = held is not None and inventory.is_prototype(self._play, held)
            picture = paint.square(
                card.center() - QPointF(0, 6 if is_prototype else 11), 26 if is_prototype else 36
            )
            self._draw_slot(card, slot, picture)
            if held is None:
                continue
            if is_prototype:  # The whole name is too long for one line.
                kicker = QRectF(card.x() + 4, card.y() + 1, card.width() - 8, 11)
                paint.line(painter, kicker, "Prototype", theme.font(9), theme.MUTED)
            name = self._play.gear(held).name.removeprefix("Prototype ")
            room = card.adjusted(1, 34, -1, -12)
            font = paint.largest_font(name, range(10, 8, -1), room)
            paint.line(painter, room, name, font, align=paint.CENTRE)
            (figures, colour), line = self._figures[slot], card.adjusted(0, 46, 0, -2)
            paint.line(painter, line, figures, theme.font(9, bold=True), colour, paint.CENTRE)

    def _draw_row(self, corner: QPointF, side: float) -> None:
        for index, slot in enumerate(self._row):
            spot = QRectF(corner.x() + index * side, corner.y(), side - 1, side - 1)
            self._draw_slot(spot, slot, paint.inset(spot, 1))

    def _draw_slot(self, rect: QRectF, slot: str, picture: QRectF) -> None:
        painter, held = self._painter, inventory.held_in(self._survivor, slot)
        edge = theme.LINE if slot in inventory.BACKPACK else theme.FAINT
        paint.plate(painter, rect, theme.HOVER if held else theme.BACKGROUND, edge, radius=4)
        deck = backs_by_slot(self._survivor).get(slot, "")
        self.places.append(Place(rect, self._survivor.id, slot, unnamed=deck))
        if deck:
            self._game_art.draw(painter, card_back(self._play, deck).art, picture)
        if held is None:
            if icon := EMPTY_ICONS.get(slot):
                self._game_art.draw(painter, icon, paint.square(rect.center(), rect.height() / 2), theme.LINE)
            return
        self._draw_card(rect, held, picture)
        if attachment := inventory.attached_to(self._survivor, slot):
            side = max(10, rect.height() * 0.36)
            self._draw_card(QRectF(rect.right() - side, rect.y(), side, side), attachment)

    def _draw_card(self, rect: QRectF, held: Held, picture: QRectF | None = None) -> None:
        face = gear_face(held.card, self._play.gear(held))
        self._game_art.draw(self._painter, face.art, picture or rect)
        index = self._survivor.cards.index(held)
        self.places.append(Place(rect, self._survivor.id, held.slot, index, card=face))

    def _draw_skills(self, line: QRectF) -> None:
        """The tree, and under it by name all that they have now, from any source."""
        painter, tree = self._painter, QRectF(line.x(), line.y(), line.width() - 3, _TREE - 4)
        placed = paint_strip(painter, self._game_art, self._tree, tree)
        self.skill_spots = [node.hotspot(spot) for spot, node in placed]
        line.translate(0, _TREE)
        for skill in self._skills.all:
            star = QRectF(line.x(), line.y() + 2, 10, 10)
            self._game_art.draw(painter, "icons/star", star, self._game_art.accent)
            paint.line(painter, line.adjusted(14, 0, 0, 0), skill.name, theme.font(10))
            self.skill_spots.append(Hotspot(QRectF(line), skill.name, f"{skill.name}\n{skill.text}"))
            line.translate(0, _SKILL_LINE)


def _figures(armament: Armament) -> str:
    """Range, dice times the roll needed, and Damage."""
    reach = "Melee" if armament.weapon.melee else f"R{span(armament.ranges)}"
    if armament.weapon.blast != "none":
        return f"{reach}  kills all"
    return f"{reach}  {armament.dice}×{armament.needed}+  D{armament.damage}"
