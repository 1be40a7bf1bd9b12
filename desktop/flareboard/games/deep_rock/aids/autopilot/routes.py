"""How many actions it takes to get somewhere, digging and fighting on the way."""

from collections.abc import Collection, Container
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from flareboard.board.hex_grid import HexGrid
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.rules.attacks import protection
from flareboard.games.deep_rock.rules.movement import ground
from flareboard.games.deep_rock.rules.survey import Survey, memoized
from flareboard.table.state import Piece, Space

DRILLING = 1.0
BRIDGING = 1.5
FELLING = 1.5
DIGGING = 2.1  # A swing or so, and then a move of a single step.
FIGHTING = 0.7  # For each point of the creature's health.
EXPLORING = 0.5


class Cost(NamedTuple):
    """What entering one space takes of one figure, in actions."""

    effort: float
    obstacle: bool = False  # It must be cleared first, from a foothold beside it.
    foothold: bool = True


BARRED = Cost(inf)
Costs = dict[Space, Cost]


class Search:
    """Dijkstra's search, which goes only as far as it is asked to.

    It is written by hand: networkx's cannot be resumed, and takes 2.6 times as long over the whole board.
    """

    def __init__(
        self, grid: HexGrid, costs: Costs, starts: dict[Space, float], out_of: set[Space], into: set[Space]
    ) -> None:
        """No step leads from `out_of` straight `into`."""
        self.before = dict.fromkeys(starts, 0.0)  # The effort up to each space found, less its own.
        self._adjacency, self._costs, self._out_of, self._into = grid.adjacency, costs, out_of, into
        self._unseen = costs.keys() - starts
        self._frontier = sorted((effort, space) for space, effort in starts.items())

    def finds(self, wanted: Container[Space], limit: float = inf) -> bool:
        """Search on until one more wanted space is found, or the effort is over the limit."""
        frontier, unseen, is_found = self._frontier, self._unseen, False
        while not is_found and frontier and inf > frontier[0][0] <= limit:
            so_far, here = heappop(frontier)
            for there in self._adjacency[here]:
                if there in unseen and not (here in self._out_of and there in self._into):
                    unseen.remove(there)
                    self.before[there] = so_far
                    heappush(frontier, (so_far + self._costs[there].effort, there))
                    is_found = is_found or there in wanted
        return is_found


class CostMap:
    """The board as one figure would cross it: an effort for each node of its graph."""

    def __init__(self, grid: HexGrid, costs: Costs) -> None:
        self._grid = grid
        self.costs = costs
        self._obstacles = {space for space, cost in costs.items() if cost.obstacle}
        self._overhangs = {space for space, cost in costs.items() if not cost.foothold}
        self._from: dict[Space, Search] = {}
        self._to: dict[frozenset[Space], Search] = {}

    def least_effort(self, start: Space, ends: Collection[Space], limit: float = inf) -> float:
        """The effort of entering the nearest of `ends`, or infinity if that is over the limit."""
        if start in ends:
            return 0.0
        if start not in self._from:
            self._from[start] = Search(self._grid, self.costs, {start: 0.0}, self._overhangs, self._obstacles)
        search = self._from[start]
        while True:
            found = [search.before[end] + self.costs[end].effort for end in ends if end in search.before]
            least = min(found, default=inf)
            if not search.finds(ends, min(least, limit)):
                return least if least <= limit else inf

    def effort_left(self, space: Space, ends: frozenset[Space]) -> float:
        """The effort from a space to the nearest of `ends`, by one search back from them."""
        if ends not in self._to:
            starts = {end: self.costs[end].effort for end in ends}
            self._to[ends] = Search(self._grid, self.costs, starts, self._obstacles, self._overhangs)
        search = self._to[ends]
        return search.before[space] if space in search.before or search.finds((space,)) else inf

    def next_step(self, start: Space, ends: frozenset[Space]) -> Space:
        near = self._grid.neighbours[start]
        return min(near, key=lambda space: self.costs[space].effort + self.effort_left(space, ends))

    def route(self, start: Space, ends: frozenset[Space]) -> list[Space]:
        route = [start]
        while route[-1] not in ends and (step := self.next_step(route[-1], ends)) not in route:
            route.append(step)
        return route


@memoized
def cost_map_for(survey: Survey, figure: Piece) -> CostMap:
    bare, terrain = _bare_ground(survey, figure), survey.terrain
    special = {at: _with_tokens(survey, at, bare[terrain[at]], bare[terms.FLOOR]) for at in survey.tokens}
    for space, other in survey.figures.items():
        special[space] = _with_figure(survey, figure, other, special.get(space, bare[terrain[space]]))
    changes = frozenset(item for item in special.items() if item[1] != bare[terrain[item[0]]])
    areas = tuple((ground(survey, kind), cost) for kind, cost in bare.items())
    return _shared_cost_map(survey.grid, areas, changes)


@lru_cache(maxsize=16)
def _shared_cost_map(
    grid: HexGrid, areas: tuple[tuple[frozenset[Space], Cost], ...], changes: frozenset[tuple[Space, Cost]]
) -> CostMap:
    return CostMap(grid, {space: cost for area, cost in areas for space in area} | dict(changes))


def _bare_ground(survey: Survey, figure: Piece) -> dict[str, Cost]:
    kind = survey.play.dwarf_class(figure)
    step = Cost(1 / max(1, kind.move))
    bare = {
        terms.FLOOR: step,
        terms.HIDDEN: Cost(EXPLORING),
        terms.ROCK: Cost(DIGGING, obstacle=True),
        terms.STALAGMITE: Cost(FELLING, obstacle=True),
        terms.PIT: BARRED,
    }
    if terms.PLATFORM in kind.gear and survey.play.in_stock(terms.PLATFORM):
        bare[terms.PIT] = Cost(BRIDGING, obstacle=True)
    if kind.drills:
        bare[terms.ROCK] = bare[terms.STALAGMITE] = Cost(DRILLING)
    if kind.grapples or kind.flies:
        bare[terms.PIT] = bare[terms.STALAGMITE] = step._replace(foothold=False)
    return bare


def _with_tokens(survey: Survey, space: Space, cost: Cost, step: Cost) -> Cost:
    terrain = survey.terrain[space]
    if terrain == terms.ROCK:
        return Cost(cost.effort + 1, obstacle=True)
    if survey.has(space, terms.EXIT):
        return cost._replace(foothold=False)
    if survey.is_footing(space):
        return step
    return step._replace(foothold=False) if survey.has(space, terms.ZIPLINE) else cost


def _with_figure(survey: Survey, mover: Piece, other: Piece, cost: Cost) -> Cost:
    play = survey.play
    kind, rival = play.dwarf_class(mover), play.box.miniatures[other.kind].rival
    if other is mover or play.is_dwarf(other) or other.kind == terms.BOSCO:
        return cost
    if kind.flies or not (rival or (play.is_hostile(other) and not kind.grapples)):
        return cost._replace(foothold=False)
    if not play.is_hostile(other) or protection(play, other):
        return BARRED
    return Cost(cost.effort + FIGHTING * (other.health or 0), obstacle=True)
