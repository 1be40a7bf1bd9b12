"""The editor's unsaved work, kept on disk so that a crash loses none of it."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from flareboard.errors import FlareboardError
from flareboard.files.boxes import game_named
from flareboard.files.disk import plain_os_errors, read_text, replacing, write_text
from flareboard.files.home import drafts_folder
from flareboard.table.mission import Mission


class Draft(Struct):
    name: str
    origin: str  # The mission's id or path, or nothing if it was never saved.
    game: str
    title: str
    mission: dict[str, Any]


class Backdrop(Struct):
    """The picture under the grid. It has a file of its own, since it is large and seldom changes."""

    jpeg: bytes
    place: tuple[float, float, float, float]  # Left, top, width and height, in the scene.
    opacity: float


def write_draft(name: str, origin: str, mission: Mission) -> None:
    draft = Draft(name, origin, mission.game, mission.title, msgspec.to_builtins(mission))
    write_text(_path(name), msgspec.json.encode(draft).decode())


def drop_draft(name: str) -> None:
    with plain_os_errors(_path(name), "deleted"):
        _path(name).unlink(missing_ok=True)
    keep_backdrop(name, None)


def keep_backdrop(name: str, backdrop: Backdrop | None) -> None:
    path = _backdrop_path(name)
    if backdrop is None:
        with plain_os_errors(path, "deleted"):
            path.unlink(missing_ok=True)
    elif backdrop != read_backdrop(name):
        with replacing(path) as fresh:
            fresh.write_bytes(msgspec.msgpack.encode(backdrop))


def read_backdrop(name: str) -> Backdrop | None:
    """A damaged one must not keep the draft from opening."""
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.msgpack.decode(_backdrop_path(name).read_bytes(), type=Backdrop)
    return None


def list_drafts() -> list[Draft]:
    found = []
    for path in sorted(drafts_folder().glob("*.json")):
        with suppress(FlareboardError, msgspec.DecodeError):
            draft = msgspec.json.decode(read_text(path), type=Draft)
            found.append(msgspec.structs.replace(draft, name=path.stem))
    return found


def mission_of(draft: Draft) -> Mission:
    try:
        mission: Mission = msgspec.convert(draft.mission, game_named(draft.game).mission_type)
    except msgspec.ValidationError as error:
        raise FlareboardError(f"The draft {_path(draft.name)} cannot be read: {error}.") from error
    return mission


def _path(name: str) -> Path:
    return drafts_folder() / f"{name}.json"


def _backdrop_path(name: str) -> Path:
    return drafts_folder() / f"{name}.backdrop"
