"""Using cards, and moving the round on."""

from collections.abc import Iterator
from dataclasses import replace

from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.resolution import CompleteTask, LeaveTask, PickTask, ResolveCrisis, UseCard
from flareboard.games.xcom.rules.attempts import open_tasks
from flareboard.games.xcom.rules.tasks import possible_teams, tasks_on
from flareboard.games.xcom.state import XcomState
from flareboard.games.xcom.terms import PromptKind
from flareboard.games.xcom.world import BASE
from flareboard.ui.games.xcom.cards import card_face
from flareboard.ui.games.xcom.commands.context import CommandContext
from flareboard.ui.games.xcom.commands.resolution import rolls
from flareboard.ui.model.commands import Command

_WAYS_TO_FINISH: dict[PromptKind, str] = {"closing-window": "End the phase", "choose-mission": "Take neither"}


def card_buttons(now: CommandContext) -> Iterator[Command]:
    for use in now.legal(UseCard):
        face = card_face(now.game_art, now.play, use)
        yield replace(
            now.button(f"use {use.card}", face.title, face.art, use, f"Use {face.title}"), card=face
        )


def main_buttons(now: CommandContext) -> Iterator[Command]:
    """The primary button always does the natural next thing."""
    state = now.play.state
    if state.stage == "timed" and state.prompt is None:
        return
    go_on = now.button("continue", _way_on(state), "check", Continue())
    if now.legal(ResolveCrisis):
        yield replace(now.button("resolve", "Resolve crisis", "warning", ResolveCrisis()), primary=True)
    elif work := _current_work(now):
        yield replace(go_on, label="End the step", art="skip", hidden=not _other_tasks_wait(now))
        yield replace(work, primary=True)
    else:
        yield replace(go_on, primary=True)


def _current_work(now: CommandContext) -> Command | None:
    """With no roll left in it, a task is put down by itself, so that the others of its step are not lost."""
    if teams := rolls(now):
        return Command("roll", "Roll", "dice", teams[:1])
    if now.legal(CompleteTask):
        return now.button("finish-task", "Complete", "check", CompleteTask())
    for pick in now.legal(PickTask):
        if pick.space == BASE and possible_teams(now.play, tasks_on(now.play, BASE)[pick.enemy]):
            return now.button("next-task", "Next enemy", "check", pick)
    if now.legal(LeaveTask) and _other_tasks_wait(now):
        return now.button("next-task", "Next task", "check", LeaveTask())
    return None


def _other_tasks_wait(now: CommandContext) -> bool:
    attempt = now.play.state.attempt
    return any(attempt is None or space != attempt.space for space, _ in open_tasks(now.play))


def _way_on(state: XcomState) -> str:
    if state.prompt:
        return _WAYS_TO_FINISH.get(state.prompt.kind, "Done")
    return "Next round" if state.stage == "report" else "Next step"
