"""No slip of the hand costs a mission, and every change can be taken back in a later window."""

from zipfile import ZipFile

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton, QScrollArea, QSpinBox

from flareboard.files import catalogue, drafts
from flareboard.files.packs import read_pack
from flareboard.files.saves import list_saves
from flareboard.table.state import Settings
from flareboard.tools.editing.session import Session
from flareboard.tools.targets import mission_setup
from flareboard.ui.screens.home.screen import HomeScreen
from tests.ui.desktop import menu_named
from tests.ui.editor.pen import at_home, editing, new_mission
from tests.ui.forms.filling import type_into

CAVE, TILES, PLAN = "deep-rock/rival-02", "zombicide/crossover-09", "xcom/suppression"


@pytest.fixture(autouse=True)
def no_previews(monkeypatch):
    """Painting the home screen's maps would take most of the time."""
    monkeypatch.setattr(
        "flareboard.ui.screens.home.screen.HomeScreen._do_idle_work", lambda home: home._idle_timer.stop()
    )


def game_of(mission_id):
    return mission_id.partition("/")[0]


def shipped(mission_id):
    return catalogue.shipped_missions(game_of(mission_id))[mission_id]


def saved(mission_id, **changes):
    session = Session.open(mission_id)
    session.save(mission := replace(session.saved, **changes))
    return mission


def own_cave(title):
    session = Session.new("deep-rock")
    session.save(replace(shipped(CAVE), title=title))
    return session.origin


def files_in(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file() and path.suffix != ".ini"}


def key_in_dialog(pen, key=Qt.Key.Key_Return):
    QTest.keyClick(pen.dialog, key)
    pen.window.activateWindow()
    QApplication.processEvents()


def from_card(pen, title, label, button="Edit"):
    pen.press(f"{button} {title}")
    pen.choose_from_menu(label)


def from_menu(pen, label):
    menu_named(pen.window, "Mission").popup(pen.window.pos())
    pen.choose_from_menu(label)


def restore_newest(qtbot, game_id, title):
    """In a new window, as after a restart. Returns what the player was told would change."""
    pen = at_home(qtbot, game_id)
    from_card(pen, title, "Earlier versions…", "Versions")
    changes = pen.dialog.changes.toPlainText()
    pen.answer("Restore this version")
    return changes


def lay_picture(pen):
    page = QImage(8, 6, QImage.Format.Format_RGB32)
    page.fill(QColor("white"))
    pen.controller.lay_picture(page, QRectF(1, 2, 800, 600))
    return pen.controller.picture


# Looking


@pytest.mark.parametrize("mission_id", [CAVE, TILES])
def test_a_look_at_the_printed_map_asks_nothing_and_changes_nothing(qtbot, home, mission_id):
    pen, before = at_home(qtbot, game_of(mission_id)), files_in(home)
    from_card(pen, shipped(mission_id).title, "Enter the printed map")
    assert pen.controller.document.items == []
    pen.keys("Ctrl+S")
    pen.press("Missions")
    assert isinstance(pen.window.current_screen, HomeScreen)
    assert files_in(home) == before


def test_a_look_at_the_printed_map_leaves_a_draft_as_it_was(qtbot):
    Session.open(CAVE).keep_draft(work := replace(shipped(CAVE), briefing="Mine"))
    pen = at_home(qtbot, "deep-rock")
    from_card(pen, work.title, "Enter the printed map")
    pen.window.close()
    assert Session.open(CAVE).recovered == work


def test_enter_keeps_half_a_printed_map_as_a_draft_and_it_carries_on(qtbot):
    pen = at_home(qtbot, "deep-rock")
    from_card(pen, shipped(CAVE).title, "Enter the printed map")
    pen.place("Exit", "C3")
    pen.press("Missions")
    key_in_dialog(pen)
    assert catalogue.load_mission(CAVE) == shipped(CAVE)
    from_card(pen, shipped(CAVE).title, "Enter the printed map")
    assert pen.mission.exits == ["C3"]


@pytest.mark.parametrize("mission_id", [CAVE, TILES, PLAN, "dark-sector/standard"])
def test_a_look_at_every_page_and_field_changes_nothing(qtbot, home, mission_id):
    saved(mission_id, title="Two\nlines ", briefing="Windows\r\nlines")
    before, pen = files_in(home), editing(qtbot, mission_id)
    for title in pen.controller.document.pages():
        pen.turn_to(title)
        pen.keys("Tab", "Tab", "Tab", "Ctrl+S")
    pen.press("Missions")
    assert isinstance(pen.window.current_screen, HomeScreen)
    assert files_in(home) == before


# Typing


def type_width(pen, width):
    field = next(box for box in pen.editor.findChildren(QSpinBox) if box.accessibleName() == "Columns")
    QTest.mouseClick(field, Qt.MouseButton.LeftButton)
    pen.keys("Ctrl+A")
    QTest.keyClicks(field, str(width))


def test_every_command_takes_the_width_that_is_being_typed(qtbot, monkeypatch, tmp_path):
    pen = editing(qtbot, CAVE)
    type_width(pen, 20)
    pen.keys("Ctrl+S")
    assert catalogue.load_mission(CAVE).board.columns == 20

    type_width(pen, 21)
    pen.export(monkeypatch, "Export a pack to share…", tmp_path / "cave.flarepack")
    assert read_pack(tmp_path / "cave.flarepack").mission.board.columns == 21

    sheets = []
    monkeypatch.setattr(
        "flareboard.ui.screens.editor.save_controller.render",
        lambda target, _: sheets.append(target.setup.mission),
    )
    type_width(pen, 22)
    from_menu(pen, "Export the sheet as PNG…")
    pen.answer("OK")
    assert sheets[0].board.columns == 22

    monkeypatch.setattr(pen.editor.playtest, "start", lambda: sheets.append(pen.mission))
    type_width(pen, 23)
    pen.keys("Shift+F5")
    assert sheets[1].board.columns == 23

    type_width(pen, 24)
    pen.keys("F5")
    assert pen.hand.match.setup.mission.board.columns == 24
    pen.press("Back to the editor")

    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "cave.toml"), ""))
    type_width(pen, 25)
    pen.keys("Ctrl+Shift+S")
    assert catalogue.read_mission(tmp_path / "cave.toml").board.columns == 25

    type_width(pen, 26)
    pen.keys("Ctrl+W")
    key_in_dialog(pen, Qt.Key.Key_Escape)
    type_width(pen, 27)
    pen.window.close()
    assert drafts.list_drafts()[0].mission["board"]["columns"] == 27


@pytest.mark.parametrize("mission_id", [TILES, PLAN, "dark-sector/standard"])
def test_save_takes_the_form_field_that_is_being_typed(qtbot, mission_id):
    pen = editing(qtbot, mission_id)
    pen.turn_to("Story")
    type_into(pen.page, "Title", "Half typed")
    pen.keys("Ctrl+S")
    assert catalogue.load_mission(mission_id).title == "Half typed"


def test_shrinking_the_board_loses_nothing_even_across_a_save(qtbot):
    pen = editing(qtbot, CAVE)
    pen.place("Floor", "M14")
    pen.place("Gold", "A8")
    whole, width = pen.controller.document.items, pen.mission.board.columns
    type_width(pen, 3)
    pen.keys("Return")
    pen.place("Gold", "A2")
    pen.keys("Ctrl+S")
    pen = editing(qtbot, CAVE)
    type_width(pen, width)
    pen.keys("Return")
    assert [item for item in whole if item not in pen.controller.document.items] == []


def test_resizing_keeps_a_mission_s_own_notches(qtbot):
    saved(CAVE, board=replace(shipped(CAVE).board, without=("A1", "O2")))
    pen = editing(qtbot, CAVE)
    type_width(pen, 16)
    pen.keys("Return")
    assert (pen.mission.board.columns, pen.mission.board.without) == (16, ("A1", "O2"))


# The traced picture


@pytest.mark.parametrize("mission_id", [CAVE, TILES])
def test_the_picture_stays_with_its_mission_and_out_of_its_pack(qtbot, monkeypatch, tmp_path, mission_id):
    pen = editing(qtbot, mission_id)
    picture = lay_picture(pen)
    pen.press("Missions")
    key_in_dialog(pen)
    pen = editing(qtbot, mission_id)
    assert pen.controller.picture == picture
    pen.export(monkeypatch, "Export a pack to share…", tmp_path / "traced.flarepack")
    with ZipFile(tmp_path / "traced.flarepack") as pack:
        assert all(name.endswith(".toml") for name in pack.namelist())
    pen.press("Remove")
    assert pen.controller.picture is None
    pen.keys("Ctrl+Z")
    assert (pen.controller.picture, pen.editor.save_controller.is_saved) == (picture, True)


def test_the_marks_survive_a_crash_a_stray_click_and_a_save(qtbot):
    crashed = new_mission(qtbot, "deep-rock")
    lay_picture(crashed)
    crashed.controller.flag(["C3", "C4"], "Unsure")
    crashed.place("Floor", "C3")
    pen = at_home(qtbot, "deep-rock")
    pen.press("Carry on editing")
    pen.click_problem("The marked spaces are right")
    pen.keys("Ctrl+Z", "Ctrl+S")
    assert editing(qtbot, "mine/untitled-mission").controller.flagged.spaces == ("C4",)


# Earlier versions


@pytest.mark.parametrize("mission_id", [CAVE, TILES, PLAN])
def test_a_save_is_taken_back_and_so_is_that(qtbot, mission_id):
    first, pen = saved(mission_id, title="First"), editing(qtbot, mission_id)
    pen.turn_to("Story")
    type_into(pen.page, "Title", "Second")
    pen.keys("Ctrl+S")
    assert restore_newest(qtbot, first.game, "Second") == 'The title "Second" becomes "First".'
    assert catalogue.load_mission(mission_id) == first
    pen = editing(qtbot, mission_id)
    from_menu(pen, "Earlier versions…")
    pen.answer("Restore this version")
    assert catalogue.load_mission(mission_id).title == pen.mission.title == "Second"


@pytest.mark.parametrize("in_editor", [False, True])
def test_going_back_to_ours_says_what_goes_and_is_taken_back(qtbot, in_editor):
    mine = saved(CAVE, title="Mine", exits=[*shipped(CAVE).exits, "A8"])
    pen = editing(qtbot, CAVE) if in_editor else at_home(qtbot, "deep-rock")
    for is_meant in (False, True):
        assert catalogue.own_copy_path(CAVE).exists()
        if in_editor:
            from_menu(pen, "Reset to the shipped mission…")
        else:
            from_card(pen, "Mine", "Reset to the shipped mission…", "Versions")
        assert "Removed: 1 × Exit." in pen.message
        pen.answer("Reset") if is_meant else key_in_dialog(pen)
    assert catalogue.load_mission(CAVE) == shipped(CAVE)
    restore_newest(qtbot, "deep-rock", shipped(CAVE).title)
    assert Session.open(CAVE).saved == mine


def test_a_deleted_mission_comes_back_beside_a_new_one_of_its_name(qtbot):
    mission_id, pen = own_cave("Lost"), at_home(qtbot, "deep-rock")
    from_card(pen, "Lost", "Delete…")
    key_in_dialog(pen)
    from_card(pen, "Lost", "Delete…")
    pen.answer("Delete")
    namesake, pen = own_cave("Lost"), at_home(qtbot, "deep-rock")
    pen.press("Deleted missions")
    pen.choose_from_menu("Lost")
    pen.answer("Restore this version")
    assert {tile.entry.id for tile in pen.window.current_screen.mission_tiles[-2:]} == {mission_id, namesake}
    assert mission_id != namesake


def test_saving_over_another_mission_names_it_and_is_taken_back(qtbot, monkeypatch):
    other = own_cave("Precious")
    monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *_: (str(catalogue.mission_paths()[other]), "")
    )
    pen = editing(qtbot, PLAN)
    pen.keys("Ctrl+Shift+S")
    assert '"Precious"' in pen.message
    key_in_dialog(pen)
    assert catalogue.load_mission(other).title == "Precious"
    pen.keys("Ctrl+Shift+S")
    pen.answer("Replace it")
    assert catalogue.load_mission(other) == shipped(PLAN)
    restore_newest(qtbot, "xcom", shipped(PLAN).title)
    assert catalogue.load_mission(other).title == "Precious"


def discard_on_leaving(pen):
    pen.press("Carry on editing")
    pen.press("Missions")
    pen.answer("Discard")


def discard_at_home(pen):
    pen.press("Discard")
    key_in_dialog(pen)
    assert drafts.list_drafts()
    pen.press("Discard")
    pen.answer("Discard")


def undo_the_recovery(pen):
    pen.press("Carry on editing")
    pen.keys("Ctrl+Z")
    pen.press("Missions")


def trace_over_it(pen):
    pen.press("Carry on editing")
    pen.controller.lay_picture(
        lay_picture(pen).image, QRectF(0, 0, 9, 9), replace(pen.mission, briefing="Traced")
    )
    pen.keys("Ctrl+S")


@pytest.mark.parametrize("lose", [discard_on_leaving, discard_at_home, undo_the_recovery, trace_over_it])
def test_work_that_was_never_saved_is_brought_back(qtbot, lose):
    Session.open(CAVE).keep_draft(work := replace(shipped(CAVE), briefing="Hours of work"))
    lose(at_home(qtbot, "deep-rock"))
    assert drafts.list_drafts() == []
    restore_newest(qtbot, "deep-rock", work.title)
    assert catalogue.load_mission(CAVE) == work


def test_discarded_work_is_told_apart_from_a_saved_version(qtbot):
    saved(CAVE, title="First")
    Session.open(CAVE).keep_draft(replace(saved(CAVE, title="Second"), briefing="Never saved"))
    discard_at_home(pen := at_home(qtbot, "deep-rock"))
    from_card(pen, "Second", "Earlier versions…", "Versions")
    assert [pen.dialog.list.item(row).text().split()[0] for row in range(2)] == ["Unsaved,", "Until"]


def test_deleted_missions_are_in_sight_and_another_game_is_shown_from_its_top(qtbot):
    catalogue.remove_own(own_cave("Gone"))
    pen = at_home(qtbot, "deep-rock")
    pen.window.resize(pen.window.minimumSize())
    QApplication.processEvents()
    home = pen.window.current_screen
    (deleted,) = (each for each in home.findChildren(QPushButton) if each.text() == "Deleted missions")
    assert deleted.visibleRegion().boundingRect() == deleted.rect()
    bar = home.findChild(QScrollArea).verticalScrollBar()
    bar.setValue(100)
    home.reload_box()
    QApplication.processEvents()
    assert bar.value() == 100
    home.game_tiles["zombicide"].click()
    QApplication.processEvents()
    assert bar.value() == 0 < bar.maximum()


def test_a_discarded_new_mission_is_among_the_deleted_ones(qtbot):
    pen = new_mission(qtbot, "deep-rock")
    pen.place("Exit", "C3")
    pen.press("Missions")
    pen.answer("Discard")
    pen.press("Deleted missions")
    pen.choose_from_menu("Untitled mission")
    pen.answer("Restore this version")
    assert Session.open("mine/untitled-mission").saved.exits == ["C3"]


def test_a_damaged_copy_goes_back_to_its_last_version(qtbot):
    first = saved(CAVE, title="First")
    saved(CAVE, title="Second")
    catalogue.own_copy_path(CAVE).write_text("title = ")
    pen = at_home(qtbot, "deep-rock")
    pen.press("Deleted missions")
    pen.choose_from_menu("First")
    pen.answer("Restore this version")
    assert catalogue.load_mission(CAVE) == first


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Escape, Qt.Key.Key_Space])
def test_no_key_deletes_a_saved_game(qtbot, key):
    pen = at_home(qtbot, "xcom")
    pen.window.start(mission_setup(PLAN), Settings())
    pen.window.go_home()
    pen.press("Saved games")
    pen.press("Delete…", pen.dialog)
    QTest.keyClick(pen.dialog.focusWidget(), key)
    qtbot.waitUntil(lambda: pen.dialog.windowTitle() == "Saved games")
    assert len(list_saves()) == 1
