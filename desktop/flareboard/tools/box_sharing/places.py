"""The player's components, missions and traced pages, each read and written as the bytes at a `Place`."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

import msgspec

from flareboard.errors import FlareboardError
from flareboard.files import my_box
from flareboard.files.box_packs import MISSIONS
from flareboard.files.boxes import corrected_box, shipped_box
from flareboard.files.catalogue import OWN_MISSIONS, mission_paths, own_copy_path
from flareboard.files.disk import delete, is_there, read_start, write_bytes
from flareboard.files.home import missions_folder
from flareboard.files.receipts import Place
from flareboard.files.tracings import tracing_file
from flareboard.files.versions import keep_version
from flareboard.limits import MOST_PACK_FILE_BYTES
from flareboard.table.components import Box, Component
from flareboard.table.phrases import component_type
from flareboard.tools.box_editing import Key, checked_box, write_my_box

PAGES = "traced-pages"  # Like MISSIONS, it stands in place of a section, and its ids are missions'.

Contents = Mapping[Place, bytes | None]  # None where the player has nothing of their own.


def is_file(place: Place) -> bool:
    return place.section in (MISSIONS, PAGES)


def digest(content: bytes | None) -> str:
    return "" if content is None else hashlib.sha256(content).hexdigest()


def encoded(component: Component) -> bytes:
    return msgspec.json.encode(component, order="sorted")


def path_of(place: Place) -> Path:
    if place.section == PAGES:
        return tracing_file(place.id)
    folder, _, name = place.id.partition("/")
    if folder != OWN_MISSIONS:
        return own_copy_path(place.id)
    usual = missions_folder() / f"{name}.toml"
    return usual if is_there(usual) else mission_paths().get(place.id, usual)


def read_places(places: list[Place]) -> Contents:
    """Raises FlareboardError if a My box file is damaged."""
    boxes = {game_id: corrected_box(game_id) for game_id in {place.game for place in places}}

    def read(place: Place) -> bytes | None:
        if is_file(place):
            return _read(path_of(place))
        key = Key(place.section, place.id)
        component = key.within(boxes[place.game])
        return encoded(component) if component and component != key.within(shipped_box(place.game)) else None

    return {place: read(place) for place in places}


def boxes_with(contents: Contents) -> dict[str, Box]:
    """The boxes that would change. Raises FlareboardError if a mission could then not be played."""
    drafts: dict[str, dict[Key, Component | None]] = {}
    for place, content in contents.items():
        if not is_file(place):
            drafts.setdefault(place.game, {})[Key(place.section, place.id)] = _component(place, content)
    going = [place.id for place in contents if place.section == MISSIONS]
    return {game_id: checked_box(game_id, each, going) for game_id, each in drafts.items()}


def write_places(contents: Contents, boxes: Mapping[str, Box]) -> None:
    """All of them or, if the disk refuses one, none. What is replaced stays among the earlier versions."""
    files = {path_of(place): content for place, content in contents.items() if is_file(place)}
    pages = {path_of(place) for place in contents if place.section == PAGES}
    paths = [*map(my_box.my_box_file, boxes), *files]
    before = {path: _read(path) for path in paths}
    written = []
    try:
        for game_id, box in boxes.items():
            write_my_box(game_id, box)
            written.append(my_box.my_box_file(game_id))
        for path, content in files.items():
            if path not in pages:
                keep_version(path)
            _write(path, content)
            written.append(path)
    except FlareboardError:
        for path in written:
            _write(path, before[path])
        raise


def _component(place: Place, content: bytes | None) -> Component | None:
    ours = shipped_box(place.game)
    if content is None:
        return Key(place.section, place.id).within(ours)
    component: Component = msgspec.json.decode(content, type=component_type(ours, place.section))
    return component


def _read(path: Path) -> bytes | None:
    return read_start(path, MOST_PACK_FILE_BYTES) if is_there(path) else None


def _write(path: Path, content: bytes | None) -> None:
    if content is None:
        delete(path)
    else:
        write_bytes(path, content)
