"""The planner's evaluation function: how good a place the team is left in when a Turn ends."""

from collections.abc import Mapping
from itertools import permutations
from math import fsum  # Its result does not depend on the order of a set.

from msgspec import Struct

from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.aids.autopilot.horde import FAR, Horde, Moved, Slain, cut_off
from flareboard.games.zombicide.aids.autopilot.itinerary import Course, Itinerary, length
from flareboard.games.zombicide.aids.autopilot.sharing import first_xp_worth
from flareboard.games.zombicide.aids.autopilot.threats import WOUND, threats_to
from flareboard.games.zombicide.components import LEVELS
from flareboard.games.zombicide.play import ZombicidePlay, xp_of, zone_of
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.games.zombicide.rules.turn import ACTIONS_A_TURN
from flareboard.table.state import Piece, Space

STEP = 1.3  # Being one Zone farther along the itinerary.
HURRIED_STEP = 2.4  # The same, for a Survivor whom the others wait on.
COMPANY = 2.3  # Being one Zone nearer the rest of the team.
RELIEF = 1.5  # Being one Zone nearer a friend who is cut off.
WITHIN_CALL = 2  # Zones from that friend
ESCAPING = 5.0
DESERTING = -5.0
ABANDONING = -20.0  # Their death would lose the game for those who left, too.
STRAGGLING = 3  # Zones from the Exit
KILL = 2.2
# A kill is worth this for each point of Damage spared, by the Zones from there to the nearest person.
URGENCY = (1.0, 1.0, 0.7, 0.4, 0.2)
ABOMINATION = 2.0  # It is so much worse than its Damage, since its cards stir it and nobody survives a blow.
NEW_DANGER_LEVEL = 12.0

Done = frozenset[TurnAction]


class Position(Struct, frozen=True, cache_hash=True):
    """A moment in the Turn that is being planned."""

    zone: Space
    actions: int
    slain: Slain = frozenset()
    done: Done = frozenset()
    door: str = ""  # The one that has been opened or closed.
    may_use_door: bool = True
    moved: Moved = ()
    stirred: tuple[Space, ...] = ()  # The Zones that figures were moved from and to.


class Appraisal:
    """It judges only the positions in which these figures, and no others, have been moved."""

    def __init__(self, play: ZombicidePlay, survivor: Piece, itinerary: Itinerary, moved: Moved = ()) -> None:
        self.itinerary = itinerary
        self.horde = Horde(play, moved)
        self._play = play
        self._survivor = survivor
        self._threats = threats_to(play, survivor, moved)
        self._step = HURRIED_STEP if self.itinerary.is_awaited else STEP
        self._stops = {stop.zone for stop in self.itinerary.stops}
        self._closed = play.closed_doors()
        self._people = {zone_of(piece) for piece in play.people()}
        self._strides = [
            (zone_of(friend), 0 if friend.id in play.state.finished else ACTIONS_A_TURN)
            for friend in play.survivors()
            if friend is not survivor
        ]
        self._cut_off = [friend for friend in cut_off(play) if friend is not survivor]
        self._for_place: dict[tuple[Space, Done], float] = {}
        self._for_friends: dict[tuple[Slain, str], float] = {}
        self._courses: dict[Done, Course] = {}
        self._kill_worths: dict[str, float] = {}

    def of_ending(self, position: Position) -> float:
        if (key := (position.zone, position.done)) not in self._for_place:
            self._for_place[key] = (
                -self.way_left(*key) - self.apart(position.zone) + self._of_mending(position.zone)
            )
        return self._for_place[key] - self.danger(position) + self._to_friends(position)

    def of_escaping(self, position: Position) -> float:
        """Whoever leaves stops helping, so only danger sends them out while a friend is far off."""
        distances = self._play.all_ways().distances(position.zone)
        others = [piece for piece in self._play.people() if self._survivor.id not in (piece.id, piece.owner)]
        is_needed = any(distances.get(zone_of(piece), 0) > STRAGGLING for piece in others)
        worth = ABANDONING if self._cut_off else DESERTING if is_needed else ESCAPING
        return worth + self._to_friends(position)

    def promise(self, zone: Space, outcomes: Mapping[Slain, float]) -> float:
        """A quick guess at an attack's worth, in which Xenos that stand with a person count double."""
        worth = sum(chance * fsum(map(self._kill_worth, fallen)) for fallen, chance in outcomes.items())
        return worth * (1 + (zone in self._people))

    def danger(self, position: Position) -> float:
        packs, closed = self.horde.packs(position.slain), self.closed_doors(position)
        zone, course = position.zone, self._course(position.done)
        return self._threats.to_self(zone, packs, closed, course, self._step, zone in self._stops)

    def way_left(self, zone: Space, done: Done) -> float:
        return self._step * length(self._course(done), zone)

    def _course(self, done: Done) -> Course:
        if done not in self._courses:
            stops = [stop for stop in self.itinerary.stops if stop.action not in done]
            self._courses[done] = self.itinerary.course(stops)
        return self._courses[done]

    def apart(self, zone: Space) -> float:
        """The team moves as one: after those who have gone, and no farther than the rest can follow."""
        distances = self._play.all_ways().distances(zone)
        gaps = [max(0, distances.get(friend, 0) - stride) for friend, stride in self._strides]
        calls = [max(0, distances.get(zone_of(friend), 0) - WITHIN_CALL) for friend in self._cut_off]
        return COMPANY * sum(gaps) / max(1, len(gaps)) + RELIEF * min(calls, default=0)

    def _of_mending(self, zone: Space) -> float:
        """A Medic and the wounded seek each other out."""
        play, survivor = self._play, self._survivor
        there = [friend for friend in play.survivors(zone) if friend.id in play.state.finished]
        pairs = [
            pair for friend in there if friend is not survivor for pair in permutations((friend, survivor))
        ]
        return WOUND * sum(
            (patient.health or 0) < play.box.survivors[patient.kind].health
            and skills_of(play, medic).has("medic")
            for medic, patient in pairs
        )

    def closed_doors(self, position: Position) -> frozenset[str]:
        return self._closed ^ {position.door} if position.door else self._closed

    def _to_friends(self, position: Position) -> float:
        """What the kills and the door do for the rest of the team, now and later."""
        slain = position.slain
        if (key := (slain, position.door)) not in self._for_friends:
            risk = self._threats.to_friends(self.horde.packs(slain), self.closed_doors(position))
            self._for_friends[key] = fsum(map(self._kill_worth, slain)) + self._of_xp(slain) - risk
        return self._for_friends[key]

    def _of_xp(self, slain: Slain) -> float:
        """Everyone wants some, and Yellow brings an Action, but each level after it brings far more Xenos."""
        play = self._play
        xp = xp_of(self._survivor) + sum(play.xeno_kind(play.piece(xeno)).xp for xeno in slain)
        ahead = LEVELS[max(LEVELS.index(play.state.danger), LEVELS.index("yellow")) + 1 :]
        is_too_much = any(xp >= play.box.levels[level].xp for level in ahead)
        return first_xp_worth(play, self._survivor) * bool(xp) - NEW_DANGER_LEVEL * is_too_much

    def _kill_worth(self, xeno_id: str) -> float:
        if xeno_id not in self._kill_worths:
            xeno = self._play.piece(xeno_id)
            kind, distances = self._play.xeno_kind(xeno), self._play.all_ways().distances(zone_of(xeno))
            nearest = min(distances.get(zone, FAR) for zone in self._people)
            harm = kind.damage * kind.actions * (ABOMINATION if kind.breed == "abomination" else 1)
            self._kill_worths[xeno_id] = KILL * harm * URGENCY[min(nearest, len(URGENCY) - 1)]
        return self._kill_worths[xeno_id]
