"""From the rough outlines of some cards to the exact outlines of all: the sure ones show what to look for."""

import numpy as np

from flareboard.tools.card_cutting import quads
from flareboard.tools.card_cutting.evidence import Evidence
from flareboard.tools.card_cutting.plane import Plane
from flareboard.tools.card_cutting.segments import Corners
from flareboard.tools.card_cutting.sides import to_their_edges
from flareboard.tools.card_cutting.stacking import Stack
from flareboard.tools.tracing.arrays import Floats

_ROUNDS = 2  # The second has a better plane, and the cards that the first found.
_MOST_GUESSES, _MOST_TRIED = 300, 24
_SURE = 0.85  # Of the best card's worth.
_INTRUDING, _REPEATING = 0.7, 0.12  # How much of two outlines is tested for overlap.
_POSSIBLE = 0.08  # Support
_LEAST_WORTH = 0.75  # Support and likeness together.


def settled(evidence: Evidence, cards: Floats, corners: Corners, outlines: Floats) -> Floats:
    """More cards are looked for at the `corners`, and round the other `outlines`."""
    for _ in range(_ROUNDS):
        plane = Plane.under(cards)
        stack = Stack(evidence, plane, plane.size_of(cards))
        stack, poses = to_their_edges(stack, stack.congealed(stack.levelled(plane.poses_of(cards))))
        guesses = np.concatenate([_at_corners(stack, corners), plane.poses_of(outlines)])
        poses = _best_of(stack, poses, guesses)
        cards = stack.as_seen(poses)
    return plane.outlines(poses, stack.size)


def _at_corners(stack: Stack, corners: Corners) -> Floats:
    """The poses of cards of which just one corner is clear, both ways round."""
    points, arms, reaches = corners
    scale = np.linalg.norm(
        stack.plane.flat(points[:, None] + arms) - stack.plane.flat(points)[:, None], axis=-1
    )
    guesses = []
    for size in (stack.size / scale, stack.size[::-1] / scale):
        onward, back = np.moveaxis(arms * size[..., None], 1, 0)
        fits = ((reaches < 1.15 * size) & (reaches > 0.25 * size)).all(axis=1)
        guesses.append(np.stack([points, points + onward, points + onward + back, points + back], 1)[fits])
    return stack.plane.poses_of(np.concatenate(guesses))


def _best_of(stack: Stack, cards: Floats, guesses: Floats) -> Floats:
    """Guesses in the room that the surest cards leave are aligned, and then compete with the rest."""
    evidence = stack.evidence

    def outlines(poses: Floats) -> Floats:
        return stack.plane.outlines(poses, stack.size)

    def judged(poses: Floats) -> tuple[Floats, Floats]:
        poses, likeness = stack.aligned(poses, cards)
        support = evidence.score(outlines(poses))
        return poses, (support + likeness) * (support > _POSSIBLE)

    poses, worth = judged(cards)
    sure = poses[worth > _SURE * worth.max()]
    is_free = ~quads.overlapping(outlines(guesses), outlines(sure), _INTRUDING).any(axis=1)
    if len(guesses := guesses[is_free]):
        support = evidence.score(outlines(guesses))
        guesses = guesses[np.argsort(-support)[: min(_MOST_GUESSES, (support > _POSSIBLE / 2).sum())]]
    if len(guesses):
        repeats = quads.overlapping(outlines(guesses), outlines(guesses), _REPEATING)
        guesses = guesses[quads.greedily(repeats, np.ones(len(guesses), bool))[:_MOST_TRIED]]
        more, their_worth = judged(stack.levelled(guesses))
        poses, worth = np.concatenate([poses, more]), np.concatenate([worth, their_worth])
    order = np.argsort(-worth)
    poses, worth = poses[order], worth[order]
    overlaps = quads.overlapping(outlines(poses), outlines(poses))
    return poses[quads.greedily(overlaps, worth >= min(_LEAST_WORTH, worth[0]))]
