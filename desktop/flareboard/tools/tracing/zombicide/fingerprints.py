"""Recognising a tile's face in any turn, by normalised correlation of small pictures.

The correlation is taken patch by patch, so light does not matter, and tokens spoil only their own patches.
"""

from collections.abc import Iterable, Mapping
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image

from flareboard.tools.tracing.arrays import Floats, blurred

SIDE = 60  # Pixels.
FINGERPRINT_BYTES = 3 * SIDE**2
_PATCH = 10
_REACH = 2  # How far a patch may have slid.
_NOISE = 0.4  # Detail that is fainter than this is not evidence.
_UNSPOILT = 0.75  # The share of patches that count, best first.
_SURE = 0.85  # A score that needs no lead over the next face or turn.
_SURE_WITH_LEAD = 1.0  # The score and twice its lead.


class Likeness(NamedTuple):
    score: float  # 1 for the same picture.
    face: str
    turns: int  # Quarter turns clockwise, from the face to the picture.


def fingerprint(tile: Image.Image) -> bytes:
    return tile.convert("RGB").resize((SIDE, SIDE), Image.Resampling.LANCZOS).tobytes()


class Gallery:
    """The known faces. Each may have fingerprints from several pages."""

    def __init__(self, known: Mapping[str, Iterable[bytes]]) -> None:
        prints = [(face, _detail(each)) for face in known for each in known[face]]
        self._names = [(face, turns) for face, _ in prints for turns in range(4)]
        turned = [_patches(np.rot90(detail, -turns)) for _, detail in prints for turns in range(4)]
        self._patches = np.stack(turned, axis=2) if turned else None

    def ranked(self, tile: Image.Image) -> list[Likeness]:
        """Every face in every turn, the likeliest first."""
        if self._patches is None:
            return []
        padded = np.pad(_detail(fingerprint(tile)), [(_REACH,) * 2, (_REACH,) * 2, (0, 0)])
        slides = product(range(2 * _REACH + 1), repeat=2)
        slid = np.stack([_patches(padded[y : y + SIDE, x : x + SIDE]) for x, y in slides], axis=1)
        by_patch = np.sort((slid @ self._patches).max(axis=1), axis=0)[::-1]
        scores = by_patch[: round(len(by_patch) * _UNSPOILT)].mean(axis=0)
        best = {self._names[index]: float(scores[index]) for index in scores.argsort()}
        return sorted((Likeness(score, *name) for name, score in best.items()), reverse=True)


def is_sure(ranked: list[Likeness]) -> bool:
    if not ranked:
        return False
    score, lead = ranked[0].score, ranked[0].score - ranked[1].score
    return score >= _SURE or score + 2 * lead >= _SURE_WITH_LEAD


def is_same(known: bytes, tile: Image.Image) -> bool:
    return Gallery({"": [known]}).ranked(tile)[0].score >= _SURE


def _detail(pixels: bytes) -> Floats:
    """A band-pass filter, compressed so that walls, which all faces have, do not drown out the furniture."""
    image = Image.frombytes("RGB", (SIDE, SIDE), pixels)
    fine, coarse = blurred(image, 0.6), blurred(image, 2.5)
    detail: Floats = (fine - coarse) / np.sqrt(np.abs(fine - coarse) + 1)
    return detail


def _patches(detail: Floats) -> Floats:
    """A row for each patch, scaled to a length of nearly 1."""
    across = SIDE // _PATCH
    rows = detail.reshape(across, _PATCH, across, _PATCH, 3).swapaxes(1, 2).reshape(across**2, -1)
    lengths = np.sqrt((rows**2).sum(axis=1, keepdims=True) + rows.shape[1] * _NOISE**2)
    return np.asarray(rows / lengths, np.float32)
