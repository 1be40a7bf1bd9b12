"""Using cards, and moving the round on."""

from collections.abc import Iterator

from msgspec.structs import replace

from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.resolution import CompleteTask, LeaveTask, PickTask, ResolveCrisis, UseCard
from flareboard.games.xcom.actions.shortcuts import EndPhase, MoveWithCard, moves_by_card
from flareboard.games.xcom.effects import DivertUfos, RedeployUnits
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.attempts import open_tasks
from flareboard.games.xcom.rules.director import CLOSING
from flareboard.games.xcom.rules.pace import closing_window_adds_nothing
from flareboard.games.xcom.rules.tasks import possible_teams, tasks_on
from flareboard.games.xcom.rules.upgrades import has_effect
from flareboard.games.xcom.terms import FUND, PromptKind
from flareboard.games.xcom.world import BASE
from flareboard.table.wording import counted
from flareboard.ui.games.xcom.cards import card_face
from flareboard.ui.games.xcom.commands.context import CommandContext, lit_spaces
from flareboard.ui.games.xcom.commands.resolution import rolls
from flareboard.ui.games.xcom.spaces import with_its_parts
from flareboard.ui.model.commands import Command, Offer

_CONTINUE_LABELS: dict[PromptKind, str] = {
    "closing-window": "End the phase",
    "choose-mission": "Take neither",
}


def card_buttons(now: CommandContext) -> Iterator[Command]:
    for use in now.legal(UseCard):
        face = card_face(now.game_art, now.play, use)
        owned = use.owned(now.play)
        tip = (
            ", or just drag the piece" if owned and has_effect(owned.card, DivertUfos, RedeployUnits) else ""
        )
        yield replace(
            now.button(f"use {use.card}", face.title, face.art, use, f"Use {face.title}{tip}"), card=face
        )


def card_moves(now: CommandContext) -> Iterator[Command]:
    """Dragging a UFO or a unit uses the card that moves it."""
    play, piece, offers = now.play, now.selected, list[Offer]()
    for use in now.legal(UseCard):
        if piece and (owned := use.owned(play)):
            for to in moves_by_card(play, owned.card, piece):
                move, label = MoveWithCard(use.deck, use.card, piece.id, to), f"Use {owned.card.name}"
                offers += [Offer(move, label, space, owned.card.art) for space in with_its_parts(play, to)]
    if offers:
        yield lit_spaces("card-move", offers, "move")


def main_buttons(now: CommandContext) -> Iterator[Command]:
    """The primary button always does the natural next thing."""
    state = now.play.state
    if state.stage == "timed" and state.prompt is None:
        return
    go_on = now.button("continue", _continue_label(now.play), "check", Continue())
    if now.legal(ResolveCrisis):
        yield replace(now.button("resolve", "Resolve crisis", "warning", ResolveCrisis()), primary=True)
    elif work := _current_work(now):
        yield replace(go_on, label="End the step", art="skip", hidden=not _other_tasks_wait(now))
        yield replace(work, primary=True)
    else:
        yield from _ending_the_phase(now)
        yield replace(go_on, primary=True)


def _ending_the_phase(now: CommandContext) -> Iterator[Command]:
    """From the last deployment, past the emergency funding, of which it takes only what is overspent."""
    play, prompt = now.play, now.play.state.prompt
    end = EndPhase(min(play.state.tracks[FUND], max(0, -play.spare_credits)))
    is_offered = prompt and prompt.kind not in CLOSING and closing_window_adds_nothing(play)
    if is_offered and now.legal(Continue) and end.refusal(play) is None:
        taken = f"{counted(end.credits, 'credit')} from the fund" if end.credits else "no emergency funds"
        label = f"Pay {end.credits} and end" if end.credits else "End the phase"
        yield Command("end-phase", label, "skip", [Offer(end, f"End the timed phase, with {taken}")])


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


def _continue_label(play: XcomPlay) -> str:
    state = play.state
    if state.prompt and state.prompt.kind == "emergency-funding" and closing_window_adds_nothing(play):
        return _CONTINUE_LABELS["closing-window"]
    if state.prompt:
        return _CONTINUE_LABELS.get(state.prompt.kind, "Done")
    return "Next round" if state.stage == "report" else "Next step"
