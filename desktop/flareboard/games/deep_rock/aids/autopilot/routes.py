"""How many actions it takes to get somewhere, digging and fighting on the way."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from flareboard.board.hex_grid import HexGrid
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.rules.attacks import protection
from flareboard.games.deep_rock.rules.survey import Survey
from flareboard.table.state import Piece, Space

DRILLING = 1.0
BRIDGING = 1.5
FELLING = 1.5
DIGGING = 2.1  # A swing or so, and then a move of a single step.
FIGHTING = 0.7  # For each point of the creature's health.
EXPLORING = 0.5


class Going(NamedTuple):
    """What one space is like for one figure."""

    effort: float
    obstacle: bool = False  # It must be cleared first, from a foothold beside it.
    foothold: bool = True


BARRED = Going(inf)


class Chart:
    """The board as one figure would cross it: an effort for each node of its graph."""

    def __init__(self, grid: HexGrid, goings: tuple[Going, ...]) -> None:
        self._grid = grid
        self.goings = dict(zip(grid.spaces, goings, strict=True))
        self._obstacles = {space for space, going in self.goings.items() if going.obstacle}
        self._overhangs = {space for space, going in self.goings.items() if not going.foothold}
        self._from: dict[Space, Mapping[Space, float]] = {}
        self._to: dict[frozenset[Space], Mapping[Space, float]] = {}

    def efforts_from(self, start: Space) -> Mapping[Space, float]:
        if start not in self._from:
            before = self._search({start: 0.0}, self._overhangs, self._obstacles)
            entered = {space: effort + self.goings[space].effort for space, effort in before.items()}
            self._from[start] = {space: e for space, e in entered.items() if e < inf} | {start: 0.0}
        return self._from[start]

    def efforts_to(self, ends: frozenset[Space]) -> Mapping[Space, float]:
        if ends not in self._to:
            starts = {end: self.goings[end].effort for end in ends}
            self._to[ends] = self._search(starts, self._obstacles, self._overhangs)
        return self._to[ends]

    def next_step(self, start: Space, ends: frozenset[Space]) -> Space:
        left = self.efforts_to(ends)
        return min(
            self._grid.neighbours[start], key=lambda space: self.goings[space].effort + left.get(space, inf)
        )

    def route(self, start: Space, ends: frozenset[Space]) -> list[Space]:
        route = [start]
        while route[-1] not in ends and (step := self.next_step(route[-1], ends)) not in route:
            route.append(step)
        return route

    def _search(self, starts: dict[Space, float], out_of: set[Space], into: set[Space]) -> dict[Space, float]:
        """The effort up to each space, less its own. No step leads from `out_of` straight `into`."""
        # Dijkstra's search, by hand: with the efforts on the nodes it takes 0.18 ms, and networkx's 0.47 ms.
        goings, adjacency = self.goings, self._grid.adjacency
        efforts, unseen = dict.fromkeys(starts, 0.0), goings.keys() - starts
        frontier = sorted((effort, space) for space, effort in starts.items())
        while frontier and frontier[0][0] < inf:
            so_far, here = heappop(frontier)
            for there in adjacency[here]:
                if there in unseen and not (here in out_of and there in into):
                    unseen.remove(there)
                    efforts[there] = so_far
                    heappush(frontier, (so_far + goings[there].effort, there))
        return efforts


_shared_chart = lru_cache(maxsize=16)(Chart)


def chart_for(survey: Survey, figure: Piece) -> Chart:
    return survey.remember(("chart", figure.id), lambda: _shared_chart(survey.grid, _goings(survey, figure)))


def _goings(survey: Survey, figure: Piece) -> tuple[Going, ...]:
    bare = _bare_ground(survey, figure)
    goings = {space: bare[survey.terrain[space]] for space in survey.grid.spaces}
    for space in survey.tokens:
        goings[space] = _with_tokens(survey, space, goings[space], bare[terms.FLOOR])
    for space, other in survey.figures.items():
        goings[space] = _with_figure(survey, figure, other, goings[space])
    return tuple(goings.values())


def _bare_ground(survey: Survey, figure: Piece) -> dict[str, Going]:
    kind = survey.play.dwarf_class(figure)
    step = Going(1 / max(1, kind.move))
    ground = {
        terms.FLOOR: step,
        terms.HIDDEN: Going(EXPLORING),
        terms.ROCK: Going(DIGGING, obstacle=True),
        terms.STALAGMITE: Going(FELLING, obstacle=True),
        terms.PIT: BARRED,
    }
    if terms.PLATFORM in kind.gear and survey.play.in_stock(terms.PLATFORM):
        ground[terms.PIT] = Going(BRIDGING, obstacle=True)
    if kind.drills:
        ground[terms.ROCK] = ground[terms.STALAGMITE] = Going(DRILLING)
    if kind.grapples or kind.flies:
        ground[terms.PIT] = ground[terms.STALAGMITE] = step._replace(foothold=False)
    return ground


def _with_tokens(survey: Survey, space: Space, going: Going, step: Going) -> Going:
    terrain = survey.terrain[space]
    if terrain == terms.ROCK:
        return Going(going.effort + 1, obstacle=True)
    if survey.has(space, terms.EXIT):
        return going._replace(foothold=False)
    if survey.is_footing(space):
        return step
    return step._replace(foothold=False) if survey.has(space, terms.ZIPLINE) else going


def _with_figure(survey: Survey, mover: Piece, other: Piece, going: Going) -> Going:
    play = survey.play
    kind, rival = play.dwarf_class(mover), play.box.miniatures[other.kind].rival
    if other is mover or play.is_dwarf(other) or other.kind == terms.BOSCO:
        return going
    if kind.flies or not (rival or (play.is_hostile(other) and not kind.grapples)):
        return going._replace(foothold=False)
    if not play.is_hostile(other) or protection(play, other):
        return BARRED
    return Going(going.effort + FIGHTING * (other.health or 0), obstacle=True)
