"""Opening a picture or a page of a PDF, however it was saved, without ever holding two full-size copies."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from math import ceil
from pathlib import Path
from threading import Lock
from typing import Any

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from flareboard.errors import FlareboardError
from flareboard.files.disk import plain_os_errors, read_start
from flareboard.limits import MOST_PICTURE_BYTES, MOST_PICTURE_PIXELS

PATTERNS = "*.png *.jpg *.jpeg *.webp *.heic *.heif *.pdf"

Progress = Callable[[float], None]  # Told the share that is done. It may raise, to stop the work.
Size = tuple[int, int]
Rows = Callable[[int, int], Image.Image]  # A band of a picture, by its top and bottom.
Decoder = Callable[[Path], Rows | None]

_HEADER_BYTES = 1024
_SIGNATURES = {"PNG": (0, b"\x89PNG"), "JPEG": (0, b"\xff\xd8\xff"), "WebP": (8, b"WEBP")}
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_HEIC_OPTIONS = {  # In the order that the decoder takes them.
    "threads": 2,
    "hdr_to_8_bit": True,
    "bgr": False,
    "remove_stride": False,
    "hdr_to_16_bit": False,
    "decoder": "",
    "disable_security_limits": False,
}
_BAND_ROWS = 128
_REDUCING_GAP = 1.2  # Most of the shrinking is left to the quick whole-number reduction.
_SIXTEEN_BITS_TO_EIGHT = 1 / 257
_PDFIUM = Lock()  # It must never run in two threads at once.

# Pillow warns of sizes that are within our own limit.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def unwatched(share: float) -> None:
    """The progress of work that nobody waits for."""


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
            return _heic(path, longest_side, progress)
        return _bitmap(path, kind, longest_side, progress, webp_decoder if kind == "WebP" else None)
    except (Image.DecompressionBombError, MemoryError) as error:
        raise _too_many_pixels(path) from error
    except UnidentifiedImageError as error:
        raise FlareboardError(f"{path} is damaged: it starts as a {kind}, but holds no picture.") from error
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
    for kind, (offset, signature) in _SIGNATURES.items():
        if start.startswith(signature, offset):
            return kind
    if start.startswith(tuple(b"ftyp" + brand for brand in _HEIC_BRANDS), 4):
        return "HEIC"
    if b"%PDF-" in start:
        return "PDF"
    raise FlareboardError(f"{path} is {'not a PNG, JPEG, WebP, HEIC or PDF file' if start else 'empty'}.")


def _too_many_pixels(path: Path) -> FlareboardError:
    return FlareboardError(
        f"{path} is too large: the limit is {MOST_PICTURE_PIXELS // 1_000_000} megapixels."
    )


def _reduced_size(path: Path, size: Size, longest_side: int) -> Size:
    if size[0] * size[1] > MOST_PICTURE_PIXELS:
        raise _too_many_pixels(path)
    scale = min(1, longest_side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _bitmap(
    path: Path, kind: str, longest_side: int, progress: Progress, decoder: Decoder | None
) -> Image.Image:
    with closing(Image.open(path, formats=[kind.upper()])) as image:
        size = _reduced_size(path, image.size, longest_side)
        image.draft(None, size)
        rows = decoder(path) if decoder else None
        picture = _shrunk(rows or partial(_band_of, image), image.size, size, progress)
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    picture.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _band_of(image: Image.Image, top: int, bottom: int) -> Image.Image:
    return image.crop((0, top, image.width, bottom))


def _heic(path: Path, longest_side: int, progress: Progress) -> Image.Image:
    """The decoder itself turns the picture upright."""
    photo = _primary_heic_image(path)
    _reduced_size(path, photo.size, longest_side)
    pixels, stride = memoryview(photo.data), photo.stride

    def rows(top: int, bottom: int) -> Image.Image:
        band = bytes(pixels[top * stride : bottom * stride])
        return Image.frombytes(photo.mode, (photo.size[0], bottom - top), band, "raw", photo.mode, stride)

    return _shrunk(rows, photo.size, _reduced_size(path, photo.size, longest_side), progress)


def _primary_heic_image(path: Path) -> Any:
    """Not through `open_heif`, which reads the metadata too, and kills the process if that is damaged."""
    from _pi_heif import load_file
    from pi_heif.heif import BaseImage

    images = [image for image in load_file(path.read_bytes(), *_HEIC_OPTIONS.values()) if image is not None]
    return BaseImage(max(images, key=lambda image: image.primary))


def _shrunk(rows: Rows, full: Size, size: Size, progress: Progress) -> Image.Image:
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


def _in_plain_colours(image: Image.Image) -> Image.Image:
    """Alpha is premultiplied, as resizing wants it."""
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda level: level * _SIXTEEN_BITS_TO_EIGHT)
    return image.convert("RGBA").convert("RGBa") if image.has_transparency_data else image.convert("RGB")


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
