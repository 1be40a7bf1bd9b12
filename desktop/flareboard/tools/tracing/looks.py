"""What each hex of a picture looks like beside the rock around it, so that the light does not matter."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from flareboard.board.hex_layout import Pixel
from flareboard.board.hexes import Space
from flareboard.files.progress import Progress, unwatched
from flareboard.tools.tracing.arrays import Floats, blurred, edge_points, polar, sampled, square_of
from flareboard.tools.tracing.lattice import Lattice, straighten
from flareboard.tools.tracing.perspective import Quad

_PITCH = 48
_NEAR_BLACK = 12  # Added to a level before it divides another, so that noise in the dark stays small.

# Points about a hex's centre, in widths of a hex.
_GRID = square_of(np.linspace(-0.5, 0.5, _PITCH + 1))
_CORE, _INSIDE = (_GRID[np.hypot(*_GRID.T) < radius] for radius in (0.2, 0.36))
_RING = polar(np.array([[0.35], [0.38], [0.41], [0.44]]), np.arange(0.0, 360, 6)).reshape(-1, 2)
_ALONG = np.linspace(-0.18, 0.18, 13)
_ON_THE_LINE, _BESIDE_THE_LINE = (0.47, 0.49, 0.51), (0.39, 0.43)

_BRIGHT_PART = 0.75  # A quantile that a pit's rim reaches, though it takes only part of the ring.
_LIGHTEST_PART = 0.9
_ROCKIEST = 0.85  # A quantile of the outlines that is rock, even on a board with a large cave.
_LIT = 0.25  # A middle so much lighter than rock is floor, or an icon.
_FINEST_GRAIN = 0.025
_WEAKER_EDGES = slice(0, 3)
_STRAY_LIGHT = 0.08  # A space this much lighter or darker than the rock round it counts for half.
_LIGHT_REACH = 2.5  # Hexes.


class Looks(NamedTuple):
    """The first four are logarithms of ratios to rock."""

    brightness: float  # Of the outer ring, which icons seldom cover.
    warmth: float  # The ring's red, over its blue.
    tint: float  # Its blue, over its green.
    shadow: float  # The brightness of the middle, where a pit is darkest.
    outline: float  # 0 for rock, and -1 where the weaker edges have no line.
    ink: float = 0  # How unlike the floor's grain the detail inside is. Plain floor has about 1.
    glint: float = 0  # As `shadow`, for the lightest part of the middle. A pit has no light part.


def looks_of(
    picture: Image.Image,
    lattice: Lattice,
    handles: Quad,
    centres: Mapping[Space, Pixel],
    progress: Progress = unwatched,
) -> dict[Space, Looks]:
    straight = straighten(picture, lattice, handles, _PITCH, margin=0.5)
    pitch = lattice.pitch * straight.scale
    middles = np.array([straight.pixel(centre) for centre in centres.values()])

    def at(pixels: Floats, points: Floats) -> Floats:
        return sampled(pixels, middles.reshape(-1, *[1] * (points.ndim - 1), 2) + points * pitch)

    sharp, soft, wide = (blurred(straight.image, radius) + _NEAR_BLACK for radius in (0.5, 1, 5))
    progress(0.5)
    on, beside = (
        np.max([np.median(at(sharp[..., 2], edge_points(out, _ALONG)), axis=2) for out in outs], axis=0)
        for outs in (_ON_THE_LINE, _BESIDE_THE_LINE)
    )
    lines = np.sort(np.log(on / beside))[:, _WEAKER_EDGES].mean(axis=1)
    ring, core = np.log(at(soft, _RING)), np.log(np.median(at(soft, _CORE), axis=1))
    glint = np.log(np.quantile(at(soft, _CORE), _LIGHTEST_PART, axis=1))
    rock = _rock_near(middles / pitch, np.median(ring, axis=1), core, lines)
    ring, core = ring - rock[:, None], core - rock
    figures = (
        np.quantile(ring.mean(axis=2), _BRIGHT_PART, axis=1),
        np.quantile(ring[..., 0] - ring[..., 2], _BRIGHT_PART, axis=1),
        np.median(ring[..., 2] - ring[..., 1], axis=1),
        core.mean(axis=1),
        lines / max(np.quantile(lines, _ROCKIEST), 0.01) - 1,
        _oddness(at(soft - wide, _INSIDE) / np.exp(rock)[:, None], core.mean(axis=1) > _LIT),
        (glint - rock).max(axis=1),
    )
    return dict(zip(centres, map(Looks._make, np.transpose(figures).tolist()), strict=True))


def _oddness(detail: Floats, is_lit: NDArray[np.bool]) -> Floats:
    """The Reed-Xiaoli anomaly detector: the Mahalanobis distance from the plainer lit spaces' detail."""
    spreads = detail.transpose(0, 2, 1) @ detail / detail.shape[1]
    usual = spreads[is_lit] if is_lit.any() else spreads
    plain = usual
    for _ in range(3):
        whitening = np.linalg.inv(plain.mean(axis=0) + _FINEST_GRAIN**2 * np.eye(3))
        oddness = (usual * whitening).sum(axis=(1, 2))
        plain = usual[oddness <= np.median(oddness)]
    return np.asarray(np.sqrt((spreads * whitening).sum(axis=(1, 2)) / 3))


def _rock_near(places: Floats, ring: Floats, core: Floats, lines: Floats) -> Floats:
    """The colour that rock would have at each place: a robust local regression over the outlined spaces."""
    is_plain = np.abs(ring - core).max(axis=1) < 2 * _STRAY_LIGHT
    likely = (lines >= min(np.quantile(lines, _ROCKIEST) / 2, lines.max())) * (is_plain + 0.01)
    apart = places[None] - places[:, None]
    nearness = 1 / (1 + (apart**2).sum(axis=2) / _LIGHT_REACH**2) ** 3
    terms = np.dstack([np.ones_like(nearness), apart])
    weights, rock = likely, ring
    for _ in range(4):
        shares = nearness * weights
        weighted = (terms * (shares / shares.sum(axis=1, keepdims=True))[..., None]).transpose(0, 2, 1)
        rock = np.linalg.solve(weighted @ terms + np.diag([0, 0.5, 0.5]), weighted @ ring)[:, 0]
        weights = likely / (1 + ((ring - rock) ** 2).mean(axis=1) / _STRAY_LIGHT**2) ** 2
    return rock
