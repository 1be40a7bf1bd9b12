"""Finds the files in the player's folders that nothing reads, and says what would make them count."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from flareboard.files import home
from flareboard.files.catalogue import PACK_COMPONENTS, mission_paths, own_copy_path, shipped_paths
from flareboard.files.disk import LITTER
from flareboard.files.my_box import my_box_file
from flareboard.files.own_pictures import is_own_picture
from flareboard.files.save_file import SUFFIX
from flareboard.files.spelling import spelt_as
from flareboard.games import GAMES

_OUR_OWN = re.compile(r"(-journal|\.damaged-\d+\.toml)$")
_OPEN_IT = "Open it with Game > Open a file, and then move it elsewhere."


def ignored_files() -> list[str]:
    """A sentence for each, with its path and the cure."""
    return [f"{path} is not read. {cure}" for path, cure in _strays()]


def ignored_in_my_box() -> list[str]:
    return [f"{path} is not read. {cure}" for path, cure in _strays_in_my_box()]


def _strays() -> Iterator[tuple[Path, str]]:
    yield from _strays_in_my_box()
    copies = [own_copy_path(mission_id) for mission_id in shipped_paths()]
    yield from _misnamed(home.own_copies_folder(), copies, "Only copies of our missions belong there.")
    missions = set(mission_paths().values())
    for path in _files_in(home.missions_folder()):
        if path not in missions and path.suffix.lower() not in (".png", ".jpg", ".jpeg", ".heic", ".pdf"):
            name = re.sub(r"(\.toml)?(\.\w+)?$", ".toml", path.name, count=1, flags=re.IGNORECASE)
            yield path, _cure(path, f'If it is a mission, save it as plain text named "{name}".')
    for path in _misplaced(home.campaigns_folder(), ".toml"):
        yield path, _cure(path, "Campaigns end in .toml, and lie in no subfolder.")
    for path in _misplaced(home.saves_folder(), SUFFIX):
        yield path, f"Saved games end in {SUFFIX}, and lie in no subfolder."
    for path in _files_in(home.packs_folder(), "*"):
        yield path, _cure(path, "Only imported packs belong there.")
    for folder in sorted(home.packs_folder().glob("[!._]*")):
        if _files_in(folder) and not (folder / PACK_COMPONENTS).exists():  # A deleted pack keeps this.
            yield folder, "It is no whole pack. Open the pack's own file with Game > Open a file."
    for path in _files_in(home.pictures_folder()):
        if not is_own_picture(path.stem):
            yield path, "Give a card its picture in My box, which keeps a copy."
    for path in _files_in(home.home_folder(), "*"):
        if {".toml", ".flarepack", SUFFIX} & {suffix.lower() for suffix in path.suffixes}:
            yield path, _cure(path, 'Move a mission to the folder "missions", and components to "my-box".')


def _strays_in_my_box() -> Iterator[tuple[Path, str]]:
    files = [my_box_file(game_id) for game_id in GAMES]
    names = ", ".join(file.name for file in files)
    return _misnamed(home.my_box_folder(), files, f"The files of My box are {names}.")


def _misplaced(folder: Path, suffix: str) -> list[Path]:
    return [path for path in _files_in(folder) if path.suffix.lower() != suffix or path.parent != folder]


def _misnamed(folder: Path, known: list[Path], otherwise: str) -> Iterator[tuple[Path, str]]:
    names = {path.relative_to(folder).with_suffix("").as_posix(): path for path in known}
    for path in _files_in(folder):
        meant = spelt_as(path.relative_to(folder).as_posix().partition(".")[0], names)
        if meant is None:
            yield path, _cure(path, otherwise)
        elif not names[meant].exists():
            yield path, f'Rename it to "{meant}.toml".'
        elif not path.samefile(names[meant]):  # Most disks ignore letter case.
            yield path, f'"{meant}.toml" is read in its place.'


def _cure(path: Path, otherwise: str) -> str:
    return _OPEN_IT if path.suffix.lower() in (".flarepack", ".zip", SUFFIX) else otherwise


def _files_in(folder: Path, pattern: str = "**/*") -> list[Path]:
    with suppress(OSError):
        found = (path for path in folder.glob(pattern) if path.is_file() and not _OUR_OWN.search(path.name))
        return sorted(path for path in found if not LITTER.search(path.relative_to(folder).as_posix()))
    return []
