"""What the team risks by ending the Turn as it stands, in this Xenos' Phase and the next."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from flareboard.board.zone_routes import Routes
from flareboard.games.zombicide.actions.objectives import lone_scientists
from flareboard.games.zombicide.aids.autopilot.horde import (
    FAR,
    Approach,
    Moved,
    Pack,
    Packs,
    abomination_strikes,
    approach,
    extra_activations,
)
from flareboard.games.zombicide.aids.autopilot.itinerary import Course, length
from flareboard.games.zombicide.components import Breed, Plating
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.inventory import equipped
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.games.zombicide.rules.turn import ACTIONS_A_TURN, actions_in_turn, yet_to_act
from flareboard.games.zombicide.rules.xenos.mold import active_spawns
from flareboard.table.state import Piece, Space

# What things cost, on the scale of the planner's other worths.
LOSING = 60.0
WOUND = 1.5
ON_A_SPAWN = 3.0
HOPE = 0.4  # For each point of Damage too many: that a friend prevents it, or that it goes elsewhere.
OVERKILL = 6.0  # Each such point also costs this, so that a rescue too big for one Survivor still gets begun.
UNMOVED = 0.25  # The share of their danger that Survivors who have yet to act cannot get out of.
NEXT_ROUND = 0.25  # How much the next round counts against this one.
NEXT_STEP = 0.5
FIGHTING_BACK = 1.0  # The Damage that each friend nearby prevents in a round.
HELP = 1.0  # The same for each friend who has yet to act, and could get there.
CORNERED = 10.0
CORNERING_RANGE = 4
OVERWHELMING = 10  # The Damage that a Survivor cannot fight a way out through.
HORIZON = 6  # Xenos farther off than this cannot matter for two rounds.
HEAVY = 2  # The Damage of a blow that cannot be split between two Survivors' last points of Armor.


class Armor(NamedTuple):
    """What some Survivors can take between them without losing anyone."""

    points: float = 0
    heavy_blows: float = 0
    plates: int = 0

    def plus(self, other: "Armor") -> "Armor":
        return Armor(
            self.points + other.points, self.heavy_blows + other.heavy_blows, self.plates + other.plates
        )

    def helped(self, damage: float) -> "Armor":
        return Armor(self.points + damage, self.heavy_blows + damage / HEAVY, self.plates)


def armor_of(play: ZombicidePlay, survivor: Piece) -> Armor:
    spare = (survivor.health or 1) - 1 + skills_of(play, survivor).has("tough")
    return Armor(spare, spare // HEAVY, len(equipped(play, survivor, Plating)))


Groups = tuple[tuple[Space, Armor], ...]
Lags = list[tuple[Space, float]]  # How far short of the best progress each place falls, the least first.


@dataclass
class Threats:
    """Every Xeno that has no victim in its own Zone is assumed to come for whichever Zone is being judged.

    It holds only values, which seldom change within a Turn, so that Turn's decisions share its answers.
    """

    ways: Routes
    strikes: tuple[float, ...]
    extra_activations: tuple[tuple[Breed, float], ...]  # The chance of an Extra Activation for each type.
    spawns: frozenset[Space]
    own: Armor
    stride: int
    friends: tuple[Space, ...]
    yet_to_act: tuple[Space, ...]
    settled: Groups
    unmoved: Groups

    def __post_init__(self) -> None:
        self.to_self = lru_cache(maxsize=4096)(self._to_self)
        self._stuck = lru_cache(maxsize=1024)(self._find_stuck)
        self._occupied = {zone for zone, _ in self.settled}
        self.to_friends = lru_cache(maxsize=1024)(self._to_friends)

    def toward(self, zone: Space, closed: frozenset[str]) -> Approach:
        return approach(self.ways, closed, zone)

    def _to_friends(self, packs: Packs, closed: frozenset[str]) -> float:
        def risk(groups: Iterable[tuple[Space, Armor]]) -> float:
            return sum(self._risk_now(zone, closed, packs, armor) for zone, armor in groups)

        stuck = self._stuck(packs)
        free = (group for group in self.unmoved if not _is_overrun(group[0], packs))
        return risk(stuck.items()) + UNMOVED * risk(free)

    def _find_stuck(self, packs: Packs) -> dict[Space, Armor]:
        """The friends who cannot move before the Xenos act: their Turn is over, or they are trapped."""
        stuck = dict(self.settled)
        for zone, armor in self.unmoved:
            if _is_overrun(zone, packs):
                stuck[zone] = armor.helped(FIGHTING_BACK).plus(stuck.get(zone, Armor()))
        return stuck

    def _to_self(
        self, zone: Space, packs: Packs, closed: frozenset[str], course: Course, step: float, is_stop: bool
    ) -> float:
        """`step` is the worth of one Zone along the course. A dead end is no fault in one of its stops."""
        later = self._next_round(zone, packs, closed, _lags(self.ways, zone, self.stride, course, step))
        if not is_stop:
            later += self._of_being_cornered(zone, packs)
        return self._of_standing(zone, packs, closed) + later

    def _of_standing(self, zone: Space, packs: Packs, closed: frozenset[str]) -> float:
        """What this Survivor adds by ending there. Sharing the blows meant for a friend takes some away."""
        way_in, theirs = self.toward(zone, closed), self._stuck(packs).get(zone)
        spawning = ON_A_SPAWN * (zone in self.spawns)
        if theirs is None:
            helpers = sum(way_in.actions.get(start, FAR) < self.stride for start in self.yet_to_act)
            return spawning + self._risk_now(zone, closed, packs, self.own.helped(helpers * HELP))
        alone = self._risk_now(zone, closed, packs, theirs)
        together = self._risk_now(zone, closed, packs, theirs.plus(self.own))
        is_a_rescue = any(pack.zone == zone for pack in packs)
        # Joining a friend in a bad place has its own cost, or the whole team would gather there.
        crowding = 0.0 if is_a_rescue else UNMOVED * min(alone, LOSING)
        return spawning + together - alone + crowding

    def _next_round(self, zone: Space, packs: Packs, closed: frozenset[str], lags: Lags) -> float:
        """How bad the best place within a Turn will be once the Xenos have closed in."""
        way_in = self.toward(zone, closed)
        moved = [way_in.after_moving(pack) for pack in packs if way_in.actions.get(pack.zone, FAR) <= HORIZON]
        if not moved:
            return 0.0
        helpers = sum(way_in.actions.get(friend, FAR) <= 1 for friend in self.friends)
        armor, best = self.own.helped(helpers * FIGHTING_BACK), inf
        tolls = self._tolls(zone, moved)
        for refuge, lag in lags:
            if NEXT_STEP * lag >= best:
                break
            if not tolls or refuge == zone or refuge in _within_actions(self.ways, zone, self.stride, tolls):
                risk = self._risk(self.toward(refuge, closed), moved, armor)
                best = min(best, NEXT_STEP * lag + NEXT_ROUND * risk)
        return best

    def _of_being_cornered(self, zone: Space, packs: Packs) -> float:
        """A dead end is safe for a round or two, and then there is no way out."""
        if len(self.ways.neighbours(zone)) > 1:
            return 0.0
        distances = self.ways.distances(zone)
        near = [pack for pack in packs if distances.get(pack.zone, FAR) <= CORNERING_RANGE]
        damage = sum(
            OVERWHELMING if pack.breed == "abomination" else pack.number * pack.damage for pack in near
        )
        return CORNERED * min(1.0, damage / OVERWHELMING)

    def _tolls(self, start: Space, packs: Iterable[Pack]) -> frozenset[tuple[Space, int]]:
        tolls: dict[Space, int] = {}
        distances = self.ways.distances(start)
        for pack in packs:
            if distances[pack.zone] < self.stride:  # The rest bar no way, and would only defeat the cache.
                tolls[pack.zone] = min(self.stride, tolls.get(pack.zone, 0) + pack.number)
        return frozenset(tolls.items())

    def _risk_now(self, zone: Space, closed: frozenset[str], packs: Packs, armor: Armor) -> float:
        way_in = self.toward(zone, closed)
        coming = [
            pack
            for pack in packs
            if way_in.actions.get(pack.zone, FAR) < max(2 * pack.actions, len(self.strikes))
            and (pack.zone == zone or pack.zone not in self._occupied)
        ]
        if not coming:
            return 0.0
        risk = certain = self._risk(way_in, coming, armor, OVERKILL)
        for breed, chance in self.extra_activations:
            if any(pack.breed == breed for pack in coming):
                stirred = [replace(p, actions=2 * p.actions) if p.breed == breed else p for p in coming]
                risk += chance * (self._risk(way_in, stirred, armor, OVERKILL) - certain)
        return risk

    def _risk(self, way_in: Approach, packs: Iterable[Pack], armor: Armor, overkill: float = 0.0) -> float:
        damage = heavy_blows = 0
        doom, distances = 0.0, way_in.actions
        for pack in packs:
            distance = distances.get(pack.zone, FAR)
            if pack.breed == "abomination":
                doom = max(doom, self.strikes[distance] if distance < len(self.strikes) else 0)
            elif distance < pack.actions:
                blows = pack.number * (pack.actions - distance)
                damage += blows * pack.damage
                heavy_blows += blows * (pack.damage >= HEAVY)
        if not damage and not doom:
            return 0.0
        excess = max(damage - armor.points, HEAVY * (heavy_blows - armor.heavy_blows)) - HEAVY * armor.plates
        survival = (1 - doom / (1 + armor.plates)) * (HOPE**excess if excess > 0 else 1)
        return WOUND * min(damage, armor.points) + LOSING * (1 - survival) + overkill * max(0, excess)


def _is_overrun(zone: Space, packs: Packs) -> bool:
    """Whether leaving it takes more than a Turn."""
    return sum(pack.number for pack in packs if pack.zone == zone) >= ACTIONS_A_TURN


_shared_threats = lru_cache(maxsize=8)(Threats)


def threats_to(play: ZombicidePlay, survivor: Piece, moved: Moved = ()) -> Threats:
    friends = [friend for friend in play.survivors() if friend is not survivor]
    places = {piece.id: zone_of(piece) for piece in play.people()} | dict(moved)
    settled = {_walked_to(play, places[scientist.id]): Armor() for scientist in lone_scientists(play)}
    unmoved: dict[Space, Armor] = {}
    for friend in friends:
        group = settled if friend.id in play.state.finished else unmoved
        group[places[friend.id]] = armor_of(play, friend).plus(group.get(places[friend.id], Armor()))
    return _shared_threats(
        play.xeno_ways(),
        tuple(abomination_strikes(play)),
        tuple(extra_activations(play).items()),
        frozenset(map(zone_of, active_spawns(play))),
        armor_of(play, survivor),
        actions_in_turn(play, survivor),
        tuple(places[friend.id] for friend in friends),
        tuple(places[piece.id] for piece in yet_to_act(play) if piece is not survivor),
        tuple(settled.items()),
        tuple(unmoved.items()),
    )


def _walked_to(play: ZombicidePlay, zone: Space) -> Space:
    """Where a lone Scientist will be when the Xenos act."""
    destinations = play.scientists_destinations()
    steps = play.open_ways().first_steps(zone, destinations[0]) if destinations else []
    return min(steps, key=lambda step: len(play.xenos(step)), default=zone)


@lru_cache(maxsize=1024)
def _lags(ways: Routes, start: Space, stride: int, course: Course, step: float) -> Lags:
    near = [zone for zone, steps in ways.distances(start).items() if steps <= stride]
    ways_left = sorted((step * length(course, zone), zone) for zone in near)
    return [(zone, left - ways_left[0][0]) for left, zone in ways_left]


@lru_cache(maxsize=2048)
def _within_actions(
    ways: Routes, start: Space, actions: int, tolls: frozenset[tuple[Space, int]]
) -> frozenset[Space]:
    """Where so many Actions lead, if leaving a Zone costs its toll on top."""
    toll = dict(tolls)
    return frozenset(ways.cheapest(start, lambda here, _: 1 + toll.get(here, 0), actions)[0])
