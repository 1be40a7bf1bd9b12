"""Where a card ends, and not its inner frame or its neighbour. It is judged once, on the mean of them all."""

from typing import NamedTuple

import numpy as np

from flareboard.tools.card_cutting import quads
from flareboard.tools.card_cutting.plane import SHORT, shifted
from flareboard.tools.card_cutting.stacking import Stack, strength_of
from flareboard.tools.tracing.arrays import Floats, sampled

_INWARD, _OUTWARD = 18, 34  # How far a side may move.
_GAIN, _TABLE_COST = 4.0, 4.0  # For taking in what is not table, and what is, by share of the short side.
_PLAIN_EDGE = 0.5  # A stronger one counts no more, as an inner frame is often the strongest.
_STEP = 0.5  # For table just outside a side and none just inside.
_NARROWEST_BORDER, _WIDEST_BORDER = 4, 10
_LEAST_RISE = 0.05


class _Side(NamedTuple):
    way_out: int
    rises: Floats  # How much an edge stands out at each distance beyond that.


def to_their_edges(stack: Stack, poses: Floats) -> tuple[Stack, Floats]:
    sides = [_side(stack, poses, axis, sign) for sign in (-1, 1) for axis in (0, 1)]
    ways_out, rises = map(np.array, zip(*sides, strict=True))
    backward, forward = (ways_out + _hidden_border(rises)).reshape(2, 2)
    resized = Stack(stack.evidence, stack.plane, 2 * np.round(stack.size / 2) + backward + forward)
    return resized, shifted(poses, (forward - backward) / 2)


def _side(stack: Stack, poses: Floats, axis: int, sign: int) -> _Side:
    """The edge at which the table begins."""
    offsets = np.arange(-_INWARD, _OUTWARD + 1)
    table = sampled(stack.evidence.table, stack.lines(poses, axis, _OUTWARD)).mean(axis=(2, 3))
    table, steps = (
        each[:, ::sign][:, -len(offsets) :] for each in (table, stack.steps(poses, axis, _OUTWARD))
    )
    room = _room(stack, poses, axis, sign) - stack.size[axis] / 2
    is_own = offsets < room[:, None]
    shares = is_own / is_own.sum(axis=0).clip(1)
    table = 1 - (shares * (1 - table)).sum(axis=0)
    edges = (shares * strength_of(steps).mean(axis=2)).sum(axis=0)
    padded = np.pad(table, 3, "edge")
    begins = np.maximum(padded[5:-1], padded[6:]) - np.maximum(padded[:-6], padded[1:-5])
    taken_in = np.cumsum(_GAIN - (_GAIN + _TABLE_COST) * table) / SHORT
    best = int((np.minimum(edges, _PLAIN_EDGE) + _STEP * begins + taken_in).argmax())
    in_the_open = strength_of(steps[room >= min(room.max(), _OUTWARD)].mean(axis=(0, 2)))
    near, far = np.split(np.pad(in_the_open, (0, 2 * _WIDEST_BORDER), "edge")[best:], [_WIDEST_BORDER + 1])
    return _Side(int(offsets[best]), near - np.maximum(np.minimum.accumulate(near), 3 * far.mean()))


def _hidden_border(rises: Floats) -> Floats:
    """Its width on each side. One of the table's own colour still ends in a faint edge on most sides."""
    on_three_sides = np.sort(rises, axis=0)[1]
    width = _NARROWEST_BORDER + int(on_three_sides[_NARROWEST_BORDER:].argmax())
    return np.asarray(width * (np.minimum(rises[:, width], on_three_sides[width]) > _LEAST_RISE))


def _room(stack: Stack, poses: Floats, axis: int, sign: int) -> Floats:
    """From each card's middle to just past half-way to a card that faces that side."""
    angles = poses[:, 2:] + axis * np.pi / 2
    facing, ways = sign * np.stack([np.cos(angles), np.sin(angles)], -1), poses[:, :2] - poses[:, None, :2]
    ahead, aside = quads.dot(ways, facing), abs(quads.cross(ways, facing))
    is_facing = (ahead > stack.size[axis] / 2) & (aside < 0.6 * stack.size[1 - axis])
    return np.asarray(np.where(is_facing, ahead / 2 + 1, np.inf).min(axis=1))
