"""Reading text however it was saved, and replacing a file whole or not at all."""

import codecs
import os
import re
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zlib import crc32

from flareboard.errors import FlareboardError
from flareboard.limits import MOST_TEXT_BYTES

_LONGEST_STEM = 40
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_SECONDS_BETWEEN_TRIES = (0.01, 0.03, 0.1)

# The UTF-32 marks come first because one of them begins with a UTF-16 mark.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


class DiskError(FlareboardError):
    """The fault lies with the place, so another place may do."""


@contextmanager
def plain_os_errors(path: Path, verb: str) -> Iterator[None]:
    """Reports a failure as "PATH could not be VERB", with the system's reason."""
    try:
        yield
    except OSError as error:
        raise DiskError(f"{path} could not be {verb}: {error.strerror or error}.") from error


def file_stem(title: str) -> str:
    """A name that any system takes, and that cannot lead out of its folder."""
    stem = "-".join(re.findall(r"\w+", title.lower()))[:_LONGEST_STEM].strip("-") or "mission"
    return f"{stem}-mission" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def is_there(path: Path) -> bool:
    """What may not be looked at counts as there, so that reading it gives the reason."""
    try:
        return path.exists()
    except OSError:
        return True


def read_start(path: Path, size: int) -> bytes:
    with plain_os_errors(path, "read"):
        kind = path.stat().st_mode
        if not stat.S_ISREG(kind):  # Opening a pipe would wait for ever.
            raise DiskError(
                f"{path} could not be read: it is {'a folder' if stat.S_ISDIR(kind) else 'no file'}."
            )
        with path.open("rb") as file:
            return file.read(size)


def fingerprint(path: Path) -> str:
    """Changes whenever a text file does. Empty if there is no such file to read."""
    with suppress(DiskError):
        return f"{crc32(read_start(path, MOST_TEXT_BYTES)):08x}"
    return ""


def read_text(path: Path) -> str:
    content = read_start(path, MOST_TEXT_BYTES + 1)
    if len(content) > MOST_TEXT_BYTES:
        raise FlareboardError(f"{path} is too large: the limit is {MOST_TEXT_BYTES:,} bytes.")
    for encoding in _likely_encodings(content):
        with suppress(UnicodeError):
            if "\0" not in (text := content.decode(encoding)):
                return text
    raise FlareboardError(f"{path} is not a text file.")


def _likely_encodings(content: bytes) -> list[str]:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if content.startswith(mark):
            return [encoding]
    # Every file of ours starts with an ASCII character, which UTF-16 pads with a zero.
    if b"\0" in content[:2]:
        return ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    return ["utf-8", "cp1252"]


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to fill, which takes the place of `path` only once it is whole and on the disk."""
    draft = path.parent / f".{path.name}.{os.getpid()}.draft"
    with plain_os_errors(path, "written"):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(b"")
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            _put_in_place(draft, path)
        finally:
            draft.unlink(missing_ok=True)


def _put_in_place(draft: Path, path: Path) -> None:
    """On Windows, a sync client or a virus scanner holds a file for a moment after each change."""
    for seconds in _SECONDS_BETWEEN_TRIES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(seconds)
    draft.replace(path)


def write_text(path: Path, text: str) -> None:
    """Never writes what `read_text` would refuse."""
    content = text.encode()
    if len(content) > MOST_TEXT_BYTES:
        raise FlareboardError(f"{path} would be too large: the limit is {MOST_TEXT_BYTES:,} bytes.")
    with replacing(path) as draft:
        draft.write_bytes(content)
