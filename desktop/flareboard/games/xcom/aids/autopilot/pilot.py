"""The autopilot's turn-by-turn habits."""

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
from flareboard.games.xcom.aids.autopilot.deployment import Order, next_order, shortage, why_finished
from flareboard.games.xcom.play import Owned, XcomPlay
from flareboard.games.xcom.rules.crises import crisis_pool
from flareboard.games.xcom.rules.tasks import Task, current_task, odds_for, possible_teams
from flareboard.games.xcom.rules.units import recruits
from flareboard.games.xcom.rules.upgrades import has_effect, usable
from flareboard.games.xcom.state import Prompt
from flareboard.games.xcom.terms import CREDITS, TaskStage
from flareboard.games.xcom.world import stage_of
from flareboard.table.autopilot import Advice, Autopilot
from flareboard.table.odds import percent
from flareboard.table.questions import Question
from flareboard.table.steps import AnyAction

# It rolls again while the chance of a loss is no more than this.
NERVE: dict[TaskStage, float] = {
    "research": 0.5,
    "orbital-defence": 0.5,
    "global-defence": 0.34,
    "base-defence": 0.5,
    "mission": 0.38,
    "final-mission": 0.5,
}


class XcomAutopilot(Autopilot[XcomPlay]):
    def act(self, play: XcomPlay) -> AnyAction:
        if play.follows_app:
            raise FlareboardError("The autopilot cannot hear the official app. It needs our own director.")
        return super().act(play)

    def advise_actions(self, play: XcomPlay) -> Iterator[Order]:
        """With the official app, it leaves the player to move the timed phase on."""
        yield from (_using(play, owned) for owned in usable(play) if _worth_using(play, owned))
        if play.state.prompt:
            yield from _at_prompt(play, play.state.prompt)
        elif play.state.stage != "timed":
            yield _in_resolution(play)

    def advise_answer(self, play: XcomPlay, question: Question) -> Advice[str]:
        return best_answer(play, question)


def _at_prompt(play: XcomPlay, prompt: Prompt) -> Iterator[Order]:
    if order := next_order(play, prompt):
        yield order
    if not play.follows_app and Continue().refusal(play) is None:
        why = "Spending more is for the Commander to allow." if order else why_finished(play, prompt)
        yield Advice(Continue(), f'Finish "{play.box.prompts[prompt.kind].name}"', why)


def _in_resolution(play: XcomPlay) -> Order:
    if play.state.stage == "recruit":
        return _recruit(play)
    if play.state.stage == "crises" and crisis_pool(play):
        return Advice(ResolveCrisis(), "Resolve the next crisis", "Every crisis in the pool must be faced.")
    task = current_task(play)
    return _work_on(play, task) if task else Advice(Continue(), "Go on", "This step has nothing left to do.")


def _using(play: XcomPlay, owned: Owned) -> Order:
    gain = do.in_words(owned.card.effects)
    why = "It is readied each round, so there is no call to save it."
    if play.state.prompt and play.state.prompt.kind == "closing-window":
        why = "Everyone is deployed, so its cost can be spared."
    elif owned.card.single_use:
        why = "This is its first chance to help."
    return Advice(UseCard(owned.held.deck, owned.held.card), f"Use {owned.card.name}", f"{gain} {why}")


def _worth_using(play: XcomPlay, owned: Owned) -> bool:
    """Timed cards wait for the closing window, when the reserve shows who can be spared."""
    card, prompt = owned.card, play.state.prompt
    if has_effect(card, do.RedeployUnits, do.DrawTechs, do.ByHand):
        return False
    if prompt is None:
        return True
    if has_effect(card, do.GainCredits, do.ReadyUnits, do.RecruitUnits, do.BuildMec) and not card.credit_cost:
        return True
    return prompt.kind == "closing-window" and play.spare_credits >= card.credit_cost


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


def _work_on(play: XcomPlay, task: Task) -> Order:
    where, leave = (task.space,), f"Stop rolling in {task.space}"
    if task.fulfilled:
        return Advice(CompleteTask(), f"Complete {task.name}", "It has all its successes.", where)
    teams = possible_teams(play, task)
    if not teams:
        return Advice(LeaveTask(), leave, "Nobody there can roll for it.", where)
    odds = odds_for(play, task, teams[0])
    success, loss = percent(odds.any_success), percent(odds.loss)
    if odds.loss > NERVE[stage_of(task.space)]:
        return Advice(LeaveTask(), leave, f"The risk of a loss, {loss}, is too high.", where)
    why = f"The {success} chance of a success is worth the {loss} risk of a loss."
    roll = RollTask(tuple(unit.id for unit in teams[0]))
    return Advice(roll, f"Roll for {task.name} in {task.space}", why, where)
