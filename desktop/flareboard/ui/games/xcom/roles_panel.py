"""The panel of the four roles, each with its reserve, its assets and its techs."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, cast

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QCursor, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from flareboard.games.xcom.actions.resolution import UseCard
from flareboard.games.xcom.actions.shortcuts import SetAlwaysUsed, UseFromNowOn
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.exalt import destination, face_up_markers
from flareboard.games.xcom.rules.research import salvage
from flareboard.games.xcom.rules.upgrades import usable
from flareboard.games.xcom.terms import EXALT_MARKER, EXHAUSTED, ROLES, TECH_HAND, TECHS, UNIT_ROLES, Role
from flareboard.games.xcom.world import RESERVE
from flareboard.table.events import CardRef
from flareboard.table.free_hand import SetCardTokens
from flareboard.table.state import Piece
from flareboard.ui.base.cards import CardFace
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.games.xcom import style
from flareboard.ui.games.xcom.cards import card_face, piece_face
from flareboard.ui.games.xcom.geometry import side_by_side
from flareboard.ui.games.xcom.roles_painting import (
    HEAD,
    CardRow,
    Pile,
    always_switch,
    head_of,
    paint_card_line,
    paint_piles,
    paint_plate,
)
from flareboard.ui.games.xcom.sprites import stacks
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_widget import BoardHit, BoardWidget
from flareboard.ui.screens.play.panels.hand_over import SWITCH_WIDTH, draw_switch
from flareboard.ui.screens.play.panels.panel import Panel
from flareboard.ui.screens.play.panels.piece_dialog import PieceDialog

_GAP = 5
_PILES = 27
_ROW = 18
_MOST_ROWS = 19  # What a laptop's window has room for, under its title bar.
_DRAG_CURSOR = 36


class _Dashboard(NamedTuple):
    face: CardFace
    active: bool
    handed_over: bool | None  # None in the Tracker, which has no teammates.
    piles: list[Pile]
    cards: list[CardRow]


class RolesPanel(Panel):
    """A unit is picked from its reserve with a click, or dragged from there onto the board."""

    content: dict[Role, _Dashboard]

    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self._reserves: list[tuple[QRectF, Pile]] = []
        self._dragged: str | None = None
        controller.interrupted.connect(self._end_drag)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pile = next((pile for cell, pile in self._reserves if cell.contains(event.position())), None)
        if pile and event.button() == Qt.MouseButton.LeftButton:
            self.controller.interrupted.emit()
            self.controller.select(pile.unit)
            self._dragged = pile.unit
            QApplication.setOverrideCursor(
                QCursor(self.game_art.pixmap(pile.art, _DRAG_CURSOR, _DRAG_CURSOR))
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        unit, board = self._dragged, self.window().findChild(BoardWidget)
        self._end_drag()
        if unit is None or board is None:
            super().mouseReleaseEvent(event)
        elif board.rect().contains(point := board.mapFromGlobal(event.globalPosition().toPoint())):
            board.dropped.emit(unit, BoardHit(board.board_layout.space_at(board.mapToScene(point))))

    def _end_drag(self) -> None:
        if self._dragged:
            self._dragged = None
            QApplication.restoreOverrideCursor()

    def read(self) -> dict[Role, _Dashboard]:
        play, teammates = cast(XcomPlay, self.controller.shown), self.controller.match.state.teammates
        active = play.state.prompt and play.box.prompts[play.state.prompt.kind].role
        dashboards = {
            role: _Dashboard(
                piece_face(play, play.holder(role)),
                role == active,
                None if play.is_tracker else role in teammates,
                [],
                [],
            )
            for role in ROLES
        }
        for kind, units in stacks(play, RESERVE):
            dashboards[UNIT_ROLES[play.box.units[kind].type]].piles.append(_unit_pile(play, units))
        upgrades = [each for each in play.upgrades() if not play.is_tracker or each.card.source != "stand-in"]
        ready = [] if play.is_tracker else [owned.held for owned in usable(play)]
        for role, dashboard in dashboards.items():
            dashboard.piles.extend(_card_piles(play, role))
            for _, held, card in (owned for owned in upgrades if owned.holder.id == role):
                ref, lit = CardRef(held.deck, held.card), any(held is each for each in ready)
                can_repeat = play.skips_idle_steps and card.effects and not card.single_use
                always = held.card in play.always_used if can_repeat else None
                dashboard.cards.append(
                    CardRow(ref, card_face(self.game_art, play, ref), lit, held.turned, always)
                )
        return dashboards

    def draw(self, painter: QPainter, width: float) -> float:
        y, self._reserves = 0.0, []
        for role, columns in _columns({role: len(each.cards) for role, each in self.content.items()}).items():
            cards = self.content[role].cards
            plate = QRectF(
                _GAP, y, width - 2 * _GAP, HEAD + _PILES + _ROW * math.ceil(len(cards) / columns) + 7
            )
            self._draw_head(painter, role, plate)
            row = QRectF(plate.x() + 5, y + HEAD, plate.width() - 10, _PILES - 3)
            self._draw_piles(painter, self.content[role].piles, row)
            first_line = QRectF(row.x(), row.y() + _PILES, row.width(), _ROW - 1)
            cells = side_by_side(first_line, columns, widest=row.width(), gap=2)
            for index, card in enumerate(cards):
                cell = cells[index % columns].translated(0, index // columns * _ROW)
                self.layers.paint(painter, cell, paint_card_line, self.game_art, cell, card)
                use = partial(self._use, role, card.ref)
                self.hotspots.append(Hotspot(cell, card.face.title, card=card.face, click=use))
                if card.always is not None:
                    self.hotspots.append(self._always_switch(cell, card))
            y = plate.bottom() + _GAP
        return y

    def _draw_head(self, painter: QPainter, role: Role, plate: QRectF) -> None:
        face, active, head = self.content[role].face, self.content[role].active, head_of(plate)
        self.layers.paint(
            painter, plate, paint_plate, self.game_art, plate, face, style.ROLE_COLOURS[role], active
        )
        self.hotspots.append(Hotspot(head, face.title, card=face, click=partial(self._edit, role)))
        middle = QPointF(head.right() - SWITCH_WIDTH / 2, head.center().y())
        if self.content[role].handed_over is not None:
            self.hotspots.append(draw_switch(painter, self.controller, role, middle))

    def _draw_piles(self, painter: QPainter, piles: list[Pile], row: QRectF) -> None:
        cells = side_by_side(row, len(piles), widest=42, gap=2)
        placed = [(cell, pile) for cell, pile in zip(cells, piles, strict=True) if pile.art]
        self._reserves += [(cell, pile) for cell, pile in placed if pile.unit]
        self.hotspots += [Hotspot(cell, pile.name, pile.tip, pile.face) for cell, pile in placed]
        self.layers.paint(painter, row, paint_piles, self.game_art, row, placed)

    def _always_switch(self, cell: QRectF, card: CardRow) -> Hotspot:
        name, (deck, key) = card.face.title, (card.ref.deck, card.ref.card)

        def flip() -> None:
            use = UseFromNowOn(deck, key)
            at_once = not card.always and self.controller.match.refusal(use) is None
            self.controller.act(use if at_once else SetAlwaysUsed(deck, key, not card.always))

        tip = f"Use {name} {'only when you say' if card.always else 'at every first chance, without asking'}"
        return Hotspot(always_switch(cell), f"Always use {name}", tip, click=flip)

    def _use(self, role: Role, ref: CardRef) -> None:
        """By hand, a click only exhausts the card or readies it."""
        if not self.controller.by_hand:
            self.controller.act(UseCard(ref.deck, ref.card))
            return
        for index, held in enumerate(self.controller.play.piece(role).cards):
            if (held.deck, held.card) == (ref.deck, ref.card):
                self.controller.act(SetCardTokens(role, index, held.tokens, not held.turned))
                return

    def _edit(self, role: Role) -> None:
        if self.controller.by_hand:
            PieceDialog(self.controller, role, self).open()


def _columns(cards: dict[Role, int]) -> dict[Role, int]:
    """The roles with the most cards set them two abreast, until the panel fits without scrolling."""
    columns, rows = dict.fromkeys(cards, 1), sum(cards.values())
    for role in sorted(cards, key=lambda role: -cards[role]):
        if rows > _MOST_ROWS:
            columns[role] = 2
            rows -= cards[role] // 2
    return columns


def _unit_pile(play: XcomPlay, units: list[Piece]) -> Pile:
    if not units:
        return Pile()
    face, faded = piece_face(play, units[0]), EXHAUSTED in units[0].conditions
    return Pile(face.art, len(units), f"{face.title} in reserve", face=face, unit=units[0].id, faded=faded)


def _card_piles(play: XcomPlay, role: Role) -> Iterator[Pile]:
    def pile(art: str, title: str, names: list[str]) -> Pile:
        return Pile(art, len(names), title, f"{title}: {', '.join(names) or 'none'}")

    if role == "chief-scientist":
        yield pile(
            "research", "Techs in hand", list(map(play.card_name, play.all_cards_on(TECH_HAND, TECHS)))
        )
        yield pile("salvage", "Salvage", list(map(play.card_name, salvage(play))))
    if role == "central-officer" and (markers := face_up_markers(play)):
        yield pile(EXALT_MARKER, "Face up in the supply", [destination(play, held.card) for held in markers])
