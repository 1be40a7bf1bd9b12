"""The end screen."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from flareboard.table.snapshot import AnySnapshot
from flareboard.table.state import Outcome
from flareboard.ui.base import paint, theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.model.campaign_play import AfterGame
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.bar_content import BarContent, Choice
from flareboard.ui.screens.play.timeline.game_summary import GameSummary
from flareboard.ui.screens.play.tools.tool import Tool

_SIZE = QSize(840, 500)
_TITLE_WIDTH, _ROOM_FOR_TITLE = 200, 760
_GAP_AROUND = QSize(16, 16)


class EndTool(Tool):
    """The tool once the game is over, when the board can only be looked at."""

    def __init__(self, controller: MatchController, end_screen: "EndScreen") -> None:
        super().__init__(controller)
        self._end_screen = end_screen

    def bar_content(self) -> BarContent:
        outcome, end_screen = self.controller.match.state.outcome, self._end_screen
        buttons = [
            Choice("result", "Result", "icons/flag", end_screen.show),
            Choice("timeline", "Timeline", "icons/clock", end_screen.look_back),
            Choice("home", "Home", "icons/home", end_screen.home_requested.emit),
        ]
        if onward := end_screen.after_game and end_screen.after_game.onward:
            buttons.append(Choice("onward", onward.label, "icons/chevron-right", onward.go, onward.title))
        return BarContent(outcome.reason if outcome else "", extras=buttons)


class EndScreen(QFrame):
    home_requested = Signal()
    timeline_requested = Signal(int)  # At that step.

    def __init__(self, controller: MatchController, board_area: QWidget) -> None:
        super().__init__(board_area)
        self._controller, self._board_area = controller, board_area
        self.find_after_game: Callable[[], AfterGame]  # The play screen supplies it.
        self.after_game: AfterGame | None = None
        self._onward: QPushButton | None = None
        self._told_of: AnySnapshot | None = None
        self._content = basic.column(spacing=10, margin=20)
        self.setLayout(self._content)
        self.setProperty("role", "coach")
        self.setAccessibleName("Result")
        self.hide()

    def refresh(self) -> None:
        controller = self._controller
        outcome = controller.present.state.outcome
        if controller.present.snapshot is not self._told_of:
            self._told_of = controller.present.snapshot
            basic.clear(self._content)
            self._onward = None
            if outcome:
                self._describe(outcome)
        self.setVisible(outcome is not None and not controller.in_timeline)

    def take_centre(self) -> None:
        self.resize(_SIZE.boundedTo(self._board_area.size() - _GAP_AROUND))
        self.move(self._board_area.rect().center() - self.rect().center())
        self._word_onward()

    def look_back(self) -> None:
        self.timeline_requested.emit(0)

    def _describe(self, outcome: Outcome) -> None:
        after = self.after_game = self.find_after_game()
        summary = GameSummary(self._controller, outcome)
        summary.step_picked.connect(self.timeline_requested)
        buttons = basic.row(
            basic.button("See the board", self.hide, "quiet"),
            basic.button("Timeline", self.look_back, "quiet", self._controller.game_art.icon("icons/clock")),
            basic.STRETCH,
            basic.button("Home", self.home_requested.emit),
            basic.button("Play again", after.again, "" if after.prefers_onward else "primary"),
        )
        if onward := after.onward:
            self._onward = basic.button("", onward.go, "primary" if after.prefers_onward else "")
            buttons.addWidget(basic.named(self._onward, onward.label))
            self._word_onward()
        self._content.addWidget(content := basic.container(basic.column(basic.scroll_area(summary), buttons)))
        content.show()

    def _word_onward(self) -> None:
        """It names the next mission where there is room."""
        if self._onward and self.after_game and (onward := self.after_game.onward):
            title = paint.shortened(onward.title, theme.font(), _TITLE_WIDTH, lines=1)
            in_full = f"Next: {title}" if title else onward.label
            text = in_full if self.width() >= _ROOM_FOR_TITLE else onward.label.split()[0]
            self._onward.setText(basic.plain_caption(text))
