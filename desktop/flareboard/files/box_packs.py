"""A box pack: the components, missions and pictures of one game or several, as one file to share."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from flareboard.errors import FlareboardError
from flareboard.files import own_pictures, pack_zip
from flareboard.files.boxes import shipped_box, with_components
from flareboard.files.catalogue import OWN_MISSIONS, mission_and_problems, shipped_paths
from flareboard.files.disk import is_there, read_start, write_bytes
from flareboard.files.home import pictures_folder
from flareboard.files.my_box import as_sections
from flareboard.files.pack_zip import BOX_FORMAT, LABEL, PICTURE_FILE, PackZip
from flareboard.files.packs import is_pack
from flareboard.files.progress import Progress, unwatched
from flareboard.files.tracings import Tracing
from flareboard.files.writer import to_toml
from flareboard.games import GAMES
from flareboard.limits import MOST_BOX_PACK_BYTES, MOST_BOX_PACK_FILES, MOST_PACK_FILE_BYTES
from flareboard.table.components import Amendment, Box, Component
from flareboard.table.mission import Mission

MISSIONS = "own-missions"  # In place of a section of the box, none of which has a hyphen.
LONGEST_TITLE = 80
_PAGE = ".tracing"
_GAME_FILE = re.compile(r"([a-z-]+)/(?:components\.toml|(missions|copies)/([^/]+)\.(toml|tracing))")


@dataclass(frozen=True, eq=False)
class Part:
    """One component, or one mission."""

    game: str
    section: str
    id: str  # For a mission: "mine/NAME", or the id of the shipped one that it is a copy of.
    record: Component | Mission
    page: Tracing | None = None  # The picture that a mission was traced from.

    @property
    def name(self) -> str:
        return self.record.title if isinstance(self.record, Mission) else self.record.name


@dataclass(frozen=True)
class BoxPack:
    """A box pack that has been read and checked. Its pictures stay in the file until they are taken."""

    path: Path
    title: str
    parts: Sequence[Part]
    pictures: Collection[str]


def is_box_pack(path: Path) -> bool:
    """Raises FlareboardError if it is a pack that cannot be opened."""
    if not (is_there(path) and is_pack(path)):
        return False
    with pack_zip.opened(path) as pack:
        return pack.label.format == BOX_FORMAT


def parts_of_box(game_id: str, box: Box) -> list[Part]:
    """The components that this box has differently from ours."""
    return [
        Part(game_id, each.section, each.id, getattr(box, each.section)[each.id])
        for each in box.differences_from(shipped_box(game_id))
    ]


def amendments_of(game_id: str, parts: Iterable[Part]) -> list[Amendment]:
    return [
        Amendment(part.section, part.id, msgspec.to_builtins(part.record))
        for part in parts
        if part.game == game_id and part.section != MISSIONS
    ]


def pictures_of(parts: Iterable[Part]) -> set[str]:
    return {name for part in parts for name in own_pictures.PICTURE_NAME.findall(repr(part.record))}


def write_box_pack(path: Path, title: str, parts: Sequence[Part], progress: Progress = unwatched) -> None:
    """Never writes what `read_box_pack` would refuse."""
    files = dict(_files_of(title, parts))
    found = filter(None, map(own_pictures.picture_file, sorted(pictures_of(parts))))
    pictures = {f"pictures/{picture.name}": picture for picture in found}
    _check_sizes(path, pack_zip.sizes_of(files, pictures))
    _parts_in(path, files)
    pack_zip.write(path, files, _read_pictures(pictures, progress))


def _read_pictures(pictures: Mapping[str, Path], progress: Progress) -> Iterator[tuple[str, bytes]]:
    for done, (name, picture) in enumerate(pictures.items()):
        progress(done / len(pictures))
        content = read_start(picture, MOST_PACK_FILE_BYTES)
        pack_zip.check_picture(str(picture), picture.stem, content)
        yield name, content


def read_box_pack(path: Path, *, checks_pictures: bool = True) -> BoxPack:
    """Read and check it, writing nothing. Checking pictures is slow, and unpacking does it again."""
    with pack_zip.opened(path) as pack:
        if pack.label.format != BOX_FORMAT:
            raise FlareboardError(
                f"{path} holds one mission or a campaign. To play it, use Game > Open a file."
            )
        _check_sizes(path, pack.sizes)
        pack.check_names(lambda name: (found := _GAME_FILE.fullmatch(name)) and found[1] in GAMES)
        names = filter(_GAME_FILE.fullmatch, pack.sizes)
        files = {name: pack.read(name, MOST_PACK_FILE_BYTES) for name in names}
        title = " ".join(str(pack.label.get("title") or path.stem).split())[:LONGEST_TITLE]
        if not (parts := _parts_in(path, files)):
            raise FlareboardError(f"{path} holds no components and no missions.")
        pictures = {found[1] for found in filter(None, map(PICTURE_FILE.fullmatch, pack.sizes))}
        for name in sorted(pictures) if checks_pictures else ():
            _checked_picture(pack, name)
        return BoxPack(path, title, parts, pictures)


def unpack_pictures(pack: BoxPack, names: Collection[str], progress: Progress = unwatched) -> None:
    """Copy them to the player's pictures. Names are hashes, so none of theirs is ever replaced."""
    with pack_zip.opened(pack.path) as opened:
        lacking = [name for name in names if name in pack.pictures and not _picture_path(name).is_file()]
        for done, name in enumerate(lacking):
            progress(done / len(lacking))
            content = _checked_picture(opened, name)
            write_bytes(_picture_path(name), content)


def _picture_path(name: str) -> Path:
    return pictures_folder() / f"{name}{own_pictures.SUFFIX}"


def _checked_picture(pack: PackZip, name: str) -> bytes:
    member = f"pictures/{name}{own_pictures.SUFFIX}"
    if member not in pack.sizes:
        raise FlareboardError(f"{pack.path} has changed since it was opened. Open it again.")
    content = pack.read(member, MOST_PACK_FILE_BYTES)
    pack_zip.check_picture(f"{pack.path}: {member}", name, content)
    return content


def _files_of(title: str, parts: Sequence[Part]) -> Iterator[tuple[str, bytes]]:
    yield LABEL, to_toml({"format": BOX_FORMAT, "title": title}).encode()
    for game_id in GAMES:
        if amendments := amendments_of(game_id, parts):
            yield f"{game_id}/components.toml", to_toml(as_sections(amendments)).encode()
    for number, part in enumerate((part for part in parts if part.section == MISSIONS), 1):
        if part.id in shipped_paths():
            stem = f"{part.game}/copies/{part.id.partition('/')[2]}"
        else:  # In plain letters, which any program zips alike.
            words = re.findall(r"[a-z0-9]+", part.name[:LONGEST_TITLE].lower())
            stem = f"{part.game}/missions/{'-'.join([str(number), *words])}"
        yield f"{stem}.toml", to_toml(part.record).encode()
        if part.page:
            yield f"{stem}{_PAGE}", msgspec.msgpack.encode(part.page)


def _parts_in(path: Path, files: Mapping[str, bytes]) -> list[Part]:
    parts, ours = [], shipped_paths()
    found = list(filter(None, map(_GAME_FILE.fullmatch, files)))
    for game_id in (game_id for game_id in GAMES if any(each[1] == game_id for each in found)):
        box = shipped_box(game_id)
        if (name := f"{game_id}/components.toml") in files:
            box = with_components(game_id, box, pack_zip.document(path, files, name))
        for name, game, folder, stem, suffix in (each.group(0, 1, 2, 3, 4) for each in found):
            if (game, suffix) == (game_id, "toml"):
                document = pack_zip.document(path, files, name)
                document.word("game", [game_id])
                is_copy = folder == "copies" and f"{game_id}/{stem}" in ours
                mission_id = f"{game_id if is_copy else OWN_MISSIONS}/{stem}"
                page = _page(path, name.removesuffix(".toml") + _PAGE, files)
                mission, _ = mission_and_problems(document, box)
                parts.append(Part(game_id, MISSIONS, mission_id, mission, page))
        parts += parts_of_box(game_id, box)
    return parts


def _page(path: Path, name: str, files: Mapping[str, bytes]) -> Tracing | None:
    try:
        return msgspec.msgpack.decode(files[name], type=Tracing) if name in files else None
    except msgspec.DecodeError as error:
        raise FlareboardError(f"{path}: {name} is damaged, or is no traced page.") from error


def _check_sizes(path: Path, sizes: Mapping[str, int]) -> None:
    if len(sizes) > MOST_BOX_PACK_FILES:
        raise pack_zip.too_many_files(path)
    pack_zip.check_sizes(path, sizes, MOST_BOX_PACK_BYTES, MOST_PACK_FILE_BYTES)
