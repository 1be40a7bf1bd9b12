"""What the player decides in the resolution phase, and the use of cards in either phase."""

from flareboard.games.xcom.play import Owned, XcomPlay
from flareboard.games.xcom.rules.attempts import NO_TASK, Regroup, complete, leave, take_up, workable
from flareboard.games.xcom.rules.crises import crisis_pool, resolve_top_crisis
from flareboard.games.xcom.rules.rolling import roll_for
from flareboard.games.xcom.rules.round import move_on_if_idle, use_card
from flareboard.games.xcom.rules.tasks import current_task, possible_teams, tasks_on
from flareboard.games.xcom.rules.units import RECRUITED, enlist
from flareboard.games.xcom.rules.upgrades import use_refusal
from flareboard.games.xcom.terms import CREDITS, STAGE_NAMES, successes
from flareboard.games.xcom.world import POOL, TASK_SPACES, stage_of, unit_for
from flareboard.table.state import Space
from flareboard.table.steps import Action, Step

RECRUIT_COST = 1


class Recruit(Action[XcomPlay], frozen=True):
    unit: str

    def refusal(self, play: XcomPlay) -> str | None:
        unit = play.piece(self.unit)
        if unit.at != POOL:
            return "Only units in the recruitment pool can be recruited."
        if play.unit(unit).mec:
            return "MEC Troopers come only from the Cybernetics Lab or Experimental Warfare."
        if play.unit(unit).type not in RECRUITED:
            return "Only soldiers and interceptors are recruited."
        if play.state.stage != "recruit":
            return "Units are recruited after the audit, with the credits left over."
        return None if play.state.tracks[CREDITS] >= RECRUIT_COST else "There is no credit left."

    def run(self, play: XcomPlay) -> None:
        unit = play.piece(self.unit)
        play.shift(CREDITS, -RECRUIT_COST, play.name_of(unit))
        enlist(play, unit, "recruited")
        move_on_if_idle(play)


class ResolveCrisis(Action[XcomPlay], frozen=True):
    def refusal(self, play: XcomPlay) -> str | None:
        if play.state.stage != "crises":
            return "Crises are resolved after recruiting."
        return None if crisis_pool(play) else "The crisis pool is empty."

    def run(self, play: XcomPlay) -> None:
        resolve_top_crisis(play)
        move_on_if_idle(play)


class PickTask(Action[XcomPlay], frozen=True):
    """Turn to another task of this step. One that was begun cannot be resumed this round."""

    space: Space
    enemy: int = 0

    def refusal(self, play: XcomPlay) -> str | None:
        if self.space not in TASK_SPACES:
            return f"{self.space} has no task."
        if stage_of(self.space) != play.state.stage:
            return f"{self.space} is resolved in the {STAGE_NAMES[stage_of(self.space)].lower()} step."
        if self.space in play.state.tasks_left:
            return f"You have left {self.space}, and cannot go back to it this round."
        tasks, attempt = tasks_on(play, self.space), play.state.attempt
        if not 0 <= self.enemy < len(tasks):
            return f"There is nothing to do in {self.space}."
        if attempt and (attempt.space, attempt.enemy) == (self.space, self.enemy) and not tasks[0].face_down:
            return "That task is already in hand."
        if not workable(play, tasks[self.enemy]):
            return f"No {unit_for(self.space)} there can roll for it."
        return None

    def run(self, play: XcomPlay) -> None:
        if play.state.attempt and play.state.attempt.space != self.space:
            leave(play, for_good=False)
        play.then(TakeUpTask(self.space, self.enemy))


class TakeUpTask(Step[XcomPlay], frozen=True):
    space: Space
    enemy: int

    def run(self, play: XcomPlay) -> None:
        take_up(play, self.space, self.enemy)


class RollTask(Action[XcomPlay], frozen=True):
    units: tuple[str, ...]  # Those committed, who alone are at risk.

    def refusal(self, play: XcomPlay) -> str | None:
        task = current_task(play)
        if task is None:
            return NO_TASK
        if task.fulfilled and not play.exalt_markers(task.space):
            return "The task has its successes: complete it."
        teams = [sorted(unit.id for unit in team) for team in possible_teams(play, task)]
        if sorted(self.units) in teams:
            return None
        if not teams:
            return f"No {unit_for(task.space)} there can roll for it."
        if unit_for(task.space) != "soldier":
            return "Every ready unit on the task rolls."
        return "Commit at least one soldier, each with a skill icon of their own on the task."

    def run(self, play: XcomPlay) -> None:
        if task := current_task(play):
            roll_for(play, task, [play.piece(unit) for unit in self.units])
        move_on_if_idle(play)


class CompleteTask(Action[XcomPlay], frozen=True):
    """Finish a task that has its successes, although an EXALT marker is still on it."""

    def refusal(self, play: XcomPlay) -> str | None:
        task = current_task(play)
        if task is None:
            return NO_TASK
        if task.fulfilled:
            return None
        if task.missing:
            return f"It needs {successes(task.missing)} more."
        return "There is nothing to complete."

    def run(self, play: XcomPlay) -> None:
        if task := current_task(play):
            complete(play, task)
        play.then(Regroup())
        move_on_if_idle(play)


class LeaveTask(Action[XcomPlay], frozen=True):
    def refusal(self, play: XcomPlay) -> str | None:
        return None if play.state.attempt else NO_TASK

    def run(self, play: XcomPlay) -> None:
        if attempt := play.state.attempt:
            play.note(f"{attempt.space}: no more rolls this round", spaces=[attempt.space])
        leave(play)
        play.then(Regroup())
        move_on_if_idle(play)


class UseCard(Action[XcomPlay], frozen=True):
    deck: str
    card: str

    def owned(self, play: XcomPlay) -> Owned | None:
        """Of several copies, one that is ready."""
        wanted = (self.deck, self.card)
        copies = [owned for owned in play.upgrades() if (owned.held.deck, owned.held.card) == wanted]
        return min(copies, key=lambda owned: owned.held.turned, default=None)

    def refusal(self, play: XcomPlay) -> str | None:
        owned = self.owned(play)
        return use_refusal(play, owned) if owned else "No role has that card."

    def run(self, play: XcomPlay) -> None:
        if owned := self.owned(play):
            use_card(play, owned)
        if play.state.prompt is None:
            move_on_if_idle(play)
