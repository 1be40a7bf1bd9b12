"""Where the Checklist's arrows and numbers lie on the board. Points are complex numbers, in scene units."""

from cmath import rect, tau
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from msgspec import Struct

from flareboard.table.checklist_lines import Line
from flareboard.table.state import Space

_MOST_ARROWS = 16  # Older lines are drawn only up to this many. The latest move's all are.
_LANE = 0.9  # Between arrows on the same step, in radii of a number.
_ROUND = [rect(1, tau * (turn / 8 - 3 / 8)) for turn in (0, 6, 4, 2, 7, 1, 5, 3)]  # Corners first.


class LineMark(Struct, frozen=True):
    line: Line
    way: list[complex]  # Its arrow, or the one point that it is about.
    number_at: complex
    figure: float  # The radius of a base.


def lines_to_draw(lines: Sequence[Line], *, has_map: bool) -> list[Line]:
    """A note's words say where it belongs, so only the latest are marked, and only on a map.

    A table with no map is crowded already, so there an older line is drawn only when pointed at.
    """
    lines = [line for line in lines if line.kind != "note" or (has_map and not line.older)]
    latest, older = ([line for line in lines if line.older == is_older] for is_older in (False, True))
    room = max(0, _MOST_ARROWS - len(latest)) if has_map else 0
    return [*older[max(0, len(older) - room) :], *latest]


def lay_out(
    lines: Iterable[Line],
    centres: Mapping[Space, complex],
    pieces: Mapping[str, complex],
    radius: float,
    figure: float,
) -> list[LineMark]:
    """Greedy label placement: each number takes the spot by its arrow that covers least.

    `radius` is that of a number, and `figure` that of a figure's base.
    """
    marks: list[LineMark] = []
    lanes: Counter[tuple[Space, Space]] = Counter()
    clicked = {*centres.values(), *pieces.values()}
    for line in lines:
        if not (way := _way(line, centres, pieces)):
            continue
        if len(way) > 1:
            lane = max(lanes[step] for step in pairwise(line.path))
            lanes.update(pairwise(line.path))
            side = (lane + 1) // 2 * (-1) ** lane
            way = [point + _heading(*way[-2:]) * 1j * side * _LANE * radius for point in way]
        spots = _spots(way, radius, figure)
        reach = max(abs(spot - spots[0]) for spot in spots) + 3 * radius
        near = [(point, 1.5, 2) for point in clicked if abs(point - spots[0]) < reach]
        near += [(mark.number_at, 2.15, 10) for mark in marks if abs(mark.number_at - spots[0]) < reach]
        costs = [
            order / 40 + sum(weight * max(0, gap - abs(spot - point) / radius) for point, gap, weight in near)
            for order, spot in enumerate(spots)
        ]
        marks.append(LineMark(line, way, spots[costs.index(min(costs))], figure))
    return marks


def _way(line: Line, centres: Mapping[Space, complex], pieces: Mapping[str, complex]) -> list[complex]:
    way = [centres[space] for space in dict.fromkeys(line.path) if space in centres]
    standing = [pieces[piece] for piece in line.names if piece in pieces and line.kind != "remove"]
    if len(way) > 1:
        return [*way[:-1], standing[0]] if line.kind == "move" and standing else way
    named = [centres[space] for space in line.spaces if space in centres]
    follows_piece = line.kind != "note" or line.about or not named
    return ((standing if follows_piece else []) or way or named)[:1]


def _spots(way: list[complex], radius: float, figure: float) -> list[complex]:
    """Best first: on the arrow and then beside it, or round the point."""
    if len(way) == 1:
        return [way[0] + toward * (figure + ring * radius) for ring in (0.3, 2, 4) for toward in _ROUND]
    steps = list(pairwise(way))[:3]
    on_it = [(a + (b - a) * share, _heading(a, b)) for share in (0.42, 0.25, 0.65) for a, b in steps]
    return [spot + ahead * 1j * side * radius for side in (0, 1.3, -1.3, 2.6, -2.6) for spot, ahead in on_it]


def _heading(start: complex, end: complex) -> complex:
    return (end - start) / (abs(end - start) or 1)
