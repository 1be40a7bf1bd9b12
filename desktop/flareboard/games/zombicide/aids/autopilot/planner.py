"""An expectimax search of the ways to spend the rest of a Turn: each roll is weighed by its chance."""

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
from flareboard.games.zombicide.aids.autopilot.deeds import Deed, bot_drives, deeds_in, trades
from flareboard.games.zombicide.aids.autopilot.horde import FAR, Moved, approach, shut_steps
from flareboard.games.zombicide.aids.autopilot.itinerary import Itinerary
from flareboard.games.zombicide.aids.autopilot.reliefs import Relief, can_relieve, reliefs_from
from flareboard.games.zombicide.components import DOOR_TOKENS, EXIT
from flareboard.games.zombicide.mission import ReachExit
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.goals import why_too_early
from flareboard.games.zombicide.rules.inventory import can_breathe
from flareboard.games.zombicide.rules.movement import Mover
from flareboard.games.zombicide.rules.turn import actions_left, current_turn, free_actions_left
from flareboard.table.state import Piece, Space

DECISION_COST = 0.05  # What any decision costs, so that nothing is done without a reason.
CLOSING_COST = 0.4  # A friend may have to open it again.
BLAST_COST = 3.0  # A grenade or a Canister is used up.
MOVING_COST = 0.5  # Figures are not moved about for nothing.
FOLLOW_UPS = 2  # The attacks weighed at each later moment of a Turn. After a kill, only one is.
DOOR_RANGE = 4  # A door is worth shutting on Xenos that are this near.


_VALUE = attrgetter("value")


class Plan(Struct, frozen=True):
    value: float
    first: TurnAction
    then: Position | None = None  # Where that leads, unless it ends the Turn or rests on a roll.
    about: Deed | Relief | Shot | None = None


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
        self._can_relieve = can_relieve(play, survivor)
        self._deeds: dict[Space, list[Deed]] = {}
        self._doors: dict[Space, list[str]] = {}
        self._reliefs: dict[Space, list[Relief]] = {}
        self._appraisals: dict[Moved, Appraisal] = {}
        self._best: dict[Position, Plan] = {}

    @cached_property
    def itinerary(self) -> Itinerary:
        return Itinerary(self.play, self.survivor)

    def appraisal_of(self, position: Position) -> Appraisal:
        if (moved := position.moved) not in self._appraisals:
            self._appraisals[moved] = Appraisal(self.play, self.survivor, self.itinerary, moved)
        return self._appraisals[moved]

    @cached_property
    def _armoury(self) -> Armoury:
        return Armoury(self.play, self.survivor)

    def plans(self) -> list[Plan]:
        """Each first step with the best that can follow, best first. Only this step counts Skills in."""
        start, free = self.start, {*free_actions_left(self.play), current_turn(self.play).bonus}
        trips = Mover(self.play, self.survivor).trips()
        has_free_step = (start.may_use_door and self._doors_of(start.zone)) or self._reliefs_from(start.zone)
        if not (start.actions or trips or free - {"", "move"} or has_free_step or start.zone in self._exits):
            return [Plan(0, EndTurn())]  # Most Turns end so, and one way on needs no appraisal.
        plans = [*self._endings(start), *self._door_plans(start), *self._relieving(start)]
        for zone, trip in trips.items():
            then = replace(start, zone=zone, actions=start.actions - trip.actions)
            plans.append(self._plan(0, Move(zone), then))
        swaps = [swap for swap in trades(self.play, self.survivor.id) if swap.gain] if start.actions else []
        chores = (*self._deeds_in(start.zone), *bot_drives(self.play, self.survivor))
        for deed in (*chores, *swaps):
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
        if self._can_relieve:
            yield from self._relieving(position)
        if position.actions <= 0:
            return
        yield from self._steps(position)
        for deed in self._deeds_in(position.zone):
            if deed.action not in position.done:
                yield self._doing(position, deed)
        for shot in self._follow_ups(position):
            yield self._shooting(position, shot)

    def _follow_ups(self, position: Position) -> list[Shot]:
        """The most promising attacks. Weighing them all would grow with the power of the Actions left."""
        shots = [
            shot
            for shot in self._armoury.shots(position.zone, position.slain)
            if shot.attack.zone not in position.stirred
            and (not position.door or shot.attack.zone == position.zone)
        ]
        most = 1 if position.slain else FOLLOW_UPS
        if len(shots) <= most:
            return shots
        appraisal = self.appraisal_of(position)
        return sorted(shots, key=lambda shot: -appraisal.promise(shot.attack.zone, shot.outcomes))[:most]

    def _relieving(self, position: Position) -> Iterator[Plan]:
        for relief in () if position.moved or position.door else self._reliefs_from(position.zone):
            then = replace(position, moved=relief.moved, stirred=relief.zones)
            if self.appraisal_of(position).horde.left_in(relief.zones[0], position.slain):
                yield self._plan(-MOVING_COST, relief.action, then, relief)

    def _reliefs_from(self, zone: Space) -> list[Relief]:
        if zone not in self._reliefs:
            self._reliefs[zone] = list(reliefs_from(self.play, self.survivor, zone))
        return self._reliefs[zone]

    def _plan(
        self, gain: float, action: TurnAction, then: Position, about: Deed | Relief | None = None
    ) -> Plan:
        return Plan(gain - DECISION_COST + self.best_from(then).value, action, then, about)

    def _endings(self, position: Position) -> Iterator[Plan]:
        appraisal = self.appraisal_of(position)
        yield Plan(appraisal.of_ending(position), EndTurn())
        if position.zone in self._exits and not appraisal.horde.left_in(position.zone, position.slain):
            yield Plan(appraisal.of_escaping(position), Escape())

    def _doing(self, position: Position, deed: Deed, cost: int = 1) -> Plan:
        then = replace(position, actions=position.actions - cost, done=position.done | {deed.action})
        return self._plan(deed.gain, deed.action, then, deed)

    def _shooting(self, position: Position, shot: Shot, cost: int = 1) -> Plan:
        value = -DECISION_COST - BLAST_COST * shot.armament.is_blast
        for fallen, chance in shot.outcomes.items():
            then = replace(position, actions=position.actions - cost, slain=position.slain | fallen)
            value += chance * self.best_from(then).value
        return Plan(value, shot.attack, about=shot)

    def _steps(self, position: Position) -> Iterator[Plan]:
        here, appraisal = position.zone, self.appraisal_of(position)
        shut = shut_steps(self._ways, appraisal.closed_doors(position))
        left = position.actions - 1 - len(appraisal.horde.left_in(here, position.slain))
        has_air = self._breathes or TakeOxygen() in position.done
        for zone in self._ways.neighbours(here) if left >= 0 else ():
            if (has_air or not self.play.is_exterior(zone)) and (here, zone) not in shut:
                yield self._plan(0, Move(zone), replace(position, zone=zone, actions=left))

    def _door_plans(self, position: Position) -> Iterator[Plan]:
        """A door that is shut later than now ends the plan. Each would otherwise repeat the whole search."""
        for door in self._doors_of(position.zone) if position.may_use_door else ():
            shuts = self.play.door_state(door) == "open"
            ends_plan = shuts and position is not self.start
            if ends_plan and self.appraisal_of(position).danger(position) <= CLOSING_COST:
                continue
            actions = 0 if ends_plan else position.actions
            then = replace(position, actions=actions, door=door, may_use_door=False)
            yield self._plan(-CLOSING_COST * shuts, UseDoor(door), then)

    def _doors_of(self, zone: Space) -> list[str]:
        if zone not in self._doors:
            play = self.play
            doors = play.doors_of(zone)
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
        near = (start for start in self.play.xeno_counts() if actions.get(start, FAR) <= DOOR_RANGE)
        return any(beyond in routes[start] for start in near)

    def _deeds_in(self, zone: Space) -> list[Deed]:
        if zone not in self._deeds:
            self._deeds[zone] = list(deeds_in(self.play, self.survivor, zone, self.itinerary))
        return self._deeds[zone]


def _open_exits(play: ZombicidePlay) -> set[Space]:
    goals = [goal for goal in play.mission.goals if isinstance(goal, ReachExit)]
    return play.zones_with(EXIT) if any(not why_too_early(play, goal) for goal in goals) else set()
