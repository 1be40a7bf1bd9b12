"""What the window has on show, selected and pressed, and the commands that follow from that."""

from functools import cached_property
from typing import Literal

from PySide6.QtCore import QObject, Signal

from flareboard.table.match import Match
from flareboard.table.play import AnyPlay
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction
from flareboard.ui.model.commands import Command
from flareboard.ui.model.game_view import AnyView, OverlayToggle
from flareboard.ui.model.unnamed_cards import discarding_commands

Mode = Literal["play", "free-hand"]


class Selection(QObject):
    """The window's own state, and not the game's. Nothing here changes the match."""

    interrupted = Signal()  # A decision is coming: finish any replay and drop any drag.
    selection_changed = Signal()  # The selection, the pressed command or the mode is another.

    def __init__(self, match: Match, view: AnyView, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.present = match
        self.match = match  # The one on show: the present, or its past while the timeline is open.
        self.view = view
        self.game_art = view.game_art
        self.play: AnyPlay = match.view
        self.mode: Mode = "play"
        self.armed: Command | None = None
        self.is_page_open = False  # It outlasts decisions, and hides the board.
        self.teammates_turn = False  # The current decision is the autopilot's.
        self.selected_space: Space | None = None  # By hand, a space with no piece can be selected.
        self.is_dragging = False  # The selected piece is in the air.
        self._selected_id: str | None = None
        self._replayed: AnyPlay | None = None

    @property
    def shown(self) -> AnyPlay:
        """The table for a panel to draw. During a replay it is behind `play`, as the board is."""
        return self._replayed or self.play

    @property
    def in_timeline(self) -> bool:
        return self.match is not self.present

    @property
    def by_hand(self) -> bool:
        """Whether Free hand is on, as it always is in the Tracker."""
        is_on = self.mode == "free-hand" or self.play.is_tracker
        return is_on and not self.in_timeline and not self.play.state.outcome

    @property
    def kept(self) -> set[str]:
        """The heroes whom the player has not handed over."""
        return self.match.setup.game.seating().everyone(self.play) - {*self.match.state.teammates}

    @property
    def selected(self) -> Piece | None:
        piece = self.match.state.pieces.get(self._selected_id or "")
        return piece if piece or self.by_hand else self.view.active_piece(self.play)

    @cached_property
    def _legal(self) -> list[AnyAction]:
        return list(self.match.legal_actions())

    @cached_property
    def _tracker_actions(self) -> list[AnyAction]:
        return list(self.match.setup.game.tracker_actions(self.play))

    @cached_property
    def commands(self) -> list[Command]:
        if self.by_hand and not self.match.question:
            own = self.view.tracker_commands(self.play, self._tracker_actions, self.selected)
            return [*own, *discarding_commands(self.play)]
        return [] if self.play.is_tracker else self.view.commands(self.play, self._legal, self.selected)

    def select(self, piece_id: str | None, space: Space | None = None, *, is_dragging: bool = False) -> None:
        self._selected_id, self.selected_space, self.is_dragging = piece_id, space, is_dragging
        self.armed = None
        self._forget("commands")
        self.selection_changed.emit()

    def set_mode(self, mode: Mode) -> None:
        self.interrupted.emit()
        self.mode, self.is_page_open = mode, False
        self.select(None)

    def flip_free_hand(self) -> None:
        self.set_mode("play" if self.mode == "free-hand" else "free-hand")

    def flip_toggle(self, toggle: OverlayToggle) -> None:
        self.interrupted.emit()
        self.view.toggles_on ^= {toggle}
        self.selection_changed.emit()

    def arm(self, command: Command | None) -> None:
        self.armed = command
        self.selection_changed.emit()

    def show_page(self, is_open: bool) -> None:
        self.is_page_open = is_open
        self.arm(None)

    def cancel(self) -> None:
        """Step back from the pressed command, the selection or the mode, as Esc does."""
        if self.armed:
            self.arm(None)
        elif self.is_page_open:
            self.show_page(False)
        elif self.by_hand and (self.selected or self.selected_space):
            self.set_mode(self.mode)
        else:
            self.set_mode("play")

    def _reset_view(self) -> None:
        self.play = self.match.view
        self.armed, self.selected_space, self.is_dragging = None, None, False
        if self.play.is_tracker:
            self.mode = "play"
        piece = self.match.state.pieces.get(self._selected_id or "")
        if self.by_hand or not (piece and self.view.stays_selected(self.play, piece)):
            self._selected_id = None
        self._forget("commands", "_legal", "_tracker_actions")

    def _forget(self, *cached: str) -> None:
        for name in cached:
            self.__dict__.pop(name, None)
