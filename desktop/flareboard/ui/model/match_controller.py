"""The controller of a match: every decision made in the window goes through it."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial

import msgspec
from PySide6.QtCore import QObject, Signal

from flareboard.errors import FlareboardError
from flareboard.files.autosave import Autosave
from flareboard.table.checklist import TickLines
from flareboard.table.checklist_lines import Line
from flareboard.table.components import Amendment
from flareboard.table.engine import Advance
from flareboard.table.free_hand import ChangeSettings
from flareboard.table.match import Match
from flareboard.table.past import ONLY_LOOKING
from flareboard.table.play import AnyPlay
from flareboard.table.seating import SetTeammates
from flareboard.table.state import Piece, Space, State, Way
from flareboard.table.steps import AnyAction
from flareboard.table.teammates import TeammateMove
from flareboard.table.tie_changes import change_tie
from flareboard.ui.model.game_view import AnyView
from flareboard.ui.model.selection import Selection
from flareboard.ui.model.ways import WAYS

_log = logging.getLogger(__name__)


class MatchController(Selection):
    """Takes, undoes and redoes decisions, and tells the window of each."""

    advanced = Signal(Advance)  # The match has moved on, and the window has yet to show it.
    rewound = Signal()  # Undo, redo, or a jump along the timeline.
    changed = Signal()  # The window has caught up with the match. Panels redraw on this.
    stepped = Signal()  # A replay has come to the next of the tables on its way there.
    leaving = Signal()  # The game is being put away: the last moment to act, as to stop a clock.
    notice_posted = Signal(str)  # A refusal or a notice.
    step_failed = Signal(object)  # The unexpected error that kept a step from being taken.
    card_hovered = Signal(object)  # A CardFace to show beside the board, or None.
    marks_hovered = Signal(list)  # Marks to show on the board for as long as the pointer is on a panel.
    card_told = Signal(object)  # The amendment for a new card that was just played.
    menu_opening = Signal(object, object)  # A QMenu that is being filled, and the components that it is for.
    corrected = Signal()  # A component has been corrected or confirmed at the table.
    ticked = Signal()  # Lines of the Checklist have been ticked or unticked, and nothing else has changed.
    line_pointed = Signal(object)  # The Checklist's Line to light, in the list and on the board, or None.

    def __init__(self, match: Match, view: AnyView, parent: QObject | None = None) -> None:
        super().__init__(match, view, parent)
        self._told: tuple[str, State] | None = None  # The last card told, and the table that it led to.
        self._before_naming: set[str] | None = None  # The commands, while a pressed card back is named.

    @contextmanager
    def problems_posted(self) -> Iterator[None]:
        """A FlareboardError ends the block, and is posted as a notice."""
        try:
            yield
        except FlareboardError as error:
            self.notice_posted.emit(str(error))

    def press(self, command_id: str) -> None:
        """Do what pressing a command's button does."""
        self.interrupted.emit()
        if self.in_timeline:
            self.notice_posted.emit(ONLY_LOOKING)
            return
        if self.mode != "play" and all(each.id != command_id for each in self.commands):
            self.set_mode("play")  # A panel's button, which belongs to the turn.
        command = next((each for each in self.commands if each.id == command_id), None)
        if command and command.opens_page:
            self.show_page(True)
        elif command is None or not command.offers:
            self.arm(None)
            self.notice_posted.emit((command and command.refusal) or "That cannot be done now.")
        elif command.immediate:
            self._before_naming = {each.id for each in self.commands} if command.names_a_card else None
            self.act(command.immediate.action)
        else:
            self.arm(None if self.armed is command else command)

    def act(self, action: AnyAction) -> bool:
        return self._decide(partial(self.match.act, action))

    def adjust(self, action: AnyAction) -> bool:
        """Act, and keep the selection for the next change. It passes from a piece that goes to its like."""
        self.interrupted.emit()
        return self._decide(partial(self.match.act, action), keeps=(self.selected, self.selected_space))

    def act_quietly(self, action: AnyAction) -> bool:
        """Take an action that changes nothing on show, such as time passing, and disturb nothing."""
        if self._attempt(partial(self.match.act, action)) is None:
            return False
        self.play = self.match.view
        return True

    def answer(self, answer: str, new_card: Amendment | None = None) -> bool:
        question = self.match.question
        is_taken = self._decide(partial(self.match.answer, answer, new_card))
        if is_taken and question and question.kind == "card":
            self._told = answer, self.match.state
        return is_taken

    def has_just_told(self, card_id: str) -> bool:
        """Whether the last decision was to name this card, so that one undo asks for it again."""
        return self._told is not None and self._told[0] == card_id and self._told[1] is self.match.state

    def follow(self, move: TeammateMove) -> bool:
        return self._decide(partial(self.match.follow, move.advice.choice, move.remark))

    def tick(self, lines: Iterable[Line], done: bool = True) -> None:
        if self.act_quietly(TickLines(tuple(line.number for line in lines), done)):
            self.ticked.emit()

    def change_tie(self, tie_id: str, answer: str) -> None:
        self.interrupted.emit()
        if self.in_timeline:
            self.notice_posted.emit(ONLY_LOOKING)
            return
        with self.problems_posted():
            change_tie(self.match, tie_id, answer)
        self._rewind()

    def swap_everyone(self) -> None:
        """Take back whoever is handed over, or else hand over the whole team."""
        self.act(SetTeammates(() if self.match.state.teammates else tuple(sorted(self.kept))))

    def change_settings(self, described_as: str, **changes: object) -> None:
        self.act(ChangeSettings(msgspec.structs.replace(self.match.state.settings, **changes), described_as))

    def set_way(self, way: Way) -> None:
        settings = self.match.state.settings
        if way != settings.way:
            self.act(ChangeSettings(settings.with_way(way), f"Way to play: {WAYS[way].label}"))

    def undo(self, *, one_move: bool = False) -> None:
        self.interrupted.emit()
        with self.problems_posted():
            undone = self.match.undo(one_move=one_move)
            self._rewind()
            if any(event.reveals for event in undone):
                settings = self.match.state.settings
                is_ours = not (settings.real_dice or settings.real_cards)  # Real ones may fall otherwise.
                promise = " The same move will turn up the same thing." if is_ours else ""
                self.notice_posted.emit(f"Undone past a roll or a reveal.{promise}")

    def redo(self) -> None:
        self.interrupted.emit()
        with self.problems_posted():
            self.match.redo()
            self._rewind()

    def look_at(self, match: Match, *, at_once: bool = True) -> None:
        """Show the past, or the present again. Unless `at_once`, a replay will bring the window there."""
        self.match = match
        self._reset_view()
        if at_once:
            self.rewound.emit()

    def show_step(self, play: AnyPlay) -> None:
        self._replayed = play
        self.stepped.emit()

    def catch_up(self) -> None:
        self._replayed = None
        self.changed.emit()

    def _decide(
        self, decision: Callable[[], Advance], keeps: tuple[Piece | None, Space | None] = (None, None)
    ) -> bool:
        self.interrupted.emit()
        store = self.match.store
        # The panels are drawn while the disk syncs. Nothing reaches the screen before both are done.
        with store.overlapped() if isinstance(store, Autosave) else nullcontext():
            advance = self._attempt(decision)
            if advance is None:
                return False
            self._reset_view()
            piece, self.selected_space = keeps
            if piece:
                self._selected_id = self._same_or_alike(piece)
            self._aim_named_card()
            self.advanced.emit(advance)
        return True

    def _aim_named_card(self) -> None:
        if self._before_naming is not None and not self.match.question:
            before, self._before_naming = self._before_naming, None
            new = (each for each in self.commands if each.id not in before and each.card)
            self.armed = next((each for each in new if each.offers and not each.immediate), None)

    def _same_or_alike(self, piece: Piece) -> str | None:
        pieces = self.match.state.pieces
        alike = (each.id for each in pieces.values() if (each.kind, each.at) == (piece.kind, piece.at))
        return piece.id if piece.id in pieces else next(alike, None)

    def _attempt(self, decision: Callable[[], Advance]) -> Advance | None:
        try:
            return decision()
        except FlareboardError as error:
            self.notice_posted.emit(str(error))
        except Exception as error:
            error.add_note(f"The decision was {decision!r}")
            _log.exception("A step failed")
            self.step_failed.emit(error)
        return None

    def _rewind(self) -> None:
        self._before_naming = None
        self._reset_view()
        self.rewound.emit()
