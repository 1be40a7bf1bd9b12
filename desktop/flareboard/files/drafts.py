"""The editor's unsaved work, kept on disk so that a crash loses none of it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from flareboard.errors import FlareboardError
from flareboard.files.boxes import game_named
from flareboard.files.disk import delete, read_text, write_text
from flareboard.files.home import drafts_folder
from flareboard.files.reader import newer_format
from flareboard.files.tracings import Backdrop, Marks, read_record, write_record
from flareboard.games import GAMES
from flareboard.table.mission import Mission

FORMAT = 2  # The first had no marks.


class Draft(Struct):
    name: str
    origin: str  # The mission's id or path, or nothing if it was never saved.
    game: str
    title: str
    mission: dict[str, Any]
    based_on: str | None = None  # The fingerprint of the mission's file, as the editor last saw it.
    marks: Marks | None = None
    format: int = 1


def write_draft(
    name: str, origin: str, mission: Mission, based_on: str | None = None, marks: Marks | None = None
) -> None:
    draft = Draft(
        name, origin, mission.game, mission.title, msgspec.to_builtins(mission), based_on, marks, FORMAT
    )
    write_text(draft_file(name), msgspec.json.encode(draft).decode())


def drop_draft(name: str) -> None:
    delete(draft_file(name))
    keep_backdrop(name, None)


def keep_backdrop(name: str, backdrop: Backdrop | None) -> None:
    """It has a file of its own, since it is large and seldom changes."""
    write_record(_backdrop_path(name), backdrop)


def read_backdrop(name: str) -> Backdrop | None:
    return read_record(_backdrop_path(name), Backdrop)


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
        if draft.format > FORMAT:
            raise newer_format(str(path), draft.format, FORMAT)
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
