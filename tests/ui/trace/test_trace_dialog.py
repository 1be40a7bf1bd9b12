from threading import Event

import pytest
from PIL import ExifTags, Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressBar

from flareboard.board.hexes import hex_of
from flareboard.files.catalogue import load_box, shipped_missions
from flareboard.files.own_pictures import picture_file
from flareboard.files.pictures import open_picture
from flareboard.ui.base.webp import decode_webp
from flareboard.ui.games.deep_rock.geometry import HEXES
from flareboard.ui.games.zombicide.editor.face_dialog import FaceDialog
from flareboard.ui.games.zombicide.geometry import TILE
from flareboard.ui.screens.editor.trace import dialog as dialog_module
from flareboard.ui.screens.editor.trace.dialog import TraceDialog, TraceStage
from tests.ui.hand import LEFT, button_named, click, open_window

RIGHT = Qt.MouseButton.RightButton
TILE_COLOURS = {(0, 0): (200, 0, 0), (1, 0): (0, 200, 0), (0, 1): (0, 0, 200), (1, 1): (200, 200, 0)}


class Tracing:
    """A player at the tracing dialog of a new mission."""

    def __init__(self, qtbot, game_id):
        self.qtbot, self.window = qtbot, open_window(qtbot).window
        self.window.editor.new_mission(game_id)
        self.controller = self.window.current_screen.controller
        self.blank = self.controller.mission
        self.window.current_screen.trace()
        self.dialog = self.window.findChild(TraceDialog)

    def wait(self):
        self.qtbot.waitUntil(lambda: not self.dialog.task_bar.is_busy, timeout=30_000)

    def press(self, name):
        click(button_named(self.dialog, name))
        self.wait()

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        details = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(self.dialog, QDragEnterEvent(QPoint(99, 99), *details))
        QApplication.sendEvent(self.dialog, QDropEvent(QPointF(99, 99), *details))

    def open(self, path):
        self.drop(path)
        self.wait()

    def drag(self, handle, pixel):
        view = self.dialog.corners
        end = view.to_widget.map(QPointF(*pixel)).toPoint()
        QTest.mousePress(view, LEFT, pos=view.position_of(handle).toPoint())
        QTest.mouseMove(view, end)
        QTest.mouseRelease(view, LEFT, pos=end)
        view.repaint()

    def straighten(self, handles):
        for handle, pixel in enumerate(handles):
            self.drag(handle, pixel)
        self.press("Straighten")

    def point(self, place, button=LEFT):
        board = self.dialog.board
        QTest.mouseClick(board, button, pos=board.to_widget.map(QPointF(*place)).toPoint())
        board.repaint()

    def assert_untouched(self):
        assert (self.controller.mission, self.controller.history.count(), self.controller.picture) == (
            self.blank,
            0,
            None,
        )


@pytest.fixture
def caving(qtbot):
    return Tracing(qtbot, "deep-rock")


@pytest.fixture
def plain(tmp_path):
    Image.new("RGB", (900, 600), "grey").save(path := tmp_path / "plain.png")
    return path


def test_a_picture_with_no_board_says_so_and_can_only_lie_under_the_map(caving, plain):
    caving.open(plain)
    assert (caving.dialog.step, "No board was found" in caving.dialog.message.text()) == (
        TraceStage.CORNERS,
        True,
    )
    caving.press("Straighten")
    assert "No printed grid" in caving.dialog.message.text()
    assert not button_named(caving.dialog, "Use this map").isEnabled()
    caving.assert_untouched()
    caving.press("Lay only the picture")
    assert (caving.controller.mission, caving.controller.picture.image.isNull()) == (caving.blank, False)


def test_handles_follow_the_keys_and_may_not_cross(caving, plain):
    caving.open(plain)
    view = caving.dialog.corners
    x, y = view.handles[2]
    QTest.keyClicks(view, "3")
    QTest.keyClick(view, Qt.Key.Key_Right)
    assert view.handles[2][0] > x and view.handles[2][1] == pytest.approx(y)
    caving.drag(0, (890, 590))
    assert "crossed" in caving.dialog.message.text()
    assert not button_named(caving.dialog, "Straighten").isEnabled()


def test_a_page_of_a_pdf_is_picked_and_turned(caving, tmp_path, monkeypatch):
    red, blue = Image.new("RGB", (40, 30), "red"), Image.new("RGB", (40, 30), "blue")
    red.save(path := tmp_path / "book.pdf", save_all=True, append_images=[blue])
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    caving.press("Choose a file…")
    QTest.keyClick(caving.dialog.corner_panel.page, Qt.Key.Key_Up)
    caving.wait()
    caving.press("Turn")
    shown = caving.dialog.corners.image
    assert shown.pixelColor(50, 50).blue() > 240 and shown.height() > shown.width()


def test_a_broken_file_is_named_and_the_work_so_far_stays(caving, plain, tmp_path):
    caving.open(plain)
    caving.drag(0, (100, 100))
    handles = caving.dialog.corners.handles
    (broken := tmp_path / "broken.png").write_bytes(plain.read_bytes()[:200])
    caving.open(broken)
    assert "broken.png is damaged" in caving.dialog.message.text()
    assert (caving.dialog.step, caving.dialog.corners.handles) == (TraceStage.CORNERS, handles)
    caving.press("Cancel")
    caving.assert_untouched()


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_qt_reads_a_webp_as_pillow_does(tmp_path, mode):
    path, picture = tmp_path / "page.webp", Image.new(mode, (301, 200), (200, 90, 10, 128)[: len(mode)])
    picture.paste("blue", (0, 0, 100, 50))
    picture.getexif()[ExifTags.Base.Orientation] = 6
    picture.save(path, lossless=True, exif=picture.getexif())
    assert decode_webp(path) is not None
    by_qt = open_picture(path, 150, webp_decoder=decode_webp)
    assert (by_qt.mode, by_qt.size) == (mode, (100, 150))
    assert by_qt.tobytes() == open_picture(path, 150).tobytes()


def test_long_work_shows_progress_and_can_be_stopped(caving, plain, monkeypatch):
    ended = Event()

    def endless(path, side, page, progress, webp_decoder):
        try:
            while not ended.wait(0.01):
                progress(0.4)
        finally:
            ended.set()

    monkeypatch.setattr(dialog_module, "open_picture", endless)
    caving.drop(plain)
    bar = caving.dialog.findChild(QProgressBar)
    caving.qtbot.waitUntil(lambda: bar.isVisible() and bar.value() == 40)
    caving.press("Stop")
    assert ended.wait(10)
    assert (caving.dialog.step, bar.isVisible()) == (TraceStage.PICTURE, False)
    caving.assert_untouched()


def test_a_tile_map_is_cut_into_faces(qtbot, tmp_path):
    picture = Image.new("RGB", (900, 700), "white")
    for (column, row), colour in TILE_COLOURS.items():
        picture.paste(Image.new("RGB", (250, 250), colour), (300 + 250 * column, 100 + 250 * row))
    picture.save(path := tmp_path / "tiles.png")
    tracing = Tracing(qtbot, "zombicide")
    tracing.open(path)
    QTest.keyClick(tracing.dialog.tracer.across, Qt.Key.Key_Down)
    tracing.straighten([(300, 100), (800, 100), (800, 600), (300, 600)])
    tracing.point((TILE / 2, TILE * 1.5), RIGHT)
    tracing.point((TILE * 1.5, TILE / 2))
    marking = tracing.dialog.findChild(FaceDialog)
    QTest.mouseClick(marking.pad, LEFT, pos=marking.pad.rect().center())
    click(button_named(marking, "Keep in My box"))
    tracing.press("Lay these tiles")

    box = load_box("zombicide")
    faces = {(tile.column, tile.row): box.faces[tile.face] for tile in tracing.controller.mission.tiles}
    assert {place: list(face.zones.values()) for place, face in faces.items()} == {
        (0, 0): [],
        (1, 0): ["room"],
        (1, 1): [],
    }
    for place, face in faces.items():
        art = Image.open(picture_file(face.art))
        assert {art.getpixel(at)[:3] for at in [(12, 12), (TILE - 12, TILE - 12)]} == {TILE_COLOURS[place]}
    assert tracing.controller.history.count() == 1
    assert {"A1", "F6"} < set(tracing.controller.flagged.spaces)
    assert "E2" not in tracing.controller.flagged.spaces


@pytest.mark.parametrize("is_cancelled", [True, False])
def test_corners_and_examples_come_back_after_escape_or_a_crash(qtbot, caving, plain, is_cancelled):
    caving.open(plain)
    caving.straighten([(100, 50), (700, 50), (700, 550), (100, 550)])
    caving.point(HEXES.centre(hex_of("C3")))
    caving.press("Rock")
    handles = caving.dialog.corners.handles
    if is_cancelled:
        QTest.keyClick(caving.dialog, Qt.Key.Key_Escape)
    later = Tracing(qtbot, "deep-rock")
    later.open(plain)
    assert (later.dialog.corners.handles, later.dialog.tracer.examples) == (handles, {"C3": "rock"})


def test_a_second_enter_does_not_trace_over_a_map(qtbot, plain):
    tracing = Tracing(qtbot, "zombicide")
    tracing.controller.change("Draw", drawn := shipped_missions("zombicide")["zombicide/crossover-09"])
    tracing.open(plain)
    for _ in range(2):
        QTest.keyClick(tracing.dialog, Qt.Key.Key_Return)
        tracing.wait()
    assert (tracing.dialog.step, tracing.controller.mission) == (TraceStage.MAP, drawn)


def test_enter_pressed_again_while_straightening_does_not_reopen_the_file_chooser(caving, plain, monkeypatch):
    asked = []
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (asked.append(True) or "", ""))
    caving.open(plain)
    caving.dialog.activateWindow()
    caving.qtbot.waitUntil(caving.dialog.isActiveWindow)
    assert caving.dialog.corners.hasFocus()
    for _ in range(2):
        QTest.keyClick(caving.dialog.focusWidget(), Qt.Key.Key_Return)
    caving.wait()
    assert (asked, caving.dialog.step, caving.dialog.isVisible()) == ([], TraceStage.MAP, True)
