"""Sight between zones, along the rows and columns of their cells, through the edges of the plan's graph."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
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
            before = start.shifted(-across, -down)
            if zones.get(before) != zones[start] or not self._is_clear(start, before):
                yield from self._lane(start, (across, down))
                yield from self._lane(start, (-across, -down))

    def _lane(self, start: Cell, direction: tuple[int, int]) -> Iterator[SightLine]:
        zones = self._plan.zones
        here, zones_entered, rooms_entered = start, 0, 0
        while rooms_entered < self._rooms_deep and self._is_clear(here, ahead := here.shifted(*direction)):
            if zones[ahead] != zones[here]:
                zones_entered += 1
                # Once a lane is in a room, every further zone uses up its depth.
                rooms_entered += bool(rooms_entered) or zones[ahead] in self._rooms
                yield SightLine(zones_entered, start, ahead)
            here = ahead

    def _is_clear(self, here: Cell, ahead: Cell) -> bool:
        zones, border = self._plan.zones, border_between(here, ahead)
        between = self._plan.graph[zones[here]].get(zones.get(ahead, ""))
        if between is None or between["borders"][border] in (Edge.WALL, Edge.AIRLOCK):
            return False
        return not self._shut or border_name(border) not in self._shut


@lru_cache(maxsize=64)
def sight(plan: Plan, rooms: frozenset[Zone], shut: frozenset[str], rooms_deep: int = 1) -> Sight:
    return Sight(plan, rooms, shut, rooms_deep)
