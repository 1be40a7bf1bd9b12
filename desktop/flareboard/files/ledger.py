"""The records file: a line for each save, saying how its game stands. A finished game's outlasts its save."""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

import msgspec
from msgspec import Struct

from flareboard.errors import FlareboardError
from flareboard.files.disk import is_there, read_start, write_bytes
from flareboard.files.home import backups_folder, records_file
from flareboard.files.reader import Versioned, newer_format
from flareboard.files.saves import Stamp
from flareboard.table.state import Stage

FORMAT = 1
_MOST_BYTES = 50_000_000


class Result(Struct, frozen=True):
    won: bool
    reason: str
    round: int
    score: int | None
    ended: datetime
    decisions: int = 0
    by_autopilot: int = 0  # How many of them.
    tracked: bool = False  # It ended in the Tracker, where no rule is enforced.


class Line(Struct, frozen=True, omit_defaults=True):
    save: str
    stamp: Stamp  # Of the save when it was read.
    mission: str
    game: int | None  # Its first seed, which its copies share. None for a simulation.
    result: Result | None
    stage: Stage | None = None


class Ledger(NamedTuple):
    lines: list[Line]
    problem: str = ""
    writable: bool = True


def read_ledger() -> Ledger:
    """A damaged line costs only itself."""
    path = records_file()
    try:
        content = read_start(path, _MOST_BYTES) if is_there(path) else b""
    except FlareboardError as error:
        return Ledger([], str(error), writable=False)
    records = [_decoded(text) for text in content.splitlines() if text.strip()]
    version = max((each.format for each in records if isinstance(each, Versioned)), default=FORMAT)
    if version > FORMAT:
        return Ledger([], str(newer_format(str(path), version, FORMAT)), writable=False)
    lines = [each for each in records if isinstance(each, Line)]
    return _set_aside(content, lines) if None in records else Ledger(lines)


def write_ledger(lines: list[Line]) -> None:
    """A failure passes in silence, as the saves still hold all that is new."""
    with suppress(FlareboardError, UnicodeError):
        write_bytes(records_file(), msgspec.json.Encoder().encode_lines([Versioned(FORMAT), *lines]))


def _decoded(text: bytes) -> Line | Versioned | None:
    kinds: list[type[Line | Versioned]] = [Line, Versioned]
    for kind in kinds:
        with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
            return msgspec.json.decode(text, type=kind)
    return None


def _set_aside(content: bytes, intact_lines: list[Line]) -> Ledger:
    copy = backups_folder() / f"damaged-records-{datetime.now():%Y%m%d-%H%M%S}.jsonl"
    problem = "Your records were damaged, and have been rebuilt from what was left and from your saved games."
    try:
        write_bytes(copy, content)
    except FlareboardError:
        return Ledger(intact_lines, problem, writable=False)
    return Ledger(intact_lines, f"{problem} The damaged file is kept as {copy}.")
