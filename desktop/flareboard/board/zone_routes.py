"""Ways from zone to zone. Each way of moving is the plan with its own set of barred passages."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from flareboard.board.joining import groups_of
from flareboard.board.zone_plan import Passage, Plan, Zone

if TYPE_CHECKING:
    import networkx


class Routes:
    def __init__(self, plan: Plan, barred: frozenset[str]) -> None:
        self._passages: dict[Zone, dict[Zone, list[Passage]]] = {zone: {} for zone in plan.cells}
        for passage in plan.passages.values():
            one, other = passage.zones
            if one != other and passage.name not in barred:
                self._passages[one].setdefault(other, []).append(passage)
                self._passages[other].setdefault(one, []).append(passage)
        self._neighbours = {zone: sorted(beyond) for zone, beyond in self._passages.items()}
        self._distances: dict[Zone, dict[Zone, int]] = {}

    @cached_property
    def graph(self) -> networkx.Graph[Zone]:
        import networkx  # Slow to import, and not needed before a game is on the table.

        return networkx.Graph(self._neighbours)

    @cached_property
    def regions(self) -> Mapping[Zone, set[Zone]]:
        """For each zone, itself and all that can be reached from it."""
        links = ((zone, other) for zone, beyond in self._neighbours.items() for other in beyond)
        return groups_of(self._neighbours, links)

    def neighbours(self, zone: Zone) -> list[Zone]:
        return self._neighbours[zone]

    def passages(self, one: Zone, other: Zone) -> list[Passage]:
        """The ways between two neighbours."""
        return self._passages[one][other]

    def distances(self, zone: Zone) -> Mapping[Zone, int]:
        """Steps between this zone and each one that can be reached from it."""
        if zone not in self._distances:
            import networkx

            self._distances[zone] = dict(networkx.single_source_shortest_path_length(self.graph, zone))
        return self._distances[zone]

    def first_steps(self, start: Zone, goal: Zone) -> list[Zone]:
        """The first zone of every shortest route. Empty at the goal, and without a route."""
        distances = self.distances(goal)
        if start not in distances:
            return []
        return [zone for zone in self.neighbours(start) if distances[zone] < distances[start]]

    def route(self, start: Zone, goal: Zone) -> list[Zone]:
        """One shortest route, both ends included. Only the start, if there is none."""
        path = [start]
        while steps := self.first_steps(path[-1], goal):
            path.append(steps[0])
        return path


@lru_cache(maxsize=64)
def routes(plan: Plan, barred: frozenset[str] = frozenset()) -> Routes:
    return Routes(plan, barred)
