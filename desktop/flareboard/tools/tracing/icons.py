"""How like an example a space's icon is: normalised cross-correlation, over shifts, sizes and turns."""

from collections.abc import Iterable, Mapping
from itertools import product
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from flareboard.board.hex_layout import Pixel
from flareboard.board.hexes import Space
from flareboard.files.tracing_examples import CUTTING_SIDE
from flareboard.tools.tracing.arrays import Floats, blurred, polar, sampled, square_of
from flareboard.tools.tracing.lattice import Lattice, straighten
from flareboard.tools.tracing.perspective import Quad

_PITCH = 40
_GRID = square_of(np.arange(-16.0, 17))
_DISC = _GRID[(np.hypot(*_GRID.T) <= 16) & (_GRID.sum(axis=1) % 2 == 0)]  # Every other pixel.
_FOCUS = np.exp(-((np.hypot(*_DISC.T) / 18) ** 2)).astype(np.float32)  # The rim is mostly ground.
_SHIFTS = _GRID[np.hypot(*_GRID.T) <= 8]
_SHIFTED_DISCS = ((_SHIFTS[:, None] + _DISC + CUTTING_SIDE // 2) @ [1, CUTTING_SIDE]).astype(np.intp)
_STEPS = 400  # To a unit. Views are kept as bytes, in a quarter of the memory.
_RIM = polar(np.arange(11.0, 21)[:, None], np.arange(0.0, 360, 5)) + CUTTING_SIDE / 2
# Lightness, green against purple, and red against blue. Colour counts for more, as it varies less.
_OPPONENTS = np.array([[1, 1, 1], [-2, 4, -2], [2, 0, -2]], np.float32).T


class Freedom(NamedTuple):
    """The ways in which an icon may be printed."""

    turns: int = 1  # How many, evenly round the circle.
    sizes: tuple[float, ...] = (0.92, 1, 1.09)
    mirrors: bool = False


class Icons:
    """The spaces of one picture. Each is prepared when it is first compared, and then kept."""

    def __init__(
        self, picture: Image.Image, lattice: Lattice, handles: Quad, centres: Mapping[Space, Pixel]
    ) -> None:
        straight = straighten(picture, lattice, handles, _PITCH, margin=0.5)
        self._image = straight.image
        self._middles = {space: straight.pixel(centre) for space, centre in centres.items()}
        self._views: dict[Space, NDArray[np.int8]] = {}
        self._likenesses: dict[tuple[bytes, Freedom], dict[Space, float]] = {}

    def cutting(self, space: Space) -> bytes:
        left, top = (round(middle - CUTTING_SIDE / 2) for middle in self._middles[space])
        return self._image.crop((left, top, left + CUTTING_SIDE, top + CUTTING_SIDE)).tobytes()

    def likeness(self, cutting: bytes, freedom: Freedom, spaces: Iterable[Space]) -> dict[Space, float]:
        """The best correlation of the example with each space, up to 1."""
        known, spaces = self._likenesses.setdefault((cutting, freedom), {}), list(spaces)
        if new := [space for space in spaces if space not in known]:
            poses = _poses(cutting, freedom).T
            known |= {space: float((self._views_of(space) @ poses).max()) for space in new}
        return {space: known[space] for space in spaces}

    def rim_difference(self, one: Space, other: Space) -> float:
        """Small for two spaces that are printed in the same frame, whatever is in it."""
        rims = [sampled(blurred(_image_of(self.cutting(space)), 0.5), _RIM) for space in (one, other)]
        profiles = [np.log(np.median(rim, axis=1) + 12) for rim in rims]
        return float(np.std(profiles[0] - profiles[1]))

    def _views_of(self, space: Space) -> Floats:
        if space not in self._views:
            bands = _detail(self.cutting(space)).reshape(-1, 4).T
            views = _described(np.take(bands, _SHIFTED_DISCS, axis=1))
            self._views[space] = np.rint(views * _STEPS).clip(-127, 127).astype(np.int8)
        return self._views[space] * np.float32(1 / _STEPS)


def _poses(cutting: bytes, freedom: Freedom) -> Floats:
    angles, sides = np.linspace(0, 2 * np.pi, freedom.turns, endpoint=False), (1, -1)[: 1 + freedom.mirrors]
    poses = []
    for size, angle, side in product(freedom.sizes, angles, sides):
        across, down = size * np.cos(angle), size * np.sin(angle)
        poses.append(_DISC @ [[side * across, side * down], [-down, across]])
    return _described(np.moveaxis(sampled(_detail(cutting), np.array(poses) + CUTTING_SIDE / 2 + 0.5), -1, 0))


def _image_of(cutting: bytes) -> Image.Image:
    return Image.frombytes("RGB", (CUTTING_SIDE, CUTTING_SIDE), cutting)


def _detail(cutting: bytes) -> Floats:
    """Three bands of colour and one of light lines, all high-pass filtered.

    Only edges count. A grey icon is lighter than one floor and darker than another, so its bulk misleads.
    """
    sharp, soft, wide = (blurred(_image_of(cutting), radius) for radius in (0.7, 2, 3))
    return np.dstack([(sharp - 0.8 * wide) @ _OPPONENTS, (sharp - soft).max(axis=2).clip(0)])


def _described(bands: Floats) -> Floats:
    """From bands by views by pixels, each view as a unit vector in which colours and lines count alike."""
    centred = (bands - bands.mean(axis=2, keepdims=True)) * _FOCUS
    parts = np.hstack(list(centred[:3])), centred[3]
    return np.hstack(
        [part / (np.linalg.norm(part, axis=1, keepdims=True) * sqrt(2) + 1e-6) for part in parts]
    )
