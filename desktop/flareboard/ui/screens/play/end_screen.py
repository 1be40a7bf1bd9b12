"""The end screen."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QFrame, QWidget

from flareboard.table.engine import AnySnapshot
from flareboard.table.state import Outcome
from flareboard.ui.base.widgets import basic
from flareboard.ui.model.match_controller import Seat
from flareboard.ui.screens.play.tools.tool import Choice, Menu, Tool

_SIZE = QSize(840, 500)
_GAP_AROUND = QSize(16, 16)


class EndTool(Tool):
    """In hand once the game is over, when the board can only be looked at."""

    def __init__(self, seat: Seat, ending: "Ending") -> None:
        super().__init__(seat)
        self._ending = ending

    def menu(self) -> Menu:
        outcome, ending = self.seat.match.state.outcome, self._ending
        ways_on = [
            Choice("result", "Result", "icons/flag", ending.show),
            Choice("timeline", "Timeline", "icons/clock", ending.look_back),
            Choice("home", "Home", "icons/home", ending.home_wanted.emit),
        ]
        return Menu(outcome.reason if outcome else "", extras=ways_on)


class Ending(QFrame):
    again_wanted = Signal()
    home_wanted = Signal()
    timeline_wanted = Signal(int)  # At that step.

    def __init__(self, seat: Seat, stage: QWidget) -> None:
        super().__init__(stage)
        self._seat, self._stage = seat, stage
        self._told_of: AnySnapshot | None = None
        self._content = basic.column(spacing=10, margin=20)
        self.setLayout(self._content)
        self.setProperty("role", "coach")
        self.setAccessibleName("Result")
        self.hide()

    def refresh(self) -> None:
        seat = self._seat
        outcome = seat.present.state.outcome
        if seat.present.snapshot is not self._told_of:
            self._told_of = seat.present.snapshot
            basic.clear(self._content)
            if outcome:
                self._describe(outcome)
        self.setVisible(outcome is not None and not seat.looking_back)

    def take_centre(self) -> None:
        self.resize(_SIZE.boundedTo(self._stage.size() - _GAP_AROUND))
        self.move(self._stage.rect().center() - self.rect().center())

    def look_back(self) -> None:
        self.timeline_wanted.emit(0)

    def _describe(self, outcome: Outcome) -> None:
        from flareboard.ui.screens.play.timeline.game_summary import Recap  # Only a finished game needs it.

        recap = Recap(self._seat, outcome)
        recap.step_picked.connect(self.timeline_wanted)
        buttons = basic.row(
            basic.button("See the board", self.hide, "quiet"),
            basic.button("Timeline", self.look_back, "quiet", self._seat.look.icon("icons/clock")),
            basic.STRETCH,
            basic.button("Home", self.home_wanted.emit),
            basic.button("Play again", self.again_wanted.emit, "primary"),
        )
        self._content.addWidget(content := basic.holder(basic.column(basic.scrolling(recap), buttons)))
        content.show()
