"""The page of cards in slots: Reorganize and Trade, making room for a card, and choosing a Skill."""

from functools import partial
from typing import cast

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from flareboard.games.zombicide.actions.free_hand import PickSkill
from flareboard.games.zombicide.actions.trading import Consume
from flareboard.games.zombicide.components import Rations
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.experience import ChooseSkill
from flareboard.games.zombicide.rules.inventory import ATTACHED, ID_CARD
from flareboard.games.zombicide.rules.skills import CHOSEN_LEVELS
from flareboard.games.zombicide.rules.turn import active_survivor
from flareboard.games.zombicide.rules.upkeep import NEW_CARD, Stow
from flareboard.table.engine import Advance
from flareboard.table.state import Piece
from flareboard.ui.base import paint, theme
from flareboard.ui.base.sizes import fit_transform
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.games.zombicide.gear.adding import adding_menu
from flareboard.ui.games.zombicide.gear.carrying import CarryingPage, Target
from flareboard.ui.games.zombicide.gear.moves import (
    DISCARD_PILE,
    Place,
    move_of,
    outcome_of,
    price_of_changes,
)
from flareboard.ui.games.zombicide.gear.page_painter import BOUNDS, PagePainter
from flareboard.ui.games.zombicide.gear.slot_card import RADIUS
from flareboard.ui.games.zombicide.gear.tools import GearTool, PageQuestionTool
from flareboard.ui.games.zombicide.skill_tree import SkillNode
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.model.unnamed_cards import card_back, naming_command_id
from flareboard.ui.screens.play.bar_content import Choice
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.tools.tool import Tool

_SLOT_NAMES = {"hand": "hand", "body": "Body slot", "pack": "backpack slot"}


class GearPage(CarryingPage):
    def __init__(self, controller: MatchController, board_area: BoardArea) -> None:
        super().__init__(controller, board_area)
        self.setAccessibleName("Cards and Skills")
        self._owner_id = self._partner_id = ""
        self._shows_board = False  # For the question that waits.
        self._closes_after_move = False
        controller.advanced.connect(self._follow)
        controller.rewound.connect(self._forget)

    @property
    def _play(self) -> ZombicidePlay:
        return cast(ZombicidePlay, self.controller.play)

    def open_with(self, place: Place) -> None:
        """With a card in the air that was clicked on a dashboard. Putting it down brings the board back."""
        controller = self.controller
        controller.interrupted.emit()
        if question := controller.match.question:
            controller.notice_posted.emit(f"Answer this first: {question.prompt}")
        elif (owner := self._owner()) is None:
            controller.notice_posted.emit("Cards are moved in a Survivor's Turn.")
        else:
            self._partner_id = place.survivor if place.survivor != owner.id else self._partner_id
            was_closed = not controller.is_page_open
            controller.press("gear")
            self.lift(next(filter(place.holds_same, self.places), None))
            self._closes_after_move = was_closed

    def lift(self, place: Place | None) -> None:
        self._closes_after_move &= place is not None and place == self.lifted
        super().lift(place)

    def tool(self) -> Tool | None:
        controller = self.controller
        if controller.teammates_turn or controller.match.state.outcome:
            return None
        if (question := controller.match.question) is None:
            is_open = controller.is_page_open and self._owner()
            return GearTool(controller, self, self._prompt(), self._uses()) if is_open else None
        if controller.by_hand or self._asking() is None:
            return None
        label, art = ("Back", "icons/cards") if self._shows_board else ("See the board", "icons/eye")
        turn = Choice("turn-page", label, art, self._turn_page)
        return PageQuestionTool(controller, question, None if self._shows_board else self, turn)

    def draw(self, painter: QPainter, width: float) -> float:
        whole, play = QRectF(self.rect()), self._play.with_memo()
        painter.fillRect(whole, theme.BACKGROUND)
        painter.save()
        painter.setTransform(fit := fit_transform(BOUNDS, whole), combine=True)
        painted, asking = PagePainter(painter, self.controller.game_art, self.layers, play), self._asking()
        self.can_lift = asking is None
        if isinstance(asking, ChooseSkill):
            painted.new_level(play.piece(asking.survivor), asking.level)
        elif asking:
            finder = play.piece(asking.survivor)
            painted.no_room(finder, next(held for held in finder.cards if not held.slot))
        elif owner := self._owner():
            self._draw_inventories(painted, owner)
        painter.restore()
        self.places, tabs, mats = (
            [place._replace(rect=fit.mapRect(place.rect)) for place in places]
            for places in (painted.places, painted.tabs, painted.mats)
        )
        self.hotspots += [
            self._answer_spot(painter, each) if asking else self._spot(each) for each in self.places
        ]
        self.hotspots += [self._tab_spot(tab) for tab in tabs]
        for survivor, placed in painted.skills.items():
            self.hotspots += [self._skill_spot(survivor, node, fit.mapRect(rect)) for rect, node in placed]
        self.targets = (
            [self._target(self.lifted, each) for each in (*mats, *self.places)] if self.lifted else []
        )
        self._light_targets(painter, self.targets[len(mats) :])
        return whole.height()

    def discard(self, place: Place | None) -> None:
        by_hand = self.controller.by_hand
        if place and (move := move_of(self._play, place, place._replace(slot=DISCARD_PILE), by_hand=by_hand)):
            self.controller.adjust(move)
        else:
            self.controller.notice_posted.emit("Click a card first.")

    # Who is on show

    def _asking(self) -> ChooseSkill | Stow | None:
        """The step whose question is answered here."""
        snapshot = self.controller.match.snapshot
        step = snapshot.agenda[0].step if snapshot.question and snapshot.question.kind == "choice" else None
        return step if isinstance(step, ChooseSkill | Stow) else None

    def _owner(self) -> Piece | None:
        """By hand it is whoever was selected last."""
        if not self.controller.by_hand:
            return active_survivor(self._play)
        survivors = {survivor.id: survivor for survivor in self._play.survivors()}
        if (selected := self.controller.selected) and selected.id in survivors:
            self._owner_id = selected.id
        return survivors.get(self._owner_id) or next(iter(survivors.values()), None)

    def _draw_inventories(self, painted: PagePainter, owner: Piece) -> None:
        play, by_hand = self._play, self.controller.by_hand
        others = [other for other in play.survivors() if other.id != owner.id]
        company = [each for each in others if by_hand or each.at == owner.at or each.id == self._partner_id]
        trading_with = play.state.turn and play.state.turn.partner
        partner = max(
            company,
            key=lambda each: (each.id == self._partner_id, each.id == trading_with, each.at == owner.at),
            default=None,
        )
        prices = [] if by_hand else [price_of_changes(play, None), price_of_changes(play, partner)]
        if prices and partner and partner.at != owner.at:
            prices[1] = "not in this Zone"
        painted.inventories(owner, partner, company, prices)

    def _show_partner(self, survivor: str) -> None:
        self._partner_id, owner = survivor, self._owner()
        self.lift(self.lifted if self.lifted and owner and self.lifted.survivor == owner.id else None)

    def _turn_page(self) -> None:
        self._shows_board = not self._shows_board
        self.controller.selection_changed.emit()

    def _follow(self, advance: Advance) -> None:
        """It gives way to whatever happens on the board, as when a named card brings Xenos."""
        is_done = self._closes_after_move and self.lifted is not None
        self._forget()
        is_on_board = any(event.kind in ("spawn", "move") for event in advance.events)
        if is_done or is_on_board or self.controller.teammates_turn or self._owner() is None:
            self.controller.is_page_open = False
        if not self.controller.is_page_open:
            self._partner_id = ""

    def _forget(self) -> None:
        self.lifted, self._shows_board = None, False

    # The bar

    def _prompt(self) -> str:
        if self.lifted:
            return "Put it down in a lit place."
        if self.controller.by_hand:
            return "Drag a card, or click it and then its place. Click an empty slot or a Skill to set it."
        return (
            "Drag a card, or click it and then its place. One Action pays for all changes with one partner."
        )

    def _uses(self) -> list[Choice]:
        """What else the lifted card is good for."""
        lifted = self.lifted
        if lifted is None or lifted.card_index is None:
            return []
        uses = [Choice("discard", "Discard", "icons/trash", partial(self.discard, lifted), "Delete")]
        effect = self._play.gear(self._play.piece(lifted.survivor).cards[lifted.card_index]).effect
        eater = None if self.controller.by_hand else active_survivor(self._play)
        if isinstance(effect, Rations) and eater and eater.id == lifted.survivor:
            eat = partial(self.controller.act, Consume(lifted.card_index))
            uses.append(Choice("eat", f"Eat: {effect.xp} XP", "mre", eat, "Free"))
        return uses

    # The parts

    def _spot(self, place: Place) -> Hotspot:
        card = card_back(self._play, place.unnamed) if place.unnamed else place.card
        is_inert = not (card or self.lifted or (self.controller.by_hand and place.slot != DISCARD_PILE))
        click = None if is_inert else partial(self._click, place)
        return Hotspot(place.rect, self._name_of(place), card=card, click=click)

    def _answer_spot(self, painter: QPainter, place: Place) -> Hotspot:
        question, answer = self.controller.match.question, place.slot or NEW_CARD
        is_offered = place.card and question and any(option.id == answer for option in question.options)
        if not is_offered:
            paint.plate(painter, place.rect, theme.colour(theme.PANEL, 150), radius=RADIUS)
        click = partial(self.controller.answer, answer) if is_offered else None
        return Hotspot(place.rect, self._name_of(place), card=place.card, click=click)

    def _skill_spot(self, survivor: str, node: SkillNode, rect: QRectF) -> Hotspot:
        spot = node.hotspot(rect)
        if isinstance(self._asking(), ChooseSkill):  # That tree has room to say what each Skill does.
            learn = partial(self.controller.answer, node.id)
            return spot._replace(tip="", click=learn if node.standing == "offered" else None)
        if self.controller.by_hand and node.level in CHOSEN_LEVELS and node.standing != "taken":
            pick = PickSkill(survivor, node.level, node.id)
            return spot._replace(click=partial(self.controller.adjust, pick))
        return spot

    def _tab_spot(self, tab: Place) -> Hotspot:
        name = f"Trade with {self._play.name_of(self._play.piece(tab.survivor))}"
        return Hotspot(tab.rect, name, name, click=partial(self._show_partner, tab.survivor))

    def _name_of(self, place: Place) -> str:
        """For a screen reader."""
        if place.slot == DISCARD_PILE:
            return "Discard pile"
        kind, _, number = place.slot.removeprefix(ATTACHED).partition("-")
        slotless = "ID Card" if place.slot == ID_CARD else "new card"
        slot = f"{_SLOT_NAMES[kind]} {number}" if kind in _SLOT_NAMES else slotless
        content = place.card.title if place.card else "not named yet" if place.unnamed else "empty"
        return f"{self._play.name_of(self._play.piece(place.survivor))}'s {slot}: {content}"

    def _click(self, place: Place) -> None:
        if self.lifted:
            self.put_down(place.rect.center())
        elif place.card:
            self.lift(place)
        elif not self.controller.by_hand:
            self.controller.press(naming_command_id(place.survivor, place.unnamed))
        elif not (menu := adding_menu(self.controller, place, self)).isEmpty():
            menu.popup(self.mapToGlobal(place.rect.center().toPoint()))

    def _target(self, lifted: Place, place: Place) -> Target:
        by_hand = self.controller.by_hand
        move = None if lifted.holds_same(place) else move_of(self._play, lifted, place, by_hand=by_hand)
        refusal = move and self.controller.match.refusal(move)
        words = refusal or (outcome_of(self._play, move) if move else "")
        return Target(place, move, words, move is not None and not refusal)

    def _light_targets(self, painter: QPainter, targets: list[Target]) -> None:
        for target in targets:
            rect = target.place.rect
            if target.is_legal and not target.place.slot.startswith(ATTACHED):
                paint.plate(
                    painter, paint.inset(rect, -2), theme.colour(theme.INFO, 26), theme.INFO, RADIUS + 2, 2
                )
            elif self.lifted and self.lifted.holds_same(target.place):
                paint.plate(painter, paint.inset(rect, -3), None, theme.WARNING, RADIUS + 3, 3)
            elif not target.is_legal:
                paint.plate(painter, rect, theme.colour(theme.PANEL, 150), radius=RADIUS)
