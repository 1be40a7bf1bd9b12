"""The cards of a deck look alike, so each is aligned with the mean of the others: congealing.

A card's look is two profiles, across it and down it, of the edges that run from side to side.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from flareboard.tools.card_cutting.evidence import Evidence
from flareboard.tools.card_cutting.plane import CORNERS, SHORT, Plane, shifted
from flareboard.tools.card_cutting.quads import CLEAR_STEP
from flareboard.tools.tracing.arrays import Floats, sampled

_STRETCHES, _POINTS = 5, 8  # Colour is averaged along each stretch, which cancels the table's grain.
_SILHOUETTE = 2.5  # Its weight against an edge in one colour.
_REVERSED = (-1, -1, -1, -1, 1)  # Seen from the other end, steps change their sign and strength does not.
_MARGIN = 12  # Round a card, that is part of its look.
_REACH = SHORT // 4
_SLIP, _RIM = 6, 34  # How far a corner may slip, and the depth of each side that shows it.
_TURNS = np.radians([0, -0.8, 0.8, -1.8, 1.8, -3, 3])
_COST_OF_MOVING, _COST_OF_TURNING_ROUND = 0.002, 0.03


class Stack:
    """Cards of about one size on a plane."""

    def __init__(self, evidence: Evidence, plane: Plane, size: Floats) -> None:
        self.evidence, self.plane, self.size = evidence, plane, size

    def lines(self, poses: Floats, axis: int, margin: int, points: int = _POINTS) -> Floats:
        """Points in the picture by card, place on the axis, stretch and point."""
        half = round(self.size[axis] / 2) + margin
        along = np.linspace(-0.45, 0.45, _STRETCHES * points) * self.size[1 - axis]
        grid = np.stack(np.meshgrid(np.arange(-half, half + 1), along, indexing="ij"), axis=-1)
        grid = grid.reshape(-1, _STRETCHES, points, 2)
        return self.plane.in_picture(poses, grid[..., ::-1] if axis else grid)

    def steps(self, poses: Floats, axis: int, margin: int) -> Floats:
        """By card, place, stretch and colour: the change along the axis, squashed to less than 1."""
        pixels = sampled(self.evidence.pixels, self.lines(poses, axis, margin + 1))
        colours = np.einsum("cpsnk->cpsk", pixels) / _POINTS
        steps = colours[:, 2:] - colours[:, :-2]
        return np.asarray(steps / (strength_of(steps)[..., None] + CLEAR_STEP))

    def profiles(self, poses: Floats, axis: int, margin: int = _MARGIN) -> Floats:
        """The step from table to card is added, which holds even if the cards are not printed alike."""
        table = sampled(self.evidence.table, self.lines(poses, axis, margin + 2, 3)).mean(axis=(2, 3))
        edges = _edge_profiles(self.steps(poses, axis, margin))
        silhouettes = _SILHOUETTE * (table[:, 4:] - table[:, :-4])
        return np.concatenate([silhouettes[..., None], edges], axis=-1)

    def levelled(self, poses: Floats) -> Floats:
        """Each is turned until its profiles are sharpest."""
        tried = poses[:, None] + _TURNS[:, None] * (0, 0, 1)
        sharpness = sum(
            np.square(_edge_profiles(self.steps(tried.reshape(-1, 3), axis, 4))).sum(axis=(1, 2))
            for axis in (0, 1)
        )
        return np.asarray(tried[np.arange(len(poses)), np.reshape(sharpness, tried.shape[:2]).argmax(axis=1)])

    def congealed(self, poses: Floats) -> Floats:
        """They begin by following the one that is most like the rest."""
        wide = self._wide(poses)
        looks = [each[:, _REACH:-_REACH] for each in wide]
        matches = [_matched(wide, [each[card] for each in looks]) for card in range(len(poses))]
        _, shifts, is_reversed = max(matches, key=lambda match: match[0].sum())
        poses = _moved(poses, shifts - np.median(shifts, axis=0), is_reversed)
        return self.aligned(poses, poses)[0]

    def aligned(self, poses: Floats, cards: Floats) -> tuple[Floats, Floats]:
        """Moved to where they look most like the cards, and how alike that is."""
        look = [self.profiles(cards, axis).mean(axis=0) for axis in (0, 1)]
        likeness, shifts, is_reversed = _matched(self._wide(poses), look)
        return _moved(poses, shifts, is_reversed), likeness

    def as_seen(self, poses: Floats) -> Floats:
        """Outlines in which each end of each side is aligned by itself. They show how the plane errs."""
        slips = np.zeros((len(poses), 4, 2))
        for axis in (0, 1):
            steps = self.steps(poses, axis, _SLIP + 3)
            for corner, signs in enumerate(CORNERS):
                side = steps[:, -_RIM:] if signs[axis] > 0 else steps[:, :_RIM]
                profiles = _edge_profiles(side[:, :, -2:] if signs[1 - axis] > 0 else side[:, :, :2])
                scores = _correlations(profiles, profiles[:, _SLIP:-_SLIP].mean(axis=0))
                slips[:, corner, axis] = scores.argmax(axis=1) - _SLIP
        corners = zip(poses[:, None], CORNERS * self.size + slips, strict=True)
        return np.array([self.plane.in_picture(pose, points)[0] for pose, points in corners], float)

    def _wide(self, poses: Floats) -> list[Floats]:
        return [self.profiles(poses, axis, _MARGIN + _REACH) for axis in (0, 1)]


def strength_of(steps: Floats) -> Floats:
    return np.asarray(np.sqrt(np.einsum("...k,...k", steps, steps) / 3))


def _edge_profiles(steps: Floats) -> Floats:
    """By card and place: the mean step in each colour, and how much stronger than usual the steps are."""
    strengths = strength_of(steps).mean(axis=2)[..., None]
    return np.concatenate([steps.mean(axis=2), 2 * (strengths - strengths.mean(axis=1, keepdims=True))], -1)


def _moved(poses: Floats, shifts: Floats, is_reversed: Floats) -> Floats:
    return shifted(poses + np.pi * is_reversed[:, None] * (0, 0, 1), shifts)


def _matched(wide: list[Floats], look: list[Floats]) -> tuple[Floats, Floats, Floats]:
    """For each card: the best correlation, the shift that gives it, and 1 if it is upside down."""
    offsets = np.arange(-_REACH, _REACH + 1)
    scores = np.array(
        [
            [_correlations(each, wanted), _correlations(each[:, ::-1] * _REVERSED, wanted)]
            for each, wanted in zip(wide, look, strict=True)
        ]
    ) - _COST_OF_MOVING * abs(offsets)
    likeness = scores.max(axis=-1).mean(axis=0)
    way = (likeness[1] > likeness[0] + _COST_OF_TURNING_ROUND).astype(int)
    cards = np.arange(len(way))
    return likeness[way, cards], offsets[scores.argmax(axis=-1)[:, way, cards]].T, way


def _correlations(profiles: Floats, look: Floats) -> Floats:
    """Normalised, so that glare and shadow do not count against a card. By card and shift."""
    windows = sliding_window_view(profiles, look.shape, axis=(1, 2))[:, :, 0]
    powers = np.einsum("cspk,cspk->cs", windows, windows) * np.square(look).sum()
    return np.asarray(np.einsum("cspk,pk->cs", windows, look) / np.sqrt(powers + 1e-9))
