"""Giving each space the kind of the example that it looks most like."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from flareboard.board.hexes import Space
from flareboard.tools.tracing.arrays import Floats
from flareboard.tools.tracing.looks import Looks

# Beyond these a figure tells no more, so a dark floor is like a bright one.
_LEAST = Looks(brightness=0, warmth=0, tint=-0.15, shadow=-0.25, outline=-1.4)
_MOST = Looks(brightness=0.4, warmth=1, tint=0.05, shadow=0.15, outline=0)
_WEIGHTS = Looks(brightness=2, warmth=0.5, tint=0.5, shadow=2.5, outline=1)
_CLOSE_CALL = 0.6  # The distance to the nearest example, over that to the nearest of another kind.
_UNLIKE_ANY = 0.6
_FEWEST_FOR_A_MEAN = 3


class Match(NamedTuple):
    kinds: dict[Space, str]
    unsure: set[Space]


def match(
    looks: Mapping[Space, Looks], examples: Mapping[Space, str], known: Sequence[tuple[str, Looks]] = ()
) -> Match:
    """`known` are examples from other pages. The mean of each kind on this page then joins the examples."""
    result = Match(dict(examples), set())
    taught = [*known, *((kind, looks[space]) for space, kind in examples.items())]
    if not taught or not looks:
        return result
    kinds, points = sorted({kind for kind, _ in taught}), _weighted(list(looks.values()))
    distances = np.array(
        [_nearest(points, _weighted([each for its, each in taught if its == kind])) for kind in kinds]
    )
    first_guess = distances.argmin(axis=0)
    for number in range(len(kinds)):
        if len(members := points[first_guess == number]) >= _FEWEST_FOR_A_MEAN:
            middle = np.median(members, axis=0, keepdims=True)
            distances[number] = np.minimum(distances[number], _nearest(points, middle))
    for space, to_each in zip(looks, distances.T, strict=True):
        if space not in examples:
            nearest, runner_up = [*sorted(to_each), np.inf][:2]
            result.kinds[space] = kinds[to_each.argmin()]
            if nearest > min(_CLOSE_CALL * runner_up, _UNLIKE_ANY):
                result.unsure.add(space)
    return result


def _nearest(points: Floats, examples: Floats) -> Floats:
    return np.asarray(np.linalg.norm(points[:, None] - examples, axis=2).min(axis=1))


def _weighted(looks: Sequence[Looks]) -> Floats:
    return np.asarray(np.clip(looks, _LEAST, _MOST) * _WEIGHTS)
