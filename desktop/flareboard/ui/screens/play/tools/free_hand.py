"""Free hand on the board: drag any piece, or click a space for all that can be done to it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu, QWidget

from flareboard.table import free_hand
from flareboard.table.components import Side
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction
from flareboard.ui.base.art import die_art
from flareboard.ui.base.widgets.basic import plain_caption
from flareboard.ui.model.marks import Mark
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.panels.deck_dialog import DeckDialog
from flareboard.ui.screens.play.panels.piece_dialog import PieceDialog
from flareboard.ui.screens.play.panels.track_dialog import TrackDialog
from flareboard.ui.screens.play.tools.tool import BarContent, Choice, Tool

_PLACEABLE: dict[Side, str] = {"enemy": "Place an enemy", "ally": "Place an ally", "token": "Place a token"}
_PIECES_LISTED = 12
_HOW_TO_PLACE = "Free hand: drag any piece, or click a space to place, wound, remove or change."
_HOW_TO_CHANGE = "Free hand: click whatever you want to change."


class FreeHandMenu(QMenu):
    def __init__(self, controller: MatchController, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self._owner = parent
        self.aboutToHide.connect(self.deleteLater)

    def pop_up_for(self, space: Space, at: QPoint) -> None:
        controller = self._controller
        heading = f"Free hand on {controller.view.space_name(controller.play, space)}"
        self.addAction(plain_caption(heading)).setEnabled(False)
        alike = {(piece.kind, piece.health): piece for piece in controller.match.state.pieces_at(space)}
        for piece in list(alike.values())[:_PIECES_LISTED]:
            self._add_piece(piece)
        self.addSeparator()
        if controller.view.places_pieces:
            self._add_placements(space)
        if space in controller.match.state.terrain:
            terrains = controller.play.box.terrains.items()
            self._add_list(
                "Change the space", [(t.name, "", free_hand.ChangeSpace(space, i)) for i, t in terrains]
            )
        for offer in controller.view.free_hand_offers(controller.play, space):
            self._add(self, offer.label, offer.art, offer.action)
        self.popup(at)

    def pop_up_dice(self) -> None:
        for die_id, die in self._controller.play.box.dice.items():
            self._add(
                self, die.name, die_art(self._controller.play.box, die_id), free_hand.RollDice((die_id,))
            )
        self.popup(QCursor.pos())

    def _add_piece(self, piece: Piece) -> None:
        kind = self._controller.play.kind_of(piece)
        if kind.side != "token" or piece.counters or piece.cards:
            edit = self.addAction(
                self._controller.game_art.icon(kind.art or piece.kind), plain_caption(f"Edit {kind.name}…")
            )
            edit.triggered.connect(lambda: PieceDialog(self._controller, piece.id, self._owner).open())
        if kind.side != "hero":
            self._add(self, f"Remove {kind.name}", "icons/trash", free_hand.RemovePiece(piece.id))

    def _add_placements(self, space: Space) -> None:
        for side, title in _PLACEABLE.items():
            kinds = [
                (i, kind) for i, kind in self._controller.play.box.piece_kinds.items() if kind.side == side
            ]
            self._add_list(title, [(k.name, k.art or i, free_hand.PlacePiece(i, space)) for i, k in kinds])

    def _add_list(self, title: str, entries: Sequence[tuple[str, str, AnyAction]]) -> None:
        if entries:
            menu = self.addMenu(title)
            menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
            for entry in entries:
                self._add(menu, *entry)

    def _add(self, menu: QMenu, label: str, art: str, action: AnyAction) -> None:
        entry = menu.addAction(plain_caption(label))
        if art:
            entry.setIcon(self._controller.game_art.icon(art))
        entry.triggered.connect(lambda: self._controller.act(action))


class FreeHandTool(Tool):
    def __init__(self, controller: MatchController, board_area: BoardArea) -> None:
        super().__init__(controller)
        self._board_area = board_area

    def bar_content(self) -> BarContent:
        controller, window = self.controller, self._board_area
        return BarContent(
            _HOW_TO_PLACE if controller.view.places_pieces else _HOW_TO_CHANGE,
            [
                Choice(
                    "pieces", "Pieces", "icons/heart", lambda: PieceDialog(controller, None, window).open()
                ),
                Choice("decks", "Decks", "icons/cards", lambda: DeckDialog(controller, None, window).open()),
                Choice("tracks", "Tracks", "icons/flag", lambda: TrackDialog(controller, window).open()),
                Choice(
                    "dice", "Roll a die", "icons/dice", lambda: FreeHandMenu(controller, window).pop_up_dice()
                ),
            ],
            [Choice("done", "Done", "icons/check", partial(controller.set_mode, "play"), primary=True)],
        )

    def overlay(self) -> Sequence[Mark]:
        return ()

    def click(self, spot: BoardHit) -> None:
        if spot.space:
            FreeHandMenu(self.controller, self._board_area).pop_up_for(
                spot.space, self._board_area.board.menu_point()
            )

    def drop(self, piece_id: str, spot: BoardHit) -> None:
        if spot.space:
            self.controller.act(free_hand.MovePiece(piece_id, spot.space))
