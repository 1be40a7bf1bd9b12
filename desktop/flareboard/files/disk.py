"""Reading text however it was saved, and replacing a file whole or not at all."""

import codecs
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from flareboard.errors import FlareboardError

MOST_TEXT_BYTES = 1_000_000

# The UTF-32 marks come first because one of them begins with a UTF-16 mark.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


@contextmanager
def plain_os_errors(path: Path, verb: str) -> Iterator[None]:
    """Reports a failure as "PATH could not be VERB", with the system's reason."""
    try:
        yield
    except OSError as error:
        raise FlareboardError(f"{path} could not be {verb}: {error.strerror or error}.") from error


def read_start(path: Path, size: int) -> bytes:
    with plain_os_errors(path, "read"), path.open("rb") as file:
        return file.read(size)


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
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")
