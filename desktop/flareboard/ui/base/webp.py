"""Qt decodes a WebP into one full-size copy, where Pillow holds four."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QImageReader

from flareboard.files.pictures import Rows
from flareboard.limits import MOST_PICTURE_PIXELS

_BYTES_A_PIXEL = 4
_MEGABYTE = 1_000_000


def decode_webp(path: Path) -> Rows | None:
    """None if Qt cannot, so that Pillow may try, and say what is wrong."""
    QImageReader.setAllocationLimit(MOST_PICTURE_PIXELS * _BYTES_A_PIXEL // _MEGABYTE)
    image = QImageReader(str(path), b"webp").read()
    if image.isNull():
        return None

    def rows(top: int, bottom: int) -> Image.Image:
        band = image.copy(0, top, image.width(), bottom - top)
        band.convertTo(QImage.Format.Format_RGBA8888)
        size, pixels = (band.width(), band.height()), band.constBits()
        if image.hasAlphaChannel():
            return Image.frombytes("RGBA", size, pixels)
        return Image.frombytes("RGB", size, pixels, "raw", "RGBX")

    return rows
