"""What the autopilot does next: a card, an order, a recruit or a roll."""

from collections.abc import Iterator

from flareboard.errors import FlareboardError
from flareboard.games.xcom import effects as do
from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.resolution import (
    CompleteTask,
    LeaveTask,
    Recruit,
    ResolveCrisis,
    RollTask,
    UseCard,
)
from flareboard.games.xcom.aids.autopilot.answers import best_answer
from flareboard.games.xcom.aids.autopilot.cards import why_use
from flareboard.games.xcom.aids.autopilot.deployment import Order, next_order, why_finished
from flareboard.games.xcom.aids.autopilot.prospects import worth_of_roll
from flareboard.games.xcom.aids.autopilot.values import shortage
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.crises import crisis_pool
from flareboard.games.xcom.rules.tasks import Task, current_task, odds_for, possible_teams
from flareboard.games.xcom.rules.units import recruits
from flareboard.games.xcom.rules.upgrades import usable
from flareboard.games.xcom.state import Prompt
from flareboard.games.xcom.terms import CREDITS
from flareboard.table.autopilot import Advice, Autopilot
from flareboard.table.odds import percent
from flareboard.table.questions import Question
from flareboard.table.state import Piece
from flareboard.table.steps import AnyAction


class XcomAutopilot(Autopilot[XcomPlay]):
    def act(self, play: XcomPlay) -> AnyAction:
        if play.follows_app:
            raise FlareboardError("The autopilot cannot hear the official app. It needs our own director.")
        return super().act(play)

    def advise_actions(self, play: XcomPlay) -> Iterator[Order]:
        """With the official app, it leaves the player to move the timed phase on."""
        task = current_task(play)
        team = _best_team(play, task) if task else None
        for owned in usable(play):
            if why := why_use(play, owned, would_stop=team is None):
                use, gain = UseCard(owned.held.deck, owned.held.card), do.in_words(owned.card.effects)
                yield Advice(use, f"Use {owned.card.name}", f"{gain} {why}")
        if play.state.prompt:
            yield from _at_prompt(play, play.state.prompt)
        elif play.state.stage != "timed":
            yield _work_on(play, task, team) if task else _between_tasks(play)

    def advise_answer(self, play: XcomPlay, question: Question) -> Advice[str]:
        return best_answer(play, question)


def _at_prompt(play: XcomPlay, prompt: Prompt) -> Iterator[Order]:
    if order := next_order(play, prompt):
        yield order
    if not play.follows_app and Continue().refusal(play) is None:
        why = "Spending more is for the Commander to allow." if order else why_finished(play, prompt)
        yield Advice(Continue(), f'Finish "{play.box.prompts[prompt.kind].name}"', why)


def _between_tasks(play: XcomPlay) -> Order:
    if play.state.stage == "recruit":
        return _recruit(play)
    if play.state.stage == "crises" and crisis_pool(play):
        return Advice(ResolveCrisis(), "Resolve the next crisis", "Every crisis in the pool must be faced.")
    return Advice(Continue(), "Go on", "This step has nothing left to do.")


def _recruit(play: XcomPlay) -> Order:
    soldiers, interceptors = recruits(play, "soldier"), recruits(play, "interceptor")
    grounded = shortage(play, "interceptor") > shortage(play, "soldier")
    soldiers.sort(key=lambda soldier: -sum(other.kind == soldier.kind for other in recruits(play, "soldier")))
    wanted = interceptors + soldiers if grounded else soldiers + interceptors
    if not wanted or not play.state.tracks[CREDITS]:
        why = "There is no credit left." if wanted else "There is nobody to recruit."
        return Advice(Continue(), "Finish recruiting", why)
    unit = wanted[0]
    why = f"A credit is left over, and {play.unit(unit).type}s are the best use for it."
    return Advice(Recruit(unit.id), f"Recruit: {play.name_of(unit)}", why)


def _best_team(play: XcomPlay, task: Task) -> tuple[Piece, ...] | None:
    """None if no roll is worth its risk."""
    worths = [(worth_of_roll(play, task, team), team) for team in possible_teams(play, task)]
    worth, team = max(worths, key=lambda pair: pair[0], default=(0, None))
    return team if worth > 0 else None


def _work_on(play: XcomPlay, task: Task, team: tuple[Piece, ...] | None) -> Order:
    where, leave = (task.space,), f"Stop rolling in {task.space}"
    if task.fulfilled:
        return Advice(CompleteTask(), f"Complete {task.name}", "It has all its successes.", where)
    if not (teams := possible_teams(play, task)):
        return Advice(LeaveTask(), leave, "Nobody there can roll for it.", where)
    odds = odds_for(play, task, team or teams[0])
    success, loss = percent(odds.any_success), percent(odds.loss)
    if team is None:
        return Advice(LeaveTask(), leave, f"The {loss} risk of a loss outweighs what is left to gain.", where)
    why = f"The {success} chance of a success is worth the {loss} risk of a loss."
    return Advice(
        RollTask(tuple(unit.id for unit in team)), f"Roll for {task.name} in {task.space}", why, where
    )
