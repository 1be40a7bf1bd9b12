"""A whole box goes from one owner's window to another's, and away again."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from flareboard.files.box_packs import read_box_pack
from flareboard.files.catalogue import load_box, mission_paths, shipped_box
from flareboard.tools import box_editing
from flareboard.ui.dialogs.box.packs.share_dialog import ShareDialog
from tests.other_owner import GRUNT, fill_box
from tests.tools.test_box_sharing import SAMPLE, correct
from tests.ui.desktop import choose, dialogs, settle
from tests.ui.hand import button_named, click, open_window


@pytest.fixture
def hand(qtbot, monkeypatch):
    monkeypatch.setattr(box_editing, "shipped_missions", lambda _: {})
    monkeypatch.setattr("flareboard.ui.screens.home.screen.board_image", lambda *_: QImage())
    return open_window(qtbot)


def drop(window, path):
    (data := QMimeData()).setUrls([QUrl.fromLocalFile(path)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *buttons))
    settle()


def test_taking_over_another_owners_whole_box_takes_at_most_4_inputs(
    hand, qtbot, inputs, tmp_path, monkeypatch
):
    with monkeypatch.context() as maker:
        maker.setenv("FLAREBOARD_HOME", str(tmp_path / "maker"))
        maker.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "box"), ""))
        fill_box()
        theirs = [load_box("deep-rock"), load_box("zombicide")]
        (sharing := ShareDialog(hand.window)).open()
        click(button_named(sharing, "Make the pack…"))
        sharing.reject()
    assert not any(part.page for part in read_box_pack(tmp_path / "box.flarepack").parts)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "box.flarepack"), ""))
    with qtbot.waitActive(hand.window):
        hand.window.activateWindow()
    hand.key(Qt.Key.Key_O, Qt.KeyboardModifier.ControlModifier)
    inputs.count = 2  # That shortcut and a double-click in the system's file dialog reach no widget.
    click(button_named(dialogs()[0], "Take into My box"))
    QTest.keyClick(dialogs()[0].focusWidget(), Qt.Key.Key_Return)
    settle()
    assert inputs.count <= 4
    assert (dialogs(), [load_box("deep-rock"), load_box("zombicide")]) == ([], theirs)
    assert "mine/lost-mule" in mission_paths()


def test_a_dropped_pack_can_spare_my_own_and_is_removed_in_a_later_window(hand, qtbot):
    correct(GRUNT, health=9)
    own = load_box("deep-rock")
    drop(hand.window, SAMPLE)
    (dialog,) = dialogs()
    assert "replaces 1 of your own" in dialog.message.text()
    for name in ("Keep my own", "Take into My box", "Close"):
        click(button_named(dialog, name))
    assert (GRUNT.within(load_box("deep-rock")).health, "my-lurker" in load_box("deep-rock").creatures) == (
        9,
        True,
    )
    choose(open_window(qtbot).window, "Box packs…")
    (packs,) = dialogs()
    click(button_named(packs, "Remove…"))
    click(button_named(packs.findChild(QMessageBox), "Remove it"))
    assert (load_box("deep-rock"), load_box("zombicide")) == (own, shipped_box("zombicide"))
    assert packs.taken.count() == 0
    packs.reject()
