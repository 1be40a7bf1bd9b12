"""Starting, opening, restoring and listing saved games."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

from flareboard.errors import FlareboardError
from flareboard.files.autosave import Autosave, fresh_path
from flareboard.files.backups import Backups
from flareboard.files.disk import delete, plain_os_errors, read_text, write_text
from flareboard.files.home import moved_saves_file, saves_folder
from flareboard.files.packed_game import PackedGame
from flareboard.files.save_checks import Inspector, NonsenseError
from flareboard.files.save_file import SUFFIX as SUFFIX
from flareboard.files.save_file import (
    DamagedSaveError,
    Heading,
    journal_of,
    plain_errors,
    read_heading,
    read_save,
    write_save,
)
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.setup import Setup
from flareboard.table.state import Outcome, Settings
from flareboard.table.store import MemoryStore, Store


class Stamp(NamedTuple):
    """A save's time and size, which change whenever it does."""

    modified_ns: int
    size: int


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
    is_damaged: bool = False  # Rather than locked, say, or from a newer version.


def start_saved_match(
    setup: Setup, luck: Luck, settings: Settings | None = None, path: Path | None = None
) -> Match:
    """A new game whose every decision is saved, by default to a fresh file among the player's saves."""
    game = PackedGame.of(Match.start(setup, luck, settings))
    return _autosaved(setup, Autosave(path or fresh_path(setup.mission_id), game, None), write=True)


def open_saved_match(path: Path) -> Match:
    """A save of an earlier format is backed up, and then written anew in today's."""
    with plain_errors(path, "opened"):
        game, revision = read_save(path)
        setup, inspector = _inspected(game)
        match = _autosaved(setup, Autosave(path, game, revision, inspector), write=revision is None)
    _list_with_the_others(path)
    return match


def restore_saved_match(path: Path, backup: Path) -> Match:
    """Put a backup in the place of a damaged save, which is itself kept among the backups."""
    with plain_errors(backup, "opened"):
        game, _ = read_save(backup)
        setup, inspector = _inspected(game)
        return _autosaved(setup, Autosave(path, game, None, inspector), write=True)


def copy_of_saved_match(path: Path, store: Store | None = None) -> Match:
    """The saved game with its whole history, in memory or in `store`. Playing it leaves the file alone."""
    store = MemoryStore() if store is None else store
    with plain_errors(path, "opened"):
        game, _ = read_save(path)
        for decision in game.decisions:
            store.append(decision.unpacked())
        store.seek(game.cursor)
        return Match(_inspected(game)[0], store)


def check_save(path: Path) -> None:
    """Raises DamagedSaveError if any of its decisions is damaged or makes no sense."""
    with plain_errors(path, "opened"):
        game, _ = read_save(path)
        _, inspector = _inspected(game)
        for number, decision in enumerate(game.decisions):
            try:
                inspector.check(decision.unpacked().snapshot)
            except NonsenseError as error:
                raise NonsenseError(f"after decision {number} {error}") from error
        inspector.try_playing_on(game.decisions[game.cursor].unpacked().snapshot)


def save_match_as(match: Match, path: Path) -> None:
    """Write a copy of a game and its history. Only another save is ever replaced."""
    store = match.store
    if not isinstance(store, Autosave):
        write_save(path, PackedGame.of(match))
    elif path.resolve() == store.path.resolve():
        store.move_to(store.path)
    else:
        write_save(path, store.game)


def move_save(autosave: Autosave, path: Path) -> None:
    """Save the game there from now on."""
    autosave.move_to(path)
    _list_with_the_others(path)


def _list_with_the_others(path: Path) -> None:
    """Note a save outside the saves folder, if the disk has room, so that Continue finds it."""
    path, listed = path.resolve(), _moved_saves()
    if path.parent != saves_folder().resolve() and path not in listed:
        with suppress(FlareboardError, UnicodeError):
            write_text(moved_saves_file(), "".join(f"{each}\n" for each in sorted([*listed, path])))


def newest_backup(path: Path) -> SaveSummary | None:
    """The newest backup that is sound throughout."""
    for backup in Backups(path).newest_first():
        with suppress(FlareboardError):
            check_save(backup)
            return summary_of(backup)
    return None


def list_saves() -> list[SaveSummary]:
    """The player's saves, newest first, with the unreadable ones and why they are so."""
    return [summary_of(path) for path in save_stamps()]


def save_stamps() -> dict[Path, Stamp]:
    """The player's saves, newest first, without opening any."""
    stamps = {}
    for path in {*_in_saves_folder(), *_moved_saves()}:
        with suppress(OSError, ValueError):
            if S_ISREG((found := path.stat()).st_mode):
                stamps[path] = Stamp(found.st_mtime_ns, found.st_size)
    return dict(sorted(stamps.items(), key=lambda item: (item[1], item[0].name), reverse=True))


def _in_saves_folder() -> list[Path]:
    return [
        path for path in saves_folder().glob("*") if path.suffix.lower() == SUFFIX and path.name[:2] != "._"
    ]


def delete_save(path: Path) -> None:
    delete(path)
    delete(journal_of(path))
    Backups(path).delete()


def _inspected(game: PackedGame) -> tuple[Setup, Inspector]:
    """Raises NonsenseError unless the set-up and the decision in play make sense."""
    inspector = Inspector(setup := game.setup.unpacked())
    inspector.check(game.decisions[game.cursor].unpacked().snapshot)
    return setup, inspector


def _autosaved(setup: Setup, autosave: Autosave, *, write: bool) -> Match:
    match = Match(setup, autosave)  # First, so that nothing is written unless the game opens.
    if write:
        autosave.save()
    return match


def _moved_saves() -> list[Path]:
    with suppress(FlareboardError):
        return [Path(line) for line in read_text(moved_saves_file()).splitlines()]
    return []


def summary_of(path: Path) -> SaveSummary:
    modified, problem, damaged = datetime.min, None, False
    try:
        with plain_os_errors(path, "read"):
            modified = datetime.fromtimestamp(path.stat().st_mtime)
        heading = read_heading(path)
    except FlareboardError as error:
        heading, problem = Heading("", "", path.stem, "", None, None), str(error)
        damaged = isinstance(error, DamagedSaveError)
    return SaveSummary(path=path, modified=modified, problem=problem, is_damaged=damaged, **heading._asdict())
