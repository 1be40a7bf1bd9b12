"""A receipt for each box pack that was taken: what it changed, so that it can be removed on any day."""

from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from flareboard.errors import FlareboardError
from flareboard.files.disk import delete, read_start, write_bytes
from flareboard.files.home import receipts_folder
from flareboard.files.reader import Versioned, newer_format
from flareboard.limits import MOST_BOX_PACK_BYTES

FORMAT = 1


class Place(Struct, frozen=True):
    game: str
    section: str
    id: str


class Change(Struct):
    place: Place
    name: str
    before: bytes | None  # None if the player had nothing of their own there.
    after: str  # A digest of what the pack put there.


class Receipt(Struct):
    number: int  # They count up, since a clock can be set back.
    title: str
    taken: datetime
    changes: list[Change]
    format: int = FORMAT


def list_receipts() -> tuple[list[Receipt], list[str]]:
    """The oldest first, and what is wrong with any that cannot be read."""
    receipts, problems = [], []
    for number in _numbers():
        try:
            receipts.append(_read(number))
        except FlareboardError as error:
            problems.append(str(error))
    return receipts, problems


def next_number() -> int:
    return max(_numbers(), default=0) + 1


def write_receipt(receipt: Receipt) -> None:
    write_bytes(_path(receipt.number), msgspec.json.encode(receipt))


def delete_receipt(receipt: Receipt) -> None:
    delete(_path(receipt.number))


def _read(number: int) -> Receipt:
    content = read_start(path := _path(number), MOST_BOX_PACK_BYTES)
    try:
        if (version := msgspec.json.decode(content, type=Versioned).format) > FORMAT:
            raise newer_format(str(path), version, FORMAT)
        return msgspec.structs.replace(msgspec.json.decode(content, type=Receipt), number=number)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise FlareboardError(f"{path} is damaged, so its pack cannot be removed in one step.") from error


def _numbers() -> list[int]:
    return sorted(int(path.stem) for path in receipts_folder().glob("*.json") if path.stem.isdecimal())


def _path(number: int) -> Path:
    return receipts_folder() / f"{number}.json"
