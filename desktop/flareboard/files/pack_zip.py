"""The ZIP file that every pack is, read with care: it comes from somebody else."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from flareboard.errors import FlareboardError
from flareboard.files import own_pictures
from flareboard.files.disk import LITTER, as_text, plain_os_errors, read_start, replacing
from flareboard.files.reader import Document
from flareboard.limits import (
    LONGEST_PACK_PICTURE_SIDE,
    MOST_BOX_PACK_BYTES,
    MOST_BOX_PACK_FILES,
    MOST_TEXT_BYTES,
)

SUFFIX = ".flarepack"
LABEL = "pack.toml"  # Holds the format's version.
MISSION_FORMAT, BOX_FORMAT, CAMPAIGN_FORMAT = 1, 2, 3
PICTURE_FILE = re.compile(rf"pictures/({own_pictures.PICTURE_NAME.pattern})\{own_pictures.SUFFIX}")
ZIP_SIGNATURE = b"PK\x03\x04"

_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # The others can unpack without bound at one read.
_ENCRYPTED = 0x1
_ENTRY_SIGNATURE = b"PK\x01\x02"
_TAIL_BYTES = 4_000_000  # A ZIP file ends with the list of its entries.


class PackZip:
    """An open pack. Members go by their names within it, even if it was zipped again inside a folder."""

    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        self.path, self._archive = path, archive
        self._members = _members(archive)
        self.sizes = {name: member.file_size for name, member in self._members.items()}
        if inner := next((name for name in self.sizes if name.lower().endswith((SUFFIX, ".flareboard"))), ""):
            raise FlareboardError(f'{path} is a ZIP file that holds "{inner}". Unpack it, and open that.')
        if LABEL not in self.sizes:
            raise FlareboardError(f"{path} is not a Flareboard pack: it is a ZIP file with no {LABEL}.")
        self.label = document(path, {LABEL: self.read(LABEL, MOST_TEXT_BYTES)}, LABEL)

    def read(self, name: str, most_bytes: int) -> bytes:
        """Never unpacks more than the size that was checked, whatever the file really holds."""
        path, member = self.path, self._members[name]
        if member.file_size > most_bytes:
            raise FlareboardError(f"{path}: {name} is too large: the limit is {most_bytes:,} bytes.")
        if member.flag_bits & _ENCRYPTED:
            raise FlareboardError(f"{path} is locked with a password. Zip it again without one.")
        if member.compress_type not in _METHODS:
            raise FlareboardError(
                f"{path} is compressed in a way that packs do not use. Zip it with Deflate."
            )
        with _damage_explained(path), self._archive.open(member) as file:
            return file.read(member.file_size)

    def check_names(self, belongs: Callable[[str], object]) -> None:
        """An allowlist, so that no name can lead out of its folder. Any pack has a label and pictures."""
        for name in self.sizes:
            if not (name == LABEL or PICTURE_FILE.fullmatch(name) or belongs(name)):
                advice = "which does not belong in a pack. Take it out."
                raise FlareboardError(f'{self.path} holds "{name}", {advice}')


@contextmanager
def opened(path: Path) -> Iterator[PackZip]:
    _check_before_opening(path)
    with _damage_explained(path):
        archive = zipfile.ZipFile(path)
    with archive:
        yield PackZip(path, archive)


def write(path: Path, files: Mapping[str, bytes], pictures: Iterable[tuple[str, bytes]] = ()) -> None:
    """`pictures` are taken one at a time, and stored as they are, being compressed already."""
    with replacing(path) as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
        for name, content in pictures:
            archive.writestr(name, content, zipfile.ZIP_STORED)


def sizes_of(files: Mapping[str, bytes], pictures: Mapping[str, Path]) -> dict[str, int]:
    sizes = {name: len(content) for name, content in files.items()}
    return sizes | {name: picture.stat().st_size for name, picture in pictures.items()}


def check_sizes(path: Path, sizes: Mapping[str, int], most_in_all: int, most_in_a_picture: int) -> None:
    if sum(sizes.values()) > most_in_all:
        raise FlareboardError(f"{path} is too large: the limit is {most_in_all:,} bytes, unpacked.")
    for name, size in sizes.items():
        if size > (most := MOST_TEXT_BYTES if name.endswith(".toml") else most_in_a_picture):
            raise FlareboardError(f"{path}: {name} is too large: the limit is {most:,} bytes.")


def required(path: Path, files: Mapping[str, bytes], name: str) -> bytes:
    if name not in files:
        raise FlareboardError(f"{path} is incomplete: it has no {name}.")
    return files[name]


def document(path: Path, files: Mapping[str, bytes], name: str) -> Document:
    where = f"{path}: {name}"
    text = as_text(required(path, files, name), where)
    return Document.parse(text, where, CAMPAIGN_FORMAT) if name == LABEL else Document.parse(text, where)


def check_picture(where: str, name: str, content: bytes) -> None:
    """Its name must be its content's hash, or it could pass for a picture of another pack's."""
    if own_pictures.name_for(content) != name:
        raise FlareboardError(f"{where} is damaged, or is not the picture that its name says.")
    check_header(where, content, "PNG")


def check_header(where: str, content: bytes, kind: Literal["PNG", "JPEG"]) -> None:
    from PIL.JpegImagePlugin import JpegImageFile  # Pillow is slow to import.
    from PIL.PngImagePlugin import PngImageFile

    try:
        size = (PngImageFile if kind == "PNG" else JpegImageFile)(io.BytesIO(content)).size
    except (SyntaxError, OSError, ValueError) as error:
        raise FlareboardError(f"{where} is not a {kind} picture.") from error
    if max(size) > LONGEST_PACK_PICTURE_SIDE:
        raise FlareboardError(
            f"{where} is too large: the limit is {LONGEST_PACK_PICTURE_SIDE} pixels a side."
        )


def too_many_files(path: Path) -> FlareboardError:
    return FlareboardError(
        f"{path} has too many pictures and missions: the limit for a pack is {MOST_BOX_PACK_FILES:,} files."
    )


def _check_before_opening(path: Path) -> None:
    """Refuse a huge list of entries, with which zipfile would fill the memory. Finder adds some."""
    read_start(path, 0)  # It refuses a folder or a pipe.
    with plain_os_errors(path, "read"), path.open("rb") as file:
        if (size := path.stat().st_size) > MOST_BOX_PACK_BYTES:
            raise FlareboardError(
                f"{path} is too large: the limit for a pack is {MOST_BOX_PACK_BYTES:,} bytes."
            )
        file.seek(max(0, size - _TAIL_BYTES))
        if file.read().count(_ENTRY_SIGNATURE) > 3 * MOST_BOX_PACK_FILES:
            raise too_many_files(path)


@contextmanager
def _damage_explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, RuntimeError) as error:
        if read_start(path, len(ZIP_SIGNATURE)) != ZIP_SIGNATURE:
            raise FlareboardError(f"{path} is not a Flareboard pack, which is a ZIP file.") from error
        raise FlareboardError(f"{path} is damaged, or was not copied whole ({error}).") from error


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    named = {member.filename.replace("\\", "/"): member for member in archive.infolist()}
    # ZipInfo.is_dir fails on the empty name that damage can leave.
    files = {name: each for name, each in named.items() if not (name.endswith("/") or LITTER.search(name))}
    folder = next((name.removesuffix(LABEL) for name in files if f"/{name}".endswith(f"/{LABEL}")), "")
    members = {name.removeprefix(folder): member for name, member in files.items()}
    return members if len(members) == len(files) else files
