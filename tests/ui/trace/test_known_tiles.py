"""Tile faces are drawn once, and then recognised or picked."""

from functools import cache

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from flareboard.files.boxes import shipped_box
from flareboard.files.catalogue import load_box
from flareboard.games.zombicide.editor.sketch import Sketch
from flareboard.tools.box_editing import Key, keep
from flareboard.tools.tracing.zombicide import reading
from flareboard.tools.tracing.zombicide.known_faces import KnownFaces
from flareboard.ui.games.zombicide.editor.face_dialog import FaceDialog
from flareboard.ui.games.zombicide.geometry import TILE
from tests.tools.tracing import pages, tile_pages
from tests.ui.editor.pen import editing, new_mission
from tests.ui.hand import LEFT, button_named, click
from tests.ui.trace.test_trace_dialog import Tracing

FACES = ["02-V", "05-V", "08-V", "09-V", "12-V", "16-V"]
SHUFFLED = [("12-V", 1), ("02-V", 3), ("16-V", 0), ("09-V", 2), ("05-V", 1), ("08-V", 2)]
BOX = 1
OPENING = 1  # The input that the test skips: Trace from a picture.


@cache
def photo_of(laid, seed, conditions):
    tiles = [(tile_pages.printed_face(face, BOX), turns) for face, turns in laid]
    return tile_pages.photo_of_tiles(tiles, 3, seed, conditions, is_cropped=True)


def traced(qtbot, path, laid, seed, conditions=pages.SCAN):
    photo = photo_of(tuple(laid), seed, conditions)
    photo.image.save(path, quality=90)
    tracing = Tracing(qtbot, "zombicide")
    tracing.open(path)
    tracing.straighten(photo.handles)
    return tracing


def point_at(tracing, index):
    tracing.point(((index % 3 + 0.5) * TILE, (index // 3 + 0.5) * TILE))


def drawing(tracing):
    return next(dialog for dialog in tracing.dialog.findChildren(FaceDialog) if dialog.isVisible())


def laid_in(tracing):
    tracing.press("Lay these tiles")
    return [(tile.face.removesuffix("-mine"), tile.turns) for tile in tracing.controller.mission.tiles]


def test_the_six_faces_of_one_page_are_recognised_on_the_next_within_20_inputs(qtbot, tmp_path, inputs):
    first = traced(qtbot, tmp_path / "first.jpg", [(face, 0) for face in FACES], 1)
    for index, face in enumerate(FACES[:2]):
        point_at(first, index)
        assert drawing(first).pad.sketch != Sketch()
        QTest.keyClicks(drawing(first).number, face)
        click(button_named(drawing(first), "Keep in My box"))
    ids = {face: kept for face, (kept, _) in zip(FACES, laid_in(first), strict=True)}
    box = load_box("zombicide")

    inputs.count = 0
    second = traced(qtbot, tmp_path / "second.jpg", SHUFFLED, 2, pages.PHOTO)
    assert laid_in(second) == [(ids[face], turns) for face, turns in SHUFFLED]
    assert OPENING + inputs.count == 8
    assert load_box("zombicide").faces == box.faces
    assert [ids[face] for face in FACES[:2]] == FACES[:2]
    # The four that were never marked have the proposed walls, and stay in doubt.
    assert all("|" in box.faces[ids[face]].map for face in FACES[2:])
    assert len(second.controller.flagged.spaces) == 4 * 9


def test_faces_drawn_with_no_picture_are_picked_in_two_clicks_and_learnt(qtbot, tmp_path, inputs):
    faces = shipped_box("zombicide").faces
    keep("zombicide", {Key("faces", f"{face}-mine"): faces[face].as_yours() for face in FACES})
    first = traced(qtbot, tmp_path / "first.jpg", SHUFFLED, 2, pages.PHOTO)
    picker = first.dialog.tracer.panel.picker
    for index, (face, turns) in enumerate(SHUFFLED):
        if index:  # The first is selected already.
            point_at(first, index)
        name = face + ("", ", turned right", ", upside down", ", turned left")[turns]
        in_view = map(picker.item, range(12))
        item = next(item for item in in_view if item.data(Qt.ItemDataRole.AccessibleTextRole) == name)
        QTest.mouseClick(picker.viewport(), LEFT, pos=picker.visualItemRect(item).center())
    assert laid_in(first) == SHUFFLED
    assert OPENING + inputs.count == 19

    tiles = [tile_pages.printed_face(face, BOX) for face in FACES]
    gallery = KnownFaces(load_box("zombicide")).gallery()
    assert [gallery.ranked(tile)[0][1:] for tile in tiles] == [(f"{face}-mine", 0) for face in FACES]


def test_a_tile_that_only_resembles_a_drawn_face_is_asked_about_and_not_copied(qtbot, tmp_path, monkeypatch):
    faces = shipped_box("zombicide").faces
    keep("zombicide", {Key("faces", f"{face}-mine"): faces[face].as_yours() for face in FACES})
    known = KnownFaces(load_box("zombicide"))
    for face in ("12-V", "02-V"):
        known.learn(f"{face}-mine", tile_pages.printed_face(face, BOX), is_checked=True)
    known.save()
    monkeypatch.setattr(reading, "is_sure", lambda _: False)
    tracing = traced(qtbot, tmp_path / "page.jpg", SHUFFLED, 2, pages.PHOTO)
    for answer in ("Yes", "No, it is new"):
        assert not button_named(tracing.dialog, "Lay these tiles").isEnabled()
        tracing.press(answer)
    first, second, *_ = laid_in(tracing)
    assert first == ("12-V", 1) and second[0] not in FACES


def test_a_page_of_text_says_that_it_has_no_tiles_and_lays_none(qtbot, tmp_path):
    tile_pages.page_of_text(tile_pages.Random(1), across=8).save(path := tmp_path / "text.jpg")
    tracing = Tracing(qtbot, "zombicide")
    tracing.open(path)
    tracing.press("Straighten")
    assert any("No tiles were found" in label.text() for label in tracing.dialog.findChildren(QLabel))
    assert not button_named(tracing.dialog, "Lay these tiles").isEnabled()
    tracing.assert_untouched()


def test_printed_tiles_are_in_order_and_typing_picks_one(qtbot):
    pen = new_mission(qtbot, "zombicide")
    dialog = FaceDialog(pen.controller, parent=pen.window)
    dialog.open()
    number = dialog.number
    assert [number.itemData(row) for row in (1, 2, 36)] == ["01-R", "01-V", "18-V"]
    for typed, picked in [("5v", "05-V"), ("12-V", "12-V"), ("17R", "17-R"), ("3", "03-R")]:
        QTest.keyClicks(number, typed)
        assert number.currentData() == picked
    number.showPopup()
    QTest.keyClicks(number.view(), "09v")
    QTest.keyClick(number.view(), Qt.Key.Key_Return)
    assert (number.currentData(), number.view().isVisible()) == ("09-V", False)
    dialog.done(0)


@pytest.mark.parametrize("mission_id", ["zombicide/crossover-09", "deep-rock/rival-02"])
def test_a_new_objective_is_one_that_the_map_can_meet(qtbot, mission_id):
    pen = editing(qtbot, mission_id)
    pen.controller.change("Clear", replace(pen.mission, goals=[]))
    pen.turn_to("Objectives")
    pen.press("To win: add", pen.page)
    assert len(pen.mission.goals) == 1
    assert pen.controller.document.problems == []
