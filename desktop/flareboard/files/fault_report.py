"""One file that holds all that is needed to find the cause of an unexpected error."""

import platform
from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import format_exception
from zipfile import ZIP_DEFLATED, ZipFile

from flareboard.files.disk import replacing
from flareboard.files.packed_game import PackedGame
from flareboard.files.save_file import SUFFIX, write_save


def write_report(path: Path, error: BaseException, game: PackedGame) -> None:
    from importlib.metadata import version  # Slow to import.

    heading = (
        f"Flareboard {version('flareboard')}, Python {platform.python_version()}, {platform.platform()}\n"
        f"{game.setup.mission_id}, after decision {game.cursor}\n\n"
    )
    with (
        replacing(path) as draft,
        ZipFile(draft, "w", ZIP_DEFLATED) as report,
        TemporaryDirectory() as folder,
    ):
        details = heading + "".join(format_exception(error))
        report.writestr("error.txt", details.encode(errors="backslashreplace"))
        position = Path(folder) / f"position{SUFFIX}"
        write_save(position, game)
        report.write(position, position.name)
