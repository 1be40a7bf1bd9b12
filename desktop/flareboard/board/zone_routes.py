"""Shortest routes between zones. Each way of moving is a rule over the edges of the plan's graph."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, cast

from flareboard.board.joining import groups_of
from flareboard.board.search import breadth_first
from flareboard.board.zone_plan import Edge, Passage, Plan, Zone, border_name

if TYPE_CHECKING:
    import networkx


class Routes:
    """Crosses every border but the walls and the `barred` passages."""

    def __init__(self, plan: Plan, barred: frozenset[str]) -> None:
        self._plan = plan
        self._barred = barred
        self._exits = cache(self._find_exits)
        self._distances: dict[Zone, dict[Zone, int]] = {}

    def _find_exits(self, zone: Zone) -> dict[Zone, list[Passage]]:
        exits: dict[Zone, list[Passage]] = {}
        for other, data in self._plan.graph[zone].items():
            for border, edge in sorted(data["borders"].items()) if other != zone else ():
                if edge is not Edge.WALL and (name := border_name(border)) not in self._barred:
                    exits.setdefault(other, []).append(self._plan.passages[name])
        return exits

    @cached_property
    def graph(self) -> networkx.Graph[Zone]:
        """A view of the plan's graph, with only the edges that can be crossed."""
        import networkx  # Slow to import, and not needed before a board is laid.

        return networkx.subgraph_view(self._plan.graph, filter_edge=lambda a, b: b in self._exits(a))

    @cached_property
    def regions(self) -> Mapping[Zone, set[Zone]]:
        """Connected components: for each zone, itself and all that can be reached from it."""
        return self.regions_among(self._plan.graph)

    def regions_among(self, zones: Collection[Zone]) -> Mapping[Zone, set[Zone]]:
        """The same, if only these zones may be entered."""
        links = ((zone, other) for zone in zones for other in self._exits(zone) if other in zones)
        return groups_of(sorted(zones), links)

    def neighbours(self, zone: Zone) -> list[Zone]:
        return sorted(self._exits(zone))

    def passages(self, one: Zone, other: Zone) -> list[Passage]:
        """The ways between two neighbours."""
        return self._exits(one)[other]

    def distances(self, zone: Zone) -> Mapping[Zone, int]:
        """Steps between this zone and each one that can be reached from it."""
        if zone not in self._distances:
            self._distances[zone] = breadth_first(self._plan.graph, zone, self._exits)
        return self._distances[zone]

    def cheapest(
        self, start: Zone, cost: Callable[[Zone, Zone], int], limit: int | None = None
    ) -> tuple[dict[Zone, int], dict[Zone, list[Zone]]]:
        """Dijkstra's search, given the `cost` of each step: the price of each zone, and the route."""
        import networkx

        def weight(here: Zone, there: Zone, _: object) -> int | None:
            return cost(here, there) if there in self._exits(here) else None

        found = networkx.single_source_dijkstra(self._plan.graph, start, cutoff=limit, weight=weight)
        return cast(tuple[dict[Zone, int], dict[Zone, list[Zone]]], found)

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


_shared_routes = lru_cache(maxsize=64)(Routes)


def routes(plan: Plan, barred: frozenset[str] = frozenset()) -> Routes:
    return _shared_routes(plan, barred)
