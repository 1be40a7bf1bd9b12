"""Deleting pictures that nothing of the player's shows any more: a mark and sweep by their names."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress

from flareboard.errors import FlareboardError
from flareboard.files import home
from flareboard.files.disk import delete
from flareboard.files.own_pictures import PICTURE_NAME, SUFFIX
from flareboard.files.receipts import list_receipts
from flareboard.files.save_file import read_save
from flareboard.files.saves import save_stamps


def pictures_in(contents: Iterable[bytes]) -> set[str]:
    return {name for content in contents for name in PICTURE_NAME.findall(content.decode("latin-1"))}


def delete_unused(names: set[str]) -> None:
    """They all stay if any file that might show one cannot be read."""
    with suppress(FlareboardError, OSError, zlib.error):
        for name in names and names - pictures_in(_all_that_may_show_one()):
            delete(home.pictures_folder() / f"{name}{SUFFIX}")


def _all_that_may_show_one() -> Iterator[bytes]:
    for folder in (
        home.my_box_folder(),
        home.missions_folder(),
        home.own_copies_folder(),
        home.drafts_folder(),
    ):
        yield from (path.read_bytes() for path in folder.rglob("*") if path.is_file())
    for receipt in list_receipts()[0]:
        yield from (change.before for change in receipt.changes if change.before)
    for path in save_stamps():
        yield from read_save(path)[0].records()
