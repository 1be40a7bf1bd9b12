"""What tracing leaves beside a mission: the picture under its grid, and the spaces marked as unsure."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TypeVar
from zlib import crc32

import msgspec
from msgspec import Struct

from flareboard.errors import FlareboardError
from flareboard.files.disk import delete, file_stem, read_start, write_bytes
from flareboard.files.home import tracings_folder
from flareboard.files.reader import Versioned, newer_format

T = TypeVar("T")

FORMAT = 1  # Of every file in the folder.
_MOST_BYTES = 30_000_000  # The picture was reduced when it was opened.


class Backdrop(Struct):
    """The picture under the grid, and the whole page that it was cut from. Either may be empty."""

    jpeg: bytes
    place: tuple[float, float, float, float]  # Left, top, width and height, in the scene.
    opacity: float
    page: bytes = b""  # A JPEG.


class Marks(Struct):
    text: str
    spaces: tuple[str, ...]


class Tracing(Struct):
    backdrop: Backdrop | None = None
    marks: Marks | None = None
    format: int = FORMAT

    def with_opacity(self, opacity: float) -> "Tracing":
        return Tracing(self.backdrop and msgspec.structs.replace(self.backdrop, opacity=opacity), self.marks)

    def differs_from(self, other: "Tracing") -> bool:
        """The opacity is only a way of looking."""
        return self.with_opacity(1) != other.with_opacity(1)


class Placement(Struct):
    """The work done on one picture in the tracing dialog."""

    corners: list[tuple[float, float]]
    examples: dict[str, str] = {}
    format: int = FORMAT


def page_alone(jpeg: bytes) -> Backdrop | None:
    return Backdrop(b"", (0, 0, 0, 0), 1, jpeg) if jpeg else None


def read_tracing(origin: str) -> Tracing:
    return read_record(tracing_file(origin), Tracing) or Tracing()


def write_tracing(origin: str, tracing: Tracing) -> None:
    write_record(tracing_file(origin), None if tracing == Tracing() else tracing)


def tracing_file(origin: str) -> Path:
    """`origin` is a mission's id or path."""
    return tracings_folder() / f"{file_stem(Path(origin).stem)}-{crc32(os.fsencode(origin)):08x}.tracing"


def placement_file(pixels: bytes, grid: str) -> Path:
    """Named after the picture's content, so that the work is found wherever the file has moved."""
    return tracings_folder() / f"{crc32(pixels, crc32(grid.encode())):08x}.placement"


def read_record(path: Path, kind: type[T]) -> T | None:
    """A MessagePack file, or None if it is missing or damaged, which must not stop a mission opening."""
    with suppress(FlareboardError, msgspec.DecodeError):
        return msgspec.msgpack.decode(read_start(path, _MOST_BYTES), type=kind)
    return None


def write_record(path: Path, record: Struct | None) -> None:
    """None deletes the file. One from a newer Flareboard is left as it is."""
    if (kept := read_record(path, Versioned)) and kept.format > FORMAT:
        raise newer_format(str(path), kept.format, FORMAT)
    if record is None:
        delete(path)
    else:
        write_bytes(path, msgspec.msgpack.encode(record))
