"""The editor's unsaved work, kept on disk so that a crash loses none of it."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from flareboard.errors import FlareboardError
from flareboard.files.boxes import game_named
from flareboard.files.disk import plain_os_errors, read_text, write_text
from flareboard.files.home import drafts_folder
from flareboard.table.mission import Mission


class Draft(Struct):
    name: str
    origin: str  # The mission's id or path, or nothing if it was never saved.
    game: str
    title: str
    mission: dict[str, Any]


def write_draft(name: str, origin: str, mission: Mission) -> None:
    draft = Draft(name, origin, mission.game, mission.title, msgspec.to_builtins(mission))
    write_text(_path(name), msgspec.json.encode(draft).decode())


def drop_draft(name: str) -> None:
    with plain_os_errors(_path(name), "deleted"):
        _path(name).unlink(missing_ok=True)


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
