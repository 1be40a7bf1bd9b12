"""The end screen."""

from collections import Counter

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QVBoxLayout, QWidget

from flareboard.table.state import Outcome
from flareboard.ui.look import theme
from flareboard.ui.panels.objectives import ObjectiveList
from flareboard.ui.play.seat import Seat
from flareboard.ui.play.tools import Choice, Menu, Tool
from flareboard.ui.widgets import basic

_WIDTH = 460


class EndTool(Tool):
    """In hand once the game is over, when the board can only be looked at."""

    def __init__(self, seat: Seat, ending: "Ending") -> None:
        super().__init__(seat)
        self._ending = ending

    def menu(self) -> Menu:
        outcome, ending = self.seat.match.state.outcome, self._ending
        ways_on = [
            Choice("result", "Result", "icons/flag", ending.show),
            Choice("home", "Home", "icons/home", ending.home_wanted.emit),
        ]
        return Menu(outcome.reason if outcome else "", extras=ways_on)


class Ending(QFrame):
    again_wanted = Signal()
    home_wanted = Signal()

    def __init__(self, seat: Seat, parent: QWidget) -> None:
        super().__init__(parent)
        self._seat = seat
        self._content = basic.column(spacing=10, margin=26)
        self.setLayout(self._content)
        self.setProperty("role", "coach")
        self.hide()

    def refresh(self) -> None:
        outcome = self._seat.match.state.outcome
        basic.clear(self._content)
        if outcome:
            self._content.addWidget(content := basic.holder(self._describe(outcome)))
            content.show()
            self.resize(_WIDTH, self.heightForWidth(_WIDTH))
        self.setVisible(outcome is not None)

    def _describe(self, outcome: Outcome) -> QVBoxLayout:
        seat = self._seat
        emblem = QLabel()
        picture, colour = ("trophy", seat.look.accent) if outcome.won else ("skull", theme.BAD)
        emblem.setPixmap(seat.look.icon(f"icons/{picture}", colour).pixmap(56))
        lines = [
            emblem,
            basic.label(
                "Victory" if outcome.won else "Defeat", 30, "accent" if outcome.won else "bad", bold=True
            ),
            basic.label(seat.match.setup.mission.title, role="muted"),
            basic.label(outcome.reason, 14),
            basic.label(self._tally(outcome), 12, "muted"),
        ]
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        objectives = ObjectiveList(seat, size=13)
        objectives.setFixedWidth(_WIDTH - 56)
        objectives.redraw()
        buttons = basic.row(
            basic.button("See the board", self.hide, "quiet"),
            basic.STRETCH,
            basic.button("Home", self.home_wanted.emit),
            basic.button("Play again", self.again_wanted.emit, "primary"),
        )
        return basic.column(*lines[:-1], 4, objectives, 6, lines[-1], 8, buttons)

    def _tally(self, outcome: Outcome) -> str:
        match = self._seat.match
        events = match.recent_events(len(match.store))
        kinds = Counter(event.kind for event in events)
        figures = [
            f"{self._seat.view.round_name} {match.state.round}",
            f"{sum(len(event.dice) for event in events)} dice rolled",
            f"{kinds['card']} cards drawn",
        ]
        return " · ".join(figures if outcome.score is None else [f"Score {outcome.score}", *figures])
