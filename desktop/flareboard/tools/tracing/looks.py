"""What each hex of a picture looks like, in four figures that hold up in uneven light."""

from collections.abc import Mapping, Sequence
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
_CENTRE = (0.06, 0.13, 0.2)
_RING = (0.33, 0.37, 0.41)
_ON_THE_LINE = (0.48, 0.5, 0.52)
_BESIDE_THE_LINE = (0.42, 0.58)
_ALONG_THE_LINE = (-0.2, -0.15, -0.1, -0.05, 0, 0.05, 0.1, 0.15, 0.2)


class Looks(NamedTuple):
    brightness: float  # Of the outer ring, which icons seldom cover.
    warmth: float  # The ring's red, less its blue.
    centre: float  # How much brighter than the ring it is.
    outline: float  # The contrast of the line on the weakest of the six edges.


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
        self._red, self._blue = (image.getchannel(band).tobytes() for band in "RB")
        self._centre, self._ring = (
            [self._offset(angle, out) for out in radii for angle in range(0, 360, 10)]
            for radii in (_CENTRE, _RING)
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
        ring, middle = (
            median(self._grey[start + offset] for offset in offsets) + _NEAR_BLACK
            for offsets in (self._ring, self._centre)
        )
        warmth = median(self._red[start + offset] - self._blue[start + offset] for offset in self._ring)
        outline = min(self._contrast(start, edge) for edge in self._edges)
        return Looks(log(ring), warmth / ring, log(middle / ring), outline)

    def _contrast(self, start: int, edge: Mapping[float, Sequence[int]]) -> float:
        levels = {
            out: median(self._blue[start + offset] for offset in edge[out]) + _NEAR_BLACK for out in edge
        }
        line, beside = max(levels[out] for out in _ON_THE_LINE), min(levels[out] for out in _BESIDE_THE_LINE)
        return log(line / beside)

    def _offset(self, angle: float, out: float, along: float = 0) -> int:
        across, down = cos(radians(angle)) * self._pitch, sin(radians(angle)) * self._pitch
        return round(out * down + along * across) * self._width + round(out * across - along * down)


def _standardised(values: Sequence[float]) -> list[float]:
    mean, spread = fmean(values), pstdev(values) or 1
    return [(value - mean) / spread for value in values]
