"""Many four-cornered outlines at once: arrays whose last axes are the corner, clockwise, and x and y."""

import numpy as np
from numpy.typing import NDArray

from flareboard.tools.tracing.arrays import Floats, sampled, square_of

Flags = NDArray[np.bool_]

CLEAR_STEP = 7.0  # The step in colour that is half believed to be an edge.
_STRETCHES = 6  # Of a side. Colour is averaged along each, which cancels the table's grain.
_POINTS = 5  # In a stretch.
_COST_OF_MOVING = 0.012  # For each pixel.


def cross(one: Floats, other: Floats) -> Floats:
    product: Floats = one[..., 0] * other[..., 1] - one[..., 1] * other[..., 0]
    return product


def dot(one: Floats, other: Floats) -> Floats:
    product: Floats = one[..., 0] * other[..., 0] + one[..., 1] * other[..., 1]
    return product


def meeting(point: Floats, direction: Floats, other_point: Floats, other_direction: Floats) -> Floats:
    """Where two lines cross."""
    along = cross(other_point - point, other_direction) / cross(direction, other_direction)
    return point + along[..., None] * direction


def sides_of(quads: Floats) -> Floats:
    return np.roll(quads, -1, axis=-2) - quads


def lengths_of(quads: Floats) -> Floats:
    sides = sides_of(quads)
    return np.sqrt(dot(sides, sides))


def sizes_of(quads: Floats) -> Floats:
    """The short side and the long."""
    lengths = lengths_of(quads)
    return np.sort(lengths[..., :2] + lengths[..., 2:], axis=-1) / 2


def outward(quads: Floats) -> Floats:
    """Each side's unit normal."""
    return sides_of(quads)[..., ::-1] * (1, -1) / lengths_of(quads)[..., None]


def _moved(quads: Floats, starts: Floats, ends: Floats) -> Floats:
    """With the start and the end of each side moved outward by so much."""
    normals = outward(quads)
    points = quads + starts[..., None] * normals
    directions = sides_of(quads) + (ends - starts)[..., None] * normals
    return meeting(points, directions, np.roll(points, 1, axis=-2), np.roll(directions, 1, axis=-2))


def points_along(quads: Floats, count: int) -> Floats:
    """By quad, side and point. The rounded corners are left out."""
    shares = np.linspace(0.06, 0.94, count, dtype=np.float32)[:, None]
    return (quads[..., None, :] + sides_of(quads)[..., None, :] * shares).astype(np.float32)


def beside(pixels: Floats, quads: Floats, offsets: Floats, points: int = _POINTS) -> Floats:
    """The mean pixel by quad, side, stretch and offset outward."""
    out = (outward(quads)[..., None, None, :] * offsets[:, None]).astype(np.float32)
    values = sampled(pixels, points_along(quads, _STRETCHES * points)[..., None, :] + out)
    means: Floats = values.reshape(-1, 4, _STRETCHES, points, *values.shape[3:]).sum(axis=3) / points
    return means


def _edge_strengths(pixels: Floats, quads: Floats, reach: int) -> Floats:
    """From 0 to 1, by quad, side, stretch and each whole offset within reach."""
    colours = beside(pixels, quads, np.arange(-reach - 1.0, reach + 2))
    red, green, blue = np.moveaxis(np.square(colours[..., 2:, :] - colours[..., :-2, :]), -1, 0)
    steps = np.sqrt((red + green + blue) / 3)
    strengths: Floats = steps / (steps + CLEAR_STEP)
    return strengths


def _along_lines(scores: Floats) -> tuple[Floats, Floats, Floats]:
    """Scores by stretch and offset become scores by line. With them come the lines' starts and ends."""
    reach = scores.shape[-1] // 2
    starts, ends = square_of(np.arange(-reach, reach + 1.0)).T
    stretches = np.arange(_STRETCHES)
    paths = starts[:, None] + (ends - starts)[:, None] * (stretches + 0.5) / _STRETCHES
    return scores[:, :, stretches, np.rint(paths).astype(np.intp) + reach].mean(axis=-1), starts, ends


def snapped(pixels: Floats, quads: Floats, reach: int) -> Floats:
    """Each side is moved and tilted onto the best edge within reach."""
    scores, starts, ends = _along_lines(_edge_strengths(pixels, quads, reach))
    best = (scores - _COST_OF_MOVING * (abs(starts) + abs(ends)) / 2).argmax(axis=-1)
    return _moved(quads, starts[best], ends[best])


def overlapping(some: Floats, others: Floats, core: float = 0.86) -> Flags:
    """For each pair, by the separating axis test. Only the `core` share counts, so they may touch."""

    def core_of(quads: Floats) -> Floats:
        centres = quads.mean(axis=1, keepdims=True)
        return np.asarray(centres + core * (quads - centres), np.float32)

    def is_beyond_a_side(quads: Floats, corners: Floats) -> Flags:
        normals = outward(quads).astype(np.float32)
        beyond = [normals @ corners[:, corner].T > dot(normals, quads)[..., None] for corner in range(4)]
        return np.asarray(np.logical_and.reduce(beyond).any(axis=1))

    some, others = core_of(some), core_of(others)
    return ~(is_beyond_a_side(some, others) | is_beyond_a_side(others, some).T)


def greedily(overlaps: Flags, is_allowed: Flags) -> list[int]:
    """Non-maximum suppression: each in turn that overlaps none taken before it."""
    taken, is_free = [], is_allowed.copy()
    while is_free.any():
        taken.append(int(is_free.argmax()))
        is_free &= ~overlaps[taken[-1]]
    return taken
