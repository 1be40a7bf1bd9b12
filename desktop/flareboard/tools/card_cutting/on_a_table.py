"""Cards that lie anyhow, found by hypothesis and test.

Straight edges make corners, and corners make outlines. A card's own frames and boxes make them too, so
the cards are taken to be the outlines of one size that best cover the picture without overlapping.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image

from flareboard.files.progress import Progress
from flareboard.tools.card_cutting import quads
from flareboard.tools.card_cutting.evidence import Evidence
from flareboard.tools.card_cutting.quads import Flags, cross, dot, meeting, sizes_of
from flareboard.tools.card_cutting.segments import Indexes, Segments, find_segments
from flareboard.tools.card_cutting.settling import expected_sizes, settled
from flareboard.tools.tracing.arrays import Floats

WORKING_SIDE = 1100
_NARROWEST = 62  # Pixels
_SHAPES = (1.15, 2.05)  # The long side over the short, as it may look from an angle.
_MOST_SKEW = 0.3  # The cosine of a corner.
_MOST_TAPER = 0.2  # The sine between opposite sides.
_MOST_CORNERS, _MOST_GUESSES, _MOST_OUTLINES = 1500, 12_000, 900
_LIKELY, _POSSIBLE = 0.42, 0.27  # Support
_ALIKE = 0.17  # How much the sizes of cards in one picture differ, in logarithms.
_AREA_POWER = 0.85  # Below 1, so that a block of cards is worth less than the cards in it.


class Corners(NamedTuple):
    points: Floats
    arms: Floats  # Unit vectors along the next side, clockwise, and back along the last.
    reaches: Floats  # How far each arm was seen to run.


def cards_on_a_table(picture: Image.Image, progress: Progress) -> Floats:
    """For a picture of WORKING_SIDE."""
    evidence = Evidence(picture)
    corners = _corners(find_segments(evidence.gradients))
    progress(0.4)
    outlines = _likeliest(evidence, _between_opposite(corners), 2)
    progress(0.7)
    cards = _best_covering(evidence, outlines)
    if not len(cards):
        return cards
    like = _likeliest(evidence, _like_the_nearest(corners, cards), 6)
    progress(0.9)
    outlines = np.concatenate([outlines, quads.snapped(evidence.pixels, like, 2)])
    return settled(evidence, _like(cards, outlines, evidence.score(outlines)))


def _corners(segments: Segments) -> Corners:
    """Wherever two segments at about a right angle end near their meeting."""
    centres, directions, lengths = (each.astype(np.float32) for each in segments)
    pairs = np.argwhere(np.triu(abs(directions @ directions.T) < _MOST_SKEW))
    one, other = pairs.T
    points = meeting(centres[one], directions[one], centres[other], directions[other])
    middles = dot(centres[pairs] - points[:, None], directions[pairs])
    gaps, reaches = abs(middles) - lengths[pairs] / 2, abs(middles) + lengths[pairs] / 2
    is_near = ((gaps > -8) & (gaps < 14 + 0.6 * lengths[pairs])).all(axis=1)
    worth = np.sqrt(lengths[pairs]).prod(axis=1) - gaps.clip(0).sum(axis=1) / 2
    best = np.flatnonzero(is_near)[np.argsort(-worth[is_near])[:_MOST_CORNERS]]
    arms, reaches = directions[pairs[best]] * np.sign(middles[best])[..., None], reaches[best]
    is_backward = cross(arms[:, 0], arms[:, 1]) < 0
    arms[is_backward], reaches[is_backward] = arms[is_backward, ::-1], reaches[is_backward, ::-1]
    return Corners(points[best], arms, reaches)


def _between_opposite(corners: Corners) -> Floats:
    points, (onward, back) = corners.points, np.moveaxis(corners.arms, 1, 0)
    opposed = -np.sqrt(1 - _MOST_TAPER**2)
    one, other = np.nonzero(np.triu((onward @ onward.T < opposed) & (back @ back.T < opposed)))
    second = meeting(points[one], onward[one], points[other], back[other])
    fourth = meeting(points[one], back[one], points[other], onward[other])
    guesses = np.stack([points[one], second, points[other], fourth], axis=1)
    arms = np.stack([onward[one], -back[other], onward[other], -back[one]], axis=1)
    lengths = dot(quads.sides_of(guesses), arms)
    seen = np.concatenate([corners.reaches[one], corners.reaches[other]], axis=1)[:, [0, 3, 2, 1]]
    fits = ((lengths > _NARROWEST) & (seen < lengths + 10)).all(axis=1)
    guesses, share_seen = guesses[fits], (seen[fits] / lengths[fits]).mean(axis=1)
    is_card = _is_card_shaped(guesses)
    return guesses[is_card][np.argsort(-share_seen[is_card])[:_MOST_GUESSES]]


def _is_card_shaped(outlines: Floats) -> Flags:
    short, long = sizes_of(outlines).T
    is_card: Flags = (long > _SHAPES[0] * short) & (long < _SHAPES[1] * short)
    return is_card


def _like_the_nearest(corners: Corners, cards: Floats) -> Floats:
    """A card of which just one corner is clear, both ways round."""
    points, arms, reaches = corners
    sizes = sizes_of(cards)[_nearest(points, cards)]
    guesses = []
    for size in (sizes, sizes[:, ::-1]):
        onward, back = np.moveaxis(arms * size[..., None], 1, 0)
        fits = ((reaches < 1.15 * size) & (reaches > 0.25 * size)).all(axis=1)
        guesses.append(
            np.stack([points, points + onward, points + onward + back, points + back], axis=1)[fits]
        )
    return np.concatenate(guesses)[:_MOST_OUTLINES]


def _nearest(points: Floats, cards: Floats) -> Indexes:
    ways = points[:, None] - cards.mean(axis=1)
    return np.asarray(dot(ways, ways).argmin(axis=1))


def _likeliest(evidence: Evidence, guesses: Floats, reach: int) -> Floats:
    """Snapped to the picture's edges, and without repeats."""
    guesses = guesses[np.argsort(-evidence.edges(guesses) * (1.2 - evidence.table_within(guesses)))]
    boxes = np.concatenate([guesses.min(axis=1), guesses.max(axis=1)], axis=1) // 4
    firsts = np.sort(np.unique(boxes, axis=0, return_index=True)[1])
    outlines = quads.snapped(evidence.pixels, guesses[firsts[:_MOST_OUTLINES]], reach)
    height, width = evidence.pixels.shape[:2]
    is_in_view = ((outlines > -10) & (outlines < (width + 10, height + 10))).all(axis=(1, 2))
    return outlines[is_in_view & _is_card_shaped(outlines)]


def _overlaps(outlines: Floats) -> Flags:
    """For each pair. Cards that only touch do not overlap."""
    centres = outlines.mean(axis=1, keepdims=True)
    cores = (centres + 0.86 * (outlines - centres)).astype(np.float32)
    normals = quads.outward(cores).astype(np.float32)
    # The separating axis test: all the corners of one lie beyond a side of the other.
    beyond = [normals @ cores[:, corner].T > dot(normals, cores)[..., None] for corner in range(4)]
    is_apart = np.logical_and.reduce(beyond).any(axis=1)
    overlaps: Flags = ~(is_apart | is_apart.T)
    return overlaps


def _greedily(overlaps: Flags, is_allowed: Flags) -> list[int]:
    """Each in turn that overlaps none taken before it."""
    taken, is_free = [], is_allowed.copy()
    while is_free.any():
        taken.append(int(is_free.argmax()))
        is_free &= ~overlaps[taken[-1]]
    return taken


def _best_covering(evidence: Evidence, outlines: Floats) -> Floats:
    support = evidence.score(outlines)
    outlines, support = outlines[support > _LIKELY], support[support > _LIKELY]
    sizes, table = np.log(sizes_of(outlines)), evidence.table_within(outlines)
    worth = support * np.exp(_AREA_POWER * sizes.sum(axis=1)) * (1 - table) ** 2
    order = np.argsort(-worth)
    outlines, sizes, worth = outlines[order], sizes[order], worth[order]
    overlaps = _overlaps(outlines)
    tried = np.unique(np.round(sizes * 20), axis=0) / 20
    coverings = [_greedily(overlaps, (abs(sizes - size) < _ALIKE).all(axis=1)) for size in tried]
    return outlines[max(coverings, key=lambda taken: worth[taken].sum(), default=[])]


def _like(cards: Floats, outlines: Floats, support: Floats) -> Floats:
    """The outlines of the size that perspective gives a card in their place."""
    misfit = abs(np.log(sizes_of(outlines)) - expected_sizes(cards, outlines.mean(axis=1)))
    is_allowed = (misfit < _ALIKE).all(axis=1) & (support > _POSSIBLE)
    outlines = outlines[is_allowed][np.argsort((1.5 * misfit.sum(axis=1) - support)[is_allowed])]
    return outlines[_greedily(_overlaps(outlines), np.ones(len(outlines), bool))]
