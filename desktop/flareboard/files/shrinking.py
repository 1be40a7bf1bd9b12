"""Reducing a decoded picture to the size that is wanted, without a second full-size copy."""

from collections.abc import Callable
from math import ceil

from PIL import Image, ImageMath

from flareboard.files.progress import Progress

Size = tuple[int, int]
Rows = Callable[[int, int], Image.Image]  # A band of a picture, by its top and bottom.

_REDUCTION = "reduction"
_BAND_ROWS = 128
_REDUCING_GAP = 1.2  # Most of the shrinking is left to the quick whole-number reduction.
_SIXTEEN_BITS_TO_EIGHT = 1 / 257


def reduced_size(size: Size, longest_side: int, most_pixels: int) -> Size:
    if size[0] * size[1] > most_pixels:
        raise Image.DecompressionBombError
    scale = min(1, longest_side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def shrunk(rows: Rows, full: Size, size: Size, progress: Progress) -> Image.Image:
    """A band at a time, since converting or resizing the whole would copy it."""
    picture = Image.new(_in_plain_colours(rows(0, 1)).mode, size)
    scale = full[1] / size[1]
    overlap = 2 * ceil(scale)  # The filter reads beyond a band's edge.
    for top in range(0, size[1], _BAND_ROWS):
        progress(top / size[1])
        bottom = min(top + _BAND_ROWS, size[1])
        first, last = max(0, int(top * scale) - overlap), min(full[1], int(bottom * scale) + overlap)
        box = (0, top * scale - first, full[0], min(bottom * scale, last) - first)
        band = _in_plain_colours(rows(first, last))
        picture.paste(
            band.resize((size[0], bottom - top), Image.Resampling.HAMMING, box, _REDUCING_GAP), (0, top)
        )
    return picture if picture.mode == "RGB" else picture.convert("RGBA")


def noting_reduction(picture: Image.Image, full: Size) -> Image.Image:
    picture.info[_REDUCTION] = max(full) / max(picture.size)
    return picture


def reduction_of(picture: Image.Image) -> float:
    """How many pixels of its file each of an opened picture's is across."""
    return float(picture.info.get(_REDUCTION, 1))


def _in_plain_colours(image: Image.Image) -> Image.Image:
    """Alpha is premultiplied, as resizing wants it."""
    if image.mode.startswith("I"):
        image = _in_eight_bits(image)
    return image.convert("RGBA").convert("RGBa") if image.has_transparency_data else image.convert("RGB")


def _in_eight_bits(grey: Image.Image) -> Image.Image:
    """Pillow's own conversion clips the levels, and forgets which one is transparent."""
    levels = grey.convert("I")
    result = levels.point(lambda level: level * _SIXTEEN_BITS_TO_EIGHT).convert("L")
    result.info.clear()
    if (key := grey.info.get("transparency")) is not None:
        alpha = ImageMath.lambda_eval(lambda given: (given["levels"] != key) * 255, levels=levels)
        result.putalpha(alpha.convert("L"))
    return result
