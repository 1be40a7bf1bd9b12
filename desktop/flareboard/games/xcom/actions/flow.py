"""Moving the round on, and the passing of time."""

from typing import ClassVar

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.clock import drain_pause_bank, run_clock
from flareboard.games.xcom.rules.crises import crisis_pool
from flareboard.games.xcom.rules.round import EndPrompt, EndStage
from flareboard.games.xcom.terms import CRISES, ON_OFFER
from flareboard.table.steps import Action


class Continue(Action[XcomPlay], frozen=True):
    """Finish the current prompt or step."""

    def refusal(self, play: XcomPlay) -> str | None:
        state = play.state
        if state.stage == "timed" and state.prompt is None:
            return "Say what the app announces next. Its closing window ends the timed phase."
        if state.prompt and state.prompt.kind == "crisis" and play.cards_on(ON_OFFER, CRISES):
            return "A crisis is compulsory: choose one of the two first."
        if state.stage == "crises" and crisis_pool(play):
            return "Every crisis in the pool must be resolved first."
        return None

    def run(self, play: XcomPlay) -> None:
        play.state.news = []
        play.then(EndPrompt() if play.state.stage == "timed" else EndStage())


def _no_clock(play: XcomPlay) -> str | None:
    return None if play.state.timed and play.state.prompt else "No timer is running."


class PassTime(Action[XcomPlay], frozen=True):
    """Time that has gone by on the prompt, or in a pause. It is saved, but is no decision to undo."""

    folds_into_last: ClassVar[bool] = True
    ms: int
    paused: bool = False

    def refusal(self, play: XcomPlay) -> str | None:
        return _no_clock(play) or ("Time cannot run backwards." if self.ms < 0 else None)

    def run(self, play: XcomPlay) -> None:
        if self.paused:
            drain_pause_bank(play, self.ms)
        elif play.state.prompt:
            run_clock(play, play.state.prompt, self.ms)


class Expire(Action[XcomPlay], frozen=True):
    """The timer has reached zero, and the action stops where it is."""

    def refusal(self, play: XcomPlay) -> str | None:
        if play.state.prompt and play.state.prompt.alien:
            return "An alien prompt waits until it is confirmed."
        return _no_clock(play)

    def run(self, play: XcomPlay) -> None:
        if prompt := play.state.prompt:
            prompt.elapsed_ms = prompt.allowed_ms
            play.note(f"{play.box.prompts[prompt.kind].name}: time is up")
            play.then(EndPrompt())


class SwitchTimer(Action[XcomPlay], frozen=True):
    any_time: ClassVar[bool] = True
    timed: bool

    def refusal(self, play: XcomPlay) -> str | None:
        return "The official app keeps the time in this game." if play.follows_app else None

    def run(self, play: XcomPlay) -> None:
        play.state.timed = self.timed
        play.note(f"The timer is {'on' if self.timed else 'off'}")
