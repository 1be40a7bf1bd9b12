"""A printed cave is entered through real mouse and key events."""

from io import BytesIO
from shutil import copytree

import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from flareboard.board.hexes import hex_of
from flareboard.files.catalogue import load_mission
from flareboard.files.packs import read_pack
from flareboard.files.tracing_examples import read_taught
from flareboard.games.deep_rock.mission import Collect, Placed
from flareboard.tools.editing.session import Session
from flareboard.ui.games.deep_rock.geometry import HEXES
from tests.tools.tracing import pages
from tests.tools.tracing.test_trace_command import SAMPLE
from tests.ui.hand import LEFT, button_named, click, open_window
from tests.ui.trace.test_trace_dialog import Tracing


@pytest.fixture
def page(tmp_path, home):
    """All its icons but the Exploder were taught on an earlier page."""
    copytree(SAMPLE, home / "tracings")
    pages.shared_photo(pages.SECOND).image.save(path := tmp_path / "page.jpg", quality=95)
    return path


def open_tab(editor, title):
    index = [editor.tabs.tabText(index) for index in range(editor.tabs.count())].index(title)
    QTest.mouseClick(editor.tabs, LEFT, pos=editor.tabs.tabRect(index).center())
    QApplication.processEvents()


def spaces_of(cave, *kinds):
    return {space for space, kind in cave.icons.items() if kind in kinds}


def test_a_page_becomes_a_playable_mission_in_at_most_25_inputs(qtbot, inputs, page):
    cave, tracing = pages.cave_of(pages.SECOND), Tracing(qtbot, "deep-rock")
    editor, controller = tracing.window.current_screen, tracing.controller
    tracing.open(page)
    (exploder,) = spaces_of(cave, "exploder")
    assert tracing.dialog.tracer.panel.question.text() == f"What is on {exploder}?"
    tracing.press("Exploder")
    tracing.assert_untouched()
    tracing.press("Use this map")
    open_tab(editor, "Pools")
    gold = len(spaces_of(cave, "deposit")) - 8
    for count in ("5 Morkite", "3 Nitra", f"{gold} Gold", "2 Apoca bloom", "2 Alien fossil", "1 Loot bug"):
        click(button_named(editor.pages, count))
    open_tab(editor, "Objectives")
    tracing.window.activateWindow()  # With no window manager, nothing else does so after a dialog.
    QApplication.processEvents()
    for keys in ("\t4", "g\t2"):  # Morkite is offered first, and then Nitra.
        click(button_named(editor.pages, "To win: add"))
        for key in keys:
            QTest.keyClick(tracing.window.focusWidget(), key)
    assert editor.page_view.isVisible() and not editor.map.isVisible()
    click(button_named(editor, "Save"))

    mission, table = controller.mission, controller.table
    assert inputs.count == 19
    assert (controller.document.problems, controller.flagged) == ([], None)
    assert mission.goals == [Collect(item="morkite", count=4), Collect(item="gold", count=2)]
    assert mission.minerals == {"morkite": 5, "nitra": 3, "gold": gold}
    assert table.state.terrain == cave.kinds | dict.fromkeys(spaces_of(cave, "stalagmite"), "stalagmite")
    assert {(piece.at, piece.kind) for piece in mission.pieces} == {
        (space, cave.icons[space]) for space in spaces_of(cave, *pages.CREATURES)
    }
    assert {pickup.at for pickup in table.state.pieces_of("pickup")} == spaces_of(cave, "flare")
    assert (set(table.landing_site()), set(mission.deposits)) == (
        spaces_of(cave, "pod"),
        spaces_of(cave, "deposit"),
    )
    assert [cave.icons[space] for space in mission.exits] == ["exit-1", "exit-2"]
    assert "exploder" in {example.kind for example in read_taught("deep-rock")}
    kept = Session.open(editor.save_controller.session.origin).saved_tracing.backdrop.page
    assert Image.open(BytesIO(kept)).size == pages.shared_photo(pages.SECOND).image.size


def test_a_space_is_corrected_by_keyboard_and_cancel_teaches_nothing(qtbot, page):
    tracing, taught = Tracing(qtbot, "deep-rock"), read_taught("deep-rock")
    tracing.open(page)
    tracer, board = tracing.dialog.tracer, tracing.dialog.board
    tracing.point(HEXES.centre(hex_of("A1")))
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Right):
        QTest.keyClick(board, key)
    tracing.press("Pit")
    assert tracer.reading.grounds["A2"] == "pit"
    tracing.point(HEXES.centre(hex_of("A2")))
    QTest.keyClick(board, Qt.Key.Key_Delete)
    assert tracer.reading.grounds == pages.cave_of(pages.SECOND).kinds
    tracing.press("Forget other pages")
    assert (tracer.reading.icons, len(tracer.reading.unknown) > 20) == ({}, True)
    tracing.press("Cancel")
    assert read_taught("deep-rock") == taught


@pytest.fixture
def editor(qtbot):
    """A shipped cave, with a grey picture under its grid and a page."""
    window = open_window(qtbot).window
    window.edit(Session.open(pages.FIRST))
    Image.new("RGB", (1600, 1200), "green").save(jpeg := BytesIO(), "JPEG")
    (picture := QImage(8, 8, QImage.Format.Format_RGB32)).fill("grey")
    window.current_screen.controller.lay_picture(picture, QRectF(-50, -50, 1500, 1300), page=jpeg.getvalue())
    return window.current_screen


@pytest.mark.parametrize("answer", ["Leave it out", "Put it in"])
def test_the_page_goes_in_a_pack_only_if_asked(editor, tmp_path, monkeypatch, answer):
    path = tmp_path / "cave.flarepack"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(path), ""))
    editor.share_mission()
    click(button_named(QApplication.activeModalWidget(), answer))
    backdrop = Session.open(str(path)).saved_tracing.backdrop
    is_asked = answer == "Put it in"
    assert ("page.jpg" in read_pack(path).files) == is_asked
    assert (backdrop and backdrop.page) == (editor.controller.page if is_asked else None)


def test_the_page_zooms_beside_the_forms_and_outlasts_the_picture(editor):
    click(button_named(editor, "Remove"))
    open_tab(editor, "Story")
    fitted = editor.page_view.camera.zoom
    click(button_named(editor, "Zoom in"))
    assert (editor.controller.picture, editor.page_view.camera.zoom) == (None, pytest.approx(1.5 * fitted))
    click(button_named(editor, "Remove the page"))
    assert editor.map.isVisible() and not editor.page_view.isVisible()


def test_a_pit_shows_over_the_picture_and_a_walker_in_it_raises_a_doubt(editor):
    controller, canvas = editor.controller, editor.map.canvas
    controller.set_opacity(1)
    pieces = [Placed(kind="grunt", at="O2"), Placed(kind="mactera", at="O3")]
    mission = replace(load_mission(pages.FIRST), pits=["O1", "O2", "O3"], pieces=pieces)
    controller.change("Dig", mission)
    assert [doubt.spaces for doubt in controller.kit.doubts(mission) if "in a pit" in doubt.text] == [("O2",)]
    middle = canvas.mapFromScene(*HEXES.centre(hex_of("O1")))
    shown = canvas.viewport().grab().toImage()
    colours = [shown.pixelColor(middle.x() + x, middle.y() + y) for x in range(-6, 7) for y in range(-6, 7)]
    assert any(colour.red() > colour.green() + 40 for colour in colours)
