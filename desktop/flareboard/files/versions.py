"""Earlier versions of the player's files: a plain copy is kept before one is overwritten or deleted."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from flareboard.files.disk import is_there, plain_os_errors, write_bytes
from flareboard.files.home import home_folder

VERSIONS_KEPT = 100  # Of each file.
_UNSAVED = "-unsaved"  # Follows the number in a copy's name.


class Version(NamedTuple):
    path: Path  # The copy, which is read as the file itself is.
    replaced: datetime

    @property
    def is_unsaved(self) -> bool:
        """Whether it is work that was discarded, and never was the file."""
        return self.path.stem.endswith(_UNSAVED)


def keep_version(path: Path) -> None:
    """Call before overwriting or deleting `path`. Raises DiskError if no copy could be made."""
    if is_there(path):
        with plain_os_errors(path, "backed up"):
            keep_content(path, path.read_bytes())


def keep_content(path: Path, content: bytes, *, is_unsaved: bool = False) -> None:
    """Keep this as a version of `path`, though it may never have been saved there."""
    with plain_os_errors(path, "backed up"):
        copies = _copies(path)
        number = int(_number(copies[0])) + 1 if copies else 1
        write_bytes(_versions_folder(path) / f"{number}{_UNSAVED * is_unsaved}{path.suffix}", content)
    with suppress(OSError):  # A spare copy does no harm.
        kept = [copy for copy in copies if copy.read_bytes() != content][: VERSIONS_KEPT - 1]
        for spare in set(copies).difference(kept):
            spare.unlink()


def earlier_versions(path: Path) -> list[Version]:
    """Newest first, without any that is the same as the file is now."""
    with plain_os_errors(_versions_folder(path), "read"):
        present = path.read_bytes() if path.is_file() else None
        return [
            Version(copy, datetime.fromtimestamp(copy.stat().st_mtime).astimezone())
            for copy in _copies(path)
            if copy.read_bytes() != present
        ]


def restore_version(path: Path, version: Version) -> None:
    """What it replaces becomes a version too, so that this can be taken back."""
    with plain_os_errors(version.path, "read"):
        content = version.path.read_bytes()
    keep_version(path)
    write_bytes(path, content)


def deleted_files(folder: Path) -> list[Path]:
    """The files that were in `folder` and are gone, of which a version is kept."""
    paths = (folder / kept.name for kept in sorted(_mirror_of(folder).glob("*")))
    return [path for path in paths if not is_there(path) and _copies(path)]


def _mirror_of(folder: Path) -> Path:
    """Where a folder's versions go. It is relative to the home folder if it can be, as that may move."""
    home, folder = home_folder().resolve(), folder.resolve()
    if folder.is_relative_to(home):
        return home / "versions" / folder.relative_to(home)
    return home / "versions" / f"elsewhere-{crc32(os.fsencode(folder)):08x}"


def _versions_folder(path: Path) -> Path:
    return _mirror_of(path.parent) / path.name


def _copies(path: Path) -> list[Path]:
    """Newest first. Numbers give their order, since a clock can be set back."""
    copies = (copy for copy in _versions_folder(path).glob("*") if _number(copy).isdecimal())
    return sorted(copies, key=lambda copy: int(_number(copy)), reverse=True)


def _number(copy: Path) -> str:
    return copy.stem.removesuffix(_UNSAVED)
