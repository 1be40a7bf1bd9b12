"""Cutting a picture into square tiles, each aligned with the lines between its cells."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from flareboard.board.tiles import TILE_SIZE
from flareboard.tools.tracing.lattice import Lattice, straighten
from flareboard.tools.tracing.perspective import Quad

CELL = 64  # Pixels.
SIDE = TILE_SIZE * CELL
_MARGIN = 16
_REACH = 8  # How far a misplaced handle may have moved a line.
_HALF_WALL = 5
_LINES = np.arange(1, TILE_SIZE) * CELL
_LEAST_CONTRAST = 1.5  # Of the lines' edges over all others, on a board.


class Cut(NamedTuple):
    image: Image.Image
    contrast: float  # 1 where the lines between cells stand out no more than the rest.


def cut_tiles(picture: Image.Image, lattice: Lattice, handles: Quad) -> list[Cut]:
    """In the lattice's order."""
    straight = straighten(picture, lattice, handles, SIDE, _MARGIN / SIDE)
    cuts = []
    for (left, top), _, (right, bottom), _ in (map(straight.pixel, cell) for cell in lattice.cells):
        spare = (right - left) * _MARGIN / SIDE
        box = max(0, left - spare), max(0, top - spare), right + spare - 0.01, bottom + spare - 0.01
        cuts.append(_aligned(straight.image.resize((SIDE + 2 * _MARGIN,) * 2, box=box)))
    return cuts


def is_board(cuts: Sequence[Cut]) -> bool:
    return bool(np.median([cut.contrast for cut in cuts]) >= _LEAST_CONTRAST)


def _aligned(roomy: Image.Image) -> Cut:
    pixels = np.asarray(roomy, np.float32)
    (across, upright), (down, flat) = _shift(pixels), _shift(pixels.transpose(1, 0, 2))
    left, top = _MARGIN + across, _MARGIN + down
    return Cut(roomy.crop((left, top, left + SIDE, top + SIDE)), min(upright, flat))


def _shift(pixels: NDArray[np.float32]) -> tuple[int, float]:
    """How far to the right the upright lines lie, and their contrast. A line has an edge on each side."""
    steps = np.abs(pixels[_MARGIN:-_MARGIN, 2:] - pixels[_MARGIN:-_MARGIN, :-2]).sum(axis=2)
    edges = np.pad(steps.mean(axis=0), 1, "edge") + 1
    shifts = np.arange(-_REACH, _REACH + 1)
    centres, halves = _MARGIN + _LINES[:, None, None] + shifts[:, None], np.arange(1, _HALF_WALL + 1)
    paired = np.sqrt(edges[centres - halves] * edges[centres + halves - 1]).max(axis=2).mean(axis=0)
    return int(shifts[paired.argmax()]), float(paired.max() / edges.mean())
