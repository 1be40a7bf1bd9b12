"""The order of a round: the prompts of the timed phase, then the twelve steps of resolution."""

from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules import director
from flareboard.games.xcom.rules.attempts import Regroup, leave, open_tasks
from flareboard.games.xcom.rules.clock import bank_spare_time, refill_pause_bank
from flareboard.games.xcom.rules.crises import crisis_pool, keep_crisis
from flareboard.games.xcom.rules.naming import namings_due
from flareboard.games.xcom.rules.prompts import OFFERED_DECKS, announce
from flareboard.games.xcom.rules.ufos import lift_ufos_from_fallen_continents
from flareboard.games.xcom.rules.units import RECRUITED, recruits
from flareboard.games.xcom.rules.upgrades import usable
from flareboard.games.xcom.rules.upkeep import CONSEQUENCES
from flareboard.games.xcom.terms import COUNTDOWN, CREDITS, CRISES, ON_OFFER, STAGE_NAMES, STAGES, Stage
from flareboard.table.events import Event
from flareboard.table.steps import Step
from flareboard.table.unnamed import backs


class BeginGame(Step[XcomPlay], frozen=True):
    def run(self, play: XcomPlay) -> None:
        if play.is_tracker:
            chore = ""
        elif play.follows_app:
            chore = "Copy the app's starting panic: click each track under Situation"
        else:
            director.spread_starting_panic(play)
            levels = ", ".join(f"{continent} {panic}" for continent, panic in play.state.panic.items())
            chore = f"Starting panic: {levels}"
        play.tell(Event("note", f"The HQ is in {play.state.headquarters}", chore=chore))
        play.then(BeginRound())


def forget_round(play: XcomPlay) -> None:
    state = play.state
    state.stage, state.mission_completed_this_round = "timed", False
    state.prompts_seen, state.tasks_left, state.dangerous_tasks, state.extra_threat = [], [], [], {}


class BeginRound(Step[XcomPlay], frozen=True):
    def run(self, play: XcomPlay) -> None:
        state = play.state
        forget_round(play)
        play.tell(Event("turn", f"Round {state.round}: timed phase"))
        if not play.follows_app:
            refill_pause_bank(play)
            state.upcoming = director.plan_round(play)
            play.then(NextPrompt())


class NextPrompt(Step[XcomPlay], frozen=True):
    def run(self, play: XcomPlay) -> None:
        announce(play, director.next_cue(play))


class EndPrompt(Step[XcomPlay], frozen=True):
    def run(self, play: XcomPlay) -> None:
        prompt, play.state.prompt = play.state.prompt, None
        if prompt is None:
            return
        for kept in backs(play.holder(ON_OFFER), CRISES)[:1]:  # One is compulsory, and needs no click.
            keep_crisis(play, kept)
        for deck in OFFERED_DECKS.values():
            play.discard_all(ON_OFFER, deck)
        bank_spare_time(play, prompt)
        _turn_lesson(play, prompt.kind)
        if prompt.kind == "closing-window":
            play.tell(Event("turn", f"Round {play.state.round}: resolution phase"))
            play.then(BeginStage("audit"))
        elif not play.follows_app:
            play.then(NextPrompt())


class BeginStage(Step[XcomPlay], frozen=True):
    stage: Stage

    def run(self, play: XcomPlay) -> None:
        play.state.stage = self.stage
        if namings := namings_due(play):
            play.then(*namings, self)
            return
        if self.stage == "report":
            lift_ufos_from_fallen_continents(play)
        if _leaves_a_decision(play):
            play.note(f"Step {STAGES.index(self.stage)}: {STAGE_NAMES[self.stage]}")
            play.then(Regroup())
        else:
            play.then(EndStage())


def _leaves_a_decision(play: XcomPlay) -> bool:
    stage = play.state.stage
    if stage == "report" or (stage == "crises" and crisis_pool(play)):
        return True
    if stage == "recruit" and play.state.tracks[CREDITS] and any(recruits(play, unit) for unit in RECRUITED):
        return True
    return bool(open_tasks(play) or usable(play))


class EndStage(Step[XcomPlay], frozen=True):
    def run(self, play: XcomPlay) -> None:
        leave(play)
        play.state.last_roll = None
        play.then(CloseStage())


class CloseStage(Step[XcomPlay], frozen=True):
    def run(self, play: XcomPlay) -> None:
        stage = play.state.stage
        if consequence := CONSEQUENCES.get(stage):
            consequence(play)
        _turn_lesson(play, stage)
        play.then(EndRound() if stage == STAGES[-1] else BeginStage(STAGES[STAGES.index(stage) + 1]))


class EndRound(Step[XcomPlay], frozen=True):
    def run(self, play: XcomPlay) -> None:
        play.state.round += 1
        if not play.follows_app:
            play.shift(COUNTDOWN, -1, "a round has passed")
        play.then(BeginRound())


def _turn_lesson(play: XcomPlay, ended: str) -> None:
    """Move past the next page that waits for this prompt or step, so that a guide keeps up with the game."""
    for page, lesson in enumerate(play.mission.lessons):
        if page >= play.state.lesson and lesson.until == ended:
            play.state.lesson = page + 1
            return
