"""Each save has a folder of backups: a few that rotate, or one once its game is over, and any original."""

import os
import zlib
from contextlib import suppress
from pathlib import Path
from shutil import rmtree

from flareboard.errors import FlareboardError
from flareboard.files.disk import plain_os_errors, write_bytes
from flareboard.files.home import backups_folder, saves_folder
from flareboard.files.packed_game import PackedGame
from flareboard.files.save_file import SUFFIX, plain_errors, read_save, write_save

BACKUPS_KEPT = 3


class Backups:
    def __init__(self, save: Path) -> None:
        self._save = save
        place = save.resolve().parent
        mark = "" if place == saves_folder().resolve() else f"-{zlib.crc32(os.fsencode(place)):08x}"
        self.folder = backups_folder() / f"{save.stem}{mark}"

    def newest_first(self) -> list[Path]:
        return _numbered(self.folder, "backup")[::-1]

    def add(self, game: PackedGame) -> None:
        """A failure passes in silence: the earlier backups stay, and the save reports its own troubles."""
        with suppress(FlareboardError, OSError):
            write_save(self._next("backup"), game)
            half_written = self.folder.glob(".*.draft")
            for spare in (*self.newest_first()[BACKUPS_KEPT:], *half_written):
                spare.unlink()
            if game.is_over:
                _thin_finished_games()

    def keep_original(self) -> None:
        """Copy the save byte for byte, before it is migrated or restored."""
        with plain_os_errors(self._save, "backed up"):
            if self._save.exists():
                write_bytes(self._next("original"), self._save.read_bytes())

    def delete(self) -> None:
        rmtree(self.folder, ignore_errors=True)

    def _next(self, kind: str) -> Path:
        last = max(map(_number, _numbered(self.folder, kind)), default=0)
        return self.folder / f"{kind}-{last + 1}{SUFFIX}"


def _thin_finished_games() -> None:
    """Only the newest backup of each stays, provided that it can be read."""
    for folder in backups_folder().iterdir():
        backups = _numbered(folder, "backup")
        with suppress(FlareboardError), plain_errors(folder, "thinned"):
            if len(backups) > 1 and read_save(backups[-1])[0].is_over:
                for spare in backups[:-1]:
                    spare.unlink()


def _numbered(folder: Path, kind: str) -> list[Path]:
    """Numbers give their order, since a clock can be set back."""
    return sorted((file for file in folder.glob(f"{kind}-*{SUFFIX}") if _number(file)), key=_number)


def _number(file: Path) -> int:
    digits = file.stem.partition("-")[2]
    return int(digits) if digits.isdecimal() else 0
