import os
import sqlite3
from contextlib import closing

import pytest

from flareboard.errors import FlareboardError
from flareboard.files import my_box, save_file
from flareboard.files.home import saves_folder
from flareboard.files.saves import (
    copy_of_saved_match,
    delete_save,
    list_saves,
    open_saved_match,
    save_match_as,
)
from flareboard.table.components import Amendment
from flareboard.table.state import Outcome
from tests.files.obstacles import run_sql
from tests.support import packed
from tests.toy.game import PassTime, Search, Walk


def test_each_decision_is_on_the_disk_at_once_even_mid_question(saved):
    saved.act(Walk(2))
    saved.act(Search())
    reopened = copy_of_saved_match(saved.store.path)
    assert reopened.question.prompt == "Keep it?"
    assert packed(reopened) == packed(saved)
    assert reopened.recent_events(9) == saved.recent_events(9)
    assert reopened.setup == saved.setup


def test_undo_and_redo_survive_a_restart(saved):
    saved.act(Walk(1))
    saved.act(Walk(2))
    saved.undo()
    saved.store.close()
    reopened = open_saved_match(saved.store.path)
    with closing(reopened.store):
        assert reopened.state.pieces["runner"].at == "1"
        reopened.redo()
        assert reopened.state.pieces["runner"].at == "3"


def test_a_new_decision_drops_what_was_undone(saved):
    saved.act(Walk(1))
    saved.act(Walk(1))
    saved.undo()
    saved.undo()
    saved.act(Walk(2))
    assert not saved.can_redo
    assert len(copy_of_saved_match(saved.store.path).store) == 2


def test_passing_time_is_saved_without_becoming_a_step_to_undo(saved):
    saved.act(Walk(1))
    saved.act(PassTime())
    reopened = copy_of_saved_match(saved.store.path)
    reopened.act(PassTime())
    assert (reopened.state.tracks["gold"], len(reopened.store)) == (2, 2)
    assert reopened.undo() == saved.recent_events(1) != []


def test_a_save_keeps_its_own_box(saved):
    my_box.rewrite("toy", [Amendment("figures", "wolf", {"name": "Dire wolf"})])
    assert copy_of_saved_match(saved.store.path).view.box.figures["wolf"].name == "Wolf"


def test_a_save_copied_in_the_middle_of_a_write_opens_at_the_last_whole_decision(saved, tmp_path):
    saved.act(Walk(2))
    crashed = tmp_path / "crashed.flareboard"
    with closing(sqlite3.connect(saved.store.path)) as writer:
        writer.execute("PRAGMA cache_size = 1")  # Makes the unfinished change reach the file.
        writer.execute("UPDATE decisions SET snapshot = zeroblob(500000)")
        crashed.write_bytes(saved.store.path.read_bytes())
        save_file.journal_of(crashed).write_bytes(save_file.journal_of(saved.store.path).read_bytes())
    assert crashed.stat().st_size > saved.store.path.stat().st_size
    assert packed(copy_of_saved_match(crashed)) == packed(saved)


def test_a_named_copy_has_the_whole_history(saved, tmp_path):
    saved.act(Walk(2))
    path = tmp_path / "my games" / "Åsa's 100% #1.flareboard"
    save_match_as(saved, path)
    saved.act(Walk(2))
    copy = copy_of_saved_match(path)
    assert (copy.state.pieces["runner"].at, copy.can_undo) == ("2", True)


def test_copying_a_save_onto_itself_does_no_harm(saved):
    save_match_as(saved, saved.store.path)
    saved.act(Walk(2))
    assert packed(copy_of_saved_match(saved.store.path)) == packed(saved)


def test_a_file_that_is_not_a_save_is_never_replaced(chase, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Mine")
    with pytest.raises(FlareboardError, match="is not a save"):
        save_match_as(chase, notes)
    assert notes.read_text() == "Mine"


def test_playing_a_copy_leaves_the_file_alone(saved):
    before = saved.store.path.read_bytes()
    copy_of_saved_match(saved.store.path).act(Walk(1))
    assert saved.store.path.read_bytes() == before


def test_saves_are_listed_newest_first_with_the_unreadable_ones(saved):
    saved.store.set_summary("Round 3", Outcome(True, "Home"), b"picture")
    broken = saves_folder() / "broken.flareboard"
    broken.write_text("This is not a database, whatever its name says.")
    os.utime(broken, (86400 * 365, 86400 * 365))
    good, bad = list_saves()
    assert (good.game, good.mission_id, good.title) == ("toy", "toy/chase", "Café chase")
    assert (good.status, good.outcome, good.thumbnail) == ("Round 3", Outcome(True, "Home"), b"picture")
    assert good.problem is None
    assert (bad.path, bad.title) == (broken, "broken")
    assert "not a Flareboard save" in bad.problem


def test_a_deleted_save_is_gone(saved):
    saved.store.close()
    delete_save(saved.store.path)
    assert list_saves() == []


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        ("PRAGMA user_version = 2", "newer Flareboard"),
        ("PRAGMA application_id = 0", "not a Flareboard save"),
        ("UPDATE decisions SET snapshot = x'00'", "damaged"),
        ("UPDATE setup SET box = substr(box, 1, 20)", "damaged"),
        ("UPDATE setup SET mission = 7", "damaged"),
        ("UPDATE setup SET game = 'chess'", 'no game "chess"'),
        ("UPDATE progress SET cursor = 5", "damaged"),
        ("UPDATE decisions SET number = 1", "damaged"),
        ("PRAGMA user_version = 0", "damaged"),
        ("DROP TABLE progress", "could not be opened"),
    ],
)
def test_a_save_that_cannot_be_opened_says_why(saved, statement, reason):
    run_sql(saved.store.path, statement)
    with pytest.raises(FlareboardError, match=reason):
        open_saved_match(saved.store.path)


@pytest.mark.parametrize("size", [0, 10, 100, 5000])
def test_a_truncated_save_is_refused(saved, tmp_path, size):
    path = tmp_path / "cut.flareboard"
    path.write_bytes(saved.store.path.read_bytes()[:size])
    with pytest.raises(FlareboardError, match=r"cut\.flareboard"):
        open_saved_match(path)


def test_opening_a_missing_save_creates_nothing(tmp_path):
    with pytest.raises(FlareboardError, match="missing"):
        open_saved_match(tmp_path / "gone.flareboard")
    assert list(tmp_path.iterdir()) == []
