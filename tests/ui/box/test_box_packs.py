"""A whole box goes from one owner's window to another's, and away again."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from flareboard.files.box_packs import read_box_pack
from flareboard.files.catalogue import load_box, mission_paths, shipped_box
from flareboard.ui.dialogs.box.packs.share_dialog import ShareDialog
from tests.other_owner import GRUNT, fill_box
from tests.tools.test_box_sharing import SAMPLE, correct
from tests.ui.desktop import choose, dialogs, settle, wait_until
from tests.ui.hand import button_named, click, drop, open_window


def finish(dialog, button):
    click(button_named(dialog, button))
    wait_until(lambda: not dialog.task_bar.is_busy)


def test_taking_over_another_owners_whole_box_takes_at_most_4_inputs(
    owner_at_home, inputs, tmp_path, monkeypatch
):
    hand = owner_at_home
    with monkeypatch.context() as maker:
        maker.setenv("FLAREBOARD_HOME", str(tmp_path / "maker"))
        maker.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "box"), ""))
        fill_box()
        theirs = [load_box("deep-rock"), load_box("zombicide")]
        (sharing := ShareDialog(hand.window)).open()
        QTest.keyClick(sharing.title, Qt.Key.Key_Return)
        wait_until(lambda: not sharing.task_bar.is_busy)
        sharing.reject()
    assert not any(part.page for part in read_box_pack(tmp_path / "box.flarepack").parts)
    inputs.count = 0
    drop(hand.window, tmp_path / "box.flarepack")
    settle()
    finish(dialogs()[0], "Take into My box")
    QTest.keyClick(dialogs()[0].focusWidget(), Qt.Key.Key_Return)
    settle()
    assert inputs.count == 3
    assert (dialogs(), [load_box("deep-rock"), load_box("zombicide")]) == ([], theirs)
    assert "mine/lost-mule" in mission_paths()


def test_a_dropped_pack_can_spare_my_own_and_is_removed_in_a_later_window(owner_at_home, qtbot):
    correct(GRUNT, health=9)
    own = load_box("deep-rock")
    drop(owner_at_home.window, SAMPLE)
    settle()
    (dialog,) = dialogs()
    assert "replaces 1 of your own" in dialog.message.text()
    button_named(dialog, "Take into My box").click()
    button_named(dialog, "Stop").click()
    settle()
    assert load_box("deep-rock") == own
    for name in ("Keep my own", "Take into My box"):
        finish(dialog, name)
    click(button_named(dialog, "Close"))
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
