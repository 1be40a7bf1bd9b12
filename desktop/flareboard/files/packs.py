"""A pack: one mission, with the components and pictures that its maker changed, as one file to share."""

import hashlib
import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from flareboard.errors import FlareboardError
from flareboard.files import own_pictures, pack_zip
from flareboard.files.boxes import load_box, shipped_box, with_packed_components
from flareboard.files.catalogue import PACK_COMPONENTS, PACK_MISSION, PACKED_MISSIONS, mission_in
from flareboard.files.disk import is_there, read_start, write_bytes
from flareboard.files.home import packs_folder
from flareboard.files.my_box import as_sections
from flareboard.files.names import components_named_in
from flareboard.files.pack_zip import (
    CAMPAIGN_FORMAT,
    LABEL,
    MISSION_FORMAT,
    PICTURE_FILE,
    ZIP_SIGNATURE,
    PackZip,
)
from flareboard.files.versions import keep_version
from flareboard.files.writer import to_toml
from flareboard.games import GAMES
from flareboard.limits import LONGEST_PACK_PICTURE_SIDE, MOST_PACK_BYTES, MOST_PACK_PICTURES
from flareboard.table.components import Amendment, Box
from flareboard.table.corrections import component_in
from flareboard.table.mission import Mission

SUFFIX = pack_zip.SUFFIX

_PAGE = "page.jpg"  # The page that the mission was traced from, if its maker put that in.
_TEXT_FILES = (LABEL, PACK_MISSION, PACK_COMPONENTS)
_OFFICE = re.compile(r"\.((doc|xls|ppt)[xm]|od[tsp])", re.IGNORECASE)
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
    return read_start(path, len(ZIP_SIGNATURE)) == ZIP_SIGNATURE and not _OFFICE.fullmatch(path.suffix)


def export_pack(mission: Mission, box: Box, path: Path, page: bytes = b"") -> None:
    """It carries all that `box` has differently from ours, since any card of a deck may come up."""
    files, pictures = contents_of(mission, box)
    files |= {_PAGE: page} if page else {}
    check_sizes(path, pack_zip.sizes_of(files, pictures))
    files |= {name: read_start(picture, MOST_PACK_BYTES) for name, picture in pictures.items()}
    checked_pack(path, files)
    pack_zip.write(path, files)


def fits_one_mission_pack(mission: Mission, box: Box, page: bytes = b"") -> bool:
    files, pictures = contents_of(mission, box)
    size = sum(pack_zip.sizes_of(files, pictures).values()) + len(page)
    return len(pictures) + bool(page) <= MOST_PACK_PICTURES and size <= MOST_PACK_BYTES


def read_pack(path: Path) -> Pack:
    """Writes nothing."""
    with pack_zip.opened(path) as pack:
        files = _unpacked(pack)
    return checked_pack(path, files)


def import_pack(path: Path, *, keep_changes: bool = False) -> str:
    """Keep a pack in a folder of its own, and return its mission's id.

    Imported again, it replaces the files that have been changed since, unless `keep_changes`.
    """
    return keep_pack(read_pack(path), keep_changes=keep_changes)


def keep_pack(pack: Pack, *, keep_changes: bool) -> str:
    changed = changed_since_import(pack)
    missing = [name for name in pack.files if not is_there(pack.folder / name)]
    is_new = not is_there(pack.folder)
    try:
        # No folder is renamed, which a scanner would prevent. The mission comes last, as it lists the pack.
        for name in sorted(missing if keep_changes else missing + changed, key=PACK_MISSION.__eq__):
            keep_version(pack.folder / name)
            write_bytes(pack.folder / name, pack.files[name])
    except FlareboardError:
        if is_new:
            shutil.rmtree(pack.folder, ignore_errors=True)
        raise
    return pack.mission_id


def packed_page(mission_id: str) -> bytes:
    """The page that came in a mission's pack, or nothing."""
    group, _, name = mission_id.partition("/")
    path = packs_folder() / name / _PAGE
    return read_start(path, MOST_PACK_BYTES) if group == PACKED_MISSIONS and is_there(path) else b""


def changed_since_import(pack: Pack) -> list[str]:
    """The files of an earlier import that are no longer as the pack has them."""
    return [
        name
        for name, content in pack.files.items()
        if is_there(kept := pack.folder / name) and read_start(kept, len(content) + 1) != content
    ]


def contents_of(mission: Mission, box: Box) -> tuple[dict[str, bytes], dict[str, Path]]:
    """The text files, and the pictures that they name."""
    named = components_named_in(mission, box)
    components = as_sections(
        _without_stand_ins(each)
        for each in box.differences_from(shipped_box(mission.game))
        if "back_of" not in each.fields or component_in(box, each) in named  # 0.2.0 knows no dark sides.
    )
    texts = {LABEL: to_toml({}), PACK_MISSION: to_toml(mission), PACK_COMPONENTS: to_toml(components)}
    names = sorted(set(own_pictures.PICTURE_NAME.findall(" ".join(texts.values()))))
    pictures = {f"pictures/{each.name}": each for each in filter(None, map(own_pictures.picture_file, names))}
    return {name: text.encode() for name, text in texts.items()}, pictures


def _without_stand_ins(amendment: Amendment) -> Amendment:
    """0.2.0 knows no such key. What is partly ours goes as a stand-in, so that it cannot pass as printed."""
    fields = dict(amendment.fields)
    if fields.pop("stand_ins", None) and fields.get("source") != "yours":
        fields.pop("source", None)
    return Amendment(amendment.section, amendment.id, fields)


def _unpacked(pack: PackZip) -> dict[str, bytes]:
    if pack.label.format == CAMPAIGN_FORMAT:
        raise FlareboardError(f"{pack.path} holds a campaign. Open it in the window, to play its missions.")
    if pack.label.format != MISSION_FORMAT:
        raise FlareboardError(
            f"{pack.path} holds a whole box. Open it in the window, to take it into My box."
        )
    check_sizes(pack.path, pack.sizes)
    pack.check_names(lambda name: name in (*_TEXT_FILES, _PAGE))
    return {name: pack.read(name, MOST_PACK_BYTES) for name in pack.sizes}


def check_sizes(path: Path, sizes: Mapping[str, int]) -> None:
    if sum(not name.endswith(".toml") for name in sizes) > MOST_PACK_PICTURES:
        raise FlareboardError(f"{path} has too many pictures: the limit for a pack is {MOST_PACK_PICTURES}.")
    pack_zip.check_sizes(path, sizes, MOST_PACK_BYTES, MOST_PACK_BYTES)


def checked_pack(path: Path, files: Mapping[str, bytes]) -> Pack:
    for name, content in files.items():
        if picture := PICTURE_FILE.fullmatch(name):
            pack_zip.check_picture(f"{path}: {name}", picture[1], content)
    if _PAGE in files:
        pack_zip.check_header(f"{path}: {_PAGE}", files[_PAGE], "JPEG")
    mission = pack_zip.document(path, files, PACK_MISSION)
    components = pack_zip.document(path, files, PACK_COMPONENTS)
    game_id = mission.word("game", GAMES)
    box = with_packed_components(game_id, load_box(game_id), components)
    return Pack(mission_in(mission, box), box, files)


# Their names in 0.1.0, which scripts may use.
MOST_BYTES = MOST_PACK_BYTES
MOST_PICTURES = MOST_PACK_PICTURES
LONGEST_PICTURE_SIDE = LONGEST_PACK_PICTURE_SIDE
