"""Cards printed in rows and columns, found by the autocorrelation of the sheet's edges."""

from itertools import product

import numpy as np
from PIL import Image

from flareboard.limits import MOST_CARDS_ACROSS
from flareboard.tools.tracing.arrays import Floats, blurred
from flareboard.tools.tracing.lattice import rectangle

Span = tuple[float, float]  # A start and a length.

_INK = 24  # Levels away from the colour of the margin.
_WIDEST_GAP = 0.2  # Of the pitch.
_REPEATS = 0.55  # The least correlation.
_SHAPES = (1.2, 1.9)  # The long side over the short.
_FAINTEST = 0.15  # Less is only grain, or the blocks of a JPEG, which repeat too.
_BLANK = 3  # The spread of levels in a place with no card.


def cards_on_a_sheet(picture: Image.Image) -> Floats:
    """The cards' outlines. There are none unless the picture repeats exactly, as only print does."""
    pixels = blurred(picture.convert("L"), 0.7)
    is_inked = abs(pixels - pixels[0, 0]) > _INK
    across, down = _divisions(pixels, is_inked.mean(axis=0)), _divisions(pixels.T, is_inked.mean(axis=1))
    grids = [
        (columns, rows)
        for columns, rows in product(across, down)
        if len(columns) * len(rows) > 1 and _is_card_shaped(columns[0][1], rows[0][1])
    ]
    columns, rows = max(grids, key=lambda grid: len(grid[0]) * len(grid[1]), default=([], []))
    if not columns or not _has_a_plain_margin(pixels, columns, rows):
        return np.zeros((0, 4, 2))
    cards = [
        rectangle(left, top, width, height)
        for (top, height), (left, width) in product(rows, columns)
        if pixels[_middle(top, height), _middle(left, width)].std() > _BLANK
    ]
    return np.array(cards, float).reshape(-1, 4, 2)


def _has_a_plain_margin(pixels: Floats, columns: list[Span], rows: list[Span]) -> bool:
    """Whether the margin is one colour, or all but missing. A table is never so even."""
    is_margin = np.ones(pixels.shape, bool)
    down, across = (slice(round(spans[0][0]), round(sum(spans[-1]))) for spans in (rows, columns))
    is_margin[down, across] = False
    if is_margin.mean() < 0.03:
        return len(columns) * len(rows) > 2  # The two halves of a photo can be alike too.
    return bool(np.median(abs(pixels[is_margin] - pixels[0, 0])) < _BLANK)


def _is_card_shaped(width: float, height: float) -> bool:
    return _SHAPES[0] < max(width, height) / min(width, height) < _SHAPES[1]


def _middle(start: float, length: float) -> slice:
    return slice(round(start + length / 8), round(start + length * 7 / 8))


def _divisions(pixels: Floats, ink: Floats) -> list[list[Span]]:
    """Each way to divide the inked columns into equal cards with equal gaps, if their edges repeat so."""
    inked = np.flatnonzero(ink > 0.2 * ink.max())  # Crop marks are too short to count.
    if len(inked) < 2 or (extent := int(inked[-1] + 1 - inked[0])) < 4 * MOST_CARDS_ACROSS:
        return []
    start = int(inked[0])
    edges = np.sqrt(abs(np.diff(pixels[:, start : start + extent], axis=1))).mean(axis=0)
    sharp = (edges - np.convolve(np.pad(edges, 5, "edge"), np.ones(11) / 11, "valid"))[2:-2]
    if sharp.std() < _FAINTEST:
        return []
    found: list[tuple[float, list[Span]]] = []
    for cards in range(2, MOST_CARDS_ACROSS + 1):
        pitches = np.arange(extent / cards, extent / (cards - _WIDEST_GAP), 0.25)
        likeness, pitch = max((_likeness(sharp, each), float(each)) for each in pitches)
        found.append(
            (likeness, [(start + card * pitch, extent - (cards - 1) * pitch) for card in range(cards)])
        )
    least = max(_REPEATS, 0.8 * max(likeness for likeness, _ in found))
    return [spans for likeness, spans in found if likeness > least] or [[(start, extent)]]


def _likeness(profile: Floats, shift: float) -> float:
    places = np.arange(len(profile))
    here = profile[: int(len(profile) - shift)]
    there = np.interp(places[: len(here)] + shift, places, profile)
    return float(here @ there / (np.linalg.norm(here) * np.linalg.norm(there) + 1e-6))
