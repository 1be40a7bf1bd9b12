"""Sight between zones, along the rows and columns of their cells, through the edges of the plan's graph."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from flareboard.board.zone_plan import Cell, Edge, Plan, Zone, border_between, border_name


class SightLine(NamedTuple):
    range: int
    start: Cell
    end: Cell


class Sight:
    """Walls, airlocks and shut passages stop a lane, and it ends in the last room that it may enter."""

    def __init__(self, plan: Plan, rooms: frozenset[Zone], shut: frozenset[str], rooms_deep: int) -> None:
        self._plan = plan
        self._rooms = rooms
        self._shut = shut
        self._rooms_deep = rooms_deep
        self._seen: dict[Zone, dict[Zone, SightLine]] = {}
        self._onward = cache(self._find_onward)  # The lanes of one street cross the same borders.

    def seen_from(self, zone: Zone) -> Mapping[Zone, SightLine]:
        """The shortest line to each zone in sight, this one included."""
        if zone not in self._seen:
            cells = self._plan.cells[zone]
            lines = [line for cell in cells for line in self._lanes(cell)]
            seen = self._seen[zone] = {zone: SightLine(0, cells[0], cells[0])}
            for line in sorted(lines):
                seen.setdefault(self._plan.zones[line.end], line)
        return self._seen[zone]

    def _lanes(self, start: Cell) -> Iterator[SightLine]:
        """The cells of a zone that lie in a clear row or column see alike, so only the first looks."""
        zones = self._plan.zones
        for across, down in ((1, 0), (0, 1)):
            before = self._onward(start, (-across, -down))
            if before is None or zones[before] != zones[start]:
                yield from self._lane(start, (across, down))
                yield from self._lane(start, (-across, -down))

    def _lane(self, start: Cell, direction: tuple[int, int]) -> Iterator[SightLine]:
        zones = self._plan.zones
        here, zones_entered, rooms_entered = start, 0, 0
        while rooms_entered < self._rooms_deep and (ahead := self._onward(here, direction)):
            if zones[ahead] != zones[here]:
                zones_entered += 1
                # Once a lane is in a room, every further zone uses up its depth.
                rooms_entered += bool(rooms_entered) or zones[ahead] in self._rooms
                yield SightLine(zones_entered, start, ahead)
            here = ahead

    def _find_onward(self, here: Cell, direction: tuple[int, int]) -> Cell | None:
        """The next cell of a lane, unless the lane stops here."""
        ahead = here.shifted(*direction)
        zones, border = self._plan.zones, border_between(here, ahead)
        between = self._plan.graph[zones[here]].get(zones.get(ahead, ""))
        if between is None or between["borders"][border] in (Edge.WALL, Edge.AIRLOCK):
            return None
        return None if self._shut and border_name(border) in self._shut else ahead


@lru_cache(maxsize=64)
def sight(plan: Plan, rooms: frozenset[Zone], shut: frozenset[str], rooms_deep: int = 1) -> Sight:
    return Sight(plan, rooms, shut, rooms_deep)
