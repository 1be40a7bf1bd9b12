"""Moving handles that are a little off until the grid lies on the printed lines."""

from collections.abc import Sequence
from itertools import product
from math import dist
from operator import itemgetter
from statistics import fmean, pstdev
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from flareboard.board.hex_layout import Pixel
from flareboard.files.progress import Progress, unwatched
from flareboard.tools.tracing.lattice import Lattice, straighten
from flareboard.tools.tracing.perspective import Perspective, Quad, is_clockwise

_PITCH = 40
_STRONGEST_LINE = 14  # Levels. Capped, so that a bright icon counts for no more than a faint line.
_ALONG_AN_EDGE = (0.2, 0.35, 0.5, 0.65, 0.8)
_CLEAR_PEAK = 3.0  # Standard deviations above the other shifts.


class _Round(NamedTuple):
    reach: float  # The longest shift to try, in cells.
    patch: float  # How much of the board each corner looks at, as a share of its shorter side.


_ROUNDS = (_Round(0.45, 0.3), _Round(0.3, 0.4), _Round(0.1, 0.45), _Round(0.45, 0.45))


def snap(
    picture: Image.Image, lattice: Lattice, handles: Quad, progress: Progress = unwatched
) -> Quad | None:
    """None if there is no grid within about half a cell of where the handles put it."""
    blue = picture.getchannel("B")  # The printed lines show best in it.
    points, clarity = _points_on_lines(lattice), 0.0
    for number, round_ in enumerate(_ROUNDS):
        progress(number / len(_ROUNDS))
        handles, clarity = _improved(blue, lattice, handles, points, round_)
        if lattice.refusal(handles):
            return None
    return handles if clarity >= _CLEAR_PEAK else None


def _improved(
    picture: Image.Image, lattice: Lattice, handles: Quad, points: Sequence[Pixel], round_: _Round
) -> tuple[Quad, float]:
    """Slide the grid near each corner to where it fits best, and bend the whole to agree with all four."""
    straight = straighten(picture, lattice, handles, _PITCH, margin=1)
    lines, reach = _lines_in(straight.image), max(1, round(round_.reach * lattice.pitch * straight.scale))
    radius = max(round_.patch * min(lattice.bounds[2:]), lattice.pitch)
    seen = Perspective.between(lattice.corners, handles)
    middles, found, clarities = [], [], []
    for corner in lattice.corners:
        patch = [point for point in points if dist(point, corner) <= radius]
        (across, down), clarity = _best_shift(lines, [straight.pixel(point) for point in patch], reach)
        x, y = map(fmean, zip(*patch, strict=True))
        middles.append((x, y))
        found.append(seen.of((x + across / straight.scale, y + down / straight.scale)))
        clarities.append(clarity)
    if not (is_clockwise(middles) and is_clockwise(found)):  # On a tiny board, the patches are all one.
        return handles, 0
    bent = Perspective.between(middles, found)
    return [bent.of(corner) for corner in lattice.corners], min(clarities)


def _lines_in(image: Image.Image) -> Image.Image:
    """Bright wherever a thin line is lighter than its surroundings."""
    contrast = ImageChops.subtract(image, image.filter(ImageFilter.BoxBlur(3)))
    capped = contrast.point(lambda level: min(level, _STRONGEST_LINE) * 255 // _STRONGEST_LINE)
    return capped.filter(ImageFilter.GaussianBlur(0.8))


def _best_shift(lines: Image.Image, patch: Sequence[Pixel], reach: int) -> tuple[Pixel, float]:
    """The shift that puts most of the patch on lines, and how far it stands out."""
    levels, width = memoryview(lines.tobytes()), lines.width
    sample = itemgetter(*((int(y) - reach) * width + int(x) - reach for x, y in patch))
    scores = {
        (across - reach, down - reach): sum(sample(levels[down * width + across :]))
        for across, down in product(range(2 * reach + 1), repeat=2)
    }
    best = max(scores, key=lambda shift: (scores[shift], -dist(shift, (0, 0))))
    return best, (scores[best] - fmean(scores.values())) / (pstdev(scores.values()) or 1)


def _points_on_lines(lattice: Lattice) -> list[Pixel]:
    points = set()
    for cell in lattice.cells:
        for (x0, y0), (x1, y1) in zip(cell, [*cell[1:], cell[0]], strict=True):
            points |= {(round(x0 + (x1 - x0) * t, 2), round(y0 + (y1 - y0) * t, 2)) for t in _ALONG_AN_EDGE}
    return sorted(points)
