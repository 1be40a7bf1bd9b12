"""The history of a game in play: held in memory, and written to its save at every change."""

import re
import secrets
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from threading import Thread

from flareboard.errors import FlareboardError
from flareboard.files import save_file
from flareboard.files.backups import Backups
from flareboard.files.home import saves_folder
from flareboard.files.packed_game import PackedEntry, PackedGame, PackedSummary
from flareboard.files.save_checks import Inspector
from flareboard.files.save_file import SUFFIX, ChangedElsewhereError, Revision, plain_errors
from flareboard.table.events import Event
from flareboard.table.state import Outcome
from flareboard.table.store import Entry

SECONDS_BETWEEN_BACKUPS = 60
LONGEST_NAME = 40

_committer = ThreadPoolExecutor(1)  # Its thread starts with the first commit.


def fresh_path(mission_id: str) -> Path:
    name = re.sub(r"[^a-z0-9]+", "-", mission_id.lower())[:LONGEST_NAME]
    return saves_folder() / f"{name}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{SUFFIX}"


class Autosave:
    """A Store that plays on when its file cannot be written, says why in `trouble`, and catches up later."""

    def __init__(
        self, path: Path, game: PackedGame, revision: Revision | None, inspector: Inspector | None = None
    ) -> None:
        """With no `revision`, the file does not hold this game, and `save` writes it whole.

        The `inspector` checks each of these decisions when it is first read, so no opening waits for all.
        """
        self.path = path
        self.game = game
        self.trouble: str | None = None
        self.tried_to_save: Callable[[], object] = lambda: None
        self._revision = revision
        self._inspector = inspector
        self._inspected: set[int] = set()
        self._first_played = self._first_unsaved = len(game.decisions)
        self._backup_due = 0.0
        self._backed_up = True
        self._backer: Thread | None = None
        self._is_overlapped = False
        self._commit: Future[Revision] | None = None

    @property
    def cursor(self) -> int:
        return self.game.cursor

    def __len__(self) -> int:
        return len(self.game.decisions)

    def read(self, index: int) -> Entry:
        with plain_errors(self.path, "read that far"):
            entry = self.game.decisions[index].unpacked()
            if self._inspector and index < self._first_played and index not in self._inspected:
                self._inspector.check(entry.snapshot)
                self._inspected.add(index)
        return entry

    def events(self, index: int) -> list[Event]:
        with plain_errors(self.path, "read that far"):
            return self.game.decisions[index].unpacked_events()

    def append(self, entry: Entry) -> None:
        self._put_last(self.cursor + 1, entry)

    def amend(self, entry: Entry) -> None:
        self._put_last(self.cursor, entry)

    def seek(self, index: int) -> None:
        self.game.cursor, self._backed_up = index, False
        self.save()
        if time.monotonic() >= self._backup_due:
            self._start_backup()

    def close(self) -> None:
        self._wait_for_commit()
        self._wait_for_backup()
        if not self._backed_up:
            self._start_backup()
            self._wait_for_backup()

    def save(self) -> None:
        """Write whatever the file lacks."""
        self._wait_for_commit()
        self._try_to(self._write)

    @contextmanager
    def overlapped(self) -> Iterator[None]:
        """Work in this block goes on while the disk syncs. It ends only once all is saved, or has failed."""
        self._is_overlapped = True
        try:
            yield
        finally:
            self._is_overlapped = False
            self._wait_for_commit()

    def move_to(self, path: Path) -> None:
        """Save there from now on. Raises FlareboardError, and stays where it was, if that cannot be done."""
        self._wait_for_commit()
        self._saved_at(save_file.write_save(path, self.game))
        self.path, self._backup_due = path, 0.0

    def set_summary(self, status: str, outcome: Outcome | None, thumbnail: bytes | None) -> None:
        self._wait_for_commit()
        self.game.summary = PackedSummary.of(status, outcome, thumbnail)
        if self._revision is not None and not self.trouble:
            with suppress(FlareboardError):  # It is only a picture. The next step reports any real trouble.
                save_file.update_summary(self.path, self._revision, self.game.summary)

    def _put_last(self, index: int, entry: Entry) -> None:
        self._wait_for_commit()
        self.game.decisions[index:] = [PackedEntry.of(entry)]
        self._first_unsaved = min(self._first_unsaved, index)
        self._first_played = min(self._first_played, index)
        self.seek(index)

    def _try_to(self, write: Callable[[], Revision | None]) -> None:
        try:
            if (revision := write()) is None:
                return
            self._saved_at(revision)
        except FlareboardError as error:
            self.trouble = str(error)
        self.tried_to_save()

    def _wait_for_commit(self) -> None:
        commit, self._commit = self._commit, None
        if commit:
            self._try_to(commit.result)

    def _write(self) -> Revision | None:
        """None while the commit is still under way."""
        if self._revision is None:
            Backups(self.path).keep_original()
            return save_file.write_save(self.path, self.game)
        try:
            patient = not self.trouble  # A lock that lasts must not slow every move.
            update = self.path, self._revision, self.game, self._first_unsaved
            if not self._is_overlapped:
                return save_file.update_save(*update, patient=patient)
            self._commit = _committer.submit(save_file.begin_update(*update, patient=patient))
            return None
        except ChangedElsewhereError:  # Two games now share a past, and each gets a file.
            self.path, self._revision, self._backup_due = fresh_path(self.game.setup.mission_id), None, 0.0
            return self._write()

    def _saved_at(self, revision: Revision) -> None:
        self._revision, self._first_unsaved, self.trouble = revision, len(self), None

    def _start_backup(self) -> None:
        """In a thread, as a long game takes longer to write than a move may."""
        if self._backer is None or not self._backer.is_alive():
            self._backer = Thread(target=Backups(self.path).add, args=[self.game.copy()])
            self._backer.start()
            self._backup_due, self._backed_up = time.monotonic() + SECONDS_BETWEEN_BACKUPS, True

    def _wait_for_backup(self) -> None:
        if self._backer:
            self._backer.join()
