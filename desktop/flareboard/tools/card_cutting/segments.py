"""Straight edges in a picture, by Burns's method: edge pixels that touch and face alike make one segment."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from flareboard.tools.tracing.arrays import Floats

Indexes = NDArray[np.intp]

_FAINTEST = 3.0  # Levels between the pixels on either side of an edge.
_FACINGS = 6  # In half a turn.
_SHORTEST = 16  # Pixels
_MOST_WAVER = 0.9
_MOST_SEGMENTS = 1500
_NEIGHBOURS = ((0, 1), (1, 1), (1, 0), (1, -1))  # Down and across. The other four are their opposites.


class Segments(NamedTuple):
    centres: Floats
    directions: Floats
    lengths: Floats


class Corners(NamedTuple):
    points: Floats
    arms: Floats  # Unit vectors along the next side, clockwise, and back along the last.
    reaches: Floats  # How far each arm was seen to run.


def gradients_of(pixels: Floats) -> Floats:
    """Across and down, in whichever colour changes most at each pixel."""
    across, down, strength = (np.zeros(pixels.shape[:2], np.float32) for _ in range(3))
    for colour in np.moveaxis(pixels, -1, 0).copy():
        dy, dx = np.gradient(2 * colour)
        is_stronger = (power := dx * dx + dy * dy) > strength
        across, down = np.where(is_stronger, dx, across), np.where(is_stronger, dy, down)
        strength = np.maximum(strength, power)
    return np.stack([across, down], axis=-1)


def find_segments(gradients: Floats) -> Segments:
    """The longest first."""
    rows, columns, angles = _edge_pixels(gradients)
    points = np.stack([columns, rows], axis=-1) + 0.5
    touching = _touching(rows, columns, gradients.shape)
    # Two sets of bins, so that an edge on the border between two bins of one lies inside a bin of the other.
    bins = [np.floor(angles * _FACINGS / np.pi + shift) % _FACINGS for shift in (0, 0.5)]
    one, other = (
        _components(len(rows), touching[:, each[touching[0]] == each[touching[1]]]) for each in bins
    )
    prefers_one = np.bincount(one)[one] >= np.bincount(other)[other]
    found = _fitted(points, one, prefers_one), _fitted(points, other, ~prefers_one)
    centres, directions, lengths = (np.concatenate(parts) for parts in zip(*found, strict=True))
    order = np.argsort(-lengths)[:_MOST_SEGMENTS]
    return Segments(centres[order], directions[order], lengths[order])


def _edge_pixels(gradients: Floats) -> tuple[Indexes, Indexes, Floats]:
    """Canny's thinning."""
    across, down = np.moveaxis(gradients, -1, 0)
    strength = across * across + down * down
    rows, columns = (each + 1 for each in np.nonzero(strength[1:-1, 1:-1] > _FAINTEST**2))
    angles = np.arctan2(down[rows, columns], across[rows, columns]) % np.pi
    dy, dx = np.array(_NEIGHBOURS)[np.rint(angles * 4 / np.pi).astype(np.intp) % 4].T
    here = strength[rows, columns]
    is_ridge = (here >= strength[rows + dy, columns + dx]) & (here > strength[rows - dy, columns - dx])
    return rows[is_ridge], columns[is_ridge], angles[is_ridge]


def _touching(rows: Indexes, columns: Indexes, shape: tuple[int, ...]) -> Indexes:
    numbers = np.full(shape[:2], -1, np.intp)
    own = numbers[rows, columns] = np.arange(len(rows))
    pairs = np.concatenate([[own, numbers[rows + dy, columns + dx]] for dy, dx in _NEIGHBOURS], axis=1)
    return pairs[:, pairs[1] >= 0]


def _components(count: int, links: Indexes) -> Indexes:
    """Connected components, by hooking and pointer jumping. Each is labelled with its lowest member."""
    labels = np.arange(count)
    while links.size:
        labels[links.max(axis=0)] = links.min(axis=0)
        while ((jumped := labels[labels]) != labels).any():
            labels = jumped
        links = labels[links]
        links = links[:, links[0] != links[1]]
    return labels


def _fitted(points: Floats, labels: Indexes, votes: NDArray[np.bool_]) -> Segments:
    """A least-squares line through each straight group that most of its pixels have voted for."""
    sizes = np.bincount(labels)
    is_kept = (sizes >= _SHORTEST * 0.7) & (2 * np.bincount(labels, votes) >= sizes)
    x, y = points[is_kept[labels]].T
    groups = (np.cumsum(is_kept) - 1)[labels[is_kept[labels]]]
    mx, my, xx, yy, xy = (np.bincount(groups, each) / sizes[is_kept] for each in (x, y, x * x, y * y, x * y))
    xx, yy, xy = xx - mx * mx, yy - my * my, xy - mx * my
    mean, spread = (xx + yy) / 2, np.hypot((xx - yy) / 2, xy)
    angles, lengths = np.arctan2(2 * xy, xx - yy) / 2, np.sqrt(12 * (mean + spread))
    good = (lengths >= _SHORTEST) & (mean - spread < (_MOST_WAVER + lengths / 300) ** 2)
    directions = np.stack([np.cos(angles), np.sin(angles)], axis=-1)
    return Segments(np.stack([mx, my], axis=-1)[good], directions[good], lengths[good])
