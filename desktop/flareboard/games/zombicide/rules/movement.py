"""Where the active Survivor can get to with the Actions they have left, and the cheapest way there."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from flareboard.games.zombicide.components import LEVELS
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.inventory import can_breathe
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.games.zombicide.rules.turn import (
    ACTIONS_A_TURN,
    actions_left,
    current_turn,
    free_actions_left,
    price,
)
from flareboard.table.state import Piece, Space

HIT_AND_RUN = "hit-and-run"
Path = tuple[Space, ...]


class Gait(NamedTuple):
    """One way of making a single move."""

    id: str
    name: str
    fewest: int
    most: int
    actions: int = 1
    once_a_turn: bool = False
    into_xenos: bool = False
    bonus: str = ""  # The kind of free attack that follows.


class Trip(NamedTuple):
    """Moves in a row. Trips compare by cost, cheapest first."""

    actions: int
    free_moves: int
    no_bonus: bool
    used: tuple[str, ...]  # The Skills allowed once a Turn that it takes.
    steps: int
    path: Path
    gaits: tuple[Gait, ...] = ()

    @property
    def skill_names(self) -> list[str]:
        return [gait.name for gait in self.gaits if gait.name]

    @property
    def toll(self) -> int:
        """The Actions that go on leaving Xenos, in every Zone on the way."""
        return self.actions - sum(gait.actions for gait in self.gaits) + self.free_moves

    @property
    def label(self) -> str:
        """Such as "Sprint: 1 Action"."""
        manner = " and ".join(dict.fromkeys(self.skill_names)) or "Walk"
        return f"{manner}: {', '.join([price(self.actions), *['a free Move'] * self.free_moves])}"


def walking_costs(play: ZombicidePlay, piece: Piece) -> dict[Space, int]:
    """The Actions that each Zone within a whole Turn's reach takes, with no Skill or gear considered."""
    actions = ACTIONS_A_TURN + (play.level_of(piece) != LEVELS[0])
    xenos = play.xeno_counts()
    costs, _ = play.open_ways().cheapest(zone_of(piece), lambda here, _: 1 + xenos[here], actions)
    return {zone: cost for zone, cost in costs.items() if cost}


class Mover:
    def __init__(self, play: ZombicidePlay, survivor: Piece) -> None:
        self._play = play
        self._start = zone_of(survivor)
        self._turn = current_turn(play)
        self._skills = skills_of(play, survivor)
        self._ways = play.open_ways()
        self._xenos = play.xeno_counts()
        self._breathes = can_breathe(play, survivor)
        self._actions = actions_left(play)
        self._free_moves = free_actions_left(play).count("move")
        self._gaits = [gait for gait in self._known_gaits() if gait.id not in self._turn.used]

    def trips(self) -> dict[Space, Trip]:
        """The cheapest to each Zone within reach."""
        best: dict[Space, Trip] = {}
        for trip in self._cheapest_first():
            best.setdefault(trip.path[-1], trip)
        del best[self._start]
        return best

    def can_reach(self, zone: Space) -> bool:
        return zone != self._start and any(trip.path[-1] == zone for trip in self._cheapest_first())

    def trips_to(self, zone: Space) -> list[Trip]:
        """The cheapest trip, and then each dearer one that keeps or gains something of use."""
        worthwhile: list[Trip] = []
        for trip in self._cheapest_first():
            if trip.path[-1] == zone and all(self._has_merit(trip, cheaper) for cheaper in worthwhile):
                worthwhile.append(trip)
        return worthwhile

    def _has_merit(self, trip: Trip, cheaper: Trip) -> bool:
        left = self._actions - trip.actions
        kept = [gait for gait in cheaper.gaits if gait.once_a_turn and gait.id not in trip.used]
        gains_attack = trip.gaits[-1].bonus not in ("", cheaper.gaits[-1].bonus)
        return gains_attack or trip.free_moves < cheaper.free_moves or any(g.actions <= left for g in kept)

    def _cheapest_first(self) -> Iterator[Trip]:
        """Dijkstra's search, over Zones and the Skills used up in reaching them, which change the costs."""
        visited = set()
        frontier = [Trip(0, 0, True, (), 0, (self._start,))]
        while frontier:
            trip = heappop(frontier)
            if (key := (trip.path[-1], trip.free_moves, trip.used, trip.no_bonus)) not in visited:
                visited.add(key)
                yield trip
                for longer in self._onward(trip):
                    heappush(frontier, longer)

    def leaving_cost(self, zone: Space) -> int:
        return 0 if self._skills.has("unstoppable") else self._xenos[zone]

    def _known_gaits(self) -> Iterator[Gait]:
        skills = self._skills
        stride = 1 + skills.count("extra-zone")
        yield Gait("walk", "", 1, stride)
        if self._turn.bonus == HIT_AND_RUN:
            yield Gait(HIT_AND_RUN, "Hit & run", 1, stride, actions=0)
        for skill in skills.matching("zero-g-run"):
            yield Gait(skill.effect, skill.name, 2, 2, once_a_turn=True)
        for skill in skills.matching("sprint"):
            yield Gait(skill.effect, skill.name, 2, 3, once_a_turn=True)
        for skill in skills.matching("charge"):
            yield Gait(skill.effect, skill.name, 1, 2, 0, skill.once_a_turn, into_xenos=True)
        for skill in skills.matching("bloodlust"):
            bonus = skill.scope or "combat"
            yield Gait(skill.effect, skill.name, 1, 2, 1, skill.once_a_turn, into_xenos=True, bonus=bonus)

    def _onward(self, trip: Trip) -> Iterator[Trip]:
        here = trip.path[-1]
        for gait in self._gaits:
            if gait.id in trip.used or (gait.id == HIT_AND_RUN and trip.gaits):
                continue
            free = gait.id == "walk" and trip.free_moves < self._free_moves
            toll = 0 if gait.id == HIT_AND_RUN else self.leaving_cost(here)
            actions = trip.actions + toll + (0 if free else gait.actions)
            if actions > self._actions:
                continue
            used = (*trip.used, gait.id) if gait.once_a_turn else trip.used
            for leg in self._legs((here,), gait):
                path = trip.path + leg[1:]
                gaits = (*trip.gaits, gait)
                yield Trip(actions, trip.free_moves + free, not gait.bonus, used, len(path), path, gaits)

    def _legs(self, leg: Path, gait: Gait) -> Iterator[Path]:
        """Every way to carry on a single move that has got this far."""
        is_zero_g = gait.id == "zero-g-run"
        for zone in self._ways.neighbours(leg[-1]):
            if zone in leg:
                continue
            has_air = self._breathes or not self._play.is_exterior(zone)
            if has_air and len(leg) >= gait.fewest and (self._xenos[zone] or not gait.into_xenos):
                yield (*leg, zone)
            if len(leg) < gait.most and (is_zero_g or (has_air and not self._xenos[zone])):
                yield from self._legs((*leg, zone), gait)
