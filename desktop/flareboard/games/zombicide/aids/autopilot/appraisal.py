"""How good a place the team is left in when a Turn ends."""

from typing import NamedTuple

from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.aids.autopilot.horde import FAR, Horde, Slain
from flareboard.games.zombicide.aids.autopilot.itinerary import Itinerary
from flareboard.games.zombicide.aids.autopilot.threats import Threats
from flareboard.games.zombicide.components import EXIT, LEVELS, XP
from flareboard.games.zombicide.mission import ReachExit
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.goals import why_too_early
from flareboard.games.zombicide.rules.turn import ACTIONS_A_TURN
from flareboard.table.state import Piece, Space

STEP = 1.3  # Being one Zone farther along the itinerary.
HURRIED_STEP = 2.4  # The same, for a Survivor whom the others wait on.
COMPANY = 2.3  # Being one Zone nearer the rest of the team.
ESCAPING = 5.0
DESERTING = -5.0
STRAGGLING = 3  # Zones from the Exit
KILL = 2.2
# A kill is worth this for each point of Damage spared, by the Zones from there to the nearest person.
URGENCY = (1.0, 1.0, 0.7, 0.4, 0.2)
ABOMINATION = 2.0  # It is so much worse than its Damage, since its cards stir it and nobody survives a blow.
NEW_DANGER_LEVEL = 12.0
DOOR_RANGE = 4  # A door is worth shutting on Xenos that are this near.

Done = frozenset[TurnAction]


class Position(NamedTuple):
    """A moment in the Turn that is being planned."""

    zone: Space
    actions: int
    slain: Slain = frozenset()
    done: Done = frozenset()
    door: str = ""  # The one that has been opened or closed.
    may_use_door: bool = True


class Appraisal:
    def __init__(self, play: ZombicidePlay, survivor: Piece) -> None:
        self.itinerary = Itinerary(play, survivor)
        self.horde = Horde(play)
        self._play = play
        self._survivor = survivor
        self._threats = Threats(play, survivor)
        self._step = HURRIED_STEP if self.itinerary.is_awaited else STEP
        self._duties = frozenset(stop.action for stop in self.itinerary.stops)
        self._closed = play.closed_doors()
        self._exits = _open_exits(play)
        self._people = {zone_of(piece) for piece in play.people()}
        self._strides = [
            (zone_of(friend), 0 if friend.id in play.state.finished else ACTIONS_A_TURN)
            for friend in play.survivors()
            if friend is not survivor
        ]
        self._for_self: dict[tuple[Space, Slain, Done, str], float] = {}
        self._for_friends: dict[tuple[Slain, str], float] = {}
        self._ways_left: dict[tuple[Space, Done], float] = {}
        self._known_lags: dict[tuple[Space, Done], dict[Space, float]] = {}

    def of_ending(self, position: Position) -> float:
        zone, slain, door, done = position.zone, position.slain, position.door, position.done & self._duties
        if (key := (zone, slain, done, door)) not in self._for_self:
            self._for_self[key] = -self.way_left(zone, done) - self.apart(zone) - self.danger(position)
        return self._for_self[key] + self._to_friends(position)

    def can_escape(self, position: Position) -> bool:
        return position.zone in self._exits and not self.horde.left_in(position.zone, position.slain)

    def of_escaping(self, position: Position) -> float:
        """Whoever leaves stops helping, so only danger sends them out while a friend is far off."""
        distances = self._play.all_ways().distances(position.zone)
        others = [piece for piece in self._play.people() if self._survivor.id not in (piece.id, piece.owner)]
        is_needed = any(distances.get(zone_of(piece), 0) > STRAGGLING for piece in others)
        return (DESERTING if is_needed else ESCAPING) + self._to_friends(position)

    def danger(self, position: Position) -> float:
        packs, closed = self.horde.packs(position.slain), self.closed_doors(position)
        later = self._threats.next_round(position.zone, packs, closed, self._lags(position))
        if all(stop.zone != position.zone for stop in self.itinerary.stops):
            later += self._threats.of_being_cornered(position.zone, packs)
        return self._threats.of_standing(position.zone, packs, closed) + later

    def _lags(self, position: Position) -> dict[Space, float]:
        if (key := (position.zone, position.done & self._duties)) not in self._known_lags:
            within = self._threats.within_a_turn(position.zone)
            ways_left = sorted((self.way_left(zone, key[1]), zone) for zone in within)
            self._known_lags[key] = {zone: left - ways_left[0][0] for left, zone in ways_left}
        return self._known_lags[key]

    def way_left(self, zone: Space, done: Done) -> float:
        if (zone, done) not in self._ways_left:
            stops = [stop for stop in self.itinerary.stops if stop.action not in done]
            self._ways_left[zone, done] = self._step * self.itinerary.length(zone, stops)
        return self._ways_left[zone, done]

    def apart(self, zone: Space) -> float:
        """The team moves as one: after those who have gone, and no farther than the rest can follow."""
        distances = self._play.all_ways().distances(zone)
        gaps = [max(0, distances.get(friend, 0) - stride) for friend, stride in self._strides]
        return COMPANY * sum(gaps) / max(1, len(gaps))

    def closed_doors(self, position: Position) -> frozenset[str]:
        return self._closed ^ {position.door} if position.door else self._closed

    def comes_through(self, beyond: Space, zone: Space) -> bool:
        """Whether Xenos that are near would enter a Zone from this neighbour."""
        actions, routes = self._threats.toward(zone, self._closed)
        return any(
            actions.get(lair, FAR) <= DOOR_RANGE and beyond in routes[lair] for lair in self.horde.lairs
        )

    def _to_friends(self, position: Position) -> float:
        """What the kills and the door do for the rest of the team, now and later."""
        slain = position.slain
        if (key := (slain, position.door)) not in self._for_friends:
            risk = self._threats.to_friends(self.horde.packs(slain), self.closed_doors(position))
            xenos = [self._play.piece(xeno) for xeno in sorted(slain)]
            self._for_friends[key] = sum(map(self._kill_worth, xenos)) - self._of_levelling(xenos) - risk
        return self._for_friends[key]

    def _of_levelling(self, slain: list[Piece]) -> float:
        """Yellow brings an Action, but each level after it brings far more Xenos."""
        play = self._play
        xp = self._survivor.counters.get(XP, 0) + sum(play.xeno_kind(xeno).xp for xeno in slain)
        ahead = LEVELS[max(LEVELS.index(play.state.danger), LEVELS.index("yellow")) + 1 :]
        return NEW_DANGER_LEVEL * any(xp >= play.box.levels[level].xp for level in ahead)

    def _kill_worth(self, xeno: Piece) -> float:
        kind, distances = self._play.xeno_kind(xeno), self._play.all_ways().distances(zone_of(xeno))
        nearest = min(distances.get(zone, FAR) for zone in self._people)
        harm = kind.damage * kind.actions * (ABOMINATION if kind.breed == "abomination" else 1)
        return KILL * harm * URGENCY[min(nearest, len(URGENCY) - 1)]


def _open_exits(play: ZombicidePlay) -> set[Space]:
    goals = [goal for goal in play.mission.goals if isinstance(goal, ReachExit)]
    return play.zones_with(EXIT) if any(not why_too_early(play, goal) for goal in goals) else set()
