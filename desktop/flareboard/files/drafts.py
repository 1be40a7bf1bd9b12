"""The editor's unsaved work, kept on disk so that a crash loses none of it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from flareboard.errors import FlareboardError
from flareboard.files.boxes import game_named
from flareboard.files.disk import plain_os_errors, read_start, read_text, replacing, write_text
from flareboard.files.home import drafts_folder
from flareboard.games import GAMES
from flareboard.table.mission import Mission

_MOST_BACKDROP_BYTES = 30_000_000  # The picture was reduced when it was opened.


class Draft(Struct):
    name: str
    origin: str  # The mission's id or path, or nothing if it was never saved.
    game: str
    title: str
    mission: dict[str, Any]
    based_on: str | None = None  # The fingerprint of the mission's file, as the editor last saw it.


class Backdrop(Struct):
    """The picture under the grid. It has a file of its own, since it is large and seldom changes."""

    jpeg: bytes
    place: tuple[float, float, float, float]  # Left, top, width and height, in the scene.
    opacity: float


def write_draft(name: str, origin: str, mission: Mission, based_on: str | None) -> None:
    draft = Draft(name, origin, mission.game, mission.title, msgspec.to_builtins(mission), based_on)
    write_text(draft_file(name), msgspec.json.encode(draft).decode())


def drop_draft(name: str) -> None:
    with plain_os_errors(draft_file(name), "deleted"):
        draft_file(name).unlink(missing_ok=True)
    keep_backdrop(name, None)


def keep_backdrop(name: str, backdrop: Backdrop | None) -> None:
    path = _backdrop_path(name)
    if backdrop is None:
        with plain_os_errors(path, "deleted"):
            path.unlink(missing_ok=True)
    else:
        with replacing(path) as fresh:
            fresh.write_bytes(msgspec.msgpack.encode(backdrop))


def read_backdrop(name: str) -> Backdrop | None:
    """A damaged one must not keep the draft from opening."""
    with suppress(FlareboardError, msgspec.DecodeError):
        return msgspec.msgpack.decode(read_start(_backdrop_path(name), _MOST_BACKDROP_BYTES), type=Backdrop)
    return None


def list_drafts() -> list[Draft]:
    return [found for found in _survey() if isinstance(found, Draft)]


def draft_problems() -> list[str]:
    """Why `list_drafts` had to leave any out."""
    return [found for found in _survey() if isinstance(found, str)]


def _survey() -> Iterator[Draft | str]:
    for path in sorted(drafts_folder().glob("[!.]*.json")):
        try:
            yield _read(path)
        except FlareboardError as error:
            yield str(error)


def _read(path: Path) -> Draft:
    with suppress(msgspec.DecodeError, RecursionError):
        draft = msgspec.json.decode(read_text(path), type=Draft)
        if draft.game in GAMES:
            return msgspec.structs.replace(draft, name=path.stem)
    raise FlareboardError(f"The draft {path} is damaged.")


def mission_of(draft: Draft) -> Mission:
    try:
        mission: Mission = msgspec.convert(draft.mission, game_named(draft.game).mission_type)
    except msgspec.ValidationError as error:
        raise FlareboardError(f"The draft {draft_file(draft.name)} cannot be read: {error}.") from error
    return mission


def draft_file(name: str) -> Path:
    return drafts_folder() / f"{name}.json"


def _backdrop_path(name: str) -> Path:
    return drafts_folder() / f"{name}.backdrop"
