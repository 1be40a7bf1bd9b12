"""What can keep a file from being written. None rests on permissions, so each works for root too."""

import errno
import os
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

from flareboard.files import disk, save_file


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


def _connections_with(pragma):
    connect = save_file._connect

    def hindered(*arguments, **keywords):
        database = connect(*arguments, **keywords)
        database.execute(f"PRAGMA {pragma}")
        return database

    return patch.object(save_file, "_connect", hindered)


def full_disk(_):
    """No file may grow. A page that it has already may have room left."""
    return _connections_with("max_page_count = 1")


def read_only(_):
    return _connections_with("query_only = ON")


@contextmanager
def vanished_folder(path):
    away = path.parent.rename(path.parent.with_name("unplugged"))
    yield
    away.rename(path.parent)


@contextmanager
def locked(path):
    with patch.object(save_file, "SECONDS_TO_WAIT_FOR_A_LOCK", 0), closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


# For text files. Each spares what lies outside its folder, where the player may save instead.


def _failing_within(folder, method, code):
    usual = getattr(Path, method)

    def hindered(path, *arguments):
        if path.is_relative_to(folder) and arguments != (b"",):
            raise OSError(code, os.strerror(code))
        return usual(path, *arguments)

    return patch.object(Path, method, hindered)


def full_folder(folder):
    return _failing_within(folder, "write_bytes", errno.ENOSPC)


def read_only_folder(folder):
    return _failing_within(folder, "write_bytes", errno.EROFS)


@contextmanager
def locked_folder(folder):
    """As Windows refuses to replace a file that a sync client has open."""
    with (
        patch.object(disk, "SECONDS_TO_OUTLAST_A_SCANNER", 0),
        _failing_within(folder, "replace", errno.EACCES),
    ):
        yield


@contextmanager
def unplugged_folder(folder):
    """It leads nowhere, as a link to a drive that has gone does, and so cannot be made again."""
    away = folder.rename(folder.with_name(f"{folder.name}-unplugged"))
    folder.write_bytes(b"")
    yield
    folder.unlink()
    away.rename(folder)


FOLDER_TROUBLES = [full_folder, read_only_folder, locked_folder, unplugged_folder]
