from msgspec.structs import replace
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog, QMessageBox

from flareboard.files.catalogue import list_missions, shipped_box
from flareboard.files.my_box import corrections
from flareboard.tools.box_editing import Key, keep
from tests.support import start_mission
from tests.ui.hand import button_named, click, drop, open_window


def test_a_shared_mission_is_dropped_into_another_home_and_played(qtbot, tmp_path, monkeypatch):
    keep("xcom", {Key("enemies", "sectoid"): replace(shipped_box("xcom").enemies["sectoid"], health=4)})
    hand = open_window(qtbot, start_mission("xcom/suppression"))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "tough"), ""))
    next(
        action for action in hand.window.findChildren(QAction) if action.text() == "Share as a pack…"
    ).trigger()
    click(button_named(hand.window.findChild(QMessageBox), "OK"))
    monkeypatch.setenv("FLAREBOARD_HOME", str(tmp_path / "friend"))
    drop(hand.window, tmp_path / "tough.flarepack")
    click(hand.window.centralWidget().start)
    assert (hand.controller.play.box.enemies["sectoid"].health, corrections("xcom")) == (4, [])
    assert hand.match.setup.mission_id == list_missions("xcom")[-1].id


def test_a_broken_pack_leaves_the_game_untouched(qtbot, tmp_path):
    hand = open_window(qtbot, match := start_mission("xcom/suppression"))
    (tmp_path / "notes.flarepack").write_text("Bring snacks")
    drop(hand.window, tmp_path / "notes.flarepack")
    assert (
        hand.window.findChild(QMessageBox)
        .text()
        .endswith("notes.flarepack is not a Flareboard pack, which is a ZIP file.")
    )
    assert hand.match is match
