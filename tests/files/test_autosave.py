"""A game outlives a disk that fails, a second window, damage and a change of format."""

import os
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from flareboard import cli
from flareboard.errors import FlareboardError
from flareboard.files import autosave, save_file
from flareboard.files.backups import BACKUPS_KEPT, Backups
from flareboard.files.save_file import DamagedSaveError
from flareboard.files.saves import (
    copy_of_saved_match,
    delete_save,
    list_saves,
    move_save,
    newest_backup,
    open_saved_match,
    restore_saved_match,
    save_match_as,
    start_saved_match,
)
from flareboard.table.luck import Luck
from flareboard.tools.targets import mission_setup
from tests.files.obstacles import full_disk, locked, read_only, run_sql, vanished_folder
from tests.support import packed
from tests.toy.game import PassTime, Search, Walk

OBSTACLES = [
    (full_disk, "the disk is full"),
    (read_only, "read-only"),
    (vanished_folder, "its folder is missing"),
    (locked, "another program has locked it"),
]


def history(match):
    return match.store.cursor, [match.store.read(index) for index in range(len(match.store))]


def on_disk(path):
    return history(copy_of_saved_match(path))


def play_until_trouble(match):
    """Returns the history that was last saved."""
    for _ in range(50):
        last_saved = history(match)
        match.run(Walk(0))
        if match.store.trouble:
            return last_saved
    pytest.fail("Every step was saved.")


def test_steps_that_overlap_their_commits_are_all_on_disk_when_the_block_ends(saved):
    with saved.store.overlapped():
        saved.run(Walk(0))
        saved.run(Walk(0))
        saved.undo()
    assert not saved.store.trouble
    assert on_disk(saved.store.path) == history(saved)


def test_a_failed_overlapped_commit_is_reported_and_made_up_for(saved, monkeypatch):
    monkeypatch.setattr(save_file, "SECONDS_TO_WAIT_FOR_A_LOCK", 0)
    store, before, told = saved.store, history(saved), []
    store.tried_to_save = lambda: told.append(store.trouble)
    with closing(sqlite3.connect(store.path)) as reader:
        reader.executescript("BEGIN; SELECT * FROM progress")  # A reader stops only the commit.
        with store.overlapped():
            saved.run(Walk(0))
            assert told == []
    assert "another program has locked it" in told[0]
    assert on_disk(store.path) == before
    saved.run(Walk(0))
    assert on_disk(store.path) == history(saved)


@pytest.mark.parametrize(("obstacle", "reason"), OBSTACLES)
def test_play_goes_on_in_memory_and_the_file_stays_whole_and_then_catches_up(saved, obstacle, reason):
    path = saved.store.path
    with obstacle(path):
        last_saved = play_until_trouble(saved)
        saved.run(Search())
        assert reason in saved.store.trouble
        assert saved.question.prompt == "Keep it?"
    assert on_disk(path) == last_saved
    saved.store.save()
    assert saved.store.trouble is None
    assert on_disk(path) == history(saved)


def test_what_was_undone_and_replayed_meanwhile_is_caught_up_too(saved):
    saved.act(Walk(1))
    saved.act(Walk(1))
    with vanished_folder(saved.store.path):
        saved.undo()
        saved.undo()
        saved.act(Walk(2))
        saved.act(PassTime())
    saved.act(Search())
    assert on_disk(saved.store.path) == history(saved)


def test_a_game_moved_elsewhere_is_saved_there_from_then_on_and_is_listed(saved, tmp_path):
    saved.act(Walk(1))
    saved.store.path.unlink()
    saved.act(Walk(2))
    move_save(saved.store, elsewhere := tmp_path / "stick" / "Åsa.flareboard")
    saved.act(Search())
    assert saved.store.trouble is None
    assert on_disk(elsewhere) == history(saved)
    assert [save.path for save in list_saves()] == [elsewhere]


def test_a_game_starts_on_a_full_disk_and_leaves_no_scrap(toy, home):
    with full_disk(None):
        match = start_saved_match(mission_setup("toy/chase"), Luck(1))
        match.act(Walk(1))
        match.store.close()
    assert "the disk is full" in match.store.trouble
    assert [path for path in home.rglob("*") if path.is_file()] == []
    match.store.save()
    assert on_disk(match.store.path) == history(match)


def test_two_windows_on_one_game_each_keep_their_own_moves(saved):
    second = open_saved_match(saved.store.path)
    with closing(second.store):
        saved.act(Walk(2))
        second.store.set_summary("Stale", None, None)
        second.act(Walk(1))
        saved.act(Search())
    assert on_disk(saved.store.path) == history(saved)
    assert on_disk(second.store.path) == history(second)
    assert [save.status for save in list_saves() if save.path == saved.store.path] == [""]


def test_a_save_that_another_game_has_replaced_is_not_written_into(saved, chase):
    save_match_as(chase, path := saved.store.path)
    saved.act(Walk(2))
    assert on_disk(path) == history(chase)
    assert on_disk(saved.store.path) == history(saved)


def test_backups_are_made_each_minute_of_play_and_rotate(saved, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: saved.store.cursor * 30)
    monkeypatch.setattr(autosave, "time", clock)
    for _ in range(10):
        saved.run(Walk(0))
        saved.store._wait_for_backup()
    backups = Backups(saved.store.path).newest_first()
    assert [on_disk(backup)[0] for backup in backups] == [9, 7, 5]
    assert len(list(backups[0].parent.iterdir())) == BACKUPS_KEPT


def test_a_damaged_save_is_restored_from_the_newest_whole_backup_and_kept(saved):
    path = saved.store.path
    for _ in range(3):
        saved.act(Walk(1))
        saved.store.close()
    for file in (path, Backups(path).newest_first()[0]):
        os.truncate(file, 5000)
    stump = path.read_bytes()
    with pytest.raises(DamagedSaveError):
        open_saved_match(path)
    restored = restore_saved_match(path, newest_backup(path).path)
    saved_at, entries = history(saved)
    assert on_disk(path) == history(restored) == (saved_at - 1, entries[:-1])
    assert (Backups(path).folder / "original-1.flareboard").read_bytes() == stump


def test_the_command_line_points_to_the_backup_of_a_damaged_save(saved, capsys):
    saved.act(Walk(1))
    saved.store.close()
    os.truncate(saved.store.path, 0)
    assert cli.main(["check", str(saved.store.path)]) == cli.FAILED
    assert "To restore its backup" in capsys.readouterr().err


def test_damage_to_an_early_part_of_the_log_is_found_on_opening(saved):
    saved.act(Walk(1))
    run_sql(saved.store.path, "UPDATE decisions SET events = substr(events, 1, 5) WHERE number = 0")
    with pytest.raises(DamagedSaveError):
        open_saved_match(saved.store.path)


def test_saves_of_one_name_in_two_folders_do_not_share_backups(tmp_path):
    assert Backups(tmp_path / "a" / "x.flareboard").folder != Backups(tmp_path / "b" / "x.flareboard").folder


def test_deleting_a_save_deletes_its_backups(saved, home):
    saved.act(Walk(1))
    saved.store.close()
    delete_save(saved.store.path)
    assert [path for path in home.rglob("*") if path.is_file()] == []


def test_a_newer_format_is_left_alone_and_not_taken_for_damage(saved):
    run_sql(path := saved.store.path, f"PRAGMA user_version = {save_file.FORMAT + 1}")
    before = path.read_bytes()
    with pytest.raises(FlareboardError, match="Please update Flareboard") as refusal:
        open_saved_match(path)
    assert not isinstance(refusal.value, DamagedSaveError)
    assert path.read_bytes() == before


def test_every_earlier_format_has_a_migration():
    assert sorted(save_file.MIGRATIONS) == list(range(1, save_file.FORMAT))


@pytest.fixture
def older(saved, monkeypatch):
    """The path of a save that is two formats behind. Each migration adds its number to the status."""
    saved.act(Search())
    saved.store.close()
    for version in (now := save_file.FORMAT, now + 1):
        mark = f"UPDATE summary SET status = status || '{version - now + 1}'"
        monkeypatch.setitem(save_file.MIGRATIONS, version, lambda copy, mark=mark: copy.execute(mark))
    monkeypatch.setattr(save_file, "FORMAT", now + 2)
    return saved.store.path


def test_an_older_format_is_backed_up_and_migrated_once_and_only_for_play(saved, older):
    before = older.read_bytes()
    assert (list_saves()[0].status, on_disk(older)) == ("12", history(saved))
    assert older.read_bytes() == before
    for _ in range(2):
        assert packed(open_saved_match(older)) == packed(saved)
    assert [file.read_bytes() for file in Backups(older).folder.glob("original-*")] == [before]
    assert older.read_bytes() != before
    assert list_saves()[0].status == "12"


def test_an_older_format_that_cannot_be_backed_up_is_played_but_not_touched(saved, older):
    before = older.read_bytes()
    Backups(older).delete()
    Backups(older).folder.write_text("In the way")
    match = open_saved_match(older)
    assert packed(match) == packed(saved)
    assert match.store.trouble
    assert older.read_bytes() == before
