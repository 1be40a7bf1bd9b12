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
_CAMERA_GRAIN = 0.3  # Levels
_SMOOTH_TO_GRAINY = (0.35, 0.6)  # Shares of the rim's grain.
_ALIGNED = 0.93  # The cosine between a side and an edge that runs along it.
_SILHOUETTE = 60  # Levels between table and card.
_PRINT = 6  # Levels
_BEYOND = np.array([1.0, 2, 3, 4, 6, 8, 10, 13, 16, 20, 25, 30])  # Pixels outside an outline.
_POINTS = 24  # On a side.


class Evidence:
    def __init__(self, picture: Image.Image) -> None:
        self.pixels = blurred(picture.point(3 * _SHADOWS_LIFTED), 0.9)
        self.gradients = gradients_of(self.pixels)
        self.table = _coloured_like_the_rim(self.pixels) * _as_grainy_as_the_rim(self.pixels)
        silhouettes = blurred(Image.fromarray((_SILHOUETTE * self.table).astype(np.uint8)), 2)
        self.silhouette_gradients = gradients_of(silhouettes[..., None])

    def edges(self, outlines: Floats) -> Floats:
        """How well edges run along each outline, from 0 to 1. One weak side counts heavily against it."""
        slopes = sampled(self.gradients, quads.points_along(outlines, _POINTS))
        across = abs(quads.dot(slopes, quads.outward(outlines)[:, :, None].astype(np.float32)))
        is_along = across**2 > _ALIGNED**2 * quads.dot(slopes, slopes)
        sides = (is_along * across / (across + 3)).mean(axis=-1)
        scores: Floats = 0.65 * sides.mean(axis=-1) + 0.35 * sides.min(axis=-1)
        return scores

    def table_round(self, outlines: Floats) -> Floats:
        """How much table surrounds each outline. Table beyond a border's width counts for less."""
        table = quads.beside(self.table, outlines, _BEYOND, points=2).mean(axis=2)
        sides = (table * np.interp(_BEYOND, (4, 30), (1, 0.6))).max(axis=-1)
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
        is_apart = 0.6 + 0.4 * self.table_round(outlines)
        return np.asarray(self.edges(outlines) * is_no_table * is_printed * is_apart)


def _points_within(outlines: Floats, across: int) -> Floats:
    u, v = square_of(np.linspace(0.06, 0.94, across)).T
    return np.asarray(np.stack([(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v], axis=-1) @ outlines)


def _coloured_like_the_rim(pixels: Floats) -> Floats:
    """Histogram backprojection: how likely each pixel is to be table, from 0 to 1."""

    def bins(colours: Floats) -> np.ndarray:
        red, green, blue = np.moveaxis(
            (colours * (_LEVELS / 256)).clip(0, _LEVELS - 1).astype(np.int32), -1, 0
        )
        return np.asarray((red * _LEVELS + green) * _LEVELS + blue)

    def shares(binned: np.ndarray) -> Floats:
        return np.bincount(binned.ravel(), minlength=_LEVELS**3) / binned.size

    rim, everywhere = _rim_of(pixels), bins(pixels)
    at_the_rim = np.max([shares(bins(rim * light)) for light in _LIGHTS], axis=0)
    likeness: Floats = (at_the_rim / (shares(everywhere) + 1e-5)).clip(0, 1).astype(np.float32)[everywhere]
    return likeness


def _as_grainy_as_the_rim(pixels: Floats) -> Floats:
    """From 0 to 1. Grain is the structure tensor's lesser eigenvalue, of which a straight edge has none."""
    down, across = np.asarray(np.gradient(pixels[..., 1]))
    xx, yy, xy = (_pooled(each) for each in (across * across, down * down, across * down))
    grain = np.sqrt(abs((xx + yy) / 2 - np.hypot((xx - yy) / 2, xy))) + _CAMERA_GRAIN
    share = np.interp(grain / np.median(_rim_of(grain)), _SMOOTH_TO_GRAINY, (0, 1)).astype(np.float32)
    return np.asarray(Image.fromarray(share).resize(pixels.shape[1::-1], Image.Resampling.BILINEAR))


def _pooled(values: Floats) -> Floats:
    """At half the size, each the weighted mean of a few pixels round it."""
    height, width = values.shape
    return np.asarray(Image.fromarray(values).resize((width // 2, height // 2), Image.Resampling.BILINEAR))


def _rim_of(pixels: Floats) -> Floats:
    width = max(1, round(_RIM * min(pixels.shape[:2])))
    strips = pixels[:width], pixels[-width:], pixels[:, :width], pixels[:, -width:]
    return np.concatenate([strip.reshape(-1, *pixels.shape[2:])[::3] for strip in strips])
