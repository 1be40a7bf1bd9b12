"""Starting, opening and listing saved games."""

import re
import secrets
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from flareboard.errors import FlareboardError
from flareboard.files.disk import plain_os_errors
from flareboard.files.home import saves_folder
from flareboard.files.save_file import (
    SUFFIX,
    Heading,
    SaveFile,
    is_save,
    journal_of,
    plain_errors,
    write_save,
)
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.setup import Setup
from flareboard.table.state import Outcome, Settings
from flareboard.table.store import MemoryStore, Store

__all__ = [
    "SUFFIX",
    "SaveFile",
    "SaveSummary",
    "copy_of_saved_match",
    "delete_save",
    "list_saves",
    "open_saved_match",
    "save_match_as",
    "start_saved_match",
]

LONGEST_NAME = 40


class SaveSummary(NamedTuple):
    path: Path
    game: str  # Empty if the save is unreadable.
    mission_id: str
    title: str
    status: str
    outcome: Outcome | None
    modified: datetime
    thumbnail: bytes | None
    problem: str | None


def start_saved_match(
    setup: Setup, luck: Luck, settings: Settings | None = None, path: Path | None = None
) -> Match:
    """A new game whose every decision is saved, by default to a fresh file among the player's saves."""
    path = path or _fresh_path(setup)
    save_match_as(Match.start(setup, luck, settings), path)
    return Match(setup, SaveFile(path))


def open_saved_match(path: Path) -> Match:
    with ExitStack() as on_failure, plain_errors(path, "opened"):
        save = on_failure.enter_context(closing(SaveFile(path)))
        match = Match(save.setup(), save)
        on_failure.pop_all()
    return match


def copy_of_saved_match(path: Path, store: Store | None = None) -> Match:
    """The saved game with its whole history, in memory or in `store`. Playing it leaves the file alone."""
    store = MemoryStore() if store is None else store
    with closing(SaveFile(path, read_only=True)) as save, plain_errors(path, "opened"):
        for index in range(len(save)):
            store.append(save.read(index))
        store.seek(save.cursor)
        return Match(save.setup(), store)


def save_match_as(match: Match, path: Path) -> None:
    """Write a game and its history as a save. Only another save is ever replaced."""
    with plain_os_errors(path, "written"):
        if path.is_file() and path.stat().st_size and not is_save(path):
            raise FlareboardError(f"{path} exists and is not a save, so it was left alone.")
    write_save(path, match.setup, match.store, match.state.outcome)


def list_saves() -> list[SaveSummary]:
    """The player's saves, newest first, with the unreadable ones and why they are so."""
    summaries = [_summary(path) for path in saves_folder().glob(f"*{SUFFIX}") if path.is_file()]
    return sorted(summaries, key=lambda summary: summary.modified, reverse=True)


def delete_save(path: Path) -> None:
    with plain_os_errors(path, "deleted"):
        path.unlink(missing_ok=True)
        journal_of(path).unlink(missing_ok=True)


def _summary(path: Path) -> SaveSummary:
    modified, problem = datetime.min, None
    try:
        with plain_os_errors(path, "read"):
            modified = datetime.fromtimestamp(path.stat().st_mtime)
        with closing(SaveFile(path, read_only=True)) as save:
            heading = save.heading()
    except FlareboardError as error:
        heading, problem = Heading("", "", path.stem, "", None, None), str(error)
    return SaveSummary(path=path, modified=modified, problem=problem, **heading._asdict())


def _fresh_path(setup: Setup) -> Path:
    name = re.sub(r"[^a-z0-9]+", "-", setup.mission_id.lower())[:LONGEST_NAME]
    return saves_folder() / f"{name}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{SUFFIX}"
