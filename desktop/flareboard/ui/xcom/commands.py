"""The legal actions, sorted into the bar's buttons and the board's lit spaces."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.official_app import Announce, EnterUfo
from flareboard.games.xcom.actions.orders import AssignTech, Deploy, KeepCrisis, KeepMission, TakeFunds
from flareboard.games.xcom.actions.resolution import (
    CompleteTask,
    LeaveTask,
    PickTask,
    Recruit,
    ResolveCrisis,
    RollTask,
    UseCard,
)
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.attempts import NO_TASK, open_tasks
from flareboard.games.xcom.rules.units import RECRUITED
from flareboard.games.xcom.tasks import dice_for, task_in_hand
from flareboard.games.xcom.terms import counted
from flareboard.games.xcom.world import BASE, POOL, RESERVE, spaces_resolved_in, unit_for
from flareboard.table.events import CardRef
from flareboard.table.state import Piece
from flareboard.table.steps import AnyAction
from flareboard.ui.look.art import Look
from flareboard.ui.view.commands import Command, Offer
from flareboard.ui.xcom import words
from flareboard.ui.xcom.deploying import deploy_commands, on_the_board
from flareboard.ui.xcom.dice_table import team_in_words
from flareboard.ui.xcom.faces import card_face
from flareboard.ui.xcom.tiles import base_tiles, console_tiles, prompt_keys, world_space

ActionT = TypeVar("ActionT", bound=AnyAction)


class CommandList:
    def __init__(
        self, look: Look, play: XcomPlay, legal: Sequence[AnyAction], selected: Piece | None
    ) -> None:
        self.look, self.play, self.legal, self.selected = look, play, legal, selected

    def __iter__(self) -> Iterator[Command]:
        yield from self._card_choices()
        yield from self._recruiting()
        yield from deploy_commands(self.play, self._legal(Deploy), self.selected)
        yield from self._funding()
        yield from self._rolling()
        yield from self._picking_a_task()
        yield from self._app_entries()
        yield from self._cards()
        yield from self._moving_on()

    def _legal(self, kind: type[ActionT]) -> list[ActionT]:
        return [action for action in self.legal if isinstance(action, kind)]

    def _card_choices(self) -> Iterator[Command]:
        choices: list[AssignTech | KeepMission | KeepCrisis]
        choices = [*self._legal(AssignTech), *self._legal(KeepMission), *self._legal(KeepCrisis)]
        by_card, offers = {choice.card: choice for choice in choices}, []
        for tile in console_tiles(self.play):
            if choice := by_card.get(tile.held.card):
                face = card_face(self.look, self.play, CardRef(tile.held.deck, tile.held.card))
                offers.append(Offer(choice, face.title, tile.space))
                if not isinstance(choice, AssignTech):
                    yield Command(tile.space, face.title, face.art, [Offer(choice, face.title)], card=face)
        if offers:
            yield on_the_board("choose", offers, "info")

    def _funding(self) -> Iterator[Command]:
        prompt = self.play.state.prompt
        if prompt is None or prompt.kind != "emergency-funding":
            return
        offers = [Offer(take, counted(take.credits, "credit")) for take in self._legal(TakeFunds)]
        short, empty = min(len(offers), max(0, -self.play.spare_credits)), "The emergency fund is empty."
        cover = Command(
            "cover", "Cover the cost", "credit", refusal="You are within budget." if offers else empty
        )
        yield replace(cover, offers=[offers[short - 1]], badge=str(short)) if short else cover
        yield Command("take-one", "Take 1", "credit", offers[:1], refusal=empty)
        yield Command("take", "Take more", "credit", offers, prompt="how many?", refusal=empty)

    def _recruiting(self) -> Iterator[Command]:
        play, selected, legal = self.play, self.selected, self._legal(Recruit)
        if play.state.stage != "recruit":
            return
        for key, kind in play.box.units.items():
            if kind.type in RECRUITED and not kind.mec:
                waiting = [Recruit(unit.id) for unit in play.units(POOL) if unit.kind == key][:1]
                offers = [
                    Offer(each, f"Recruit for 1 credit: {kind.name}") for each in waiting if each in legal
                ]
                refusal = waiting[0].refusal(play) if waiting else f"The pool has no {kind.name}."
                yield Command(f"recruit {key}", kind.name, kind.art or key, offers, refusal=refusal or "")
        if selected and selected.at == POOL:
            recruit = Recruit(selected.id)
            command = on_the_board(
                "recruit", [Offer(recruit, "Recruit", RESERVE)] if recruit in legal else [], "move"
            )
            yield replace(command, attempt=lambda _: recruit)

    def _rolls(self) -> list[Offer]:
        """One for each team that differs, the strongest first."""
        play, task = self.play, task_in_hand(self.play)
        if task is None:
            return []
        offers: dict[str, Offer] = {}
        for roll in self._legal(RollTask):
            team = tuple(map(play.piece, roll.units))
            label = f"{team_in_words(play, team)}: {counted(dice_for(play, task, team), 'die', 'dice')}"
            offers.setdefault(label, Offer(roll, label, art=play.unit(team[0]).art or team[0].kind))
        return list(offers.values())

    def _rolling(self) -> Iterator[Command]:
        stage, task = self.play.state.stage, task_in_hand(self.play)
        if not spaces_resolved_in(stage):
            return
        stops = [Offer(leave, "Leave this task for the round") for leave in self._legal(LeaveTask)]
        yield Command(
            "stop", "Stop here", "hand", stops, "Keep your units, and roll no more.", refusal=NO_TASK
        )
        if unit_for(spaces_resolved_in(stage)[0]) == "soldier":
            teams, hint = self._rolls(), "Only the soldiers who roll are at risk."
            teams, refusal = teams if len(teams) > 1 else [], "There is no other team to pick."
            yield Command("team", "Pick the team", "squad-leader", teams, hint, "who rolls?", refusal)
        if task and task.fulfilled:
            yield Command("complete", "Complete", "success", list(map(Offer, self._legal(CompleteTask))))

    def _picking_a_task(self) -> Iterator[Command]:
        play = self.play
        if not spaces_resolved_in(play.state.stage):
            return
        offers = []
        for pick in self._legal(PickTask):
            space = base_tiles(play)[pick.enemy].space if pick.space == BASE else pick.space
            offers.append(Offer(pick, "Take up this task", space))
        command = on_the_board("pick-task", offers, "info")
        yield replace(command, attempt=lambda space: PickTask(world_space(play, space)))

    def _app_entries(self) -> Iterator[Command]:
        prompts, keys, named, budgets = self.play.box.prompts, [], [], []
        for entry in self._legal(Announce):
            if entry.prompt == "budget":
                budgets.append(offer := Offer(entry, str(entry.credits), art="credit"))
            else:
                named.append(offer := Offer(entry, prompts[entry.prompt].name, art=prompts[entry.prompt].art))
            keys.append(replace(offer, space=entry.prompt))
        if named:
            yield Command("announce", "Next prompt", "radar", named, prompt="what does the app announce?")
        if budgets:
            yield Command("budget", "Budget", "credit", budgets, prompt="how many credits?")
        if prompt_keys(self.play):
            yield on_the_board("keys", keys, "info")
        if ufos := [Offer(ufo, f"A UFO in {ufo.space}", ufo.space) for ufo in self._legal(EnterUfo)]:
            yield replace(on_the_board("ufo", ufos, "enemy"), attempt=EnterUfo)

    def _cards(self) -> Iterator[Command]:
        for use in self._legal(UseCard):
            face = card_face(self.look, self.play, CardRef(use.deck, use.card))
            offer = Offer(use, f"Use {face.title}")
            yield Command(f"use {use.card}", face.title, face.art, [offer], card=face)

    def _moving_on(self) -> Iterator[Command]:
        """The primary button always does the natural next thing."""
        play, state = self.play, self.play.state
        if not self.legal or (state.stage == "timed" and state.prompt is None):
            return
        offers, hint = list(map(Offer, self._legal(Continue))), words.cost_of_stopping(play)
        go_on = Command(
            "continue", self._next(), "check", offers, hint, refusal=Continue().refusal(play) or ""
        )
        if crises := self._legal(ResolveCrisis):
            yield Command("resolve", "Resolve crisis", "warning", [Offer(crises[0])], primary=True)
        elif rolls := self._rolls():
            yield replace(go_on, label="End the step", art="skip", hidden=len(open_tasks(play)) == 1)
            yield Command("roll", "Roll", "dice", rolls[:1], primary=True)
        else:
            yield replace(go_on, primary=True)

    def _next(self) -> str:
        state = self.play.state
        if state.prompt is None:
            return "Next round" if state.stage == "report" else "Next step"
        return {"closing-window": "End the phase", "choose-mission": "Take neither"}.get(
            state.prompt.kind, "Done"
        )
