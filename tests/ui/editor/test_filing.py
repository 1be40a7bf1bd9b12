"""Own copies, drafts, trials and sheets."""

import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

from flareboard import cli
from flareboard.errors import FlareboardError
from flareboard.files import catalogue, drafts
from flareboard.files.boxes import load_box, shipped_box
from flareboard.files.packs import export_pack, import_pack
from flareboard.files.saves import list_saves
from flareboard.games import GAMES
from flareboard.tools.targets import mission_setup
from flareboard.ui.screens.editor.sheet.map import SheetMap
from flareboard.ui.window import Window
from tests.ui.editor.pen import at_home, editing, new_mission, stroke
from tests.ui.forms.filling import type_into

CAVE = "deep-rock/rival-02"


def shipped(mission_id):
    return catalogue.shipped_missions(mission_id.partition("/")[0])[mission_id]


@pytest.mark.parametrize("game_id", GAMES)
def test_every_form_shows_each_shipped_mission_without_changing_it(qtbot, game_id):
    pen = editing(qtbot, f"{game_id}/first-mission")
    pages = []
    for title in pen.controller.document.pages():
        pen.turn_to(title)
        pages.append(pen.page)
    assert not pen.controller.history.canUndo()
    for mission in catalogue.shipped_missions(game_id).values():
        pen.controller.change("Open", mission)
        assert all(page.typed() == mission for page in pages)


def test_the_printed_map_keeps_the_rules_lists_the_pieces_and_can_be_reset(qtbot):
    pen, ours = at_home(qtbot, "deep-rock"), shipped(CAVE)
    pen.press(f"Edit {ours.title}")
    pen.choose_from_menu("Enter the printed map")
    assert (pen.mission.goals, pen.mission.event, pen.mission.minerals) == (
        ours.goals,
        ours.event,
        ours.minerals,
    )
    assert pen.controller.document.items == []
    needs = set(pen.listed(pen.editor.to_place))
    assert {"1 × Wedge", "3 × Hidden small cave", "1 × Drop pod", "1 × Control panel"} <= needs
    pen.press("3 × Hidden small cave")
    pen.click("H8")
    assert "2 × Hidden small cave" in pen.listed(pen.editor.to_place)

    pen.press("Missions")
    pen.answer("Save")
    pen.press(ours.title)  # It cannot be played yet, so it opens in the editor.
    assert "2 × Hidden small cave" in pen.listed(pen.editor.to_place)
    pen.press("Missions")
    pen.press(f"Edit {ours.title}")
    pen.choose_from_menu("Reset to the shipped mission…")
    pen.answer("Reset")
    assert catalogue.load_mission(CAVE) == ours


def test_redrawing_a_laid_tile_swaps_it_in_and_leaves_ours_alone(qtbot):
    pen = editing(qtbot, "zombicide/crossover-09")
    tile = next(item for item in pen.controller.document.items if item.kind == "01-R")
    pen.controller.select([tile])
    pen.controller.flag([pen.controller.kit.name_of(tile.at)], "No walls yet")
    QApplication.processEvents()
    pen.press("Redraw as printed…")
    pad = pen.dialog.pad
    stroke(pad, [pad.position_of(next(iter(pad.sketch.edges))).toPoint()])
    pen.press("Cancel", pen.dialog)
    pen.press("Keep editing", pen.dialog)
    pen.answer("Keep in My box")
    faces = load_box("zombicide").faces
    assert faces["01-R"] == shipped_box("zombicide").faces["01-R"]
    assert faces["01-R-mine"].map != faces["01-R"].map
    assert "01-R-mine" in [tile.face for tile in pen.mission.tiles]
    assert pen.mission.goals[0].tile == "01-R-mine"
    assert pen.controller.flagged is None
    assert pen.problems() == []


def test_play_now_comes_back_to_the_same_work(qtbot):
    pen = editing(qtbot, CAVE)
    pen.place("Gold", "A8")
    pen.keys("F5")
    assert "A8" in [piece.at for piece in pen.hand.match.state.pieces_of("gold")]
    pen.press("Back to the editor")
    pen.keys("Ctrl+Z")
    assert pen.mission == shipped(CAVE)
    assert list_saves() == []


def test_a_late_press_of_back_to_the_editor_leaves_the_editor_open(qtbot):
    pen = editing(qtbot, CAVE)
    editor = pen.window.current_screen
    pen.keys("F5")
    pen.press("Back to the editor")
    pen.window.menus.back_to_editor.click()
    assert pen.window.current_screen is editor


def test_a_trial_that_fails_to_open_leaves_the_editor_as_it_was(qtbot, monkeypatch):
    def fail(*_):
        raise FlareboardError("No table today.")

    pen = editing(qtbot, CAVE)
    pen.place("Gold", "A8")
    monkeypatch.setattr("flareboard.ui.screens.play.screen.PlayScreen", fail)
    pen.press("Play now")
    assert "No table today." in pen.message
    pen.answer("OK")
    assert pen.editor.isVisible()
    pen.keys("Ctrl+Z")
    assert pen.mission == shipped(CAVE)


def test_a_mission_with_problems_is_saved_but_not_played(qtbot):
    pen = new_mission(qtbot, "deep-rock")
    pen.press("Play now")
    assert "needs an exit" in pen.message
    pen.answer("OK")
    pen.press("Save")
    assert "mine/untitled-mission" in catalogue.mission_paths()


def test_a_draft_survives_a_crash_with_its_traced_picture(qtbot, home):
    crashed, page = new_mission(qtbot, "deep-rock"), QImage(8, 6, QImage.Format.Format_RGB32)
    page.fill(QColor("white"))
    crashed.controller.lay_picture(page, QRectF(1, 2, 800, 600))
    crashed.controller.set_opacity(0.3)
    crashed.place("Exit", "C3")
    qtbot.waitUntil(lambda: bool(drafts.list_drafts()))
    pen = at_home(qtbot, "deep-rock")  # The first window was never closed.
    pen.press("Carry on editing")
    assert pen.mission.exits == ["C3"]
    assert pen.controller.picture == (page, QRectF(1, 2, 800, 600), 0.3)
    pen.press("Missions")
    pen.answer("Discard")
    assert list((home / "drafts").iterdir()) == []


def test_an_imported_pack_is_deleted_from_its_card_and_brought_back(qtbot, tmp_path):
    pack = tmp_path / "gift.flarepack"
    export_pack(replace(shipped(CAVE), title="A Gift"), shipped_box("deep-rock"), pack)
    mission_id = import_pack(pack)
    pen = at_home(qtbot, "deep-rock")
    pen.press("Edit A Gift")
    pen.choose_from_menu("Delete…")
    pen.answer("Delete")
    assert "A Gift" not in [entry.title for entry in catalogue.list_missions()]
    pen.press("Deleted missions")
    pen.choose_from_menu("A Gift")
    pen.answer("Restore this version")
    assert catalogue.load_mission(mission_id).title == "A Gift"


def test_a_failed_save_names_its_cause_and_keeps_the_work(qtbot, home):
    pen = new_mission(qtbot, "deep-rock")
    pen.turn_to("Story")
    type_into(pen.page, "Title", "Blocked")
    (home / "missions").write_text("A file, where the folder should be.")
    pen.press("Missions")
    pen.press("Save", pen.dialog)
    assert "blocked.toml could not be written" in pen.message
    assert pen.mission.title == "Blocked"


def test_a_broken_file_leaves_the_open_work_alone(qtbot, tmp_path):
    pen, broken = new_mission(qtbot, "deep-rock"), tmp_path / "broken.toml"
    pen.place("Exit", "C3")
    broken.write_text("title = ")
    pen.window.open_file(broken)
    assert "not valid TOML" in pen.message
    assert pen.mission.exits == ["C3"]


def test_the_sheet_is_exported_and_names_every_place(qtbot, monkeypatch, tmp_path):
    pen = editing(qtbot, CAVE)
    pen.export(monkeypatch, "Export the sheet as PNG…", tmp_path / "sheet")
    pen.export(monkeypatch, "Export the sheet as PDF…", tmp_path / "sheet.pdf")
    with Image.open(tmp_path / "sheet.png") as picture:
        assert picture.size == (2800, 1980)
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")
    legend = {entry.name: entry.places for entry in SheetMap(mission_setup(CAVE)).legend()}
    mission = shipped(CAVE)
    assert legend[f"{len(mission.deposits)} × Deposit"] == ", ".join(mission.deposits)
    assert legend[f"{len(mission.exits)} × Exit"].startswith(f"{mission.exits[0]} (no. 1)")


def test_the_command_line_opens_the_editor(qapp, monkeypatch, tmp_path):
    shown, show = [], Window.show
    monkeypatch.setattr(Window, "show", lambda window: (shown.append(window), show(window)))
    assert cli.main(["open", CAVE, "--edit", "--screenshot", str(tmp_path / "editor.png")]) == 0
    assert shown[0].current_screen.controller.mission == shipped(CAVE)
    shown[0].close()


def test_a_mission_of_our_own_has_no_printed_map_to_enter(qtbot):
    editor = editing(qtbot, "deep-rock/the-pump-house").window.current_screen
    assert not editor.action_set["printed-map"].isEnabled()
