"""What each hex of a picture looks like, in five figures that hold up in uneven light."""

from collections.abc import Iterable, Mapping, Sequence
from math import cos, log, radians, sin
from statistics import fmean, median, pstdev
from typing import NamedTuple

from PIL import Image

from flareboard.board.hex_layout import Pixel
from flareboard.board.hexes import Space
from flareboard.files.pictures import Progress, unwatched
from flareboard.tools.tracing.lattice import Lattice, straighten
from flareboard.tools.tracing.perspective import Quad

_PITCH = 48
_NEAR_BLACK = 24  # Added to a level before it divides another, so that noise in the dark stays small.

# Distances from a hex's centre, in widths of a hex.
_INSIDE = (0.13, 0.2, 0.26, 0.33, 0.37, 0.41)
_RING = (0.41, 0.44)
_ON_THE_LINE = (0.48, 0.5, 0.52)
_BESIDE_THE_LINE = (0.42, 0.58)
_ALONG_THE_LINE = (-0.2, -0.15, -0.1, -0.05, 0, 0.05, 0.1, 0.15, 0.2)

_BRIGHT_PART = 0.8  # A quantile that a pit's rim reaches, though it takes only part of the ring.
_DARK_PART = 0.05
_WEAKER_EDGES = slice(1, 3)  # Not the very weakest, which a neighbouring segment may cover.


class Looks(NamedTuple):
    brightness: float  # Of the outer ring, which icons seldom cover.
    warmth: float  # The ring's red, less its blue.
    tint: float  # Its blue, less its green.
    shadow: float  # The brightness of the darkest part inside, where a pit shows from under an icon.
    outline: float  # The contrast of the line on the weaker edges.


def looks_of(
    picture: Image.Image,
    lattice: Lattice,
    handles: Quad,
    centres: Mapping[Space, Pixel],
    progress: Progress = unwatched,
) -> dict[Space, Looks]:
    """Each figure is standardised over the board."""
    straight = straighten(picture, lattice, handles, _PITCH, margin=0.5)
    lens = _Lens(straight.image, lattice.pitch * straight.scale)
    found = []
    for number, centre in enumerate(centres.values()):
        progress(number / len(centres))
        found.append(lens.looks_at(straight.pixel(centre)))
    columns = [_standardised(column) for column in zip(*found, strict=True)]
    return dict(zip(centres, map(Looks._make, zip(*columns, strict=True)), strict=True))


class _Lens:
    """Samples are offsets into the picture's bytes, worked out once for all hexes."""

    def __init__(self, image: Image.Image, pitch: float) -> None:
        self._width, self._pitch = image.width, pitch
        self._grey = image.convert("L").tobytes()
        self._red, self._green, self._blue = (band.tobytes() for band in image.split())
        self._inside, self._ring = (
            [self._offset(angle, out) for out in radii for angle in range(0, 360, 10)]
            for radii in (_INSIDE, _RING)
        )
        self._edges = [
            {
                out: [self._offset(angle, out, along) for along in _ALONG_THE_LINE]
                for out in (*_ON_THE_LINE, *_BESIDE_THE_LINE)
            }
            for angle in range(0, 360, 60)
        ]

    def looks_at(self, centre: Pixel) -> Looks:
        start = int(centre[1]) * self._width + int(centre[0])
        ring, inside = ([start + offset for offset in offsets] for offsets in (self._ring, self._inside))
        brightness = _quantile((self._grey[at] for at in ring), _BRIGHT_PART) + _NEAR_BLACK
        warmth = _quantile((self._red[at] - self._blue[at] for at in ring), _BRIGHT_PART)
        tint = median(self._blue[at] - self._green[at] for at in ring)
        shadow = _quantile((self._grey[at] for at in inside), _DARK_PART) + _NEAR_BLACK
        contrasts = sorted(self._contrast(start, edge) for edge in self._edges)
        outline = fmean(contrasts[_WEAKER_EDGES])
        return Looks(log(brightness), warmth / brightness, tint / brightness, log(shadow), outline)

    def _contrast(self, start: int, edge: Mapping[float, Sequence[int]]) -> float:
        levels = {
            out: median(self._blue[start + offset] for offset in edge[out]) + _NEAR_BLACK for out in edge
        }
        line, beside = max(levels[out] for out in _ON_THE_LINE), min(levels[out] for out in _BESIDE_THE_LINE)
        return log(line / beside)

    def _offset(self, angle: float, out: float, along: float = 0) -> int:
        across, down = cos(radians(angle)) * self._pitch, sin(radians(angle)) * self._pitch
        return round(out * down + along * across) * self._width + round(out * across - along * down)


def _quantile(values: Iterable[int], share: float) -> int:
    ranked = sorted(values)
    return ranked[int(share * len(ranked))]


def _standardised(values: Sequence[float]) -> list[float]:
    mean, spread = fmean(values), pstdev(values) or 1
    return [(value - mean) / spread for value in values]
