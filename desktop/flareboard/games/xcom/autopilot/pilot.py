"""The autopilot's turn-by-turn habits."""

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
from flareboard.games.xcom.autopilot.deployment import next_order, shortage
from flareboard.games.xcom.play import Owned, XcomPlay
from flareboard.games.xcom.rules.crises import crisis_pool
from flareboard.games.xcom.rules.units import recruits
from flareboard.games.xcom.rules.upgrades import has_effect, usable
from flareboard.games.xcom.tasks import Task, odds_for, possible_teams, task_in_hand
from flareboard.games.xcom.terms import CREDITS, TaskStage
from flareboard.games.xcom.world import CONTINENTS, stage_of
from flareboard.table.questions import Option, Question
from flareboard.table.steps import Action

# It rolls again while the chance of a loss is no more than this.
NERVE: dict[TaskStage, float] = {
    "research": 0.5,
    "orbital-defence": 0.5,
    "global-defence": 0.34,
    "base-defence": 0.5,
    "mission": 0.38,
    "final-mission": 0.5,
}


class Autopilot:
    def act(self, play: XcomPlay) -> Action[XcomPlay]:
        if play.follows_app:
            raise FlareboardError("The autopilot cannot hear the official app. It needs our own director.")
        if owned := next((owned for owned in usable(play) if _worth_using(play, owned)), None):
            return UseCard(owned.held.deck, owned.held.card)
        if play.state.prompt:
            return next_order(play, play.state.prompt) or Continue()
        if play.state.stage == "recruit":
            return _recruit(play) or Continue()
        if play.state.stage == "crises" and crisis_pool(play):
            return ResolveCrisis()
        task = task_in_hand(play)
        return _work_on(play, task) if task else Continue()

    def answer(self, play: XcomPlay, question: Question) -> str:
        def peril(option: Option) -> int:
            if option.space not in CONTINENTS:
                return 0
            return play.state.panic[option.space] + len(play.ufos(option.space))

        match question.topic:
            case "calm" | "ufo":
                return max(question.options, key=peril).id
            case "continent":
                return min(question.options, key=peril).id
            case "destruction":
                return question.options[-1].id
        return question.options[0].id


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


def _recruit(play: XcomPlay) -> Recruit | None:
    soldiers, interceptors = recruits(play, "soldier"), recruits(play, "interceptor")
    grounded = shortage(play, "interceptor") > shortage(play, "soldier")
    soldiers.sort(key=lambda soldier: -sum(other.kind == soldier.kind for other in recruits(play, "soldier")))
    wanted = interceptors + soldiers if grounded else soldiers + interceptors
    return Recruit(wanted[0].id) if wanted and play.state.tracks[CREDITS] else None


def _work_on(play: XcomPlay, task: Task) -> Action[XcomPlay]:
    if task.fulfilled:
        return CompleteTask()
    teams = possible_teams(play, task)
    if teams and odds_for(play, task, teams[0]).loss <= NERVE[stage_of(task.space)]:
        return RollTask(tuple(unit.id for unit in teams[0]))
    return LeaveTask()
