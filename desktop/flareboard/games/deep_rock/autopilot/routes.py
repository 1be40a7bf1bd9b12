"""How many actions it takes to get somewhere, digging and fighting on the way."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from flareboard.board.hex_grid import HexGrid
from flareboard.games.deep_rock import terms
from flareboard.games.deep_rock.rules.attacks import protection
from flareboard.games.deep_rock.survey import Survey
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
    """The board as one figure would cross it.

    Every creature's step makes a new chart, so it searches the grid itself, which is faster than networkx.
    """

    def __init__(self, grid: HexGrid, goings: tuple[Going, ...]) -> None:
        self._grid = grid
        self.goings = dict(zip(grid.spaces, goings, strict=True))
        self._from: dict[Space, Mapping[Space, float]] = {}
        self._to: dict[frozenset[Space], Mapping[Space, float]] = {}

    def efforts_from(self, start: Space) -> Mapping[Space, float]:
        if start not in self._from:
            self._from[start] = self._search_onward(start)
        return self._from[start]

    def efforts_to(self, ends: frozenset[Space]) -> Mapping[Space, float]:
        if ends not in self._to:
            self._to[ends] = self._search_back(ends)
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

    def _search_onward(self, start: Space) -> dict[Space, float]:
        """A step's effort lies in the space entered, so the first way found into a space is the best."""
        goings, neighbours = self.goings, self._grid.neighbours
        efforts, frontier = {start: 0.0}, [(0.0, start)]
        while frontier:
            so_far, here = heappop(frontier)
            foothold = goings[here].foothold
            for there in neighbours[here]:
                if there not in efforts:
                    effort, obstacle, _ = goings[there]
                    if effort < inf and (foothold or not obstacle):
                        efforts[there] = so_far + effort
                        heappush(frontier, (so_far + effort, there))
        return efforts

    def _search_back(self, ends: frozenset[Space]) -> dict[Space, float]:
        goings, neighbours = self.goings, self._grid.neighbours
        efforts = dict.fromkeys(ends, 0.0)
        frontier = sorted((goings[end].effort, end) for end in ends)
        while frontier and frontier[0][0] < inf:
            so_far, there = heappop(frontier)
            obstacle = goings[there].obstacle
            for here in neighbours[there]:
                if here not in efforts and (not obstacle or goings[here].foothold):
                    efforts[here] = so_far
                    heappush(frontier, (so_far + goings[here].effort, here))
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
