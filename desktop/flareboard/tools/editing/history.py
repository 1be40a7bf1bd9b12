"""A mission's file and its earlier versions, and the missions that are left only as versions."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from flareboard.errors import FlareboardError
from flareboard.files import catalogue
from flareboard.files.boxes import game_named
from flareboard.files.home import missions_folder, packs_folder
from flareboard.files.reader import Document
from flareboard.files.versions import deleted_files, earlier_versions
from flareboard.games import GAMES
from flareboard.table.mission import Mission
from flareboard.tools.editing.kits import kit_for


class LostMission(NamedTuple):
    title: str
    path: Path


def destination(origin: str) -> Path:
    """The file that saving writes. A mission that was deleted meanwhile is saved under its old name."""
    if origin in catalogue.shipped_paths():
        return catalogue.own_copy_path(origin)
    if Path(origin).is_absolute():
        return Path(origin)
    folder, _, name = origin.partition("/")
    if folder == catalogue.PACKED_MISSIONS and (packs_folder() / name).is_dir():
        return packs_folder() / name / catalogue.PACK_MISSION
    return catalogue.mission_paths().get(origin, missions_folder() / f"{name}.toml")


def origin_at(path: Path) -> str:
    for mission_id, other in [*catalogue.mission_paths().items(), *catalogue.shipped_paths().items()]:
        with suppress(OSError):
            if other.samefile(path):
                return mission_id
    if path.parent.parent == packs_folder():  # A deleted pack's components stay.
        return f"{catalogue.PACKED_MISSIONS}/{path.parent.name}"
    return str(path.resolve())


def read_for_editing(origin: str, path: Path | None = None) -> Mission:
    """The mission as it is now, or else the version of it at `path`, whatever its problems."""
    document = Document.read(path or catalogue.mission_paths().get(origin) or destination(origin))
    box = catalogue.box_for(origin, document.word("game", GAMES))
    mission, _ = catalogue.mission_and_problems(document, box)
    if too_much := kit_for(game_named(mission.game), box).excess(mission):
        raise document.refusal([too_much])
    return mission


def lost_missions(game_id: str, listed: Collection[Path]) -> Iterator[LostMission]:
    """Those that were deleted, discarded or damaged, and so are not `listed`, but have an earlier version."""
    folders = [missions_folder(), *missions_folder().glob("*/**/"), *packs_folder().glob("[!.]*/")]
    unlisted = [path for path in catalogue.mission_paths().values() if path not in listed]
    for path in [*(path for folder in folders for path in deleted_files(folder)), *unlisted]:
        with suppress(FlareboardError):
            for newest in earlier_versions(path)[:1]:
                document = Document.read(newest.path)
                if document.word("game", GAMES) == game_id:
                    yield LostMission(str(document.get("title")), path)
