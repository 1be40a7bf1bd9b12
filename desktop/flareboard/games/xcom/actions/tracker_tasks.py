"""A task in the Tracker: picking it, setting its dice, and saying how a real roll went."""

from flareboard.games.xcom.actions.free_hand import XcomFreeHand
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.attempts import add_successes, raise_threat, reset_threat
from flareboard.games.xcom.rules.tasks import (
    Task,
    current_task,
    dice_for,
    possible_teams,
)
from flareboard.games.xcom.rules.units import lose
from flareboard.games.xcom.state import Attempt
from flareboard.games.xcom.terms import THREAT
from flareboard.games.xcom.world import SKIES, TASK_SPACES
from flareboard.table.state import Piece, Space

MOST_DICE = 12
MOST_NEEDED = 12


def tracked_task(play: XcomPlay) -> Task | None:
    """In the sky it needs a success for each UFO. Elsewhere, what the player has set outranks any card."""
    if (attempt := play.state.attempt) is None:
        return None
    space, task = attempt.space, current_task(play)
    if space in SKIES:
        return Task(space, space, len(play.ufos(space)))
    if task is None or task.held is None:
        task = Task(space, space, needed=1)
    return task if attempt.needed is None else task._replace(needed=attempt.needed, tokens=0)


def tracked_team(play: XcomPlay, task: Task) -> tuple[Piece, ...]:
    return next(iter(possible_teams(play, task)), ())


def tracked_dice(play: XcomPlay, task: Task) -> int:
    """As the player has set them, or else what the ready units there bring."""
    return dice_for(play, task, tracked_team(play, task))


class TrackTask(XcomFreeHand, frozen=True):
    space: Space

    def refusal(self, play: XcomPlay) -> str | None:
        if not play.is_tracker:
            return "This game takes its tasks in their order."
        return None if self.space in TASK_SPACES else "That is no task."

    def run(self, play: XcomPlay) -> None:
        play.state.attempt, play.state.last_roll = Attempt(self.space), None
        reset_threat(play, self.space)
        play.note(f"Task: {self.space}")


class OnTask(XcomFreeHand, frozen=True):
    def refusal(self, play: XcomPlay) -> str | None:
        task = tracked_task(play) if play.is_tracker else None
        return self.problem(play, task) if task else "Pick a task first: click its name on the board."

    def problem(self, play: XcomPlay, task: Task) -> str | None:
        return None

    def run(self, play: XcomPlay) -> None:
        if (task := tracked_task(play)) and play.state.attempt:
            self.perform(play, task, play.state.attempt)

    def perform(self, play: XcomPlay, task: Task, attempt: Attempt) -> None:
        raise NotImplementedError


class SetTaskDice(OnTask, frozen=True):
    number: int

    def problem(self, play: XcomPlay, task: Task) -> str | None:
        return None if 0 <= self.number <= MOST_DICE else f"A roll has up to {MOST_DICE} dice."

    def perform(self, play: XcomPlay, task: Task, attempt: Attempt) -> None:
        attempt.dice = self.number
        play.note(f"{task.space}: dice set to {self.number}")


class SetNeeded(OnTask, frozen=True):
    number: int

    def problem(self, play: XcomPlay, task: Task) -> str | None:
        if task.space in SKIES:
            return "It needs a success for each UFO there."
        return None if 0 <= self.number <= MOST_NEEDED else f"A task needs up to {MOST_NEEDED} successes."

    def perform(self, play: XcomPlay, task: Task, attempt: Attempt) -> None:
        attempt.needed = self.number
        play.note(f"{task.space}: successes needed set to {self.number}")


class CountSuccess(OnTask, frozen=True):
    def problem(self, play: XcomPlay, task: Task) -> str | None:
        return None if task.missing else "The task needs no more successes."

    def perform(self, play: XcomPlay, task: Task, attempt: Attempt) -> None:
        if task.space in SKIES:
            add_successes(play, task, 1, "a rolled success")
        else:
            play.then(SetNeeded(task.missing - 1))


class RollAgain(OnTask, frozen=True):
    def perform(self, play: XcomPlay, task: Task, attempt: Attempt) -> None:
        raise_threat(play, task)
        play.note(f"{task.space}: the threat track is at {play.state.tracks[THREAT]}", "another roll")


class TakeLoss(OnTask, frozen=True):
    def problem(self, play: XcomPlay, task: Task) -> str | None:
        return None if play.ready_units(task.space) else "No ready unit is on the task."

    def perform(self, play: XcomPlay, task: Task, attempt: Attempt) -> None:
        attempt.dice = None
        for unit in play.ready_units(task.space):
            lose(play, unit, "a loss")
