"""Finding known shapes in a region of hexes."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from flareboard.board.hexes import DIRECTIONS, ORIGIN, Hex, laid_shape

_SPACES_TO_A_MISS = 5  # A shape may cover one space outside the region for each so many of its own.
_MISS_COST = 2
_LEAST_SNUGNESS = 0.55  # The share of a shape's border that must follow the region's.


class Fit(NamedTuple):
    shape: str
    anchor: Hex
    turn: int
    flipped: bool
    cells: frozenset[Hex]


class _Pose(NamedTuple):
    cells: tuple[Hex, ...]
    border: tuple[Hex, ...]


def fit_shapes(
    drawings: Mapping[str, str],
    region: Collection[Hex],
    may_cover: Collection[Hex] = (),
    prefer: Callable[[Fit], float] = lambda fit: 0,
    never_flipped: Collection[str] = (),
) -> list[Fit]:
    """Large, snug shapes first, and none overlapping. `prefer` picks between poses with one outline."""
    left = set(region)
    borders = dict(_candidates(drawings, left, left.union(may_cover), never_flipped))
    fits = []

    def snugness(fit: Fit) -> float:
        return 1 - len(borders[fit] & left) / len(borders[fit])

    def merit(fit: Fit) -> float:
        return (len(fit.cells) - (1 + _MISS_COST) * len(fit.cells - left)) * snugness(fit) ** 2

    while snug := [fit for fit in borders if snugness(fit) >= _LEAST_SNUGNESS]:
        outline = max(snug, key=merit).cells
        fits.append(max((fit for fit in snug if fit.cells == outline), key=prefer))
        left -= outline
        borders = {fit: border for fit, border in borders.items() if fit.cells.isdisjoint(outline)}
    return fits


def _candidates(
    drawings: Mapping[str, str], region: set[Hex], allowed: set[Hex], never_flipped: Collection[str]
) -> Iterator[tuple[Fit, frozenset[Hex]]]:
    """Each way that a shape could lie, with the hexes around it."""
    for (shape, drawing), flipped, turn in product(drawings.items(), (False, True), range(6)):
        if flipped and shape in never_flipped:
            continue
        pose = _pose(drawing, turn, flipped)
        most_misses = len(pose.cells) // _SPACES_TO_A_MISS
        # One of any `most_misses + 1` cells must be in the region.
        anchors = {cell.minus(own) for own in pose.cells[: most_misses + 1] for cell in region}
        for anchor in sorted(anchors & allowed):
            if _lies_in(anchor, pose.cells, region, allowed, most_misses):
                cells, border = (frozenset(map(anchor.plus, part)) for part in pose)
                yield Fit(shape, anchor, turn, flipped, cells), border


def _lies_in(
    anchor: Hex, cells: Iterable[Hex], region: set[Hex], allowed: set[Hex], most_misses: int
) -> bool:
    misses = 0
    for q, r in cells:
        if (cell := (anchor.q + q, anchor.r + r)) not in region:
            misses += 1
            if misses > most_misses or cell not in allowed:
                return False
    return True


@cache
def _pose(drawing: str, turn: int, flipped: bool) -> _Pose:
    cells = tuple(laid_shape(drawing, ORIGIN, turn, flipped))
    return _Pose(cells, tuple({cell.plus(way) for cell in cells for way in DIRECTIONS}.difference(cells)))
