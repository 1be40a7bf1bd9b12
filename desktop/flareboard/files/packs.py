"""A pack: one mission, with the components and pictures that its maker changed, as one file to share."""

import hashlib
import io
import re
import shutil
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from flareboard.errors import FlareboardError
from flareboard.files import own_pictures
from flareboard.files.boxes import load_box, shipped_box, with_components
from flareboard.files.catalogue import PACK_COMPONENTS, PACK_MISSION, PACKED_MISSIONS, mission_in
from flareboard.files.disk import LITTER, as_text, is_there, plain_os_errors, read_start, replacing
from flareboard.files.home import packs_folder
from flareboard.files.my_box import as_sections
from flareboard.files.reader import Document
from flareboard.files.versions import keep_version
from flareboard.files.writer import to_toml
from flareboard.games import GAMES
from flareboard.limits import LONGEST_PACK_PICTURE_SIDE, MOST_PACK_BYTES, MOST_PACK_PICTURES, MOST_TEXT_BYTES
from flareboard.table.components import Box
from flareboard.table.mission import Mission

SUFFIX = ".flarepack"

_LABEL = "pack.toml"  # Holds the format's version.
_TEXT_FILES = (_LABEL, PACK_MISSION, PACK_COMPONENTS)
_PICTURE_FILE = re.compile(rf"pictures/({own_pictures.PICTURE_NAME.pattern})\{own_pictures.SUFFIX}")
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # The others can unpack without bound at one read.
_ENCRYPTED = 0x1
_ZIP_SIGNATURE = b"PK\x03\x04"
_OFFICE = re.compile(r"\.((doc|xls|ppt)[xm]|od[tsp])", re.IGNORECASE)
_ENTRY_SIGNATURE = b"PK\x01\x02"
_LONGEST_TITLE_IN_A_NAME = 40


@dataclass(frozen=True)
class Pack:
    """A pack that has been read and found sound."""

    mission: Mission
    box: Box  # The player's own, with the pack's components over it.
    files: Mapping[str, bytes]

    @property
    def name(self) -> str:
        """The same pack always has the same name, and a changed one has another."""
        title = "-".join(re.findall(r"[a-z0-9]+", self.mission.title.lower()))[:_LONGEST_TITLE_IN_A_NAME]
        digest = hashlib.sha256(self.files[PACK_MISSION] + self.files[PACK_COMPONENTS]).hexdigest()
        return f"{title}-{digest[:8]}".lstrip("-")

    @property
    def folder(self) -> Path:
        return packs_folder() / self.name

    @property
    def mission_id(self) -> str:
        return f"{PACKED_MISSIONS}/{self.name}"


def is_pack(path: Path) -> bool:
    """Office documents are ZIP files too, and are told by their names."""
    if path.suffix.lower() == SUFFIX:
        return True
    return read_start(path, len(_ZIP_SIGNATURE)) == _ZIP_SIGNATURE and not _OFFICE.fullmatch(path.suffix)


def export_pack(mission: Mission, box: Box, path: Path) -> None:
    """It carries all that `box` has differently from ours, since any card of a deck may come up."""
    components = as_sections(box.differences_from(shipped_box(mission.game)))
    texts = {_LABEL: to_toml({}), PACK_MISSION: to_toml(mission), PACK_COMPONENTS: to_toml(components)}
    files = {name: text.encode() for name, text in texts.items()}
    for name in sorted(set(own_pictures.PICTURE_NAME.findall(" ".join(texts.values())))):
        if picture := own_pictures.picture_file(name):
            files[f"pictures/{picture.name}"] = read_start(picture, MOST_PACK_BYTES)
    _check_sizes(path, {name: len(content) for name, content in files.items()})
    _sound_pack(path, files)
    with replacing(path) as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def read_pack(path: Path) -> Pack:
    """Writes nothing."""
    with plain_os_errors(path, "read"):
        if path.stat().st_size > MOST_PACK_BYTES:
            raise FlareboardError(f"{path} is too large: the limit for a pack is {MOST_PACK_BYTES:,} bytes.")
    # Counted first, as zipfile would fill the memory with a list of millions. Finder adds entries of its own.
    if read_start(path, MOST_PACK_BYTES).count(_ENTRY_SIGNATURE) > 3 * MOST_PACK_PICTURES:
        raise _too_many_pictures(path)
    try:
        with zipfile.ZipFile(path) as archive:
            files = _unpacked(path, archive)
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, RuntimeError) as error:
        if read_start(path, len(_ZIP_SIGNATURE)) != _ZIP_SIGNATURE:
            raise FlareboardError(f"{path} is not a Flareboard pack, which is a ZIP file.") from error
        raise FlareboardError(f"{path} is damaged, or was not copied whole ({error}).") from error
    return _sound_pack(path, files)


def import_pack(path: Path, *, keep_changes: bool = False) -> str:
    """Keep a pack in a folder of its own, and return its mission's id.

    Imported again, it replaces the files that have been changed since, unless `keep_changes`.
    """
    pack = read_pack(path)
    changed = changed_since_import(pack)
    missing = [name for name in pack.files if not is_there(pack.folder / name)]
    is_new = not is_there(pack.folder)
    try:
        # No folder is renamed, which a scanner would prevent. The mission comes last, as it lists the pack.
        for name in sorted(missing if keep_changes else missing + changed, key=PACK_MISSION.__eq__):
            keep_version(pack.folder / name)
            with replacing(pack.folder / name) as draft:
                draft.write_bytes(pack.files[name])
    except FlareboardError:
        if is_new:
            shutil.rmtree(pack.folder, ignore_errors=True)
        raise
    return pack.mission_id


def changed_since_import(pack: Pack) -> list[str]:
    """The files of an earlier import that are no longer as the pack has them."""
    return [
        name
        for name, content in pack.files.items()
        if is_there(kept := pack.folder / name) and read_start(kept, len(content) + 1) != content
    ]


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """By their names within the pack, which may have been zipped again inside a folder."""
    named = {member.filename.replace("\\", "/"): member for member in archive.infolist()}
    # ZipInfo.is_dir fails on the empty name that damage can leave.
    files = {name: each for name, each in named.items() if not (name.endswith("/") or LITTER.search(name))}
    folder = next((name.removesuffix(_LABEL) for name in files if f"/{name}".endswith(f"/{_LABEL}")), "")
    members = {name.removeprefix(folder): member for name, member in files.items()}
    return members if len(members) == len(files) else files


def _unpacked(path: Path, archive: zipfile.ZipFile) -> dict[str, bytes]:
    """Only the names that a pack may hold get through, so none can lead out of its folder."""
    members = _members(archive)
    if inner := next((name for name in members if name.lower().endswith((SUFFIX, ".flareboard"))), None):
        raise FlareboardError(f'{path} is a ZIP file that holds "{inner}". Unpack it, and open that.')
    if _LABEL not in members:
        raise FlareboardError(f"{path} is not a Flareboard pack: it is a ZIP file with no {_LABEL}.")
    _check_sizes(path, {name: member.file_size for name, member in members.items()})
    _document(path, _LABEL, _content(path, archive, members[_LABEL]))  # A newer pack may hold other files.
    for name in members:
        if name not in _TEXT_FILES and not _PICTURE_FILE.fullmatch(name):
            raise FlareboardError(f'{path} holds "{name}", which does not belong in a pack. Take it out.')
    for name in _TEXT_FILES:
        if name not in members:
            raise FlareboardError(f"{path} is incomplete: it has no {name}.")
    return {name: _content(path, archive, member) for name, member in members.items()}


def _content(path: Path, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Never unpacks more than the size that was checked, whatever the file really holds."""
    if member.flag_bits & _ENCRYPTED:
        raise FlareboardError(f"{path} is locked with a password. Zip it again without one.")
    if member.compress_type not in _METHODS:
        raise FlareboardError(f"{path} is compressed in a way that packs do not use. Zip it with Deflate.")
    with archive.open(member) as file:
        return file.read(member.file_size)


def _check_sizes(path: Path, sizes: Mapping[str, int]) -> None:
    if len(sizes) > MOST_PACK_PICTURES + len(_TEXT_FILES):
        raise _too_many_pictures(path)
    if sum(sizes.values()) > MOST_PACK_BYTES:
        raise FlareboardError(f"{path} is too large: the limit is {MOST_PACK_BYTES:,} bytes, unpacked.")
    for name in _TEXT_FILES:
        if sizes.get(name, 0) > MOST_TEXT_BYTES:
            raise FlareboardError(f"{path}: {name} is too large: the limit is {MOST_TEXT_BYTES:,} bytes.")


def _too_many_pictures(path: Path) -> FlareboardError:
    return FlareboardError(f"{path} has too many pictures: the limit for a pack is {MOST_PACK_PICTURES}.")


def _sound_pack(path: Path, files: Mapping[str, bytes]) -> Pack:
    for name, content in files.items():
        if picture := _PICTURE_FILE.fullmatch(name):
            _check_picture(f"{path}: {name}", picture[1], content)
    mission = _document(path, PACK_MISSION, files[PACK_MISSION])
    components = _document(path, PACK_COMPONENTS, files[PACK_COMPONENTS])
    game_id = mission.word("game", GAMES)
    box = with_components(game_id, load_box(game_id), components)
    return Pack(mission_in(mission, box), box, files)


def _document(path: Path, name: str, content: bytes) -> Document:
    where = f"{path}: {name}"
    return Document.parse(as_text(content, where), where)


def _check_picture(where: str, name: str, content: bytes) -> None:
    """Its name must be its content's, or it could pass for a picture of another pack's."""
    from PIL.PngImagePlugin import PngImageFile  # Pillow is slow to import.

    if own_pictures.name_for(content) != name:
        raise FlareboardError(f"{where} is damaged, or is not the picture that its name says.")
    try:
        size = PngImageFile(io.BytesIO(content)).size
    except (SyntaxError, OSError, ValueError) as error:
        raise FlareboardError(f"{where} is not a PNG picture.") from error
    if max(size) > LONGEST_PACK_PICTURE_SIDE:
        raise FlareboardError(
            f"{where} is too large: the limit is {LONGEST_PACK_PICTURE_SIDE} pixels a side."
        )


# Their names in 0.1.0, which scripts may use.
MOST_BYTES = MOST_PACK_BYTES
MOST_PICTURES = MOST_PACK_PICTURES
LONGEST_PICTURE_SIDE = LONGEST_PACK_PICTURE_SIDE
