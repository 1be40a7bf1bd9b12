"""Opening a picture, however it was saved."""

from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from flareboard.errors import FlareboardError
from flareboard.files.disk import plain_os_errors

MOST_PIXELS = 80_000_000
_FORMATS = ("PNG", "JPEG", "WEBP")
_SIXTEEN_BITS_TO_EIGHT = 1 / 257


def open_picture(path: Path, longest_side: int) -> Image.Image:
    """Upright, in RGB or RGBA, and no larger than `longest_side`."""
    too_large = FlareboardError(f"{path} is too large: the limit is {MOST_PIXELS:,} pixels.")
    with plain_os_errors(path, "read"), path.open("rb") as file:
        try:
            image = Image.open(file, formats=_FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            image.draft(None, (longest_side, longest_side))
            picture = _in_plain_colours(ImageOps.exif_transpose(image))
        except UnidentifiedImageError as error:
            raise FlareboardError(f"{path} is not a PNG, JPEG or WebP picture.") from error
        except Image.DecompressionBombError as error:
            raise too_large from error
        except (OSError, SyntaxError, ValueError) as error:
            raise FlareboardError(f"{path} is damaged: {error}.") from error
    picture.thumbnail((longest_side, longest_side))
    return picture


def _in_plain_colours(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda level: level * _SIXTEEN_BITS_TO_EIGHT)
    return image.convert("RGBA" if image.has_transparency_data else "RGB")
