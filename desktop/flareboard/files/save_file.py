"""One saved game: an SQLite file with its own mission and box, and a row for each decision."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

import msgspec

from flareboard.errors import FlareboardError
from flareboard.files.boxes import game_named
from flareboard.files.disk import plain_os_errors, read_start, replacing
from flareboard.files.reader import newer_format
from flareboard.table.events import Event
from flareboard.table.mission import Choices
from flareboard.table.setup import Setup
from flareboard.table.state import Outcome
from flareboard.table.store import Entry, Store

SUFFIX = ".flareboard"
FORMAT = 1
APPLICATION_ID = int.from_bytes(b"FLBD")
SQLITE_HEADER = b"SQLite format 3\0"
MOST_UNPACKED_BYTES = 20_000_000
SECONDS_TO_WAIT_FOR_A_LOCK = 2

_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
BEGIN;
CREATE TABLE setup (game TEXT, mission_id TEXT, title TEXT, mission BLOB, box BLOB, choices BLOB);
CREATE TABLE decisions (number INTEGER PRIMARY KEY, events BLOB, snapshot BLOB);
CREATE TABLE progress (cursor INTEGER, revision INTEGER);
CREATE TABLE summary (status TEXT, outcome BLOB, thumbnail BLOB);
"""

_REASONS = {
    sqlite3.SQLITE_BUSY: "another program has locked it",
    sqlite3.SQLITE_CANTOPEN: "it or its folder is missing or out of reach",
    sqlite3.SQLITE_CORRUPT: "it is damaged",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_NOTADB: "it is damaged, or is not a Flareboard save",
    sqlite3.SQLITE_READONLY: "it is read-only, or has been moved or deleted",
}
_PRIMARY_CODE = 0xFF  # SQLite keeps finer detail in the higher bits of an error's code.

T = TypeVar("T")


class Heading(NamedTuple):
    """What can be said of a save without importing its game."""

    game: str
    mission_id: str
    title: str
    status: str
    outcome: Outcome | None
    thumbnail: bytes | None


class SaveFile:
    """A Store on disk. Each change is one transaction, refused if another window has changed the game."""

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path = path
        with plain_errors(path, "opened"):
            self._database = _connect(path)
            try:
                self._database.execute(f"PRAGMA query_only = {read_only}")
                self._database.execute("PRAGMA synchronous = FULL")
                self._check_format()
                self._cursor, self._revision, self._length = self._row(
                    "SELECT cursor, revision, (SELECT count(*) FROM decisions) FROM progress"
                    " WHERE cursor IN (SELECT number FROM decisions)",
                    tuple[int, int, int],
                )
            except BaseException:
                self.close()
                raise

    @property
    def cursor(self) -> int:
        return self._cursor

    def __len__(self) -> int:
        return self._length

    def read(self, index: int) -> Entry:
        with plain_errors(self.path, "read"):
            (snapshot,) = self._row("SELECT snapshot FROM decisions WHERE number = ?", tuple[bytes], index)
            return Entry(_inflated(snapshot), self.events(index))

    def events(self, index: int) -> list[Event]:
        with plain_errors(self.path, "read"):
            (events,) = self._row("SELECT events FROM decisions WHERE number = ?", tuple[bytes], index)
            return _unpacked(events, list[Event])

    def append(self, entry: Entry) -> None:
        self._write_last(self._cursor + 1, entry)

    def amend(self, entry: Entry) -> None:
        self._write_last(self._cursor, entry)

    def _write_last(self, index: int, entry: Entry) -> None:
        with self._moving_to(index):
            self._database.execute("DELETE FROM decisions WHERE number >= ?", (index,))
            _insert(self._database, index, entry)
        self._length = index + 1

    def seek(self, index: int) -> None:
        with self._moving_to(index):
            pass

    def close(self) -> None:
        self._database.close()

    def setup(self) -> Setup:
        with plain_errors(self.path, "read"):
            game_id, mission_id, mission, box, choices = self._row(
                "SELECT game, mission_id, mission, box, choices FROM setup",
                tuple[str, str, bytes, bytes, bytes],
            )
            game = game_named(game_id)
            records = _unpacked(mission, game.mission_type), _unpacked(box, game.box_type)
            return Setup(game, mission_id, *records, _unpacked(choices, Choices))

    def heading(self) -> Heading:
        with plain_errors(self.path, "read"):
            game, mission_id, title, status, outcome, thumbnail = self._row(
                "SELECT game, mission_id, title, status, outcome, thumbnail FROM setup, summary",
                tuple[str, str, str, str, bytes | None, bytes | None],
            )
            ending = _unpacked(outcome, Outcome) if outcome else None
            return Heading(game, mission_id, title, status, ending, thumbnail)

    def set_summary(self, status: str, outcome: Outcome | None, thumbnail: bytes | None) -> None:
        """Set what the list of saves shows of this game."""
        with self._moving_to(self._cursor, changes_the_game=False):
            self._database.execute(
                "UPDATE summary SET status = ?, outcome = ?, thumbnail = ?",
                (status, outcome and _packed(outcome), thumbnail),
            )

    def copy_to(self, path: Path) -> None:
        if path.resolve() != self.path.resolve():
            with _new_database(path) as copy:
                self._database.backup(copy)

    @contextmanager
    def _moving_to(self, cursor: int, *, changes_the_game: bool = True) -> Iterator[None]:
        revision = self._revision + 1 if changes_the_game else self._revision
        with plain_errors(self.path, "saved"), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            claim = self._database.execute(
                "UPDATE progress SET cursor = ?, revision = ? WHERE revision = ?",
                (cursor, revision, self._revision),
            )
            if claim.rowcount == 0:
                raise FlareboardError("This game has moved on in another window. Open it again to continue.")
            yield
        self._cursor, self._revision = cursor, revision

    def _row(self, query: str, kind: type[T], *parameters: object) -> T:
        row = self._database.execute(query, parameters).fetchone()
        return msgspec.convert(row, kind, builtin_types=[bytes])

    def _check_format(self) -> None:
        if self._row("PRAGMA application_id", tuple[int]) != (APPLICATION_ID,):
            raise FlareboardError(f"{self.path} is not a Flareboard save.")
        (version,) = self._row("PRAGMA user_version", tuple[int])
        if version > FORMAT:
            raise newer_format(str(self.path), version, FORMAT)


def is_save(path: Path) -> bool:
    """Whether the file is meant as a save, even a damaged one."""
    return read_start(path, len(SQLITE_HEADER)) == SQLITE_HEADER or path.suffix == SUFFIX


def write_save(path: Path, setup: Setup, history: Store, outcome: Outcome | None) -> None:
    """Write a whole game at once."""
    names = (setup.game.id, setup.mission_id, setup.mission.title)
    records = map(_packed, (setup.mission, setup.box, setup.choices))
    with _new_database(path) as database, database:
        database.executescript(_SCHEMA)
        database.execute("INSERT INTO setup VALUES (?, ?, ?, ?, ?, ?)", (*names, *records))
        database.execute("INSERT INTO progress VALUES (?, 0)", (history.cursor,))
        database.execute("INSERT INTO summary VALUES ('', ?, NULL)", (outcome and _packed(outcome),))
        for index in range(len(history)):
            _insert(database, index, history.read(index))


def journal_of(path: Path) -> Path:
    """Where SQLite keeps what it needs to take back a half-written change."""
    return path.parent / f"{path.name}-journal"


@contextmanager
def plain_errors(path: Path, verb: str) -> Iterator[None]:
    try:
        with plain_os_errors(path, verb):
            yield
    except sqlite3.Error as error:
        reason = _REASONS.get(getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE, str(error))
        raise FlareboardError(f"{path} could not be {verb}: {reason}.") from error
    except (zlib.error, msgspec.DecodeError, UnicodeError) as error:
        raise FlareboardError(f"{path} could not be {verb}: it is damaged ({error}).") from error


@contextmanager
def _new_database(path: Path) -> Iterator[sqlite3.Connection]:
    with plain_errors(path, "saved"), replacing(path) as draft:
        with closing(_connect(draft)) as database:
            yield database
        journal_of(path).unlink(missing_ok=True)  # It would be played back into the new file.


def _connect(path: Path) -> sqlite3.Connection:
    """Keeps SQLite's default journal: with a write-ahead log, a save copied after a crash is stale."""
    # Readers open for writing too, since after a crash SQLite must take back the half-written decision.
    address = f"file:{quote(os.fsencode(path.resolve()))}?mode=rw"
    return sqlite3.connect(address, timeout=SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None, uri=True)


def _insert(database: sqlite3.Connection, index: int, entry: Entry) -> None:
    row = (index, _packed(entry.events), zlib.compress(entry.snapshot))
    database.execute("INSERT INTO decisions VALUES (?, ?, ?)", row)


def _packed(record: Any) -> bytes:
    return zlib.compress(msgspec.json.encode(record))


def _unpacked(packed: bytes, kind: type[T]) -> T:
    return msgspec.json.decode(_inflated(packed), type=kind)


def _inflated(packed: bytes) -> bytes:
    inflater = zlib.decompressobj()
    content = inflater.decompress(packed, MOST_UNPACKED_BYTES)
    if not inflater.eof:
        raise zlib.error(f"a record is cut short, or larger than {MOST_UNPACKED_BYTES:,} bytes")
    return content
