"""Where a group of Xenos wants to go, and why."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from flareboard.games.zombicide.components import OPEN_PIT, XenoKind
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.table.state import Piece, Space


class Heading(NamedTuple):
    steps: list[Space]  # The first Zone of each shortest route; none if the group stays.
    why: str
    goals: list[Space]
    distance: int = 0


def near(play: ZombicidePlay, zone: Space, pieces: Iterable[Piece]) -> frozenset[tuple[str, bool]]:
    """Those in the Zone or one step from it, by id, and whether each is in it."""
    zones = {zone, *play.open_ways().neighbours(zone)}
    return frozenset((piece.id, piece.at == zone) for piece in pieces if piece.at in zones)


def stakes_of(play: ZombicidePlay, kinds: Sequence[XenoKind], zone: Space) -> Hashable:
    """What hangs on such Xenos coming to a Zone: whom they can reach next, and any Mold or Pit."""
    marks_it = any(kind.spreads_mold for kind in kinds)
    shelters = any(kind.driller for kind in kinds) and zone in play.zones_with(OPEN_PIT)
    return near(play, zone, play.prey()), marks_it and zone, shelters


class Senses:
    """What the horde sees and hears at one moment, so that every group acts on the same table."""

    def __init__(self, play: ZombicidePlay) -> None:
        self._ways = play.xeno_ways()
        self._sight = play.sight()
        self._noise = play.noise()
        self._prey = {zone_of(piece) for piece in play.prey()}
        self._closed = play.closed_doors()
        # A clear lane is clear both ways, so only a group on one from the prey needs to look.
        at_any_depth = play.sight(rooms_deep=len(play.plan.cells))
        self._in_line = {zone for lure in self._prey for zone in at_any_depth.seen_from(lure)}

    def heading(self, zone: Space) -> Heading:
        """Toward the loudest Survivors in sight, or else the loudest Zone that there is a way to."""
        in_sight = self._sight.seen_from(zone) if zone in self._in_line else ()
        seen = [other for other in in_sight if other in self._prey]
        region = self._ways.regions[zone]
        lures = seen or [other for other in self._noise if other in region]
        if not lures:
            return Heading([], "nothing to see or hear", [])
        loudest = max(self._noise[lure] for lure in lures)
        goals = sorted(lure for lure in lures if self._noise[lure] == loudest)
        places = " and ".join(goals)
        why = f"Survivors in sight in {places}" if seen else f"Noise {loudest} in {places}, the loudest"
        return self.toward(zone, goals, why)

    def toward(self, zone: Space, goals: list[Space], why: str) -> Heading:
        if zone in goals:
            return Heading([], why, [zone])
        to_goals = [self._ways.distances(goal) for goal in goals]
        neighbours = self._ways.neighbours(zone)
        steps = {step for far in to_goals if zone in far for step in neighbours if far[step] < far[zone]}
        distance = min((far.get(zone, 0) for far in to_goals), default=0)
        return Heading(sorted(steps), why, goals, distance)

    def door_in_the_way(self, zone: Space, step: Space) -> str | None:
        names = [passage.name for passage in self._ways.passages(zone, step)]
        return names[0] if self._closed.issuperset(names) else None
