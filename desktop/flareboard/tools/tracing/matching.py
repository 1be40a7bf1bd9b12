"""Giving each space the kind of the example that it looks most like."""

from collections.abc import Mapping, Sequence
from math import dist, inf
from typing import NamedTuple

from flareboard.board.hexes import Space
from flareboard.tools.tracing.looks import Looks

_WEIGHTS = Looks(brightness=0.5, warmth=1, tint=1.5, shadow=1, outline=1)
_CLOSE_CALL = 0.6  # The distance to the nearest example, over that to the nearest of another kind.
_UNLIKE_ANY = 2.0  # Standard deviations.


class Match(NamedTuple):
    kinds: dict[Space, str]
    unsure: set[Space]


def match(looks: Mapping[Space, Looks], examples: Mapping[Space, str]) -> Match:
    points = {space: _weighted(each) for space, each in looks.items()}
    known: dict[str, list[Sequence[float]]] = {}
    for space, kind in examples.items():
        known.setdefault(kind, []).append(points[space])
    result = Match(dict(examples), set())
    for space in points.keys() - examples.keys() if examples else ():
        ranked = sorted((min(dist(points[space], each) for each in known[kind]), kind) for kind in known)
        (nearest, kind), (runner_up, _) = [*ranked, (inf, "")][:2]
        result.kinds[space] = kind
        if nearest > min(_CLOSE_CALL * runner_up, _UNLIKE_ANY):
            result.unsure.add(space)
    return result


def _weighted(looks: Looks) -> Sequence[float]:
    return [figure * weight for figure, weight in zip(looks, _WEIGHTS, strict=True)]
