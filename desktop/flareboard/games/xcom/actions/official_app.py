"""Entering what the official app announces."""

from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.missions import begin_mission
from flareboard.games.xcom.rules.prompts import announce, report_ufos
from flareboard.games.xcom.rules.round import EndPrompt
from flareboard.games.xcom.rules.ufos import land_ufo, place_ufo
from flareboard.games.xcom.state import Cue
from flareboard.games.xcom.terms import ALIEN_PROMPTS, MISSIONS, ON_OFFER, UFO, PromptKind
from flareboard.games.xcom.world import MISSION, ORBIT, SKIES
from flareboard.table.state import Space
from flareboard.table.steps import Action, Step
from flareboard.table.unnamed import backs

LARGEST_BUDGET = 29  # The credits in the box.
NOT_FOLLOWING = "Our own director runs this game."


class Announce(Action[XcomPlay], frozen=True):
    """The app's next prompt. It finishes the current one."""

    prompt: PromptKind
    credits: int = 0  # For a budget.

    def refusal(self, play: XcomPlay) -> str | None:
        state = play.state
        if not play.follows_app:
            return NOT_FOLLOWING
        if state.stage != "timed" or (state.prompt and state.prompt.kind == "closing-window"):
            return "The app's prompts belong to the timed phase, which its closing window ends."
        if state.prompt and (unfinished := Continue().refusal(play)):
            return unfinished
        if self.prompt in ("choose-mission", "final-mission-unlocked") and state.final_mission_unlocked:
            return "The final mission is already open, and no new mission starts after that."
        if self.prompt in state.prompts_seen and self.prompt not in ALIEN_PROMPTS:
            return f'"{play.box.prompts[self.prompt].name}" comes once a round. Undo to enter it again.'
        most = LARGEST_BUDGET if self.prompt == "budget" else 0
        return None if 0 <= self.credits <= most else f"That prompt brings from 0 to {most} credits."

    def run(self, play: XcomPlay) -> None:
        offered = backs(play.holder(ON_OFFER), MISSIONS)
        if offered and not play.all_cards_on(MISSION, MISSIONS):  # With none to give up, one is surely kept.
            begin_mission(play, offered[0])
        play.then(EndPrompt(), FollowApp(Cue(self.prompt, amount=self.credits)))


class FollowApp(Step[XcomPlay], frozen=True):
    cue: Cue

    def run(self, play: XcomPlay) -> None:
        announce(play, self.cue)


class EnterUfo(Action[XcomPlay], frozen=True):
    """One UFO that the app shows as detected on a space, or as descending on it."""

    space: Space

    def refusal(self, play: XcomPlay) -> str | None:
        prompt = play.state.prompt
        if not play.follows_app:
            return NOT_FOLLOWING
        if prompt is None or prompt.kind not in ("ufos-detected", "ufos-descending"):
            return "First say that the app has detected UFOs, or that they descend."
        if prompt.kind == "ufos-descending":
            if self.space not in play.standing_continents:
                return "UFOs descend on continents that have not fallen."
            return None if play.ufos(ORBIT) else "There is no UFO in orbit."
        if self.space not in SKIES:
            return "UFOs appear in orbit or over a continent."
        return None if play.in_stock(UFO) else "Every UFO is already on the board."

    def run(self, play: XcomPlay) -> None:
        prompt = play.state.prompt
        assert prompt is not None
        if prompt.kind == "ufos-descending":
            land_ufo(play, self.space, "the app", chosen=True)
            report_ufos(prompt, [self.space])
        elif space := place_ufo(play, self.space, "the app", copied=True):
            report_ufos(prompt, [space])
