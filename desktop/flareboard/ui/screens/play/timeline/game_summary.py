"""What the end screen says: the result, the objectives, and the game's story."""

from fractions import Fraction

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QWidget

from flareboard.table.odds import percent
from flareboard.table.state import Outcome
from flareboard.table.wording import counted
from flareboard.ui.base import theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.panels.objectives import ObjectiveList
from flareboard.ui.screens.play.panels.panel import PADDING
from flareboard.ui.screens.play.timeline.charts import MomentList, ScorecardChart, StoryChart
from flareboard.ui.screens.play.timeline.story_reader import StoryReader

_SIDE_WIDTH, _NARROWEST_CHART = 316, 380
_LINES_AT_THE_SIDE, _FEWEST_MOMENTS = 13, 2


class GameSummary(QWidget):
    step_picked = Signal(int)

    def __init__(self, controller: MatchController, outcome: Outcome) -> None:
        super().__init__()
        self._controller, self._outcome = controller, outcome
        self.reader = StoryReader(controller.present, self)
        self.chart = StoryChart(self.reader.story, controller.game_art.accent, controller.view.round_name)
        self.scorecard = ScorecardChart(self.reader.story, controller.game_art.accent)
        self.tally = basic.label(size=12, role="muted")
        taken = len(self.scorecard.scorecard.rows) + len(
            controller.match.setup.game.objectives(controller.play)
        )
        room = max(_FEWEST_MOMENTS, _LINES_AT_THE_SIDE - taken)
        self.moments = MomentList(self.reader.story, controller.view.round_name, room)
        self.chart.step_picked.connect(self.step_picked)
        self.moments.step_picked.connect(self.step_picked)
        told = basic.column(self.scorecard, self.moments)
        told.setContentsMargins(PADDING, 0, PADDING, 0)
        side = basic.container(basic.column(ObjectiveList(controller, size=12), told, basic.STRETCH))
        side.setMinimumWidth(_SIDE_WIDTH)
        self._body = basic.row(self.chart, side, spacing=16, grow=self.chart)
        self.setLayout(basic.column(self._headline(), self._body, spacing=16))
        self.reader.progressed.connect(self._show_story)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side_by_side, direction = self.width() >= _NARROWEST_CHART + _SIDE_WIDTH, QBoxLayout.Direction
        self._body.setDirection(direction.LeftToRight if side_by_side else direction.TopToBottom)

    def hideEvent(self, event: QHideEvent) -> None:
        """Once the ending is undone, the steps that are still unread may be gone."""
        self.reader.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self.reader.read_on()

    def _headline(self) -> QHBoxLayout:
        controller, won = self._controller, self._outcome.won
        picture, colour = ("trophy", controller.game_art.accent) if won else ("skull", theme.BAD)
        verdict, role = ("Victory", "accent") if won else ("Defeat", "bad")
        emblem = basic.picture(controller.game_art.icon(f"icons/{picture}", colour), 52)
        word = basic.label(verdict, 30, role, bold=True, wrap=False)
        details = basic.column(basic.label(self._outcome.reason, 14), self.tally, spacing=2)
        return basic.row(emblem, word, 8, details, spacing=12, grow=details)

    def _show_story(self) -> None:
        self.chart.redraw()
        self.scorecard.redraw()
        self.moments.redraw()
        self.tally.setText(" · ".join(self._figures()))

    def _figures(self) -> list[str]:
        match, story, score = self._controller.present, self.reader.story, self._outcome.score
        figures = [match.setup.mission.title, f"{self._controller.view.round_name} {match.state.round}"]
        if score is not None:
            figures.append(f"Score {score}")
        if story.is_read:
            dice = sum(len(event.dice) for event in story.events)
            cards = sum(event.kind == "card" for event in story.events)
            figures += [f"{counted(dice, 'die', 'dice')} rolled"] if dice else []
            figures += [f"{counted(cards, 'card')} drawn"] if cards else []
            if made := sum(event.by_teammate for event in story.events):
                figures.append(f"{percent(Fraction(made, story.last_step))} played by the autopilot")
        if story.steps_damaged:
            figures.append(f"{counted(story.steps_damaged, 'damaged step')} left out")
        return figures
