"""What the team risks by ending the Turn as it stands, in this Xenos' Phase and the next."""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from flareboard.board.zone_routes import Routes
from flareboard.games.zombicide.aids.autopilot.horde import FAR, Approach, Pack, abomination_strikes, approach
from flareboard.games.zombicide.components import Plating
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.inventory import equipped
from flareboard.games.zombicide.rules.turn import actions_in_turn, yet_to_act
from flareboard.games.zombicide.rules.xenos.mold import active_spawns
from flareboard.table.state import Piece, Space

# What things cost, on the scale of the planner's other worths.
LOSING = 60.0
WOUND = 1.5
ON_A_SPAWN = 3.0
HOPE = 0.4  # For each point of Damage too many: that a friend prevents it, or that it goes elsewhere.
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
    spare = (survivor.health or 1) - 1
    return Armor(spare, spare // HEAVY, len(equipped(play, survivor, Plating)))


class Threats:
    """Every Xeno is assumed to come for whichever Zone is being judged."""

    def __init__(self, play: ZombicidePlay, survivor: Piece) -> None:
        self._ways = play.xeno_ways()
        self._strikes = abomination_strikes(play)
        self._spawns = {zone_of(spawn) for spawn in active_spawns(play)}
        self._own = armor_of(play, survivor)
        self._stride = actions_in_turn(play, survivor)
        friends = [friend for friend in play.survivors() if friend is not survivor]
        self._friends = [zone_of(friend) for friend in friends]
        self._yet_to_act = [zone_of(piece) for piece in yet_to_act(play) if piece is not survivor]
        self._settled: dict[Space, Armor] = {}
        self._unmoved: dict[Space, Armor] = {}
        for friend in friends:
            group = self._settled if friend.id in play.state.finished else self._unmoved
            group[zone_of(friend)] = armor_of(play, friend).plus(group.get(zone_of(friend), Armor()))

    def toward(self, zone: Space, closed: frozenset[str]) -> Approach:
        return approach(self._ways, closed, zone)

    def to_friends(self, packs: Sequence[Pack], closed: frozenset[str]) -> float:
        def risk(groups: dict[Space, Armor]) -> float:
            return sum(self._risk(self.toward(zone, closed), packs, armor) for zone, armor in groups.items())

        return risk(self._settled) + UNMOVED * risk(self._unmoved)

    def of_standing(self, zone: Space, packs: Sequence[Pack], closed: frozenset[str]) -> float:
        """What this Survivor adds by ending there. Sharing the blows meant for a friend takes some away."""
        way_in, theirs = self.toward(zone, closed), self._settled.get(zone)
        spawning = ON_A_SPAWN * (zone in self._spawns)
        if theirs is None:
            helpers = sum(way_in.actions.get(start, FAR) < self._stride for start in self._yet_to_act)
            return spawning + self._risk(way_in, packs, self._own.helped(helpers * HELP))
        alone = self._risk(way_in, packs, theirs)
        together = self._risk(way_in, packs, theirs.plus(self._own))
        return spawning + together - (1 - UNMOVED) * alone

    def next_round(
        self, zone: Space, packs: Sequence[Pack], closed: frozenset[str], lags: Mapping[Space, float]
    ) -> float:
        """How bad the best place within a Turn will be once the Xenos have closed in.

        `lags` gives how far short of the best progress each of those places falls, the least first.
        """
        way_in = self.toward(zone, closed)
        near = (pack for pack in packs if way_in.actions.get(pack.zone, FAR) <= HORIZON)
        moved = [Pack(way_in.after(pack.zone, pack.actions), *pack[1:]) for pack in near]
        if not moved:
            return 0.0
        helpers = sum(way_in.actions.get(friend, FAR) <= 1 for friend in self._friends)
        armor, refuges, best = self._own.helped(helpers * FIGHTING_BACK), self._refuges(zone, moved), inf
        for refuge, lag in lags.items():
            if NEXT_STEP * lag >= best:
                break
            if refuge in refuges:
                risk = self._risk(self.toward(refuge, closed), moved, armor)
                best = min(best, NEXT_STEP * lag + NEXT_ROUND * risk)
        return best

    def of_being_cornered(self, zone: Space, packs: Sequence[Pack]) -> float:
        """A dead end is safe for a round or two, and then there is no way out."""
        if len(self._ways.neighbours(zone)) > 1:
            return 0.0
        distances = self._ways.distances(zone)
        near = [pack for pack in packs if distances.get(pack.zone, FAR) <= CORNERING_RANGE]
        damage = sum(OVERWHELMING if pack.is_abomination else pack.number * pack.damage for pack in near)
        return CORNERED * min(1.0, damage / OVERWHELMING)

    def within_a_turn(self, start: Space) -> list[Space]:
        return [zone for zone, steps in self._ways.distances(start).items() if steps <= self._stride]

    def _refuges(self, start: Space, packs: Iterable[Pack]) -> Container[Space]:
        tolls: dict[Space, int] = {}
        distances = self._ways.distances(start)
        for pack in packs:
            if distances[pack.zone] < self._stride:  # The rest bar no way, and would only defeat the cache.
                tolls[pack.zone] = min(self._stride, tolls.get(pack.zone, 0) + pack.number)
        return _within_actions(self._ways, start, self._stride, frozenset(tolls.items()))

    def _risk(self, way_in: Approach, packs: Iterable[Pack], armor: Armor) -> float:
        damage = heavy_blows = 0
        doom, distances = 0.0, way_in.actions
        for zone, number, actions, blow, is_abomination in packs:
            distance = distances.get(zone, FAR)
            if is_abomination:
                doom = max(doom, self._strikes[distance] if distance < len(self._strikes) else 0)
            elif distance < actions:
                blows = number * (actions - distance)
                damage += blows * blow
                heavy_blows += blows * (blow >= HEAVY)
        if not damage and not doom:
            return 0.0
        excess = max(damage - armor.points, HEAVY * (heavy_blows - armor.heavy_blows)) - HEAVY * armor.plates
        survival = (1 - doom / (1 + armor.plates)) * (HOPE**excess if excess > 0 else 1)
        return WOUND * min(damage, armor.points) + LOSING * (1 - survival)


@lru_cache(maxsize=2048)
def _within_actions(
    ways: Routes, start: Space, actions: int, tolls: frozenset[tuple[Space, int]]
) -> frozenset[Space]:
    """Where so many Actions lead, if leaving a Zone costs its toll on top."""
    toll = dict(tolls)
    return frozenset(ways.cheapest(start, lambda here, _: 1 + toll.get(here, 0), actions)[0])
