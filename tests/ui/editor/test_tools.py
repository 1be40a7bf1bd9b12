import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QPoint, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSlider

from flareboard.board.hexes import hex_of
from flareboard.board.zone_plan import Cell
from flareboard.games.deep_rock.mission import Board
from flareboard.ui.model.marks import Area
from tests.ui.editor.pen import SHIFT, editing, new_mission, stroke
from tests.ui.forms.filling import control, type_into
from tests.ui.hand import LEFT


@pytest.fixture
def cave(qtbot):
    return new_mission(qtbot, "deep-rock")


def places(pen):
    return [piece.at for piece in pen.mission.pieces]


def test_one_drag_is_one_undo_step_and_skips_no_space(cave):
    cave.pick("Floor")
    cave.drag("C2", "C6")
    assert cave.mission.floor == ["C2", "C3", "C4", "C5", "C6"]
    cave.drag("C5", "C3")
    assert cave.controller.history.count() == 1
    cave.keys("E")
    cave.drag("C3", "C5")
    assert cave.mission.floor == ["C2", "C6"]
    cave.keys("Ctrl+Z")
    assert len(cave.mission.floor) == 5
    cave.keys("Ctrl+Z")
    assert cave.mission.floor == []
    cave.keys("Ctrl+Y")
    assert len(cave.mission.floor) == 5


def test_escape_takes_back_a_stroke_in_progress(cave):
    cave.pick("Pit")
    QTest.mousePress(cave.canvas.viewport(), LEFT, pos=cave.point_of("C2"))
    cave.hover("C5")
    assert cave.controller.table.state.terrain["C4"] == "pit"
    cave.keys("Esc")
    QTest.mouseRelease(cave.canvas.viewport(), LEFT, pos=cave.point_of("C5"))
    assert cave.controller.table.state.terrain["C4"] == "rock"
    assert not cave.controller.history.canUndo()


def test_an_erasing_stroke_spares_the_segment_under_the_figures(cave):
    cave.drag_on("Large cave", "H8")
    cave.place("Grunt", "H7", "H9")
    cave.keys("E")
    cave.drag("H7", "H9")
    assert (places(cave), len(cave.mission.segments)) == ([], 1)


def test_a_box_selects_and_the_selection_moves_copies_and_is_deleted(cave):
    cave.place("Grunt", "C3", "C4", "J9")
    cave.keys("Esc")
    cave.drag("A2", "E6")
    cave.drag("C3", "G3")
    assert sorted(places(cave)) == ["G3", "G4", "J9"]
    cave.keys("Right", "Ctrl+C", "Ctrl+V")
    cave.click("M4")
    assert sorted(places(cave)) == ["G4", "G5", "J9", "M4", "M5"]
    cave.click("J9", SHIFT)
    cave.keys("Del")
    assert sorted(places(cave)) == ["G4", "G5"]


def test_clicking_again_selects_what_lies_beneath_and_its_details_can_be_changed(cave):
    cave.drag_on("Oval", "H8")
    cave.place("Grunt", "H8")
    cave.keys("S")
    cave.click("H8")
    type_into(cave.editor, "Health if wounded", "3")
    assert cave.mission.pieces[0].health == 3
    cave.click("H8")
    cave.press("Stock flare symbols")
    assert not cave.mission.segments[0].flares


def test_the_keyboard_alone_places_things(cave):
    cave.pick("Exit")
    cave.canvas.point_at(None)
    cave.keys("Left", "Return", "Right", "Right", "Return")
    first, second = map(cave.controller.kit.point_of, cave.mission.exits)
    assert (second[0] - first[0], second[1] - first[1]) == (2, 0)


def test_the_edge_refuses_with_a_reason_until_the_board_is_enlarged(cave):
    cave.drag_on("Large cave", "O14")
    assert "over the edge" in cave.hint
    assert cave.mission.segments == []
    for side in ("Columns", "Rows"):
        type_into(cave.editor, side, "30\r")
    cave.drag_on("Large cave", "Z26")
    assert (cave.mission.board, len(cave.mission.segments)) == (Board(30, 30, ()), 1)
    type_into(cave.editor, "Rows", "10\r")
    cave.click_problem("Erase all that is off the board")
    assert cave.mission.segments == []


def test_widening_a_very_long_board_keeps_its_length(cave):
    controller = cave.controller
    controller.change(
        "As typed in a file", controller.kit.resized(controller.mission, 20, 150), merge_key="board"
    )
    type_into(cave.editor, "Columns", "21\r")
    assert controller.kit.size(cave.mission) == (21, 150)


def test_range_and_sight_follow_the_map_as_it_is_edited(cave):
    def seen_from_c2():
        cave.keys("M")
        cave.click("C2")
        cave.hover("C6")
        return set(next(mark for mark in cave.canvas.overlays.marks if isinstance(mark, Area)).spaces)

    cave.pick("Floor")
    cave.drag("C2", "C6")
    assert seen_from_c2() == {"C3", "C4", "C5", "C6"}
    assert "range 4" in cave.hint.lower()
    cave.place("Stalagmite", "C4")
    assert seen_from_c2() == {"C3", "C4"}


def test_a_problem_points_at_its_place(cave):
    cave.place("Grunt", "F7")
    cave.click_problem("stands in rock")
    assert cave.canvas.spotlit == ("F7",)


def test_typing_a_title_is_one_step_and_undo_reaches_the_form(cave):
    cave.turn_to("Story")
    type_into(cave.page, "Title", "Rift")
    assert (cave.controller.history.count(), cave.window.windowTitle()) == (1, "Rift – Flareboard")
    cave.press("Undo change title")
    assert control(cave.page, "Title").text() == "Untitled mission"


def test_a_picture_lies_under_the_grid_and_doubts_clear_as_they_are_painted(cave):
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    image.fill(QColor("#00ff00"))
    cave.controller.lay_picture(image, QRectF(0, 0, 1000, 1000))
    cave.controller.flag(["C3", "C4"], "Unsure")

    def green_at_f6():
        return cave.canvas.viewport().grab().toImage().pixelColor(cave.point_of("F6") + QPoint(2, 2)).green()

    faded = green_at_f6()
    QTest.keyClick(cave.editor.findChild(QSlider), Qt.Key.Key_End)
    assert 128 < faded < green_at_f6() == 255
    cave.place("Floor", "C3")
    assert cave.controller.flagged.spaces == ("C4",)
    cave.click_problem("The marked spaces are right")
    assert "Unsure" not in cave.problems()


def test_the_problems_keep_their_width_when_they_come_to_need_a_scroll_bar(cave):
    def width_of_a_line():
        cave.problems()
        QTest.qWait(20)
        return cave.editor.problems.lines[0].width()

    cave.controller.flag(["C3"], "Unsure")
    without = width_of_a_line()
    cave.controller.flag(["C3"], "Unsure " * 400)
    assert width_of_a_line() == without
    assert not cave.editor.playtest.visibleRegion().rectCount()


def test_a_door_needs_a_doorway_and_a_dragged_tile_changes_places(qtbot):
    pen = new_mission(qtbot, "zombicide")
    pen.drag_on("02-R", "B2")
    pen.drag_on("01-V", "E2")
    pen.place("Door", "A1-B1")
    assert "doorway" in pen.hint
    pen.keys("Esc")
    pen.drag("B2", "E2")
    assert [(tile.face, tile.column) for tile in pen.mission.tiles] == [("02-R", 1), ("01-V", 0)]
    assert pen.mission.doors == []


@pytest.mark.parametrize("game_id", ["deep-rock", "zombicide"])
def test_a_stroke_in_a_drawing_dialog_is_one_undo_step(qtbot, game_id):
    pen = new_mission(qtbot, game_id)
    pen.press(f"Draw a {pen.controller.renderer.part}…")
    dialog = pen.dialog
    with qtbot.waitActive(dialog):
        dialog.activateWindow()
    if game_id == "deep-rock":
        pad, cells = dialog.pad.sheet, [hex_of(space) for space in ("C3", "C4", "E3", "E4")]
    else:
        pad, cells = dialog.pad, [Cell(0, 0), Cell(1, 0), Cell(0, 2), Cell(1, 2)]
    stages = [dialog.drawn()]
    for passed in (cells[:2], cells[2:]):
        stroke(pad, [pad.position_of(cell).toPoint() for cell in passed])
        stages.append(dialog.drawn())
    assert stages[0] != stages[1] != stages[2]
    for keys, board_area in (("Ctrl+Z", 1), ("Ctrl+Z", 0), ("Ctrl+Y", 1)):
        pen.keys(keys)
        assert dialog.drawn() == stages[board_area]
    dialog.close_anyway()


def test_an_error_in_painting_is_reported_and_the_editor_lives_on(qtbot, cave, monkeypatch):
    with qtbot.captureExceptions() as reported, monkeypatch.context() as patch:
        patch.setattr(cave.controller.renderer, "paint_grid", lambda *_, **__: 1 / 0)
        cave.place("Exit", "C3")
    assert {kind for kind, _, _ in reported} == {ZeroDivisionError}
    cave.keys("Ctrl+Z")
    assert cave.mission.exits == []


def screenshot(pen):
    QApplication.processEvents()
    return Image.fromqpixmap(pen.canvas.viewport().grab()).convert("RGB")


@pytest.mark.parametrize(
    ("mission_id", "edits"),
    [
        ("deep-rock/rival-02", {"Pit": "G8", "Rock": "J6", "Gold": "K4", "Pit of 3": "D7", "Nemesis": "A8"}),
        ("zombicide/crossover-01", {"02-R": "E2", "Spawn Zone": "B2", "Worker": "C2", "Active Mold": "E5"}),
    ],
)
def test_repainting_only_what_an_edit_disturbs_gives_the_same_picture(qtbot, mission_id, edits):
    pen = editing(qtbot, mission_id)
    before = screenshot(pen)
    for name, space in edits.items():
        pen.place(name, space)
    pen.keys("Esc")
    pen.canvas.point_at(None)
    patched = screenshot(pen)
    pen.controller.reload_box()

    def pixels_unlike(one, other):
        return sum(ImageChops.difference(one, other).convert("L").histogram()[24:])

    assert pixels_unlike(before, patched) > 2000
    assert pixels_unlike(patched, screenshot(pen)) < 50


def test_a_segment_at_the_edge_can_be_turned_all_the_way_round(cave):
    cave.drag_on("Pit of 5", "A8")
    turns = []
    for _ in range(6):
        cave.keys("R")
        turns.append(cave.mission.segments[0].turn)
    assert turns == [1, 2, 3, 4, 5, 0]
    assert cave.controller.document.strays() == []


def test_any_corner_of_a_map_with_the_caretaker_can_be_painted_alone(cave):
    cave.place("Floor", "E5", "E6", "F5")
    cave.place("Caretaker", "E5")
    controller, picture = cave.controller, QImage(8, 8, QImage.Format.Format_RGB32)
    assert controller.table.vault_spaces()
    for centre in controller.renderer.view.layout(controller.table).centres.values():
        picture.fill("magenta")
        with QPainter(picture) as painter:
            painter.translate(-centre)
            controller.renderer.paint_terrain(painter, controller.table, QRectF(centre, QSizeF(8, 8)))
        assert picture.pixelColor(4, 4) != QColor("magenta")
