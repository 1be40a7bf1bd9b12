"""The table as a plane, on which every card is the same rectangle: metric rectification.

On the plane a card's short side is about SHORT long. A pose is a card's x, y and angle there.
"""

from typing import NamedTuple, Self

import numpy as np

from flareboard.tools.card_cutting import quads
from flareboard.tools.tracing.arrays import Floats

SHORT = 110
CORNERS = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
_STRAY = 0.015  # A fault in a card's shape that is half believed, in logarithms or radians.
_STIFFNESS = 0.003  # Toward a view from straight above.
_ROUNDS, _NUDGE = 8, 1e-4


class Plane(NamedTuple):
    from_picture: Floats  # A homography.

    @classmethod
    def under(cls, cards: Floats) -> Self:
        """The view in which they are most nearly equal rectangles, by reweighted Gauss-Newton."""
        x, y = cards.mean(axis=(0, 1)) / 1000
        centring = np.array([(0.001, 0, -x), (0, 0.001, -y), (0, 0, 1)])

        def view(bends: Floats) -> Floats:
            stretch, shear, across, down = bends
            return np.asarray(
                [(1 + stretch, shear, 0), (shear, 1 - stretch, 0), (across, down, 1)] @ centring
            )

        bends = np.zeros(4)
        for stray in np.geomspace(4 * _STRAY, _STRAY, _ROUNDS):
            faults, *nudged = (
                _faults(_projected(view(bends + nudge), cards)) for nudge in _NUDGE * np.eye(5, 4, -1)
            )
            slopes = (np.array(nudged) - faults) / _NUDGE
            weighted = slopes / (1 + (faults / stray) ** 2) ** 2
            bends -= np.linalg.solve(
                weighted @ slopes.T + _STIFFNESS * np.eye(4), weighted @ faults + _STIFFNESS * bends
            )
        scale = SHORT / np.median(quads.sizes_of(_projected(view(bends), cards))[:, 0])
        return cls(np.diag([scale, scale, 1]) @ view(bends))

    def flat(self, points: Floats) -> Floats:
        return _projected(self.from_picture, points)

    def size_of(self, cards: Floats) -> Floats:
        return np.asarray(np.median(quads.sizes_of(self.flat(cards)), axis=0))

    def poses_of(self, cards: Floats) -> Floats:
        """The angle is that of the short sides."""
        flat = self.flat(cards)
        sides, lengths = quads.sides_of(flat), quads.lengths_of(flat)
        starts_long = lengths[:, ::2].sum(axis=1) > lengths[:, 1::2].sum(axis=1)
        ways = (sides[..., 0] + 1j * sides[..., 1]) / 1j ** np.arange(4)
        angles = np.angle(ways.sum(axis=1)) + starts_long * np.pi / 2
        return np.column_stack([flat.mean(axis=1), angles])

    def in_picture(self, poses: Floats, points: Floats) -> Floats:
        """By pose and point. The points are measured from the middle of a card, across it and down it."""
        x, y, angles = poses.T
        cos, sin, zero = np.cos(angles), np.sin(angles), np.zeros(len(poses))
        placings = np.array([(cos, -sin, x), (sin, cos, y), (zero, zero, zero + 1)]).transpose(2, 0, 1)
        views = (np.linalg.inv(self.from_picture) @ placings).astype(np.float32)
        seen = _projected(views, points.reshape(-1, 2).astype(np.float32))
        return seen.reshape(len(poses), *points.shape)

    def outlines(self, poses: Floats, size: Floats) -> Floats:
        return self.in_picture(poses, CORNERS * size).astype(float)


def shifted(poses: Floats, shifts: Floats) -> Floats:
    """Each card is moved across itself and down itself."""
    ways = (shifts[..., 0] + 1j * shifts[..., 1]) * np.exp(1j * poses[:, 2])
    return np.asarray(poses + np.c_[ways.real, ways.imag, np.zeros(len(poses))])


def _projected(homography: Floats, points: Floats) -> Floats:
    seen = points @ homography[..., :2].swapaxes(-1, -2) + homography[..., None, :, 2]
    return seen[..., :2] / seen[..., 2:]


def _faults(cards: Floats) -> Floats:
    """How far each corner is from square, and each side from the usual length."""
    normals, lengths = quads.outward(cards), np.log(quads.lengths_of(cards))
    is_long = lengths + np.roll(lengths, 2, axis=1) > lengths.mean(axis=1, keepdims=True) * 2
    misfits = [each - np.median(each) for each in (lengths[is_long], lengths[~is_long])]
    return np.concatenate([quads.dot(normals, np.roll(normals, 1, axis=1)).ravel(), *misfits])
