"""Ways from zone to zone. Each way of moving is the plan with its own set of barred passages."""

from collections.abc import Mapping
from functools import lru_cache

import networkx as nx

from flareboard.board.zone_plan import Passage, Plan, Zone


class Routes:
    def __init__(self, plan: Plan, barred: frozenset[str]) -> None:
        self.graph: nx.Graph[Zone] = nx.Graph()
        self.graph.add_nodes_from(plan.cells)
        for passage in plan.passages.values():
            one, other = passage.zones
            if one != other and passage.name not in barred:
                self.graph.add_edge(one, other)
                self.graph.edges[one, other].setdefault("passages", []).append(passage)
        self._neighbours = {zone: sorted(self.graph[zone]) for zone in self.graph}
        self._distances: dict[Zone, dict[Zone, int]] = {}

    def neighbours(self, zone: Zone) -> list[Zone]:
        return self._neighbours[zone]

    def passages(self, one: Zone, other: Zone) -> list[Passage]:
        """The ways between two neighbours."""
        passages: list[Passage] = self.graph.edges[one, other]["passages"]
        return passages

    def distances(self, zone: Zone) -> Mapping[Zone, int]:
        """Steps between this zone and each one that can be reached from it."""
        if zone not in self._distances:
            self._distances[zone] = dict(nx.single_source_shortest_path_length(self.graph, zone))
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
