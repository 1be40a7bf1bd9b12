"""Pictures as arrays."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Floats = NDArray[np.floating]


def blurred(image: Image.Image, radius: float) -> Floats:
    return np.asarray(image.filter(ImageFilter.GaussianBlur(radius)), np.float32)


def sampled(pixels: Floats, points: Floats) -> Floats:
    """The nearest pixel to each x and y in the last axis. Beyond the picture, its edge repeats."""
    height, width = pixels.shape[:2]
    columns = points[..., 0].clip(0, width - 1).astype(np.intp)
    return pixels[points[..., 1].clip(0, height - 1).astype(np.intp), columns]


def polar(lengths: Floats | float, degrees: Floats) -> Floats:
    """Clockwise from east, with x and y in a new last axis."""
    angles = np.radians(degrees)
    return np.stack([lengths * np.cos(angles), lengths * np.sin(angles)], axis=-1)


def square_of(steps: Floats) -> Floats:
    """Every pair of them, as x and y."""
    return np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)


def edge_points(out: float, along: Floats) -> Floats:
    """For each of a hex's six edges, points on a line `out` from its centre and parallel to that edge."""
    facings = np.arange(0, 360.0, 60)[:, None]
    return polar(out, facings) + polar(along, facings + 90)
