"""A save on disk: an SQLite file with its own mission and box, and a row for each decision.

No file is held open between calls, so a save that is moved, replaced or brought back is met as it now is.
"""

import os
import secrets
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar
from urllib.parse import quote

import msgspec

from flareboard.errors import FlareboardError
from flareboard.files.disk import delete, plain_os_errors, read_start, replacing
from flareboard.files.packed_game import PackedEntry, PackedGame, PackedSetup, PackedSummary
from flareboard.files.reader import newer_format
from flareboard.files.save_checks import NonsenseError
from flareboard.table.setup import Setup
from flareboard.table.state import Outcome

SUFFIX = ".flareboard"
FORMAT = 1
APPLICATION_ID = int.from_bytes(b"FLBD")
SQLITE_HEADER = b"SQLite format 3\0"
SECONDS_TO_WAIT_FOR_A_LOCK = 0.5

# For each earlier format, what turns a copy of such a save into the next format.
MIGRATIONS: dict[int, Callable[[sqlite3.Connection], object]] = {}

_TABLES = """
CREATE TABLE setup (game TEXT, mission_id TEXT, title TEXT, mission BLOB, box BLOB, choices BLOB);
CREATE TABLE decisions (number INTEGER PRIMARY KEY, events BLOB, snapshot BLOB);
CREATE TABLE progress (cursor INTEGER, revision INTEGER);
CREATE TABLE summary (status TEXT, outcome BLOB, thumbnail BLOB);
"""

_OBSTACLES = {
    sqlite3.SQLITE_BUSY: "another program has locked it",
    sqlite3.SQLITE_CANTOPEN: "it or its folder is missing or out of reach",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing, or another program is using the file",
    sqlite3.SQLITE_READONLY: "it or its folder is read-only",
}
_PRIMARY_CODE = 0xFF  # SQLite keeps finer detail in the higher bits of an error's code.
_REVISION_BITS = 63

T = TypeVar("T")
Revision = int  # Drawn afresh at each change, so that no two states of any saves share one.


class DamagedSaveError(FlareboardError):
    def __init__(self, path: Path, verb: str = "opened", flaw: str = "") -> None:
        cause = f"since {flaw}" if flaw else "or is not a Flareboard save"
        super().__init__(f"{path} could not be {verb}: it is damaged, {cause}.")
        self.path = path


class ChangedElsewhereError(FlareboardError):
    """The save is no longer at the revision that a change was meant for."""


class Heading(NamedTuple):
    """What can be said of a save without importing its game."""

    game: str
    mission_id: str
    title: str
    status: str
    outcome: Outcome | None
    thumbnail: bytes | None


def is_save(path: Path) -> bool:
    """Whether the file is meant as a save, even a damaged one."""
    return read_start(path, len(SQLITE_HEADER)) == SQLITE_HEADER or path.suffix.lower() == SUFFIX


def journal_of(path: Path) -> Path:
    """Where SQLite keeps what it needs to take back a half-written change."""
    return path.parent / f"{path.name}-journal"


def read_heading(path: Path) -> Heading:
    with _reading(path) as (database, _):
        names = _row(database, "SELECT game, mission_id, title FROM setup", tuple[str, str, str])
        summary = _row(database, "SELECT * FROM summary", PackedSummary)
        return Heading(*names, summary.status, summary.unpacked_outcome(), summary.thumbnail)


def read_setup(path: Path) -> Setup:
    with _reading(path) as (database, _):
        return _row(database, "SELECT * FROM setup", PackedSetup).unpacked()


def read_ends(path: Path) -> tuple[str, bytes, bytes]:
    """The mission's id, the first snapshot and the one in play, however long the game between them."""
    with _reading(path) as (database, _):
        (mission_id,) = _row(database, "SELECT mission_id FROM setup", tuple[str])
        query = "SELECT events, snapshot FROM decisions WHERE number = "
        first = _row(database, f"{query} 0", PackedEntry)
        in_play = _row(database, f"{query} (SELECT cursor FROM progress)", PackedEntry)
        return mission_id, first.unpacked().snapshot, in_play.unpacked().snapshot


def read_save(path: Path) -> tuple[PackedGame, Revision | None]:
    """An earlier format has no revision, since it cannot be updated and must be written anew."""
    with _reading(path) as (database, migrated):
        cursor, revision = _row(database, "SELECT cursor, revision FROM progress", tuple[int, int])
        rows = database.execute("SELECT events, snapshot FROM decisions ORDER BY number").fetchall()
        (last,) = _row(database, "SELECT max(number) FROM decisions", tuple[int])
        if not 0 <= cursor <= last == len(rows) - 1:
            raise DamagedSaveError(path)
        setup = _row(database, "SELECT * FROM setup", PackedSetup)
        summary = _row(database, "SELECT * FROM summary", PackedSummary)
        game = PackedGame(setup, summary, _checked(rows, list[PackedEntry]), cursor)
        game.check()
        return game, None if migrated else revision


def write_save(path: Path, game: PackedGame) -> Revision:
    """Write a whole game at once. Only another save is ever replaced."""
    revision = secrets.randbits(_REVISION_BITS)
    with plain_errors(path, "written"):
        if path.is_file() and path.stat().st_size and not is_save(path):
            raise FlareboardError(f"{path} exists and is not a save, so it was left alone.")
        with replacing(path) as draft:
            with closing(_connect(draft)) as database, database:
                _fill(database, game, revision)
            delete(journal_of(path))  # It would be played back into the new file.
    return revision


def update_save(path: Path, revision: Revision, game: PackedGame, first: int, *, patient: bool) -> Revision:
    """Write the cursor, and the decisions from `first` on, in one transaction."""
    return begin_update(path, revision, game, first, patient=patient)()


def begin_update(
    path: Path, revision: Revision, game: PackedGame, first: int, *, patient: bool
) -> Callable[[], Revision]:
    """All of an update but its commit, which is returned. That waits for the disk, on any thread."""
    next_revision = secrets.randbits(_REVISION_BITS)
    with ExitStack() as begun:
        database = begun.enter_context(_changing(path, revision, patient=patient))
        database.execute("UPDATE progress SET cursor = ?, revision = ?", (game.cursor, next_revision))
        _write_decisions(database, game, first)
        transaction = begun.pop_all()

    def commit() -> Revision:
        transaction.close()
        return next_revision

    return commit


def update_summary(path: Path, revision: Revision, summary: PackedSummary) -> None:
    with _changing(path, revision, patient=False) as database:
        database.execute("UPDATE summary SET status = ?, outcome = ?, thumbnail = ?", summary)


@contextmanager
def plain_errors(path: Path, verb: str) -> Iterator[None]:
    try:
        with plain_os_errors(path, verb):
            yield
    except NonsenseError as error:
        raise DamagedSaveError(path, verb, str(error)) from error
    except (sqlite3.Error, zlib.error, msgspec.DecodeError, UnicodeError) as error:
        if obstacle := _OBSTACLES.get(getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE):
            raise FlareboardError(f"{path} could not be {verb}: {obstacle}.") from error
        raise DamagedSaveError(path, verb) from error


@contextmanager
def _reading(path: Path) -> Iterator[tuple[sqlite3.Connection, bool]]:
    """The save in today's format, and whether that took a migration, which is made on a copy in memory."""
    with plain_errors(path, "opened"), closing(_connect(path)) as database:
        database.execute("BEGIN")
        version = _format_of(database, path)
        if version == FORMAT:
            yield database, False
            return
        with closing(sqlite3.connect(":memory:")) as copy:
            database.backup(copy)
            for earlier in range(version, FORMAT):
                MIGRATIONS[earlier](copy)
            yield copy, True


def _format_of(database: sqlite3.Connection, path: Path) -> int:
    (application,) = _row(database, "PRAGMA application_id", tuple[int])
    (version,) = _row(database, "PRAGMA user_version", tuple[int])
    if application != APPLICATION_ID or version < 1:
        raise DamagedSaveError(path)
    if version > FORMAT:
        raise newer_format(str(path), version, FORMAT)
    return version


@contextmanager
def _changing(path: Path, revision: Revision, *, patient: bool) -> Iterator[sqlite3.Connection]:
    with plain_errors(path, "written"), closing(_connect(path, patient=patient)) as database, database:
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA fullfsync = ON")  # Without it, a Mac leaves the data in the drive's cache.
        database.execute("BEGIN IMMEDIATE")
        if _row(database, "SELECT revision FROM progress", tuple[int]) != (revision,):
            raise ChangedElsewhereError(f"{path} has been changed by another window or program.")
        yield database


def _connect(path: Path, *, patient: bool = True) -> sqlite3.Connection:
    """Keeps SQLite's default journal: with a write-ahead log, a save copied after a crash is stale."""
    # Readers open for writing too, since after a crash SQLite must take back the half-written decision.
    address = f"file:{quote(os.fsencode(path.resolve()))}?mode=rw"
    wait = SECONDS_TO_WAIT_FOR_A_LOCK if patient else 0
    return sqlite3.connect(address, timeout=wait, isolation_level=None, uri=True, check_same_thread=False)


def _fill(draft: sqlite3.Connection, game: PackedGame, revision: Revision) -> None:
    draft.execute("PRAGMA journal_mode = MEMORY")  # A draft that fails is thrown away.
    draft.executescript(f"BEGIN; {_TABLES}")
    draft.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    draft.execute(f"PRAGMA user_version = {FORMAT}")
    draft.execute("INSERT INTO setup VALUES (?, ?, ?, ?, ?, ?)", game.setup)
    draft.execute("INSERT INTO summary VALUES (?, ?, ?)", game.summary)
    draft.execute("INSERT INTO progress VALUES (?, ?)", (game.cursor, revision))
    _write_decisions(draft, game, 0)


def _write_decisions(database: sqlite3.Connection, game: PackedGame, first: int) -> None:
    database.execute("DELETE FROM decisions WHERE number >= ?", (first,))
    rows = ((number, *decision) for number, decision in enumerate(game.decisions[first:], first))
    database.executemany("INSERT INTO decisions VALUES (?, ?, ?)", rows)


def _row(database: sqlite3.Connection, query: str, kind: type[T]) -> T:
    return _checked(database.execute(query).fetchone(), kind)


def _checked(value: object, kind: type[T]) -> T:
    return msgspec.convert(value, kind, builtin_types=[bytes])
