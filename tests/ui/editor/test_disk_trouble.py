"""When the disk refuses, the editor and My box say why, keep the work and offer another place."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QFileDialog

from flareboard.files import catalogue, drafts
from flareboard.files.my_box import my_box_file
from flareboard.files.reader import Document
from flareboard.tools.box_editing import Key, keep
from flareboard.tools.editing.session import Session
from flareboard.ui.base import text_size
from tests.files.obstacles import FOLDER_TROUBLES, full_folder
from tests.ui.desktop import menu_named
from tests.ui.editor.pen import at_home, editing, new_mission
from tests.ui.forms.filling import type_into

PLAN = "xcom/suppression"


@pytest.fixture
def elsewhere(monkeypatch, tmp_path):
    path = tmp_path / "elsewhere.toml"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    return path


def test_an_edit_is_on_the_disk_as_soon_as_it_is_made(qtbot):
    pen = new_mission(qtbot, "deep-rock")
    for number, space in enumerate(["C3", "C5", "C7"], 1):
        pen.place("Exit", space)
        assert len(drafts.list_drafts()[0].mission["exits"]) == number


@pytest.mark.parametrize("trouble", FOLDER_TROUBLES)
def test_a_mission_that_cannot_be_saved_is_saved_elsewhere(qtbot, home, elsewhere, trouble):
    earlier = Session.open(PLAN)
    earlier.save(replace(earlier.saved, title="Old"))
    pen = editing(qtbot, PLAN)
    type_into(pen.page, "Title", "New")
    with trouble(home / "my-copies"):
        pen.press("Save")
        assert "suppression.toml could not be written" in pen.message
        pen.answer("Save elsewhere…")
    assert [catalogue.load_mission(PLAN).title, catalogue.read_mission(elsewhere).title] == ["Old", "New"]
    assert pen.editor.save_controller.status == "Saved"


@pytest.mark.parametrize("answer", ["Save elsewhere…", "Leave without saving"])
def test_the_window_does_not_close_on_work_that_is_kept_nowhere(qtbot, home, elsewhere, answer):
    pen = editing(qtbot, PLAN)
    with full_folder(home):
        type_into(pen.page, "Title", "New")
        assert "No space left" in pen.message
        pen.answer("Cancel")
        assert not pen.window.close()
        pen.answer(answer)
        assert not pen.window.isVisible()
    assert elsewhere.exists() == (answer == "Save elsewhere…")


def test_a_text_size_that_was_called_off_does_not_reopen_the_window_later(qtbot, home, monkeypatch):
    monkeypatch.setattr(text_size, "fits", lambda *_: True)
    pen = editing(qtbot, PLAN)
    sizes = menu_named(pen.window, "Text size")
    with full_folder(home):
        type_into(pen.page, "Title", "New")
        pen.answer("Cancel")
        sizes.aboutToShow.emit()
        sizes.actions()[1].trigger()
        assert "Your changes are not saved" in pen.message
        pen.answer("Cancel")
    assert (pen.window.reopen_at, text_size.chosen()) == ([], text_size.USUAL)


def test_a_mission_changed_in_another_window_is_told_of(qtbot):
    pen, other = editing(qtbot, PLAN), Session.open(PLAN)
    other.save(replace(other.saved, title="Theirs"))
    type_into(pen.page, "Title", "Ours")
    pen.press("Save")
    assert "ours.toml. Both are kept." in pen.message
    assert [catalogue.load_mission(each).title for each in (PLAN, "mine/ours")] == ["Theirs", "Ours"]


@pytest.mark.parametrize("trouble", FOLDER_TROUBLES)
def test_corrections_that_cannot_be_saved_are_saved_elsewhere(qtbot, home, elsewhere, trouble):
    key, ours = Key("enemies", "sectoid"), catalogue.shipped_box("xcom").enemies["sectoid"]
    keep("xcom", {key: replace(ours, name="Old")})
    before, pen = my_box_file("xcom").read_bytes(), at_home(qtbot, "xcom")
    pen.press("My box")
    box = pen.dialog
    box.browser.box_editor.draft({key: replace(ours, name="New")})
    box.browser.changed.emit()
    with trouble(home / "my-box"):
        pen.press("Save", box)
        assert "xcom.toml could not be written" in box.message.text()
        pen.press("Save elsewhere…", box)
    assert Document.read(elsewhere).table["enemies"]["sectoid"]["name"] == "New"
    assert my_box_file("xcom").read_bytes() == before
    pen.press("Save", box)
    assert catalogue.load_box("xcom").enemies["sectoid"].name == "New"
