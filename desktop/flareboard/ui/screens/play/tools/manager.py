"""Keeps the right tool in hand, and passes the board's and the bar's input to it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QPoint, Qt

from flareboard.errors import FlareboardError
from flareboard.table.state import Piece
from flareboard.table.teammates import suggestion
from flareboard.ui.base.error_reporting import survived
from flareboard.ui.base.widgets.painted_panel import Canvas
from flareboard.ui.model.marks import Area, Mark, Preview
from flareboard.ui.model.match_controller import Seat
from flareboard.ui.scene.board_widget import Spot
from flareboard.ui.screens.play.action_bar import Bar
from flareboard.ui.screens.play.board_area import Stage
from flareboard.ui.screens.play.end_screen import EndTool
from flareboard.ui.screens.play.panels.lesson import lesson_in_hand
from flareboard.ui.screens.play.teammates import Teammates
from flareboard.ui.screens.play.tools.advice import AdviceTool, SuggestionTool
from flareboard.ui.screens.play.tools.free_hand import FreeHandMenu, FreeHandTool
from flareboard.ui.screens.play.tools.measure import MeasureTool
from flareboard.ui.screens.play.tools.play import AimTool, PlayTool
from flareboard.ui.screens.play.tools.question import QuestionTool
from flareboard.ui.screens.play.tools.tool import Choice, Menu, Tool


class WatchTool(Tool):
    """In hand while a turn is replayed. `after` is the bar that will follow."""

    def __init__(self, seat: Seat, after: Menu, *, mid_turn: bool) -> None:
        super().__init__(seat)
        self._after, self._mid_turn = after, mid_turn

    def menu(self) -> Menu:
        """Mid-turn the buttons stay, and act at once. Otherwise Skip keeps clear of End turn's place."""
        if self._mid_turn:
            return self._after
        skip = Choice("skip", "Skip", "icons/skip", self.seat.interrupted.emit, "Space, or click the board")
        waiting = [replace(choice, pick=skip.pick, dimmed=True) for choice in self._after.extras]
        return Menu(extras=[skip, *waiting])

    def standing(self) -> list[Mark]:
        return []

    def click(self, spot: Spot) -> None:
        self.seat.interrupted.emit()

    def lift(self, piece_id: str) -> None:
        self.seat.interrupted.emit()


class Pointer(QObject):
    def __init__(
        self, seat: Seat, stage: Stage, bar: Bar, teammates: Teammates, list_new_card: Callable[[str], None]
    ) -> None:
        super().__init__(stage)
        self._seat, self._stage, self._bar = seat, stage, bar
        self._teammates = teammates
        self._list_new_card = list_new_card
        self.tool = Tool(seat)
        self._turn: tuple[int, str] | None = None
        board = stage.board
        board.pointed.connect(self._point_at)
        board.clicked.connect(self._click)
        board.lifted.connect(self._lift)
        board.dropped.connect(self._drop)
        board.menu_wanted.connect(self._open_free_hand_menu)
        bar.hovered.connect(self._point_at_choice)
        bar.picked.connect(self._pick)
        seat.aimed.connect(self.take_up_tool)
        seat.pointed_out.connect(stage.scene.show_passing)

    def take_up_tool(self) -> None:
        self.tool = self._fitting_tool()
        self._turn = self._hero_turn()
        self._show_tool()

    def watch(self) -> None:
        next_tool, turn = self._fitting_tool(), self._hero_turn()
        plays_on = isinstance(next_tool, PlayTool) and not self._seat.teammates_turn
        mid_turn = plays_on and turn is not None and turn == self._turn
        self.tool = WatchTool(self._seat, next_tool.menu() if plays_on else Menu(), mid_turn=mid_turn)
        self._show_tool()

    def suggest(self) -> None:
        """Show the autopilot's choice, until the player takes it or does anything else."""
        self._seat.set_mode("play")
        try:
            self.tool = SuggestionTool(self._seat, suggestion(self._seat.match))
        except FlareboardError as error:
            self._stage.tell(str(error))
        else:
            self._show_tool()

    def turn(self) -> None:
        self.tool.turn()
        self._point_at(self._stage.board.spot)

    def point_at_next_target(self, step: int) -> None:
        if isinstance(self.tool, WatchTool):
            self._seat.interrupted.emit()
        if targets := self.tool.targets():
            self._stage.board.point_at_next_space(targets, step)
        else:
            self._stage.tell("No space is lit now.")

    def _hero_turn(self) -> tuple[int, str] | None:
        """The round and the hero, in a game where they take turns on a map."""
        seat = self._seat
        hero = seat.view.active_piece(seat.play) if seat.view.has_map else None
        return (seat.play.state.round, hero.id) if hero else None

    def _fitting_tool(self) -> Tool:
        seat = self._seat
        if seat.looking_back:
            return Tool(seat)
        if seat.mode == "measure":
            return MeasureTool(seat)
        if seat.mode == "free-hand":
            return FreeHandTool(seat, self._stage)
        if seat.armed:
            return AimTool(seat, seat.armed)
        if self._teammates.move and self._teammates.have_the_floor:
            return AdviceTool(seat, self._teammates.move.advice)
        if question := seat.match.question:
            return QuestionTool(seat, question, self._list_new_card)
        return EndTool(seat, self._stage.ending) if seat.match.state.outcome else PlayTool(seat)

    def _show_tool(self) -> None:
        lesson = None if isinstance(self.tool, WatchTool) else lesson_in_hand(self._seat)
        pointed_out = [Area(lesson.spaces, "choice", "strong")] if lesson else []
        with survived():
            self._stage.show_standing([*self.tool.standing(), *pointed_out])
        self._bar.show_menu(self.tool.menu(), lesson.command if lesson else "")
        self._stage.board.follow_table()
        if not self._focus_is_elsewhere():
            self._stage.board.setFocus()
        self._point_at(self._stage.board.spot)
        if self._rests_on_own_piece():
            self._stage.show_peek(None)
        if isinstance(panel := self._stage.window().focusWidget(), Canvas):
            panel.show_focus()

    def _rests_on_own_piece(self) -> bool:
        """As the keyboard's cursor does after a move. Its card would hide the board and drawn cards."""
        play, board = self._seat.play, self._stage.board
        if (piece := play.state.pieces.get(board.spot.piece or "")) is None:
            return False
        side = play.kind_of(piece).side
        return side == "hero" or (side != "enemy" and board.cursor_mark.isVisible())

    def _focus_is_elsewhere(self) -> bool:
        """It stays in the search, and on a panel that Tab led to, until the board has something to ask."""
        focus = self._stage.window().focusWidget()
        if focus is None or not focus.isVisible():
            return False
        on_panel = focus.focusPolicy() == Qt.FocusPolicy.TabFocus
        is_asking = isinstance(self.tool, AimTool | QuestionTool)
        return focus is self._bar.tray.search or (on_panel and not is_asking)

    def _point_at(self, spot: Spot) -> None:
        seat = self._seat
        if isinstance(self.tool, WatchTool):
            self._stage.show_peek(None)
            return
        if not self._stage.ending.isHidden():
            spot = Spot()  # The result covers the board.
        preview = self.tool.hover(spot)
        cursor = [Area([spot.space], "choice", "outline")] if spot.space else []
        self._stage.show_preview(preview.joined(Preview(cursor)))
        piece = seat.match.state.pieces.get(spot.piece or "")
        self._describe(spot, piece, preview)
        lying_there = seat.view.space_card(seat.play, spot.space) if spot.space and not piece else None
        self._stage.show_peek(seat.view.piece_card(seat.play, piece) if piece else lying_there)

    def _describe(self, spot: Spot, piece: Piece | None, preview: Preview) -> None:
        """For a screen reader."""
        play = self._seat.play
        place = self._seat.view.space_name(play, spot.space) if spot.space else ""
        words = [place, play.kind_of(piece).name if piece else "", preview.caption, preview.warning]
        if preview.odds:
            words.append(self._stage.chart.accessibleName())
        self._stage.board.setAccessibleDescription(". ".join(dict.fromkeys(filter(None, words))))

    def _point_at_choice(self, choice: Choice | None) -> None:
        if not isinstance(self.tool, WatchTool):
            self._stage.show_preview(choice.preview() if choice and choice.preview else Preview())
            self._stage.show_peek(choice.card if choice else None)

    def _click(self, spot: Spot) -> None:
        self._use(lambda: self.tool.click(spot))
        if not self._stage.board.cursor_mark.isVisible():
            self._bar.tray.focus_search()  # The click took the keyboard from it.

    def _pick(self, choice: Choice) -> None:
        self._use(choice.pick)

    def _lift(self, piece_id: str) -> None:
        self.tool.lift(piece_id)

    def _drop(self, piece_id: str, spot: Spot) -> None:
        self._use(lambda: self.tool.drop(piece_id, spot))

    def _use(self, use: Callable[[], object]) -> None:
        tool = self.tool
        self._stage.tell("")
        use()
        if self.tool is tool and tool.remembers_clicks:
            self._show_tool()

    def _open_free_hand_menu(self, spot: Spot, at: QPoint) -> None:
        self._seat.interrupted.emit()
        if self._seat.armed:
            self._seat.arm(None)
        elif spot.space and not self._seat.looking_back:
            FreeHandMenu(self._seat, self._stage).pop_up_for(spot.space, at)
