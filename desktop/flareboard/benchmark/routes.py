"""Times the routes of all enemies on a cave of hexes, against a networkx search for each pair."""

from contextlib import suppress
from functools import partial
from random import Random

import networkx

from flareboard.benchmark.tables import SHARE_OF_ROCK
from flareboard.benchmark.timing import Figures, medians, timed
from flareboard.board.hex_grid import rectangle
from flareboard.board.hex_routes import Network
from flareboard.board.hexes import Space
from flareboard.errors import FlareboardError

USUAL_CAVE = (20, 26, 41)  # Rows, columns and enemies: 510 hexes.
TENFOLD_CAVE = (64, 80, 410)  # 5,088 hexes.
TARGETS = 4
RUNS = 9

Distances = dict[tuple[Space, Space], int]  # From each enemy to each target that it can reach.


class Chase:
    def __init__(self, rows: int, columns: int, enemies: int) -> None:
        shuffler, self.grid = Random(0), rectangle(rows, columns)
        floor = [space for space in self.grid.spaces if shuffler.random() >= SHARE_OF_ROCK]
        figures = shuffler.sample(floor, TARGETS + enemies)
        self.targets, self.enemies = figures[:TARGETS], figures[TARGETS:]
        self.floor = frozenset(floor)

    def floor_view(self) -> "networkx.Graph[Space]":
        return self.grid.graph.subgraph(self.floor)

    def by_fields(self) -> Distances:
        """As the rules do it, with no field cached: one search for each target."""
        network = Network(self.grid, self.floor)
        found = {(e, target): network.steps(target, e) for e in self.enemies for target in self.targets}
        return {pair: steps for pair, steps in found.items() if steps is not None}

    def by_pairs(self, graph: "networkx.Graph[Space]") -> Distances:
        found = {}
        for enemy in self.enemies:
            for target in self.targets:
                with suppress(networkx.NetworkXNoPath):
                    found[enemy, target] = int(networkx.shortest_path_length(graph, enemy, target))
        return found


def measure_routes() -> Figures:
    chase, tenfold = Chase(*USUAL_CAVE), Chase(*TENFOLD_CAVE)
    floor_view = chase.floor_view()
    if chase.by_fields() != chase.by_pairs(floor_view):
        raise FlareboardError("Our routes are not as long as those that networkx finds.")
    ours, ours_tenfold, on_view, on_copy = medians(
        RUNS,
        partial(timed, chase.by_fields),
        partial(timed, tenfold.by_fields),
        partial(timed, partial(chase.by_pairs, floor_view)),
        partial(timed, partial(chase.by_pairs, floor_view.copy())),
    )
    return {
        "routes_ms": ours,
        "routes_speedup": on_view / ours,
        "routes_speedup_on_copy": on_copy / ours,
        "tenfold_routes_ratio": ours_tenfold / ours,
    }
