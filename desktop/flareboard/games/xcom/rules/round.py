"""The order of a round: the prompts of the timed phase, then the twelve steps of resolution."""

from flareboard.games.xcom.play import Owned, XcomPlay
from flareboard.games.xcom.rules import director
from flareboard.games.xcom.rules.attempts import Regroup, leave
from flareboard.games.xcom.rules.clock import bank_spare_time, carry_time_over, refill_pause_bank
from flareboard.games.xcom.rules.crises import crisis_pool, keep_crisis, resolve_top_crisis
from flareboard.games.xcom.rules.effects import apply
from flareboard.games.xcom.rules.naming import namings_due
from flareboard.games.xcom.rules.pace import passes_prompt, passes_step, step_has_a_choice
from flareboard.games.xcom.rules.prompts import OFFERED_DECKS, announce, news_of
from flareboard.games.xcom.rules.rolling import roll_in_words
from flareboard.games.xcom.rules.ufos import lift_ufos_from_fallen_continents
from flareboard.games.xcom.rules.upgrades import pay_for, usable
from flareboard.games.xcom.rules.upkeep import CONSEQUENCES
from flareboard.games.xcom.state import News, Prompt
from flareboard.games.xcom.terms import COUNTDOWN, CRISES, ON_OFFER, STAGE_NAMES, STAGES, Stage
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
        play.note(f"The HQ is in {play.state.headquarters}", chore=chore)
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
        move_on_if_idle(play)


def move_on_if_idle(play: XcomPlay) -> None:
    """To be planned last, after whatever may have left nothing to decide."""
    if play.skips_idle_steps:
        play.then(MoveOn())


def use_card(play: XcomPlay, owned: Owned) -> None:
    pay_for(play, owned)
    apply(play, owned.card.effects, owned.card.name, owned.held.card)
    play.then(Regroup())


class MoveOn(Step[XcomPlay], frozen=True):
    """Carry out standing orders, then pass a prompt or step that has no choice left, keeping its news."""

    def run(self, play: XcomPlay) -> None:
        state = play.state
        if standing := [owned for owned in usable(play) if owned.held.card in play.always_used]:
            play.add_news(standing[0].card.art or "cards", f"{standing[0].card.name} is used")
            use_card(play, standing[0])
            play.then(self)
        elif (prompt := state.prompt) and passes_prompt(play, prompt):
            if news := news_of(play, prompt):
                play.add_news(play.box.prompts[prompt.kind].art, news, prompt.spaces)
            carry_time_over(play, prompt)
            _close_prompt(play, prompt)
        elif passes_step(play) and state.stage == "crises" and crisis_pool(play):
            resolve_top_crisis(play)
            play.then(self)
        elif passes_step(play):
            if roll := state.last_roll:
                achieved = f". {roll.achieved}" if roll.achieved else ""
                state.news.insert(0, News("icons/dice", f"{roll.space}: {roll_in_words(roll)}{achieved}"))
            play.then(EndStage())


class EndPrompt(Step[XcomPlay], frozen=True):
    def run(self, play: XcomPlay) -> None:
        if prompt := play.state.prompt:
            play.state.news = []
            bank_spare_time(play, prompt)
            _close_prompt(play, prompt)


def _close_prompt(play: XcomPlay, prompt: Prompt) -> None:
    play.state.prompt = None
    for kept in backs(play.holder(ON_OFFER), CRISES)[:1]:  # One is compulsory, and needs no click.
        keep_crisis(play, kept)
    for deck in OFFERED_DECKS.values():
        play.discard_all(ON_OFFER, deck)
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
        has_crises = self.stage == "crises" and crisis_pool(play)
        if self.stage == "report" or has_crises or step_has_a_choice(play):
            play.note(f"Step {STAGES.index(self.stage)}: {STAGE_NAMES[self.stage]}")
            play.then(Regroup())
            move_on_if_idle(play)
        else:
            play.then(EndStage())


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
