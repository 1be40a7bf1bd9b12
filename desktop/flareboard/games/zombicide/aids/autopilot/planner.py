"""Searches the ways to spend the rest of a Turn, weighing each roll by its chance."""

from collections.abc import Iterator
from functools import cached_property
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.actions.moving import Move, UseDoor
from flareboard.games.zombicide.actions.searching import TakeOxygen
from flareboard.games.zombicide.actions.turns import EndTurn, Escape
from flareboard.games.zombicide.aids.autopilot.appraisal import Appraisal, Position
from flareboard.games.zombicide.aids.autopilot.attacks import Armoury, Shot
from flareboard.games.zombicide.aids.autopilot.deeds import Deed, deeds_in, trades
from flareboard.games.zombicide.aids.autopilot.horde import FAR, approach, shut_steps
from flareboard.games.zombicide.components import DOOR_TOKENS, EXIT
from flareboard.games.zombicide.mission import ReachExit
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.goals import why_too_early
from flareboard.games.zombicide.rules.inventory import can_breathe
from flareboard.games.zombicide.rules.movement import Mover
from flareboard.games.zombicide.rules.turn import actions_left, current_turn, free_actions_left
from flareboard.table.state import Piece, Space

FUSS = 0.05  # What any decision costs, so that nothing is done without a reason.
SHUTTING = 0.4  # A friend may have to open it again.
BLAST = 3.0  # A grenade or a Canister is used up.
DOOR_RANGE = 4  # A door is worth shutting on Xenos that are this near.


_VALUE = attrgetter("value")


class Plan(Struct, frozen=True):
    value: float
    first: TurnAction
    then: Position | None = None  # Where that leads, unless it ends the Turn or rests on a roll.
    about: Deed | Shot | None = None


class Planner:
    def __init__(self, play: ZombicidePlay, survivor: Piece) -> None:
        self.play = play
        self.survivor = survivor
        self.start = Position(
            zone_of(survivor), actions_left(play), may_use_door="door" not in current_turn(play).used
        )
        self._exits = _open_exits(play)
        self._ways = play.all_ways()
        self._breathes = can_breathe(play, survivor)
        self._deeds: dict[Space, list[Deed]] = {}
        self._doors: dict[Space, list[str]] = {}
        self._best: dict[Position, Plan] = {}

    @cached_property
    def appraisal(self) -> Appraisal:
        return Appraisal(self.play, self.survivor)

    @cached_property
    def _armoury(self) -> Armoury:
        return Armoury(self.play, self.survivor)

    def plans(self) -> list[Plan]:
        """Each first step with the best that can follow, best first. Only this step counts Skills in."""
        start, free = self.start, {*free_actions_left(self.play), current_turn(self.play).bonus}
        trips = Mover(self.play, self.survivor).trips()
        may_work_door = start.may_use_door and self._doors_of(start.zone)
        if not (start.actions or trips or free - {"", "move"} or may_work_door or start.zone in self._exits):
            return [Plan(0, EndTurn())]  # Most Turns end so, and one way on needs no appraisal.
        plans = [*self._endings(start), *self._door_plans(start)]
        for zone, trip in trips.items():
            plans.append(
                self._plan(0, Move(zone), replace(start, zone=zone, actions=start.actions - trip.actions))
            )
        swaps = [swap for swap in trades(self.play, self.survivor.id) if swap.gain] if start.actions else []
        for deed in (*self._deeds_in(start.zone), *swaps):
            if (cost := deed.kind not in free) <= start.actions:
                plans.append(self._doing(start, deed, cost))
        for shot in self._armoury.shots(start.zone, start.slain):
            if (cost := free.isdisjoint(shot.armament.action_kinds)) <= start.actions:
                plans.append(self._shooting(start, shot, cost))
        return sorted(plans, key=lambda plan: -plan.value)

    def best_from(self, position: Position) -> Plan:
        if (best := self._best.get(position)) is None:
            best = self._best[position] = max(self._plans_from(position), key=_VALUE)
        return best

    def _plans_from(self, position: Position) -> Iterator[Plan]:
        yield from self._endings(position)
        yield from self._door_plans(position)
        if position.actions <= 0:
            return
        yield from self._steps(position)
        for deed in self._deeds_in(position.zone):
            if deed.action not in position.done:
                yield self._doing(position, deed)
        for shot in self._armoury.shots(position.zone, position.slain):
            is_screened = position.door and shot.attack.zone != position.zone
            if not is_screened:
                yield self._shooting(position, shot)

    def _plan(self, gain: float, action: TurnAction, then: Position, deed: Deed | None = None) -> Plan:
        return Plan(gain - FUSS + self.best_from(then).value, action, then, deed)

    def _endings(self, position: Position) -> Iterator[Plan]:
        yield Plan(self.appraisal.of_ending(position), EndTurn())
        if position.zone in self._exits and not self.appraisal.horde.left_in(position.zone, position.slain):
            yield Plan(self.appraisal.of_escaping(position), Escape())

    def _doing(self, position: Position, deed: Deed, cost: int = 1) -> Plan:
        then = replace(position, actions=position.actions - cost, done=position.done | {deed.action})
        return self._plan(deed.gain, deed.action, then, deed)

    def _shooting(self, position: Position, shot: Shot, cost: int = 1) -> Plan:
        value = -FUSS - BLAST * (shot.armament.weapon.blast != "none")
        for fallen, chance in shot.outcomes.items():
            then = replace(position, actions=position.actions - cost, slain=position.slain | fallen)
            value += chance * self.best_from(then).value
        return Plan(value, shot.attack, about=shot)

    def _steps(self, position: Position) -> Iterator[Plan]:
        here, shut = position.zone, shut_steps(self._ways, self.appraisal.closed_doors(position))
        left = position.actions - 1 - len(self.appraisal.horde.left_in(here, position.slain))
        has_air = self._breathes or TakeOxygen() in position.done
        for zone in self._ways.neighbours(here) if left >= 0 else ():
            if (has_air or not self.play.is_exterior(zone)) and (here, zone) not in shut:
                yield self._plan(0, Move(zone), replace(position, zone=zone, actions=left))

    def _door_plans(self, position: Position) -> Iterator[Plan]:
        for door in self._doors_of(position.zone) if position.may_use_door else ():
            cost = SHUTTING * (self.play.door_state(door) == "open")
            yield self._plan(-cost, UseDoor(door), replace(position, door=door, may_use_door=False))

    def _doors_of(self, zone: Space) -> list[str]:
        if zone not in self._doors:
            play = self.play
            doors = [name for name, doorway in play.plan.doorways.items() if zone in doorway.zones]
            is_jammed = doors and play.jams_doors(zone)
            self._doors[zone] = [] if is_jammed else [door for door in doors if self._is_of_use(door, zone)]
        return self._doors[zone]

    def _is_of_use(self, door: str, zone: Space) -> bool:
        play = self.play
        if play.door_state(door) == "closed":
            return door not in play.locked_doors()
        can_close = play.door_state(door) == "open" and play.state.tracks[DOOR_TOKENS] > 0
        return can_close and self._comes_through(play.plan.doorways[door].beyond(zone), zone)

    def _comes_through(self, beyond: Space, zone: Space) -> bool:
        """Whether Xenos that are near would enter a Zone from this neighbour."""
        actions, routes = approach(self.play.xeno_ways(), self.play.closed_doors(), zone)
        lairs = map(zone_of, self.play.xenos())
        return any(actions.get(lair, FAR) <= DOOR_RANGE and beyond in routes[lair] for lair in lairs)

    def _deeds_in(self, zone: Space) -> list[Deed]:
        if zone not in self._deeds:
            self._deeds[zone] = list(deeds_in(self.play, self.survivor, zone, self.appraisal.itinerary))
        return self._deeds[zone]


def _open_exits(play: ZombicidePlay) -> set[Space]:
    goals = [goal for goal in play.mission.goals if isinstance(goal, ReachExit)]
    return play.zones_with(EXIT) if any(not why_too_early(play, goal) for goal in goals) else set()
