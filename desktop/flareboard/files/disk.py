"""Reading text however it was saved, and replacing a file whole or not at all."""

import locale
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zlib import crc32

from flareboard.errors import FlareboardError
from flareboard.files.file_types import wrong_kind
from flareboard.limits import MOST_TEXT_BYTES

if sys.platform == "darwin":
    import fcntl

_LONGEST_STEM = 40
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("cp1252", "cp1253", "cp1254", "cp932", "cp949", "gb18030")
# A short French or Danish sheet can pass for one of these, so each is tried only where Excel writes it.
_LOCAL_CODE_PAGES = {"cp1250", "cp1251"}
# What file managers and text editors leave in a folder unasked, and so in a ZIP file of it.
LITTER = re.compile(
    r"(^|/)(\.[^./]|~|__MACOSX/|((eh)?thumbs\.db|desktop\.ini|icon\r)$)|(~|\.bak)$", re.IGNORECASE
)
SECONDS_TO_OUTLAST_A_SCANNER = 10.0
_SECONDS_BETWEEN_TRIES = 0.05

_held_too_long: set[Path] = set()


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
    """Whether it exists. What may not be looked at counts, so that reading it gives the reason."""
    try:
        path.stat()  # From Python 3.14, `exists` is False for such a file.
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return False
    except OSError:
        pass
    return True


def read_start(path: Path, size: int) -> bytes:
    with plain_os_errors(path, "read"):
        kind = path.stat().st_mode
        if not stat.S_ISREG(kind):  # Opening a pipe would wait for ever.
            what = "a folder" if stat.S_ISDIR(kind) else "no file"
            raise DiskError(f"{path} could not be read: it is {what}.")
        with path.open("rb") as file:
            return file.read(size)


def fingerprint(path: Path) -> str:
    """A text file's checksum. Empty if there is no such file to read."""
    with suppress(DiskError):
        return f"{crc32(read_start(path, MOST_TEXT_BYTES)):08x}"
    return ""


def read_text(path: Path) -> str:
    return as_text(read_start(path, MOST_TEXT_BYTES + 1), str(path))


def as_text(content: bytes, name: str) -> str:
    import chardet  # Slow to import, and the files that we ship do without it.

    encodings = (*_UNICODE, *_CODE_PAGES, *(_LOCAL_CODE_PAGES & {locale.getencoding()}))
    found = chardet.detect(content, max_bytes=MOST_TEXT_BYTES, include_encodings=encodings)
    if not found["encoding"] and (other_kind := wrong_kind(name, found["mime_type"])):
        raise other_kind
    if len(content) > MOST_TEXT_BYTES:
        raise FlareboardError(f"{name} is too large: the limit is {MOST_TEXT_BYTES:,} bytes.")
    if found["encoding"]:
        with suppress(UnicodeError):
            return content.decode(found["encoding"])
    raise wrong_kind(name, None) or FlareboardError(f"{name} is not a text file.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An atomic write: gives a draft to fill, which replaces `path` once it is whole and on the disk."""
    draft = path.parent / f".{path.name}.{os.getpid()}.draft"
    with plain_os_errors(path, "written"):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(b"")
            yield draft
            with draft.open("rb+") as file:
                _flush_to_the_drive(file.fileno())
            patiently(path, lambda: draft.replace(path))
        finally:
            with suppress(PermissionError):  # It must not hide why the file could not be replaced.
                draft.unlink(missing_ok=True)


def _flush_to_the_drive(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        with suppress(OSError):  # Network drives refuse it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def patiently(path: Path, change: Callable[[], object]) -> None:
    """Rename, replace or delete a file that a virus scanner or a sync client may hold, as on Windows.

    A file that outlasted one wait is not waited for again, so a lasting lock does not stall every step.
    """
    deadline = time.monotonic() + (0 if path in _held_too_long else SECONDS_TO_OUTLAST_A_SCANNER)
    while True:
        try:
            change()
        except PermissionError:
            if time.monotonic() >= deadline or not os.access(path.parent, os.W_OK):
                _held_too_long.add(path)
                raise
            time.sleep(_SECONDS_BETWEEN_TRIES)
        else:
            _held_too_long.discard(path)
            return


def delete(path: Path) -> None:
    with plain_os_errors(path, "deleted"):
        patiently(path, lambda: path.unlink(missing_ok=True))


def write_bytes(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def write_text(path: Path, text: str) -> None:
    """Never writes what `read_text` would refuse."""
    content = text.encode()
    if len(content) > MOST_TEXT_BYTES:
        raise FlareboardError(f"{path} would be too large: the limit is {MOST_TEXT_BYTES:,} bytes.")
    write_bytes(path, content)
