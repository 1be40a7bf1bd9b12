"""Cards that lie anyhow, found by hypothesis and test.

Straight edges make corners, and corners make outlines. A card's own frames and boxes make them too, so
the cards are taken to be the outlines of one size that best cover the picture without overlapping.
Those are rough, and `settling` makes them exact.
"""

import numpy as np
from PIL import Image

from flareboard.files.progress import Progress
from flareboard.tools.card_cutting import quads
from flareboard.tools.card_cutting.evidence import Evidence
from flareboard.tools.card_cutting.quads import Flags, cross, dot, meeting, sizes_of
from flareboard.tools.card_cutting.segments import Corners, Segments, find_segments
from flareboard.tools.card_cutting.settling import settled
from flareboard.tools.tracing.arrays import Floats

WORKING_SIDE = 1100
_NARROWEST = 62  # Pixels
_SHAPES = (1.15, 2.05)  # The long side over the short, as it may look from an angle.
_MOST_SKEW = 0.3  # The cosine of a corner.
_MOST_TAPER = 0.2  # The sine between opposite sides.
_MOST_CORNERS, _MOST_GUESSES, _MOST_OUTLINES = 1500, 12_000, 900
_LIKELY = 0.42  # Support
_ALIKE = 0.17  # How much the sizes of cards in one picture differ, in logarithms.
_AREA_POWER = 0.85  # Below 1, so that a block of cards is worth less than the cards in it.


def cards_on_a_table(picture: Image.Image, progress: Progress) -> Floats:
    """The cards' outlines, in a picture that has been reduced to WORKING_SIDE."""
    evidence = Evidence(picture)
    printed, silhouetted = (
        _corners(find_segments(each)) for each in (evidence.gradients, evidence.silhouette_gradients)
    )
    progress(0.4)
    outlines = np.concatenate(
        [
            _likeliest(evidence, _between_opposite(printed), 2, _MOST_OUTLINES),
            _likeliest(evidence, _between_opposite(silhouetted), 4, _MOST_OUTLINES // 6),
        ]
    )
    progress(0.6)
    cards = _best_covering(evidence, outlines)
    if not len(cards):
        return cards
    progress(0.7)
    return settled(evidence, cards, printed, outlines)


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


def _likeliest(evidence: Evidence, guesses: Floats, reach: int, most: int) -> Floats:
    """Snapped to the picture's edges, and without repeats."""
    guesses = guesses[np.argsort(-evidence.edges(guesses) * (1.2 - evidence.table_within(guesses)))]
    boxes = np.concatenate([guesses.min(axis=1), guesses.max(axis=1)], axis=1) // 4
    firsts = np.sort(np.unique(boxes, axis=0, return_index=True)[1])
    outlines = quads.snapped(evidence.pixels, guesses[firsts[:most]], reach)
    height, width = evidence.pixels.shape[:2]
    is_in_view = ((outlines > -10) & (outlines < (width + 10, height + 10))).all(axis=(1, 2))
    return outlines[is_in_view & _is_card_shaped(outlines)]


def _best_covering(evidence: Evidence, outlines: Floats) -> Floats:
    support = evidence.score(outlines)
    outlines, support = outlines[support > _LIKELY], support[support > _LIKELY]
    sizes, table = np.log(sizes_of(outlines)), evidence.table_within(outlines)
    worth = support * np.exp(_AREA_POWER * sizes.sum(axis=1)) * (1 - table) ** 2
    order = np.argsort(-worth)
    outlines, sizes, worth = outlines[order], sizes[order], worth[order]
    overlaps = quads.overlapping(outlines, outlines)
    tried = np.unique(np.round(sizes * 20), axis=0) / 20
    coverings = [quads.greedily(overlaps, (abs(sizes - size) < _ALIKE).all(axis=1)) for size in tried]
    return outlines[max(coverings, key=lambda taken: worth[taken].sum(), default=[])]
