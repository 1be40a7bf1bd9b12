"""The panel of the four roles, each with its reserve, its assets and its techs."""

import math
from functools import partial
from typing import cast

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QCursor, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from flareboard.games.xcom.actions.resolution import UseCard
from flareboard.games.xcom.play import Owned, XcomPlay
from flareboard.games.xcom.rules.exalt import destination, face_up_markers
from flareboard.games.xcom.rules.research import salvage
from flareboard.games.xcom.rules.upgrades import usable
from flareboard.games.xcom.terms import EXALT_MARKER, EXHAUSTED, ROLES, TECH_HAND, TECHS, UNIT_ROLES, Role
from flareboard.games.xcom.world import RESERVE
from flareboard.table.events import CardRef
from flareboard.table.state import Piece
from flareboard.ui.base.widgets.painted_panel import Hotspot
from flareboard.ui.games.xcom import style
from flareboard.ui.games.xcom.cards import card_face, piece_face
from flareboard.ui.games.xcom.geometry import side_by_side
from flareboard.ui.games.xcom.role_parts import HEAD, Heap, head_of, paint_card_line, paint_heaps, paint_plate
from flareboard.ui.games.xcom.sprites import stacks
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_widget import BoardHit, BoardWidget
from flareboard.ui.screens.play.panels.hand_over import SWITCH_WIDTH, draw_switch
from flareboard.ui.screens.play.panels.panel import Panel
from flareboard.ui.screens.play.panels.piece_dialog import PieceDialog

_GAP = 5
_STOCK = 27
_ROW = 18
_MOST_ROWS = 19  # What a laptop's window has room for, under its title bar.
_CARRIED = 36


class RolesPanel(Panel):
    """A unit is picked from its reserve with a click, or dragged from there onto the board."""

    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self._reserves: list[tuple[QRectF, Piece]] = []
        self._carried: str | None = None
        controller.interrupted.connect(self._let_go)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        unit = next((unit for cell, unit in self._reserves if cell.contains(event.position())), None)
        if unit and event.button() == Qt.MouseButton.LeftButton:
            self.controller.interrupted.emit()
            self.controller.select(unit.id)
            self._carried = unit.id
            art = self.controller.play.kind_of(unit).art or unit.kind
            QApplication.setOverrideCursor(QCursor(self.game_art.pixmap(art, _CARRIED, _CARRIED)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        unit, board = self._carried, self.window().findChild(BoardWidget)
        self._let_go()
        if unit is None or board is None:
            super().mouseReleaseEvent(event)
        elif board.rect().contains(point := board.mapFromGlobal(event.globalPosition().toPoint())):
            board.dropped.emit(unit, BoardHit(board.board.board_layout.space_at(board.mapToScene(point))))

    def _let_go(self) -> None:
        if self._carried:
            self._carried = None
            QApplication.restoreOverrideCursor()

    def draw(self, painter: QPainter, width: float) -> float:
        play = cast(XcomPlay, self.controller.shown)
        ready_now = [owned.held for owned in usable(play)]
        cards = {role: [owned for owned in play.upgrades() if owned.holder.id == role] for role in ROLES}
        y, self._reserves, reserve = 0.0, [], stacks(play, RESERVE)
        for role, columns in _columns(cards).items():
            rows = math.ceil(len(cards[role]) / columns)
            plate = QRectF(_GAP, y, width - 2 * _GAP, HEAD + _STOCK + _ROW * rows + 7)
            self._draw_head(painter, play, role, plate)
            row = QRectF(plate.x() + 5, y + HEAD, plate.width() - 10, _STOCK - 3)
            piles = [units for kind, units in reserve if UNIT_ROLES[play.box.units[kind].type] == role]
            self._draw_stock(painter, play, role, piles, row)
            first_line = QRectF(row.x(), row.y() + _STOCK, row.width(), _ROW - 1)
            cells = side_by_side(first_line, columns, widest=row.width(), gap=2)
            for index, owned in enumerate(cards[role]):
                cell = cells[index % columns].translated(0, index // columns * _ROW)
                self._draw_card(painter, play, owned, cell, lit=any(held is owned.held for held in ready_now))
            y = plate.bottom() + _GAP
        return y

    def _draw_head(self, painter: QPainter, play: XcomPlay, role: Role, plate: QRectF) -> None:
        prompt, face = play.state.prompt, piece_face(play, play.holder(role))
        active = prompt is not None and play.box.prompts[prompt.kind].role == role
        self.layers.paint(
            painter, plate, paint_plate, self.game_art, plate, face, style.ROLE_COLOURS[role], active
        )
        head = head_of(plate)
        self.hotspots.append(Hotspot(head, face.title, card=face, click=partial(self._edit, role)))
        middle = QPointF(head.right() - SWITCH_WIDTH / 2, head.center().y())
        self.hotspots.append(draw_switch(painter, self.controller, role, middle))

    def _draw_stock(
        self, painter: QPainter, play: XcomPlay, role: Role, piles: list[list[Piece]], row: QRectF
    ) -> None:
        """The role's reserve, and whatever else it keeps a heap of."""
        others, heaps = _heaps(play, role), []
        cells = side_by_side(row, len(piles) + len(others), widest=42, gap=2)
        for pile, cell in zip(piles, cells, strict=False):
            if pile:
                face = piece_face(play, pile[0])
                heaps.append(Heap(cell, face.art, len(pile), faded=EXHAUSTED in pile[0].conditions))
                self._reserves.append((cell, pile[0]))
                self.hotspots.append(Hotspot(cell, f"{face.title} in reserve", card=face))
        for (art, title, names), cell in zip(others, cells[len(piles) :], strict=True):
            heaps.append(Heap(cell, art, len(names)))
            self.hotspots.append(Hotspot(cell, title, f"{title}: {', '.join(names) or 'none'}"))
        self.layers.paint(painter, row, paint_heaps, self.game_art, row, heaps)

    def _draw_card(self, painter: QPainter, play: XcomPlay, owned: Owned, row: QRectF, *, lit: bool) -> None:
        held = owned.held
        face = card_face(self.game_art, play, CardRef(held.deck, held.card))
        self.layers.paint(painter, row, paint_card_line, self.game_art, row, face, lit, held.turned)
        use = partial(self.controller.act, UseCard(held.deck, held.card))
        self.hotspots.append(Hotspot(row, face.title, card=face, click=use))

    def _edit(self, role: Role) -> None:
        if self.controller.mode == "free-hand":
            PieceDialog(self.controller, role, self).open()


def _columns(cards: dict[Role, list[Owned]]) -> dict[Role, int]:
    """The roles with the most cards set them two abreast, until the panel fits without scrolling."""
    columns = dict.fromkeys(cards, 1)
    rows = sum(map(len, cards.values()))
    for role in sorted(cards, key=lambda role: -len(cards[role])):
        if rows > _MOST_ROWS:
            columns[role] = 2
            rows -= len(cards[role]) // 2
    return columns


def _heaps(play: XcomPlay, role: Role) -> list[tuple[str, str, list[str]]]:
    """A picture, a title and the contents of each."""
    if role == "chief-scientist":
        hand = [play.card_name(held) for held in play.cards_on(TECH_HAND, TECHS)]
        return [
            ("research", "Techs in hand", hand),
            ("salvage", "Salvage", list(map(play.card_name, salvage(play)))),
        ]
    if role == "central-officer" and (markers := face_up_markers(play)):
        return [(EXALT_MARKER, "Face up in the supply", [destination(play, held.card) for held in markers])]
    return []
