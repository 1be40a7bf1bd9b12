"""Shows the current tool, and passes the board's and the bar's input to it."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPoint, Qt

from flareboard.errors import FlareboardError
from flareboard.table.teammates import suggestion
from flareboard.ui.base.error_reporting import catch_and_report
from flareboard.ui.base.widgets.focus import set_tab_order
from flareboard.ui.base.widgets.painted_panel import PaintedPanel
from flareboard.ui.model.marks import Area, Preview
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.screens.play.action_bar import ActionBar
from flareboard.ui.screens.play.bar_content import BarContent, Choice
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.card_menu import pop_up_card_menu
from flareboard.ui.screens.play.page import PageProvider
from flareboard.ui.screens.play.panels.lesson import current_lesson
from flareboard.ui.screens.play.selection_strip import SelectionStrip
from flareboard.ui.screens.play.teammates import TeammateController
from flareboard.ui.screens.play.tools.advice import SuggestionTool
from flareboard.ui.screens.play.tools.chooser import ToolChooser
from flareboard.ui.screens.play.tools.free_hand_menu import FreeHandMenu
from flareboard.ui.screens.play.tools.play import AimTool, PlayTool
from flareboard.ui.screens.play.tools.pointing import rests_on_own_piece, show_pointed
from flareboard.ui.screens.play.tools.question import QuestionTool
from flareboard.ui.screens.play.tools.steady_bar import SteadyBar
from flareboard.ui.screens.play.tools.tool import Tool
from flareboard.ui.screens.play.tools.watch import WatchTool
from flareboard.ui.screens.play.trails import Trails


class ToolManager(QObject):
    def __init__(
        self,
        controller: MatchController,
        board_area: BoardArea,
        bar: ActionBar,
        teammates: TeammateController,
        list_new_card: Callable[[str], None],
    ) -> None:
        super().__init__(board_area)
        self._steady = SteadyBar()
        self._controller, self._board_area, self._bar = controller, board_area, bar
        self.tool = Tool(controller)
        self._trails = Trails(controller)
        self._turn: tuple[int, str] | None = None
        view = controller.view
        self._page = view.page(controller, board_area) if isinstance(view, PageProvider) else None
        self._chooser = ToolChooser(controller, board_area, teammates, self._page, list_new_card)
        self.strip = SelectionStrip(board_area)
        self.strip.menu_requested.connect(self._open_free_hand_menu)
        board = board_area.board
        board.pointed.connect(self._point_at)
        board.clicked.connect(self._click)
        board.inspected.connect(self.inspect)
        board.lifted.connect(self._lift)
        board.dropped.connect(self._drop)
        board.menu_requested.connect(self._open_free_hand_menu)
        bar.hovered.connect(self._point_at_choice)
        bar.picked.connect(self._pick)
        controller.selection_changed.connect(self.update_tool)
        controller.marks_hovered.connect(board_area.scene.show_hover_marks)

    def update_tool(self) -> None:
        self.tool = self._chooser.choose()
        self._turn = self._hero_turn()
        self._show_tool()

    def watch(self) -> None:
        next_tool, turn = self._chooser.choose(), self._hero_turn()
        plays_on = isinstance(next_tool, PlayTool) and not self._controller.teammates_turn
        if self.tool.page and next_tool.page:  # A replay would only flash the board.
            self.tool = next_tool
            self._show_tool()
            return
        mid_turn = plays_on and (self._controller.by_hand or (turn is not None and turn == self._turn))
        self.tool = WatchTool(
            self._controller, self._content_of(next_tool) if plays_on else BarContent(), mid_turn=mid_turn
        )
        self._show_tool()

    def suggest(self) -> None:
        """Show the autopilot's choice, until the player takes it or does anything else."""
        self._controller.set_mode("play")
        try:
            self.tool = SuggestionTool(self._controller, suggestion(self._controller.match))
        except FlareboardError as error:
            self._board_area.tell(str(error))
        else:
            self._show_tool()

    def turn(self) -> None:
        self.tool.turn()
        self._point_at(self._board_area.board.spot)

    def inspect(self, spot: BoardHit) -> None:
        self._controller.interrupted.emit()
        if spot.piece is None:
            self._board_area.tell("Point at a piece to inspect it.")
        else:
            self._use(lambda: self.tool.inspect(spot))

    def remove_piece(self) -> None:
        """The selected one, or else the one pointed at."""
        controller = self._controller
        controller.interrupted.emit()
        piece = controller.selected or controller.play.state.pieces.get(
            self._board_area.board.spot.piece or ""
        )
        if piece is None:
            self._board_area.tell("Select a piece first, or point at one.")
        elif removal := controller.view.removal(controller.play, piece):
            (controller.adjust if controller.selected else controller.act)(removal)
        else:
            self._board_area.tell(f"{controller.play.name_of(piece)} stays in the game.")

    def point_at_next_target(self, step: int) -> None:
        if isinstance(self.tool, WatchTool):
            self._controller.interrupted.emit()
        if targets := self.tool.targets():
            self._board_area.board.point_at_next_space(targets, step)
        else:
            self._board_area.tell("No space is lit now.")

    def _hero_turn(self) -> tuple[int, str] | None:
        """The round and the hero, in a game where they take turns on a map."""
        controller = self._controller
        hero = controller.view.active_piece(controller.play) if controller.view.has_map else None
        return (controller.play.state.round, hero.id) if hero else None

    def _content_of(self, tool: Tool) -> BarContent:
        controller, content = self._controller, tool.bar_content()
        if controller.by_hand or not isinstance(tool, PlayTool | AimTool):
            return content
        if isinstance(tool, AimTool):
            return content if content.choices else replace(content, unseen=self._steady.latest)
        turn, piece = self._hero_turn(), controller.selected
        is_ours = piece and controller.play.kind_of(piece).side in ("hero", "ally")
        actor = piece.id if piece and is_ours else turn[1] if turn else ""
        return replace(content, choices=self._steady.arranged(content.choices, turn, actor))

    def _show_tool(self) -> None:
        if self._page:
            self._page.cover_board(self.tool.page is not None)
        lesson = None if isinstance(self.tool, WatchTool) else current_lesson(self._controller)
        lesson_marks = [Area(lesson.spaces, "choice", "strong")] if lesson else []
        with catch_and_report():
            trails = [] if isinstance(self.tool, WatchTool) else self._trails.marks()
            self._board_area.show_overlay([*trails, *self.tool.overlay(), *lesson_marks])
        if not isinstance(self.tool, WatchTool):
            with catch_and_report():
                self._bar.plate.show_status(self.tool.status())
        self.strip.refresh()
        self._board_area.caption.show_hint(self.tool.hint)
        content = replace(self._content_of(self.tool), numbered=self.strip.first_figure is None)
        self._bar.show_content(content, lesson.command if lesson else "")
        if self.strip.isVisible():
            set_tab_order([self._board_area.board, self.strip])
        self._board_area.board.follow_table()
        if not self._focus_is_elsewhere():
            self._board_area.board.setFocus()
        self._point_at(self._board_area.board.spot)
        if rests_on_own_piece(self._board_area):
            self._board_area.show_hovered_card(None)
        if choice := self._bar.hovered_choice:
            self._point_at_choice(choice)
        if isinstance(panel := self._board_area.window().focusWidget(), PaintedPanel):
            panel.show_focus()

    def _focus_is_elsewhere(self) -> bool:
        """It stays in a field, and on a panel that Tab led to, until the board has something to ask."""
        focus = self._board_area.window().focusWidget()
        if focus is None or not focus.isVisible():
            return False
        on_panel = focus.focusPolicy() == Qt.FocusPolicy.TabFocus
        is_asking = isinstance(self.tool, AimTool | QuestionTool)
        return focus in (self._bar.tray.search, self._bar.line.field) or (on_panel and not is_asking)

    def _point_at(self, spot: BoardHit) -> None:
        if isinstance(self.tool, WatchTool):
            self._board_area.show_hovered_card(None)
        else:
            show_pointed(self._board_area, self.tool, spot)

    def _point_at_choice(self, choice: Choice | None) -> None:
        if not isinstance(self.tool, WatchTool):
            self._board_area.show_preview(choice.preview() if choice and choice.preview else Preview())
            self._board_area.show_hovered_card(choice.card if choice else None)

    def _click(self, spot: BoardHit) -> None:
        self._use(lambda: self.tool.click(spot))
        if not self._board_area.board.cursor_mark.isVisible():
            self._bar.focus_field()  # The click took the keyboard from it.

    def _pick(self, choice: Choice) -> None:
        self._use(choice.pick)

    def _lift(self, piece_id: str) -> None:
        self.tool.lift(piece_id)

    def _drop(self, piece_id: str, spot: BoardHit) -> None:
        self._use(lambda: self.tool.drop(piece_id, spot))

    def _use(self, use: Callable[[], object]) -> None:
        tool = self.tool
        self._board_area.tell("")
        use()
        if self.tool is tool and tool.remembers_clicks:
            self._show_tool()

    def _open_free_hand_menu(self, spot: BoardHit, at: QPoint) -> None:
        controller, area = self._controller, self._board_area
        drawn, by_keys = area.drawn.face, area.board.cursor_mark.isVisible()
        is_on_drawn = drawn and area.drawn.geometry().contains(area.mapFromGlobal(at))
        controller.interrupted.emit()
        if controller.armed:
            controller.arm(None)
        elif (is_on_drawn and not by_keys) or (drawn and not (spot.space or spot.piece)):
            pop_up_card_menu(controller, area, drawn, at)
        elif (spot.space or spot.piece) and not controller.in_timeline:
            FreeHandMenu(controller, area).pop_up_for(spot, at, drawn)
