"""Opening a picture or a page of a PDF, however it was saved, without ever holding two full-size copies."""

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import Any
from zlib import crc32

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from flareboard.errors import FlareboardError
from flareboard.files.disk import plain_os_errors, read_start
from flareboard.files.heif import open_heif
from flareboard.files.progress import Progress, unwatched
from flareboard.files.shrinking import Rows, noting_reduction, reduced_size, shrunk
from flareboard.files.shrinking import Size as Size
from flareboard.limits import MOST_PICTURE_BYTES, MOST_PICTURE_PIXELS

__all__ = ["KINDS", "PATTERNS", "Decoder", "Progress", "Rows", "count_pages", "open_picture", "unwatched"]

PATTERNS = "*.png *.jpg *.jpeg *.webp *.heic *.heif *.avif *.tif *.tiff *.gif *.bmp *.pdf"
KINDS = "PNG, JPEG, WebP, HEIC, AVIF, TIFF, GIF, BMP or PDF"

Decoder = Callable[[Path], Rows | None]

_HEADER_BYTES = 1024
_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "AVIF": rb"....ftyp(....){0,8}?avi[fs]",  # Among its brands, which may begin with one of HEIC's.
    "HEIC": rb"....ftyp(hei[cxms]|hev[cx]|mif1|msf1)",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{13}\0\0\0",
    "PDF": rb".*%PDF-",
}
_PNG_BIT_DEPTH_AT = 24
_JPEG_END = b"\xff\xd9"
_JPEG_NOISE = bytes(range(0x55, 0xFF)) * 4  # It holds no marker, and is unlike the zeros that fill a gap.
_PDFIUM = Lock()  # It must never run in two threads at once.

# Pillow warns of sizes that are within our own limit.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def open_picture(
    path: Path,
    longest_side: int,
    page: int = 1,
    progress: Progress = unwatched,
    webp_decoder: Decoder | None = None,
) -> Image.Image:
    """Upright, in RGB or RGBA, and no larger than `longest_side`. Only a PDF has more than one page.

    Pillow's own WebP decoder is wasteful, so a caller that has a better one may lend it.
    """
    kind = _kind_of(path)
    if kind == "PDF":
        return _pdf_page(path, longest_side, page)
    try:
        if kind == "HEIC":
            return open_heif(path, longest_side, MOST_PICTURE_PIXELS, progress)
        if kind == "JPEG":
            return _jpeg(path, longest_side, progress)
        decode = partial(webp_decoder, path) if webp_decoder and kind == "WebP" else None
        return _bitmap(path, kind, longest_side, progress, decode)
    except (Image.DecompressionBombError, MemoryError) as error:
        limit = f"{MOST_PICTURE_PIXELS // 1_000_000} megapixels"
        raise FlareboardError(f"{path} is too large: the limit is {limit}.") from error
    except UnidentifiedImageError as error:
        raise FlareboardError(
            f"{path} is damaged: it starts as {kind} does, but holds no picture."
        ) from error
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        raise FlareboardError(f"{path} is damaged: {str(error).strip().rstrip('.')}.") from error


def count_pages(path: Path) -> int:
    if _kind_of(path) != "PDF":
        return 1
    with _pdf(path) as document:
        return len(document)


def _kind_of(path: Path) -> str:
    """By its content, whatever its name ends in."""
    start = read_start(path, _HEADER_BYTES)
    with plain_os_errors(path, "read"):
        if path.stat().st_size > MOST_PICTURE_BYTES:
            raise FlareboardError(f"{path} is too large: the limit is {MOST_PICTURE_BYTES // 1_000_000} MB.")
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, start, re.DOTALL):
            return kind
    raise FlareboardError(f"{path} is not a {KINDS} file." if start else f"{path} is empty.")


def _bitmap(
    file: Path | BytesIO,
    kind: str,
    longest_side: int,
    progress: Progress,
    decode: Callable[[], Rows | None] | None = None,
) -> Image.Image:
    with closing(Image.open(file, formats=[kind.upper()])) as image:
        full, size = image.size, reduced_size(image.size, longest_side, MOST_PICTURE_PIXELS)
        image.draft(None, size)
        if kind == "PNG" and isinstance(file, Path):
            _scale_colour_key(image, read_start(file, _HEADER_BYTES)[_PNG_BIT_DEPTH_AT])
        rows = decode() if decode else None
        picture = shrunk(rows or partial(_band_of, image), image.size, size, progress)
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    picture.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(picture, in_place=True)
    return noting_reduction(picture, full)


def _band_of(image: Image.Image, top: int, bottom: int) -> Image.Image:
    return image.crop((0, top, image.width, bottom))


def _scale_colour_key(png: Image.Image, bit_depth: int) -> None:
    """Pillow brings these pixels to eight bits, but not the colour that stands for transparent."""
    if (key := png.info.get("transparency")) is None:
        return
    if png.mode == "L":
        png.info["transparency"] = key * 255 // (2**bit_depth - 1)
    elif png.mode == "RGB":
        png.info["transparency"] = tuple(level >> (bit_depth - 8) for level in key)


def _jpeg(path: Path, longest_side: int, progress: Progress) -> Image.Image:
    """Some cameras and scanners leave out the end marker, so one is added.

    The decoder then makes up any missing pixels. There are none if noise before the marker changes nothing.
    """
    try:
        return _bitmap(path, "JPEG", longest_side, progress)
    except OSError:
        content = path.read_bytes().removesuffix(_JPEG_END[:1])
        if _pixel_checksum(content + _JPEG_END) != _pixel_checksum(content + _JPEG_NOISE + _JPEG_END):
            raise
    return _bitmap(BytesIO(content + _JPEG_END), "JPEG", longest_side, progress)


def _pixel_checksum(jpeg: bytes) -> list[int]:
    with closing(Image.open(BytesIO(jpeg), formats=["JPEG"])) as image:
        return [crc32(_band_of(image, row, row + 1).tobytes()) for row in range(image.height)]


@contextmanager
def _pdf(path: Path) -> Iterator[Any]:
    import pypdfium2

    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(path)) as document:
            yield document
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise FlareboardError(
                f"{path} is locked with a password. Take a screenshot of the page, and use that."
            ) from error
        raise FlareboardError(f"{path} is damaged: its pages cannot be read.") from error


def _pdf_page(path: Path, longest_side: int, number: int) -> Image.Image:
    with _pdf(path) as document:
        if not 1 <= number <= len(document):
            raise FlareboardError(f"{path} has no page {number}: its last is page {len(document)}.")
        page = document[number - 1]
        scale = (longest_side - 0.5) / max(page.get_size())  # The renderer rounds up.
        with closing(page.render(scale)) as bitmap:
            picture: Image.Image = bitmap.to_pil().convert("RGB")
    return picture


# Their names in 0.1.0, which scripts may use.
MOST_BYTES = MOST_PICTURE_BYTES
MOST_PIXELS = MOST_PICTURE_PIXELS
