"""Weighs every way to spend the rest of a Turn, and takes the first step of the best."""

from collections.abc import Iterator
from typing import NamedTuple

from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.actions.moving import Move, UseDoor
from flareboard.games.zombicide.actions.objectives import Take
from flareboard.games.zombicide.actions.searching import Search, why_unsearchable
from flareboard.games.zombicide.actions.trading import Consume, is_paid_for
from flareboard.games.zombicide.actions.turns import EndRound, EndTurn, Escape
from flareboard.games.zombicide.autopilot.errands import errands, ways_for
from flareboard.games.zombicide.autopilot.outfit import (
    WELL_ARMED,
    firepower,
    improvements,
    is_spare_cell,
    worth,
)
from flareboard.games.zombicide.autopilot.threats import FAR, Threats
from flareboard.games.zombicide.movement import Mover
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.turn import actions_left, active_survivor, current_turn
from flareboard.games.zombicide.upkeep import NEW_CARD
from flareboard.games.zombicide.xenos.arrival import HOLD_FIRE
from flareboard.table.questions import Question
from flareboard.table.state import Piece, Space
from flareboard.table.steps import AnyAction

# What things are worth, in about the Damage that they spare the team.
ERRAND = 6.0
STEP = 1.2  # Being one Zone nearer an errand.
COMPANY = 0.5  # Being one Zone nearer the rest of the team.
SEARCH = 0.9  # For each point of firepower that a Survivor lacks.
ACTION = 0.05
WORTH_AN_ACTION = 0.6
STRAGGLER_DISTANCE = 3


class Plan(NamedTuple):
    value: float
    first: TurnAction


class Autopilot:
    def act(self, play: ZombicidePlay) -> AnyAction:
        survivor = active_survivor(play)
        if survivor is None:
            return EndRound()
        planner = Planner(play, survivor)
        return planner.free_action() or max(planner.plans(), key=lambda plan: plan.value).first

    def answer(self, play: ZombicidePlay, question: Question) -> str:
        options = question.options
        survivor = active_survivor(play)
        if question.topic == "reflexes":
            safe = [option for option in options if not option.hint and option.id != HOLD_FIRE]
            return safe[-1].id if safe else HOLD_FIRE
        if question.topic == "reroll":
            return "no"
        if question.topic == "discard" and survivor:
            cards = {held.slot or NEW_CARD: held for held in survivor.cards}
            values = {
                slot: worth(play, survivor, held) + is_spare_cell(play, held) * ERRAND
                for slot, held in cards.items()
            }
            return min(options, key=lambda option: values.get(option.id, 0)).id
        return options[0].id


class Planner:
    def __init__(self, play: ZombicidePlay, survivor: Piece) -> None:
        self._play = play
        self._survivor = survivor
        self._here = zone_of(survivor)
        self._left = actions_left(play)
        self._ways = ways_for(play, survivor)
        self._errands = errands(play, survivor)
        self._friends = [
            zone_of(piece) for piece in play.people() if survivor.id not in (piece.id, piece.owner)
        ]
        self._threats = Threats(play, survivor)
        self._upgrades = sorted(improvements(play, survivor), key=lambda upgrade: -upgrade[0])

    def free_action(self) -> TurnAction | None:
        return next((action for action in self._free_actions() if self._allowed(action)), None)

    def _free_actions(self) -> Iterator[TurnAction]:
        play, survivor = self._play, self._survivor
        for gain, change in self._upgrades:
            others = [play.piece(piece) for piece in (change.holder, change.receiver) if piece != survivor.id]
            if gain > 0 and is_paid_for(play, others[0] if others else None):
                yield change
        if play.level_of(survivor) == "blue":
            yield from (Consume(index) for index in range(len(survivor.cards)))
        for door in sorted(play.closed_doors()):
            doorway = play.plan.doorways[door]
            leads_on = self._distance_to_work(doorway.beyond(self._here)) < self._distance_to_work(self._here)
            if leads_on and self._here in doorway.zones:
                yield UseDoor(door)

    def plans(self) -> Iterator[Plan]:
        if self._allowed(Escape()) and self._everyone_is_near():
            finish = Plan(self._placing(self._here) + ERRAND, Escape())
        else:
            finish = Plan(self._standing(self._here), EndTurn())
        trips = Mover(self._play, self._survivor).trips()
        # Each way to end the Turn, by the Actions that it takes.
        endings = [(0, finish.value)] + [(trip.actions, self._standing(zone)) for zone, trip in trips.items()]
        yield finish
        for gain, action in self._deeds(self._here):
            if self._allowed(action):
                yield Plan(gain + self._best_ending(endings) - ACTION, action)
        yield from self._fights(endings)
        for zone, trip in trips.items():
            spare = self._left - trip.actions
            gain = max((gain for gain, _ in self._deeds(zone)), default=0.0) if spare else 0.0
            value = gain + self._holding(zone, spare - bool(gain)) - ACTION * max(1, trip.actions)
            yield Plan(value, Move(zone))

    def _fights(self, endings: list[tuple[int, float]]) -> Iterator[Plan]:
        """Attack from here, and then either keep at it or leave."""
        value, attack = self._threats.best_attack(self._here)
        if attack and self._allowed(attack):
            leaving = value + self._best_ending(endings)
            yield Plan(max(leaving, self._holding(self._here, max(1, self._left))) - ACTION, attack)

    def _best_ending(self, endings: list[tuple[int, float]]) -> float:
        """The best place to finish after one more Action is spent here."""
        return max(value for actions, value in endings if actions < self._left or not actions)

    def _holding(self, zone: Space, actions: int) -> float:
        """What it is worth to make so many attacks from a Zone and stay there."""
        value, attack = self._threats.best_attack(zone) if actions > 0 else (0.0, None)
        if attack is None:
            return self._standing(zone)
        horde = self._threats.horde_value(attack.zone)
        share = 1 - (1 - min(1.0, value / horde)) ** actions
        return share * horde + self._placing(zone) - self._threats.danger(zone, attack.zone, share)

    def _deeds(self, zone: Space) -> Iterator[tuple[float, TurnAction]]:
        play, survivor = self._play, self._survivor
        may_search = "search" not in current_turn(play).used
        for errand in self._errands:
            if errand.zone == zone and errand.action and (may_search or errand.action != Search()):
                yield ERRAND, errand.action
        if may_search and not why_unsearchable(play, survivor, zone):
            yield SEARCH * max(0.5, WELL_ARMED - firepower(play, survivor)), Search()
        if zone == self._here and play.level_of(survivor) == "blue":
            yield from ((SEARCH, Take(token.id)) for token in play.tokens("objective", zone))
        if zone == self._here:
            yield from ((gain * 2, change) for gain, change in self._upgrades if gain > WORTH_AN_ACTION)

    def _standing(self, zone: Space) -> float:
        """How good a place this is to end the Turn."""
        return self._placing(zone) - self._threats.danger(zone)

    def _placing(self, zone: Space) -> float:
        distances = self._play.all_ways().distances(zone)
        apart = sum(distances.get(friend, 0) for friend in self._friends) / max(1, len(self._friends))
        return -STEP * self._distance_to_work(zone) - COMPANY * apart

    def _distance_to_work(self, zone: Space) -> int:
        distances = self._ways.distances(zone)
        return min((distances.get(errand.zone, FAR) for errand in self._errands), default=0)

    def _everyone_is_near(self) -> bool:
        """Whoever leaves stops helping, so they wait for those who are still far off."""
        distances = self._play.all_ways().distances(self._here)
        in_danger = self._threats.danger(self._here) > ERRAND
        return in_danger or all(
            distances.get(zone_of(piece), 0) <= STRAGGLER_DISTANCE for piece in self._play.survivors()
        )

    def _allowed(self, action: TurnAction) -> bool:
        return action.refusal(self._play) is None
