"""A kept tile face or segment is never replaced unseen."""

import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from flareboard.board.zone_plan import Cell
from flareboard.files.catalogue import load_box
from flareboard.files.my_box import my_box_file
from flareboard.files.packs import export_pack, import_pack
from flareboard.games.deep_rock.components import Shape
from flareboard.games.deep_rock.editor import items as roles
from flareboard.games.zombicide.editor.sketch import Sketch
from flareboard.table.editing import Item
from flareboard.tools.box_editing import Key, keep, with_drafts
from flareboard.tools.targets import mission_setup
from flareboard.ui.games.zombicide.editor.face_dialog import FaceDialog
from flareboard.ui.games.zombicide.geometry import TILE
from flareboard.ui.screens.editor.map_view import load_map_view
from flareboard.ui.screens.editor.replace_dialog import ReplaceDialog
from tests.ui.box.crash import crash
from tests.ui.editor.pen import editing, new_mission
from tests.ui.forms.filling import choose, type_into
from tests.ui.hand import LEFT, button_named, click
from tests.ui.trace.test_trace_dialog import Tracing

FACE, DRAWN = Key("faces", "05-R-mine"), "Printed tile 05-R (drawn)"


def top(window):
    return [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()][-1]


def press(window, name):
    click(button_named(top(window), name))


def add_room(dialog, cell):
    QTest.mouseClick(dialog.pad, LEFT, pos=dialog.pad.position_of(cell).toPoint())


def rooms(key=FACE):
    return len(key.within(load_box("zombicide")).zones)


def part_dialog(pen, item=None):
    dialog = load_map_view(pen.mission.game).part_dialog(pen.controller, item, pen.editor)
    dialog.open()
    return dialog


@pytest.fixture
def kept():
    """My box's file, with a drawing of 05-R that has one room."""
    sketch, ours = Sketch(), load_box("zombicide").faces["05-R"]
    sketch.paint(Cell(0, 0), "room")
    face = replace(sketch.face("The lab"), tile=ours.tile, pile=ours.pile, art="door", text="Scratched.")
    keep("zombicide", {FACE: face})
    return my_box_file("zombicide").read_bytes()


@pytest.fixture
def marking(qtbot, tmp_path, kept):
    """Tracing, with the first tile's dialog open."""
    Image.new("RGB", (900, 600), "grey").save(path := tmp_path / "page.png")
    tracing = Tracing(qtbot, "zombicide")
    tracing.open(path)
    tracing.press("Straighten")
    tracing.point((TILE / 2, TILE / 2))
    yield tracing
    for dialog in tracing.window.findChildren(QDialog)[::-1]:
        dialog.done(0)


def test_picking_a_drawn_face_shows_it_and_keeping_it_changes_nothing(marking, kept):
    dialog = top(marking.window)
    choose(dialog, "Printed number", DRAWN)
    assert (dialog.pad.sketch.kinds[Cell(0, 0)], dialog.name.text()) == ("room", "The lab")
    press(marking.window, "Keep in My box")
    assert my_box_file("zombicide").read_bytes() == kept
    marking.press("Lay these tiles")
    assert (marking.controller.mission.tiles[0].face, rooms()) == (FACE.id, 1)


def test_passing_a_drawn_face_in_the_list_leaves_nothing_of_it(marking):
    dialog = top(marking.window)
    name = dialog.name.text()
    choose(dialog, "Printed number", DRAWN)
    choose(dialog, "Printed number", "A tile of my own")
    assert (dialog.pad.sketch, dialog.name.text()) == (Sketch(), name)


@pytest.mark.parametrize("key", [Qt.Key.Key_Escape, Qt.Key.Key_Return])
def test_a_new_drawing_is_shown_beside_the_old_and_no_stray_key_replaces_it(marking, kept, key):
    dialog = top(marking.window)
    add_room(dialog, Cell(2, 2))
    choose(dialog, "Printed number", DRAWN)
    assert dialog.pad.sketch.kinds[Cell(2, 2)] == "room"
    press(marking.window, "Keep in My box")
    question = top(marking.window)
    assert question.old.pixmap().toImage() != question.new.pixmap().toImage()
    QTest.keyClick(question.focusWidget(), key)
    assert (top(marking.window), my_box_file("zombicide").read_bytes()) == (dialog, kept)


@pytest.mark.parametrize(("answer", "left"), [("Put My box back as it was", 1), ("Leave it in My box", 2)])
def test_cancelling_the_tracing_takes_back_what_it_replaced(marking, answer, left):
    dialog = top(marking.window)
    choose(dialog, "Printed number", DRAWN)
    add_room(dialog, Cell(2, 2))
    press(marking.window, "Keep in My box")
    press(marking.window, "Replace it")
    assert (rooms(), FACE.within(load_box("zombicide")).text) == (2, "Scratched.")
    press(marking.window, "Cancel")
    press(marking.window, answer)
    assert rooms() == len(FACE.within(marking.controller.kit.box).zones) == left
    assert not any(each.isVisible() for each in marking.window.findChildren(QDialog))


def test_marked_tiles_come_back_with_their_picture_and_outlast_a_wrong_size(marking, qtbot, tmp_path):
    choose(top(marking.window), "Printed number", DRAWN)
    press(marking.window, "Keep in My box")
    marking.point((TILE * 1.5, TILE / 2), Qt.MouseButton.RightButton)
    marking.press("Back")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Up):
        QTest.keyClick(marking.dialog.tracer.across, key)
    marking.press("Straighten")
    again = Tracing(qtbot, "zombicide")  # As after a crash, the first was never closed.
    again.open(tmp_path / "page.png")
    again.press("Straighten")
    again.press("Lay these tiles")
    faces = {(tile.column, tile.row): tile.face for tile in again.controller.mission.tiles}
    assert (faces[0, 0], (1, 0) in faces, len(faces)) == (FACE.id, False, 5)


def test_both_drawings_can_be_kept(qtbot, kept):
    pen = new_mission(qtbot, "zombicide")
    dialog = part_dialog(pen)
    choose(dialog, "Printed number", DRAWN)
    add_room(dialog, Cell(2, 2))
    pen.answer("Keep in My box")
    pen.answer("Keep both")
    assert (rooms(), rooms(Key("faces", "my-the-lab"))) == (1, 2)


def test_redrawing_the_face_of_a_pack_leaves_ones_own_of_that_number(qtbot, kept, tmp_path):
    theirs = with_drafts(load_box("zombicide"), {FACE: replace(Sketch().face("Theirs"), tile="05")})
    export_pack(mission_setup("zombicide/first-mission").mission, theirs, path := tmp_path / "gift.flarepack")
    pen = editing(qtbot, import_pack(path))
    dialog = FaceDialog(pen.controller, FACE.id, parent=pen.editor)
    dialog.open()
    add_room(dialog, Cell(2, 2))
    pen.answer("Keep in My box")
    assert FACE.within(load_box("zombicide")).name == "The lab"
    assert len(pen.controller.kit.box.faces["my-theirs"].zones) == 1


def test_redrawing_our_segment_again_starts_from_the_kept_drawing_and_asks(qtbot):
    ours = next(iter(load_box("deep-rock").shapes))
    key, own = (
        Key("shapes", f"{ours}-mine"),
        Shape(name="Mine", source="yours", text="Chipped.", drawing=". o\n"),
    )
    keep("deep-rock", {key: own})
    pen = new_mission(qtbot, "deep-rock")
    dialog = part_dialog(pen, Item(roles.SEGMENT, ours, (0, 0)))
    sheet = dialog.pad.sheet
    assert sorted(sheet.contents.values()) == [".", "o"]
    QTest.mouseClick(
        sheet, LEFT, pos=sheet.position_of(max(sheet.contents, key=sheet.contents.get)).toPoint()
    )
    pen.answer("Keep in My box")
    assert isinstance(question := pen.dialog, ReplaceDialog)
    assert ["o" in side.contents.values() for side in (question.old, question.new)] == [True, False]
    assert key.within(load_box("deep-rock")) == own
    pen.answer("Replace it")
    redrawn = key.within(load_box("deep-rock"))
    assert (redrawn.drawing.split(), redrawn.text) == ([".", "."], "Chipped.")


@pytest.mark.parametrize("game_id", ["deep-rock", "zombicide"])
def test_a_drawing_outlives_a_crash(qtbot, game_id):
    pen = new_mission(qtbot, game_id)
    dialog = part_dialog(pen)
    pad = getattr(dialog.pad, "sheet", dialog.pad)
    QTest.mouseClick(pad, LEFT, pos=pad.rect().center())
    type_into(dialog, "Name", "Half done")
    draft = dialog.as_draft()
    crash(qtbot, dialog)
    dialog = part_dialog(pen)
    assert (dialog.as_draft(), dialog.is_touched) == (draft, True)
    pen.answer("Cancel")
    pen.answer("Throw it away")
    assert not part_dialog(pen).is_touched
