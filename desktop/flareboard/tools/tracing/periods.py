"""Finding patches of a picture that repeat as a honeycomb does, by the peaks of their Fourier transform."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image

from flareboard.tools.tracing.arrays import Floats, blurred, polar

_WINDOW = 160  # Pixels. A honeycomb is found in it with 4 to 9 rows.
_PADDED = 256
_ROWS = np.geomspace(3.8, 9, 30) / _WINDOW
_LEANS = np.arange(-30.0, 30, 2)  # Degrees.
_SKEW = 0.13  # How far a peak may be from where a regular honeycomb has it, as a share of its frequency.
_LONGEST_SIDES = (1600, 800, 400, 240)
_STRONGEST_LINE = 0.12  # Capped, so that a bright icon counts for no more than a faint line.
_NEAR_BLACK = 24


class Patch(NamedTuple):
    strength: float
    frame: Floats  # A 3 by 3 matrix from hex widths to pixels. A hex's centre is at the origin.


def lines_in(picture: Image.Image) -> Floats:
    """From 0 to 1: how much lighter each pixel is than its surroundings. Printed lines show best in blue."""
    blue = picture.getchannel("B")
    around = blurred(blue, 2.5)
    contrast = (blurred(blue, 0.6) - around) / (around + _NEAR_BLACK)
    return (contrast / _STRONGEST_LINE).clip(0, 1)


def resized(picture: Image.Image, scale: float) -> Image.Image:
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    return picture.resize(size, Image.Resampling.BILINEAR)


def honeycombs(picture: Image.Image) -> list[Patch]:
    """The likeliest first."""
    patches, small = [], picture
    for side in _LONGEST_SIDES:
        small = resized(small, side / max(small.size))
        zoom = np.diag([picture.width / small.width, picture.height / small.height, 1])
        patches += [Patch(strength, zoom @ frame) for strength, frame in _patches(lines_in(small))]
    return sorted(patches, key=lambda patch: -patch.strength)


def _patches(lines: Floats) -> Iterator[Patch]:
    taper = np.outer(np.hanning(_WINDOW), np.hanning(_WINDOW)).astype(np.float32)
    triples = polar(_ROWS[:, None, None], _LEANS[:, None] + [-30, 30, 90]).reshape(-1, 3, 2)
    bins = np.rint(triples * _PADDED).astype(int)
    starts = (range(0, side - _WINDOW + 1, _WINDOW * 2 // 3) for side in lines.shape)
    for top, left in product(*starts):
        window = lines[top : top + _WINDOW, left : left + _WINDOW]
        window = (window - window.mean()) * taper
        spectrum = np.abs(np.fft.rfft2(window.T, (_PADDED, _PADDED)))
        strengths = _level(spectrum, bins).min(axis=1)
        if strengths.max() > 0:
            waves = np.array([_peak_near(spectrum, wave) for wave in triples[strengths.argmax()][:2]])
            yield Patch(float(strengths.max()), _frame(window, waves, (left, top)))


def _level(spectrum: Floats, bins: Floats) -> Floats:
    """A real picture's spectrum is symmetric, so only the half with y from 0 up is kept."""
    signs = np.where(bins[..., 1] < 0, -1, 1)
    return np.asarray(spectrum[(bins[..., 0] * signs).astype(int), (bins[..., 1] * signs).astype(int)])


def _peak_near(spectrum: Floats, wave: Floats) -> Floats:
    near = wave + polar(np.linspace(0, _SKEW * np.hypot(*wave), 4)[:, None], np.arange(0.0, 360, 30))
    bins = np.rint(near.reshape(-1, 2) * _PADDED)
    return np.asarray(bins[_level(spectrum, bins).argmax()] / _PADDED)


def _frame(window: Floats, waves: Floats, corner: tuple[int, int]) -> Floats:
    """Two waves give the hexes' size and lean. Their centres lie in the troughs of both."""
    steps = np.arange(_WINDOW) - _WINDOW / 2 + 0.5
    turns = [np.exp(-2j * np.pi * y * steps) @ window @ np.exp(-2j * np.pi * x * steps) for x, y in waves]
    to_pixels, regular = np.linalg.inv(waves), polar(2 / np.sqrt(3), np.array([-30.0, 30]))
    frame = np.eye(3)
    frame[:2, :2] = to_pixels @ regular
    frame[:2, 2] = to_pixels @ (-np.angle(-np.array(turns)) / (2 * np.pi)) + corner + _WINDOW / 2
    return frame
