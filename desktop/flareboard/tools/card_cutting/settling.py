"""From a rough outline to a card's own edge, and not its inner frame or its neighbour's edge."""

from itertools import product

import numpy as np

from flareboard.tools.card_cutting import quads
from flareboard.tools.card_cutting.evidence import Evidence
from flareboard.tools.tracing.arrays import Floats

_REACH = 0.14  # Of a card's short side.
_MOST_TILT = 6  # Pixels
_PULLS = (0.5, 3, 5)  # Toward the size of the other cards, in each round.
_GAIN = 3.0  # For taking in what is not table, by share of the short side.
_TABLE_COST = 4.0
_STEP = 0.3
_WIDEST_BORDER, _NARROWEST_BORDER = 0.1, 4  # A share of the short side, and pixels.
_LEAST_RISE, _FAINTEST_BORDER = 0.05, 0.2


def settled(evidence: Evidence, cards: Floats) -> Floats:
    if not len(cards):
        return cards
    for pull in _PULLS:
        cards = _best_sides(evidence, cards, pull)
    return _with_borders(evidence, cards)


def _with_borders(evidence: Evidence, cards: Floats) -> Floats:
    """A border of the table's own colour still shows, as a faint edge at one distance round every card."""
    shorts = quads.sizes_of(cards)[:, 0]
    reach = round(min(_WIDEST_BORDER * float(np.median(shorts)), float(np.median(_room(cards).min(axis=1)))))
    if reach <= _NARROWEST_BORDER:
        return cards
    strengths = quads.edge_strengths(evidence.pixels, cards, reach, points=10)[..., reach:].mean(axis=2)
    all_round = np.sort(strengths, axis=1)[:, :3].mean(axis=(0, 1))
    rises = all_round - np.minimum.accumulate(all_round)
    width = _NARROWEST_BORDER + int((rises + all_round)[_NARROWEST_BORDER:].argmax())
    if rises[width] < _LEAST_RISE or all_round[width] < _FAINTEST_BORDER:
        return cards
    out = _lacks_border(evidence, cards, width) * width * shorts[:, None] / np.median(shorts)
    return quads.moved(cards, out, out)


def _lacks_border(evidence: Evidence, cards: Floats, width: int) -> Floats:
    """1 for each side that has the border outside it. It lies wherever one colour runs all the way round."""
    strips = quads.beside(evidence.pixels, cards, np.array([-width / 2, width / 2])).mean(axis=2)
    ways = np.array([way for way in product((0, 1), repeat=4) if any(way)])
    spreads = strips[:, np.arange(4), ways].std(axis=2).sum(axis=-1)
    return np.asarray(ways[spreads.argmin(axis=1)], float)


def _best_sides(evidence: Evidence, cards: Floats, pull: float) -> Floats:
    """Opposite sides are chosen together: each on an edge where the table begins, and a card apart."""
    short = float(np.median(quads.sizes_of(cards)[:, 0]))
    reach = round(_REACH * short)
    scores, starts, ends = quads.along_lines(_side_scores(evidence, cards, reach, short), _MOST_TILT)
    offsets, lengths = (starts + ends) / 2, quads.lengths_of(cards)
    scores = scores - 0.005 * abs(starts - ends)
    wanted = np.exp(expected_sizes(cards, cards.mean(axis=1)))
    best = np.zeros((len(cards), 4), np.intp)
    for card, side in np.ndindex(len(cards), 2):
        apart, along = lengths[card, 1 - side :: 2].mean(), lengths[card, side::2].mean()
        misfit = abs(apart + offsets[:, None] + offsets - wanted[card, int(apart > along)]) / short
        both = scores[card, side, :, None] + scores[card, side + 2] - pull * (misfit - 0.02).clip(0)
        best[card, side::2] = np.unravel_index(both.argmax(), both.shape)
    return quads.moved(cards, starts[best], ends[best])


def _side_scores(evidence: Evidence, cards: Floats, reach: int, short: float) -> Floats:
    """By card, side, stretch and offset."""
    offsets = np.arange(-reach - 3.0, reach + 4)
    table = quads.beside(evidence.table, cards, offsets)
    outside = np.maximum(table[..., 5:-1], table[..., 6:])
    inside = np.maximum(table[..., :-6], table[..., 1:-5])
    taken_in = np.cumsum(_GAIN - (_GAIN + _TABLE_COST) * table, axis=-1)[..., 2:-4] / short
    edges = quads.edge_strengths(evidence.pixels, cards, reach)
    trespass = (offsets[3:-3] - _room(cards)[..., None, None]).clip(0)
    return np.asarray(edges + _STEP * (outside - inside) + taken_in - 0.1 * trespass)


def _room(cards: Floats) -> Floats:
    """How far each side can move out before it passes half-way to a card that faces it."""
    normals, sides, centres = quads.outward(cards), quads.sides_of(cards), cards.mean(axis=1)
    ways = centres[None, None] - centres[:, None, None]
    ahead = quads.dot(ways, normals[:, :, None])
    is_facing = (ahead > 0) & (
        abs(quads.dot(ways, sides[:, :, None])) < 0.4 * quads.dot(sides, sides)[..., None]
    )
    own = quads.dot(cards - centres[:, None], normals)
    room: Floats = np.where(is_facing, ahead / 2, 10_000).min(axis=-1) - own + 2
    return room


def expected_sizes(cards: Floats, points: Floats) -> Floats:
    """In logarithms: a plane, by ridge regression that is reweighted against outliers."""
    middle, sizes = cards.mean(axis=(0, 1)), np.log(quads.sizes_of(cards))
    places, wanted = (
        np.c_[np.ones(len(each)), (each - middle) / 1000] for each in (cards.mean(axis=1), points)
    )
    weights = np.ones((len(cards), 1))
    for _ in range(5):
        weighted = (places * weights).T
        plane = np.linalg.solve(weighted @ places + np.diag([0, 0.01, 0.01]), weighted @ sizes)
        weights = 1 / (1 + np.square((places @ plane - sizes) / 0.03).sum(axis=1, keepdims=True))
    expected: Floats = wanted @ plane
    return expected
