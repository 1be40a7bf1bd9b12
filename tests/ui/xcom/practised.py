"""A player who makes the autopilot's decisions, with the gestures that take fewest inputs."""

from itertools import takewhile

from flareboard.games.xcom.actions.flow import Continue
from flareboard.games.xcom.actions.orders import Deploy, TakeFunds
from flareboard.games.xcom.actions.resolution import RollTask, UseCard
from flareboard.games.xcom.aids.autopilot.prospects import worth_of_roll
from flareboard.games.xcom.effects import (
    AddDice,
    AddSuccesses,
    DivertUfos,
    GainCredits,
    Promote,
    RedeployUnits,
    RevealExalt,
)
from flareboard.games.xcom.rules.tasks import current_task, possible_teams, threat_for
from flareboard.games.xcom.world import CONTINENTS, RESERVE
from flareboard.table.match import Match
from flareboard.table.store import Entry, MemoryStore
from tests.ui.inputs import Inputs


def is_routine(card):
    """A card that costs no salvage and is wanted every round, wherever its first chance comes."""
    effect = card.effects[0]
    is_for_a_roll = isinstance(effect, AddSuccesses) or (
        isinstance(effect, AddDice) and effect.to == "next-roll"
    )
    is_wanted = is_for_a_roll or isinstance(effect, GainCredits | Promote | RevealExalt)
    return is_wanted and not (card.single_use or card.salvage_cost)


class PractisedPlayer:
    gives_standing_orders = True

    def __init__(self, hand):
        self.hand, self.pilot = hand, hand.match.setup.game.autopilot()

    def play_round(self):
        """Returns the clicks, drags and keys that it took."""
        match, number = self.hand.match, self.hand.match.state.round
        with Inputs() as inputs:
            while match.state.round == number and not match.state.outcome:
                before = match.store.cursor
                self._decide()
                assert match.store.cursor > before, self.hand.notice
        return inputs.count

    def highest_threat(self, play, task, team):
        threats = range(threat_for(play, task), 6)
        return max(takewhile(lambda threat: worth_of_roll(play, task, team, threat) > 0, threats))

    def _decide(self):
        hand, play = self.hand, self.hand.match.view
        if question := hand.match.question:
            answer = self.pilot.answer(play, question)
            if question.topic == "answer-roll" and self.gives_standing_orders:
                return hand.click_hotspot(f"Always use {question.options[0].label}")
            return hand.answer(answer)
        match action := self.pilot.act(play):
            case Deploy(to=space) if space != RESERVE:
                return self._deploy(space)
            case Continue() if any(each.id == "end-phase" for each in hand.controller.commands):
                if self._would_only_cover_the_cost():
                    return hand.press("end-phase")
            case RollTask(units):
                task, team = current_task(play), tuple(map(play.piece, units))
                limit = self.highest_threat(play, task, team)
                if limit > 1 and team == possible_teams(play, task)[0]:
                    return hand.press(f"roll to {limit}")
            case UseCard() if isinstance(action.owned(play).card.effects[0], DivertUfos | RedeployUnits):
                return self._drag(action)
            case UseCard() if self.gives_standing_orders and is_routine(card := action.owned(play).card):
                if action.card not in play.always_used:
                    return hand.click_hotspot(f"Always use {card.name}")
        return hand.take(action)

    def _in_its_head(self):
        """A copy of the table, for moves that turn nothing up."""
        match, store = self.hand.match, MemoryStore()
        store.append(Entry(match.engine.pack(match.snapshot), []))
        return Match(match.setup, store)

    def _deploy(self, space):
        copy, sent = self._in_its_head(), 0
        while isinstance(action := self.pilot.act(copy.view), Deploy) and action.to == space:
            copy.act(action)
            sent += 1
        if action == Continue() and space not in CONTINENTS:
            self.hand.press(f"send {sent}")
        else:
            self.hand.click_space(f"{space}/slot/{len(copy.view.units(space)) - 1}")

    def _would_only_cover_the_cost(self):
        copy = self._in_its_head()
        copy.act(Continue())
        if not copy.question and self.pilot.act(copy.view) == TakeFunds(-copy.view.spare_credits):
            copy.act(self.pilot.act(copy.view))
        return not copy.question and self.pilot.act(copy.view) == Continue()

    def _drag(self, use):
        copy, hand = self._in_its_head(), self.hand
        events = copy.act(use).events
        while not (moves := [event for event in events if event.kind == "move"]):
            events = copy.answer(self.pilot.answer(copy.view, copy.question)).events
        before = hand.match.store.cursor
        hand.drag(moves[0].pieces[0], moves[0].path[-1])
        if hand.match.store.cursor == before:  # Two cards could move it.
            hand.press(f"Use {use.owned(hand.match.view).card.name}")
