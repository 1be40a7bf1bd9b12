"""What can keep a save from being written. SQLite itself refuses, so each works for root too."""

import sqlite3
from contextlib import closing, contextmanager
from unittest.mock import patch

from flareboard.files import save_file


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
