"""The team's dashboards. Cards and Scientists are dragged between slots and Survivors."""

from collections.abc import Collection
from functools import partial
from typing import cast

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QMenu

from flareboard.games.zombicide.actions.free_hand import GrantSkill
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.inventory import SLOTS
from flareboard.games.zombicide.rules.turn import active_survivor
from flareboard.games.zombicide.setup import USUAL_TEAM
from flareboard.table.state import Piece
from flareboard.table.steps import AnyAction
from flareboard.ui.base import paint, theme
from flareboard.ui.base.cards import CardFace
from flareboard.ui.base.widgets.basic import plain_caption
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.games.zombicide.dashboard import Dashboard, Detail
from flareboard.ui.games.zombicide.gear.carrying import is_drag
from flareboard.ui.games.zombicide.gear.moves import BEST_SLOT, Place, card_at, move_of
from flareboard.ui.games.zombicide.hand_offers import figures
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.model.unnamed_cards import card_back, naming_command_id
from flareboard.ui.screens.play.card_menu import components_of
from flareboard.ui.screens.play.panels.hand_over import draw_switch
from flareboard.ui.screens.play.panels.panel import Panel
from flareboard.ui.screens.play.panels.piece_dialog import PieceDialog

_GAP = 4
_GHOST = 34
_SWITCH_AT = QPointF(-26, 28)  # Beside the XP.


class TeamPanel(Panel):
    content: tuple[dict[str, Dashboard], Collection[str]]
    card_clicked = Signal(object)  # Its Place.

    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self.places: list[Place] = []
        self.boards: dict[str, QRectF] = {}
        self._painted: dict[object, Dashboard] = {}
        self._lifted: Place | None = None
        self._pointer: QPointF | None = None  # Set once a press has become a drag.
        self._pressed_at = QPointF()
        controller.selection_changed.connect(self.refresh)

    @property
    def _play(self) -> ZombicidePlay:
        return cast(ZombicidePlay, self.controller.shown)

    def read(self) -> tuple[dict[str, Dashboard], Collection[str]]:
        play = self._play.with_memo()
        dashboards = {survivor.id: self._dashboard(play, survivor) for survivor in play.team()}
        return dashboards, self.controller.match.state.teammates

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.content = self.read()
        super().resizeEvent(event)

    def draw(self, painter: QPainter, width: float) -> float:
        self.places, self.boards = [], {}
        corner = QPointF(_GAP, 0)
        for survivor, dashboard in self.content[0].items():
            painter.drawPixmap(corner, dashboard.picture(self.devicePixelRatioF()))
            rect = self.boards[survivor] = dashboard.rect.translated(corner)
            card = dashboard.card
            select = partial(self.controller.select, survivor)
            self.hotspots.append(Hotspot(rect, card.title, card=card, click=select))
            self._add_controls(painter, survivor, dashboard, corner)
            self.places += [place._replace(rect=place.rect.translated(corner)) for place in dashboard.places]
            self.hotspots += [
                spot._replace(rect=spot.rect.translated(corner)) for spot in dashboard.skill_spots
            ]
            corner.setY(rect.bottom() + _GAP)
        for place in self.places:
            if place.card:
                lift = partial(self.card_clicked.emit, place)
                self.hotspots.append(Hotspot(place.rect, place.card.title, card=place.card, click=lift))
            elif place.unnamed:
                back = card_back(self._play, place.unnamed)
                name = partial(self.controller.press, naming_command_id(place.survivor, place.unnamed))
                self.hotspots.append(Hotspot(place.rect, back.title, card=back, click=name))
        self._draw_drag(painter)
        return corner.y()

    def _add_controls(self, painter: QPainter, survivor: str, dashboard: Dashboard, corner: QPointF) -> None:
        piece = self._play.piece(survivor)
        name = self._play.name_of(piece)
        armor, xp = (replace(each, label=f"{name}'s {each.label}") for each in figures(self._play, piece))
        self.add_pips(armor, dashboard.armor.translated(corner))
        if dashboard.xp:
            self.add_stepper(xp, dashboard.xp.translated(corner))
        else:
            middle = dashboard.rect.topRight() + corner + _SWITCH_AT
            self.hotspots.append(draw_switch(painter, self.controller, survivor, middle))

    def _dashboard(self, play: ZombicidePlay, survivor: Piece) -> Dashboard:
        """The same object for as long as it looks the same."""
        detail = self._detail_for(survivor)
        dashboard = Dashboard(self.game_art, play, survivor, self.width() - 2 * _GAP, detail)
        key = survivor.id, detail, dashboard.standing  # Each round goes through the same few looks.
        if key not in self._painted or self._painted[key].contents != dashboard.contents:
            self._painted[key] = dashboard
        return self._painted[key]

    def _detail_for(self, survivor: Piece) -> Detail:
        """A large team shows the slots only of those who could Trade with the selected Survivor."""
        if self._play.is_tracker:
            return "figures"
        selected = self.controller.selected
        if selected is None or selected.id not in self._play.state.team:
            selected = active_survivor(self._play)
        if selected and selected.id == survivor.id:
            return "full"
        is_near = selected is not None and selected.at == survivor.at
        return "slots" if is_near or len(self._play.state.team) <= USUAL_TEAM else "head"

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.controller.interrupted.emit()
            self._pressed_at = event.position()
            self._lifted = card_at(self.places, event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._lifted and (self._pointer or is_drag(self._pressed_at, event.position())):
            self._pointer = event.position()
            self.redraw()
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        lifted, dragged = self._lifted, self._pointer is not None
        self._lifted = self._pointer = None
        self.redraw()
        if not (lifted and dragged):
            super().mouseReleaseEvent(event)
        elif action := self._dropped(lifted, event.position()):
            self.controller.act(action)

    def refresh(self) -> None:
        if self._lifted:  # The dragged card may no longer be where it was.
            self._lifted = self._pointer = None
            self.redraw()
        super().refresh()
        QTimer.singleShot(0, self, self._scroll_to_active)

    def _scroll_to_active(self) -> None:
        if (survivor := active_survivor(self._play)) and survivor.id in self.boards:
            self.scroll_to(self.boards[survivor.id])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (hotspot := self.hotspot_for(event)) and (survivor := self._survivor_at(hotspot.rect.center())):
            self._offer_free_hand(survivor, hotspot.card, event.globalPos())

    def _survivor_at(self, point: QPointF) -> str | None:
        return next((survivor for survivor, rect in self.boards.items() if rect.contains(point)), None)

    def _dropped(self, lifted: Place, point: QPointF) -> AnyAction | None:
        """On a slot, the card goes there. Elsewhere on another's dashboard, it takes their best free slot."""
        if (receiver := self._survivor_at(point)) is None or lifted.rect.contains(point):
            return None
        slots = (place for place in self.places if place.slot in SLOTS and place.rect.contains(point))
        target = next(slots, Place(self.boards[receiver], receiver, BEST_SLOT))
        return move_of(self._play, lifted, target, by_hand=self.by_hand)

    def _draw_drag(self, painter: QPainter) -> None:
        lifted = self._lifted
        if lifted is None or lifted.card is None or self._pointer is None:
            return
        accent, slots = self.game_art.accent, [place.rect for place in self.places if place.card is None]
        for rect in self.boards.values() if lifted.card_index is None else slots:
            action = self._dropped(lifted, rect.center())
            if action and not self.controller.match.refusal(action):
                paint.plate(painter, rect, theme.colour(accent, 40), accent, 4, 1.5)
        self.game_art.draw(painter, lifted.card.art, paint.square(self._pointer, _GHOST))

    def _offer_free_hand(self, survivor: str, card: CardFace | None, at: QPoint) -> None:
        play = self._play
        menu, granted = self._menu(), play.state.granted_skills.get(survivor, [])
        self.controller.menu_opening.emit(menu, components_of(card))
        edit = menu.addAction("Free hand: Armor, XP and cards…")
        edit.triggered.connect(lambda: PieceDialog(self.controller, survivor, self).open())
        skills = menu.addMenu("Free hand: give a Skill")
        skills.setStyleSheet("QMenu { menu-scrollable: 1; }")
        for skill_id, skill in sorted(play.box.skills.items(), key=lambda entry: entry[1].name):
            if skill_id in granted:
                self._add(
                    menu, f"Free hand: take back {skill.name}", GrantSkill(survivor, skill_id, granted=False)
                )
            else:
                self._add(skills, skill.name, GrantSkill(survivor, skill_id))
        menu.popup(at)

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        return menu

    def _add(self, menu: QMenu, label: str, action: AnyAction) -> None:
        menu.addAction(plain_caption(label)).triggered.connect(lambda: self.controller.act(action))
