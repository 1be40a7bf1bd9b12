"""Changes to how a game is played and taught, which are saved and undone like moves."""

from typing import ClassVar

import msgspec

from flareboard.table.play import AnyPlay
from flareboard.table.state import Settings
from flareboard.table.steps import Action
from flareboard.table.unnamed import DealUnknowns


class ChangeSettings(Action[AnyPlay], frozen=True):
    any_time: ClassVar[bool] = True
    after_the_end: ClassVar[bool] = True
    needs_turns: ClassVar[bool] = False
    settings: Settings
    described_as: str = "Settings changed"

    def run(self, play: AnyPlay) -> None:
        was_tracker, rulings = play.is_tracker, play.state.settings.rulings | self.settings.rulings
        play.state.settings = msgspec.structs.replace(self.settings, rulings=rulings)
        play.note(self.described_as)
        if not play.state.settings.asks_late:
            play.then(DealUnknowns())
        if play.state.outcome or play.is_tracker == was_tracker:
            return
        play.state.verdict = None
        if play.is_tracker:
            play.state.teammates = []
            play.start_tracking()
        else:
            play.resume_turns()


class TurnLesson(Action[AnyPlay], frozen=True):
    any_time: ClassVar[bool] = True
    after_the_end: ClassVar[bool] = True
    needs_turns: ClassVar[bool] = False
    to: int

    def run(self, play: AnyPlay) -> None:
        play.state.lesson = max(0, self.to)
