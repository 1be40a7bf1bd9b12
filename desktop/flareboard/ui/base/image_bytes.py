"""An image as the bytes of a file, and back."""

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageReader, QImageWriter


def encoded(image: QImage, file_format: str) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, file_format.encode()).write(image)
    return bytes(buffer.data().data())


def decoded(content: bytes, file_format: str) -> QImage:
    """Null unless it is of that format. Left to guess, Qt would try all its parsers on a stranger's file."""
    buffer = QBuffer()
    buffer.setData(content)
    reader = QImageReader(buffer, file_format.encode())
    reader.setAutoDetectImageFormat(False)
    return reader.read()
