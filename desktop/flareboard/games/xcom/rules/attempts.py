"""Taking up a task, making progress on it, completing it and leaving it."""

from flareboard.games.xcom.effects import AddDice, AddSuccesses, LowerThreat, RedeployUnits
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.effects import apply, carry_out, obstacle
from flareboard.games.xcom.rules.missions import finish_mission_task
from flareboard.games.xcom.rules.research import finish_project
from flareboard.games.xcom.rules.tasks import (
    SUCCESS_TOKENS,
    Task,
    capped_threat,
    current_task,
    possible_teams,
    tasks_on,
    threat_rise,
)
from flareboard.games.xcom.rules.ufos import destroy_ufos
from flareboard.games.xcom.rules.units import can_redeploy_to
from flareboard.games.xcom.rules.upgrades import has_effect, unavailable, usable
from flareboard.games.xcom.state import Attempt
from flareboard.games.xcom.terms import ENEMIES, SALVAGE, THREAT, successes
from flareboard.games.xcom.world import BASE, LABS, SKIES, spaces_resolved_in, stage_of
from flareboard.table.state import Space
from flareboard.table.steps import Step
from flareboard.table.wording import counted

NO_TASK = "No task is in hand."


def workable(play: XcomPlay, task: Task) -> bool:
    """Whether a roll, a card or completing it could still get anywhere with this task."""
    if task.space in play.state.tasks_left:
        return False
    if task.face_down:
        return bool(play.ready_units(task.space))
    return task.fulfilled or bool(possible_teams(play, task)) or _card_can_score(play, task)


def _card_can_score(play: XcomPlay, task: Task) -> bool:
    scorers = (owned for owned in play.upgrades() if has_effect(owned.card, AddSuccesses))
    return task.missing > 0 and any(unavailable(play, owned, task) is None for owned in scorers)


def open_tasks(play: XcomPlay) -> list[tuple[Space, int]]:
    """What can be worked on in this step, as a space and, in the base, which enemy."""
    return [
        (space, index)
        for space in spaces_resolved_in(play.state.stage)
        for index, task in enumerate(tasks_on(play, space))
        if workable(play, task)
    ]


def take_up(play: XcomPlay, space: Space, enemy: int) -> None:
    """Turning to another enemy in the base leaves the threat where it is."""
    attempt = play.state.attempt
    if attempt and attempt.space == space:
        if attempt.enemy != enemy:
            attempt.enemy, attempt.dice_for_task = enemy, 0
    else:
        play.state.attempt = Attempt(space, enemy)
        reset_threat(play, space)
    play.then(RevealEnemy())


def leave(play: XcomPlay, *, for_good: bool = True) -> None:
    """A task that waited only for an EXALT marker to be removed is completed on the way out."""
    attempt = play.state.attempt
    if attempt is None:
        return
    if for_good or attempt.begun:
        play.state.tasks_left.append(attempt.space)
        while fulfilled := [task for task in tasks_on(play, attempt.space) if task.fulfilled]:
            complete(play, fulfilled[0])
            if attempt.space != BASE:
                break
    drop_attempt(play)


def drop_attempt(play: XcomPlay) -> None:
    play.state.attempt, play.state.tracks[THREAT] = None, play.box.tracks[THREAT].low


def reset_threat(play: XcomPlay, space: Space) -> None:
    extra = play.state.extra_threat.get(stage_of(space), 0)
    play.state.tracks[THREAT] = capped_threat(play, play.box.tracks[THREAT].low + extra)


def raise_threat(play: XcomPlay, task: Task) -> None:
    """As after every roll."""
    play.state.tracks[THREAT] = capped_threat(play, play.state.tracks[THREAT] + threat_rise(play, task))


def add_successes(play: XcomPlay, task: Task, amount: int, why: str) -> None:
    """Successes beyond what the task needs are wasted."""
    amount = min(amount, task.missing)
    if task.space in SKIES:
        destroy_ufos(play, task.space, amount, why)
    elif amount:
        if task.held:
            task.held.tokens += amount
        else:
            play.holder(task.space).counters[SUCCESS_TOKENS] = task.tokens + amount
        text = f"{task.name}: {task.tokens + amount} of {successes(task.needed)}"
        chore = f"{counted(amount, 'success token')} → {task.name}"
        play.note(text, why, spaces=[task.space], chore=chore)


def complete(play: XcomPlay, task: Task) -> None:
    if roll := play.state.last_roll:
        verb = "beaten" if task.enemy else "researched" if task.space in LABS else "done"
        roll.achieved = f"{task.name} is {verb}"
    if task.held and task.enemy:
        play.pass_card(task.held, task.space, SALVAGE)
        text, chore = f"{task.name} is beaten", f"{task.name} → salvage"
        play.note(text, "it becomes salvage", spaces=[task.space], chore=chore)
        play.animate_as("death")
        apply(play, task.enemy.on_defeat, task.name)
    if task.held and task.space in LABS:
        finish_project(play, task.space, task.held)
    elif task.space != BASE:
        finish_mission_task(play, task.space)
    if attempt := play.state.attempt:
        attempt.enemy = attempt.dice_for_task = 0
        if play.ruling("soldier-threat") == "resets":
            reset_threat(play, task.space)


class RevealEnemy(Step[XcomPlay], frozen=True):
    """A mission's face-down enemy gets its identity when the squad reaches it."""

    def run(self, play: XcomPlay) -> None:
        task = current_task(play)
        if task is None or not task.face_down:
            return
        if play.draw_to(task.space, ENEMIES, f"revealed on the {task.space.lower()}") is None:
            play.note("The task is unguarded", "the enemy deck is empty")
            complete(play, task)
        play.then(Regroup())


class Regroup(Step[XcomPlay], frozen=True):
    """Complete what is finished, and turn to the next task once nothing more can be done for this one."""

    def run(self, play: XcomPlay) -> None:
        attempt, task = play.state.attempt, current_task(play)
        if task and task.fulfilled and not play.exalt_markers(task.space):
            complete(play, task)
            play.then(Regroup())
        elif task and workable(play, task):
            play.then(RevealEnemy())
        elif attempt and all(space != attempt.space for space, _ in open_tasks(play)):
            if not _can_be_reinforced(play, attempt.space):
                leave(play, for_good=False)
                play.then(Regroup())
        elif choices := open_tasks(play):
            take_up(play, *choices[0])


def _can_be_reinforced(play: XcomPlay, space: Space) -> bool:
    """A task that nobody there can roll for stays current while a card could bring someone."""
    effects = [effect for owned in usable(play) for effect in owned.card.effects]
    return any(
        isinstance(each, RedeployUnits) and can_redeploy_to(play, each.unit, space) for each in effects
    )


@carry_out.register
def _add_successes(effect: AddSuccesses, play: XcomPlay, why: str) -> None:
    """These are tokens, not rolled successes, so they never remove an EXALT marker."""
    if task := current_task(play):
        _mark_begun(play)
        add_successes(play, task, effect.amount, why)


@obstacle.register
def _needs_no_success(effect: AddSuccesses, play: XcomPlay) -> str | None:
    task = current_task(play)
    if task is None or task.face_down:
        return NO_TASK
    if task.missing:
        return None
    return "The task needs no more successes, and tokens cannot remove EXALT markers."


@carry_out.register
def _add_dice(effect: AddDice, play: XcomPlay, why: str) -> None:
    attempt = _mark_begun(play)
    if effect.to == "every-roll":
        attempt.dice_for_task += effect.amount
    else:
        attempt.dice_for_roll += effect.amount
    play.note(effect.words(), why)


@obstacle.register
def _no_dice_to_add_to(effect: AddDice, play: XcomPlay) -> str | None:
    task = current_task(play)
    if task is None:
        return NO_TASK
    return None if possible_teams(play, task) else "Bonus dice need at least one die to add to."


@carry_out.register
def _lower_threat(effect: LowerThreat, play: XcomPlay, why: str) -> None:
    _mark_begun(play)
    play.shift(THREAT, -effect.amount, why)


@obstacle.register
def _threat_at_its_lowest(effect: LowerThreat, play: XcomPlay) -> str | None:
    if play.state.attempt is None:
        return NO_TASK
    return None if play.state.tracks[THREAT] > play.box.tracks[THREAT].low else "The threat is at its lowest."


def _mark_begun(play: XcomPlay) -> Attempt:
    attempt = play.state.attempt
    assert attempt is not None
    attempt.begun = True
    return attempt
