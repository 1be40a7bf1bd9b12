"""How much an outline looks like a card's: by the edges along it, and by the table round it."""

import numpy as np
from PIL import Image

from flareboard.tools.card_cutting import quads
from flareboard.tools.card_cutting.segments import gradients_of
from flareboard.tools.tracing.arrays import Floats, blurred, sampled, square_of

_SHADOWS_LIFTED = [round(255 * (level / 255) ** 0.7) for level in range(256)]
_RIM = 0.03  # Of the picture, which is taken to be mostly table.
_LEVELS = 32  # Of each colour, in a histogram.
_LIGHTS = np.linspace(0.6, 1.1, 12)  # The table is darker in a shadow.
_ALIGNED = 0.93  # The cosine between a side and an edge that runs along it.
_PRINT = 6  # Levels
_POINTS = 24  # On a side.


class Evidence:
    def __init__(self, picture: Image.Image) -> None:
        self.pixels = blurred(picture.point(3 * _SHADOWS_LIFTED), 0.9)
        self.gradients = gradients_of(self.pixels)
        self.table = _like_the_rim(self.pixels)

    def edges(self, outlines: Floats) -> Floats:
        """From 0 to 1. One weak side counts heavily against it."""
        slopes = sampled(self.gradients, quads.points_along(outlines, _POINTS))
        across = abs(quads.dot(slopes, quads.outward(outlines)[:, :, None].astype(np.float32)))
        is_along = across**2 > _ALIGNED**2 * quads.dot(slopes, slopes)
        sides = (is_along * across / (across + 3)).mean(axis=-1)
        scores: Floats = 0.65 * sides.mean(axis=-1) + 0.35 * sides.min(axis=-1)
        return scores

    def table_round(self, outlines: Floats) -> Floats:
        sides = quads.beside(self.table, outlines, np.arange(2.0, 5), points=3).max(axis=-1).mean(axis=-1)
        scores: Floats = 0.5 * sides.mean(axis=-1) + 0.5 * sides.min(axis=-1)
        return scores

    def table_within(self, outlines: Floats) -> Floats:
        shares: Floats = sampled(self.table, _points_within(outlines, 8)).mean(axis=-1)
        return shares

    def print_within(self, outlines: Floats) -> Floats:
        """The share that has slanting edges, as letters have and the checks of a cloth have not."""
        slopes = sampled(self.gradients, _points_within(outlines, 19))
        side = quads.outward(outlines)[:, :1].astype(np.float32)
        slant = np.minimum(abs(quads.dot(slopes, side)), abs(quads.cross(slopes, side)))
        shares: Floats = ((slant > _PRINT) & (slant**2 > 0.15 * quads.dot(slopes, slopes))).mean(axis=-1)
        return shares

    def score(self, outlines: Floats) -> Floats:
        is_no_table = (2.2 * (0.92 - self.table_within(outlines))).clip(0, 1)
        is_printed = (0.25 + 25 * self.print_within(outlines)).clip(0, 1)
        is_apart = 0.75 + 0.25 * self.table_round(outlines)
        return np.asarray(self.edges(outlines) * is_no_table * is_printed * is_apart)


def _points_within(outlines: Floats, across: int) -> Floats:
    u, v = square_of(np.linspace(0.06, 0.94, across)).T
    return np.asarray(np.stack([(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v], axis=-1) @ outlines)


def _like_the_rim(pixels: Floats) -> Floats:
    """Histogram backprojection: how likely each pixel is to be table, from 0 to 1."""

    def bins(colours: Floats) -> np.ndarray:
        red, green, blue = np.moveaxis(
            (colours * (_LEVELS / 256)).clip(0, _LEVELS - 1).astype(np.int32), -1, 0
        )
        return np.asarray((red * _LEVELS + green) * _LEVELS + blue)

    def shares(binned: np.ndarray) -> Floats:
        return np.bincount(binned.ravel(), minlength=_LEVELS**3) / binned.size

    width = max(1, round(_RIM * min(pixels.shape[:2])))
    strips = pixels[:width], pixels[-width:], pixels[:, :width], pixels[:, -width:]
    rim, everywhere = np.concatenate([strip.reshape(-1, 3)[::3] for strip in strips]), bins(pixels)
    at_the_rim = np.max([shares(bins(rim * light)) for light in _LIGHTS], axis=0)
    likeness: Floats = (at_the_rim / (shares(everywhere) + 1e-5)).clip(0, 1).astype(np.float32)[everywhere]
    return likeness
