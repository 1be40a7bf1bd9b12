"""Sharing out the errands, and putting one Survivor's share in order."""

from functools import lru_cache
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from flareboard.board.zone_routes import Routes, routes
from flareboard.games.zombicide.actions.objectives import Take
from flareboard.games.zombicide.aids.autopilot.errands import Errand, can_do, errands, exits, oxygen
from flareboard.games.zombicide.aids.autopilot.horde import FAR
from flareboard.games.zombicide.play import ZombicidePlay, xp_of, zone_of
from flareboard.games.zombicide.rules.inventory import can_breathe
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.games.zombicide.rules.turn import actions_in_turn, actions_left
from flareboard.table.state import Piece, Space

GUARD_DISTANCE = 2
BEHIND = 2  # Zones
FAIR_SHARE = 0.3  # Of a round: what the team will wait so that an Objective goes to someone with no XP.
QUICK = ("zero-g-run", "sprint", "extra-zone")  # The Skills that add about a Zone to a Turn.


class Course(NamedTuple):
    """The Zones of a Survivor's stops. It is a value, so what follows from it is cached between decisions."""

    unlocked: Routes
    anywhere: Routes
    zones: tuple[Space, ...] = ()

    def distance(self, start: Space, end: Space) -> int:
        """Beyond a locked door, it is the way there once the door is open."""
        if (steps := self.unlocked.distances(end).get(start)) is not None:
            return steps
        return self.anywhere.distances(end).get(start, FAR)


@lru_cache(maxsize=2048)
def length(course: Course, start: Space) -> int:
    return sum(course.distance(*leg) for leg in pairwise([start, *course.zones]))


class Itinerary:
    def __init__(self, play: ZombicidePlay, survivor: Piece) -> None:
        self._play = play
        self._survivor = survivor
        self._unlocked = routes(play.plan, play.locked_doors() | play.sealed_airlocks())
        self._anywhere = play.all_ways()
        self.distance = Course(self._unlocked, self._anywhere).distance
        self.open_errands = errands(play, survivor, self._unlocked)
        self.stops = self._with_air(self._in_order())

    def course(self, stops: list[Errand]) -> Course:
        return Course(self._unlocked, self._anywhere, tuple(stop.zone for stop in stops))

    @property
    def is_awaited(self) -> bool:
        """Whether the game waits on this Survivor: for an errand, to catch up, or only to leave."""
        if self.open_errands and self.open_errands == exits(self._play):
            return True
        if not self.stops or any(stop.is_shared for stop in self.stops):
            return bool(self.stops)
        end, friends = self.stops[-1].zone, [p for p in self._play.team() if p is not self._survivor]
        theirs = [self.distance(friend.at, end) if friend.at else 0 for friend in friends]
        return self.distance(zone_of(self._survivor), end) >= median(theirs or [0]) + BEHIND

    def _in_order(self) -> list[Errand]:
        stops = self._own_share()
        personal = [errand for errand in self.open_errands if not errand.is_shared]
        if self.open_errands and not stops and not personal:
            return [self._guard_post()]
        for choices in (personal, exits(self._play)):
            if choices and all(stop.action for stop in stops):
                stops.append(self._nearest(stops[-1].zone if stops else zone_of(self._survivor), choices))
        return stops

    def _nearest(self, zone: Space, choices: list[Errand]) -> Errand:
        return min(choices, key=lambda errand: self.distance(zone, errand.zone))

    def _guard_post(self) -> Errand:
        """With no errand of their own, they hold a friend's way back, and keep out of dead ends."""
        errand = self._nearest(zone_of(self._survivor), self.open_errands)
        ways_out = exits(self._play)
        way_out = self._nearest(errand.zone, ways_out).zone if ways_out else errand.zone
        post = self._anywhere.route(errand.zone, way_out)[: GUARD_DISTANCE + 1][-1]
        return Errand(post, f"stand guard in {post}", motive=f"a friend is going to {errand.task}")

    def _own_share(self) -> list[Errand]:
        """Each errand that needs doing only once goes to whoever could finish it first."""
        play, share = self._play, list[Errand]()
        if not any(errand.is_shared for errand in self.open_errands):
            return share
        team = play.survivors()
        paces = {piece.id: pace_of(play, piece) for piece in team}
        free = {piece.id: (self._delay(piece, paces[piece.id]), zone_of(piece)) for piece in team}
        bids = [
            (piece.id, errand)
            for piece in team
            for errand in self.open_errands
            if errand.is_shared and can_do(play, piece, errand)
        ]

        without_xp = {piece.id for piece in team if not xp_of(piece)}

        def finish(bid: tuple[str, Errand]) -> float:
            taker, errand = bid
            rounds, zone = free[taker]
            return rounds + (self.distance(zone, errand.zone) + 1) / paces[taker]

        def rank(bid: tuple[str, Errand]) -> float:
            return finish(bid) - FAIR_SHARE * (bid[0] in without_xp and isinstance(bid[1].action, Take))

        while bids:
            taker, errand = best = min(bids, key=rank)
            without_xp -= {taker}
            free[taker] = finish(best), errand.zone
            share += [errand] if taker == self._survivor.id else []
            bids = [bid for bid in bids if bid[1] != errand]
        return share

    def _delay(self, piece: Piece, pace: int) -> float:
        """The part of this round that a Survivor no longer has."""
        play = self._play
        if piece is self._survivor:
            return (actions_in_turn(play, piece) - actions_left(play)) / pace
        return float(piece.id in play.state.finished)

    def _with_air(self, stops: list[Errand]) -> list[Errand]:
        """An Oxygen Tank is fetched where it makes the least detour, before the first stop that needs one."""
        play, here = self._play, zone_of(self._survivor)
        if can_breathe(play, self._survivor):
            return stops
        indoors = _indoor_ways(play).distances(here)
        needing = next((index for index, stop in enumerate(stops) if stop.zone not in indoors), None)
        tanks = [tank for tank in oxygen(play, self._survivor) if tank.zone in indoors]
        if needing is None or not tanks:
            return stops
        choices = [[*stops[:index], tank, *stops[index:]] for tank in tanks for index in range(needing + 1)]
        within_reach = self._unlocked.distances(here)
        in_time = [c for c in choices if c[0].zone in within_reach] or choices
        return min(in_time, key=lambda choice: length(self.course(choice), here))


def pace_of(play: ZombicidePlay, survivor: Piece) -> int:
    """The Zones that they cover in a Turn."""
    return actions_in_turn(play, survivor) + sum(
        skill.effect in QUICK for skill in skills_of(play, survivor).all
    )


def _indoor_ways(play: ZombicidePlay) -> Routes:
    passages = play.plan.passages.items()
    airlocks = {name for name, passage in passages if any(map(play.is_exterior, passage.zones))}
    return routes(play.plan, play.sealed_airlocks() | airlocks)
