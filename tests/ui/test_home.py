import gc
import os
import weakref

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMessageBox

from flareboard.files.catalogue import mission_paths
from flareboard.files.home import missions_folder, saves_folder
from flareboard.files.saves import list_saves, save_match_as
from flareboard.tools.targets import resolve_target
from flareboard.ui import app
from flareboard.ui.dialogs.rulings import RulingsDialog
from flareboard.ui.dialogs.saved_games import SavesDialog
from flareboard.ui.screens.home.setup_form import PickChip
from tests.endings import saved_game
from tests.support import packed, start_mission
from tests.ui.hand import button_named, click, open_window


def set_up_technical_terrors(qtbot):
    hand = open_window(qtbot)
    click(button_named(hand.window, "Deep Rock Galactic"))
    click(button_named(hand.window, "Technical Terrors"))
    return hand


def chip(hand, label):
    buttons = hand.window.findChildren(PickChip)
    return next(button for button in buttons if button.isVisible() and button.pick.label == label)


def start(hand):
    click(button_named(hand.window, "Start mission"))


def test_three_clicks_start_mission_two_at_the_easiest_setting(qtbot):
    hand = set_up_technical_terrors(qtbot)
    start(hand)
    assert hand.match.setup.mission_id == "deep-rock/rival-02"
    assert hand.match.setup.choices["hazard"] == ["1"]
    assert hand.match.question is None


def test_the_board_takes_at_least_three_fifths_of_the_window(qtbot):
    hand = set_up_technical_terrors(qtbot)
    start(hand)
    board = hand.board.viewport()
    assert hand.window.size().toTuple() == (1366, 768)
    assert board.width() * board.height() >= 0.6 * 1366 * 768


def test_the_team_and_hazard_chosen_at_set_up_are_played(qtbot):
    hand = set_up_technical_terrors(qtbot)
    for label in ("Scout", "Gunner", "Hazard 3"):
        click(chip(hand, label))
    start(hand)
    assert hand.match.state.team == ["driller", "scout"]
    assert hand.match.state.tracks["swarm"] == 3


def test_the_last_dwarf_cannot_be_taken_off_the_team(qtbot):
    hand = set_up_technical_terrors(qtbot)
    for label in ("Gunner", "Driller"):
        click(chip(hand, label))
    form = hand.window.centralWidget().form
    assert form.choices["team"] == ["driller"]
    assert "pick 1 to 4" in form.message.text()


def test_a_ruling_chosen_at_set_up_holds_in_that_game_and_the_next(qtbot):
    hand = set_up_technical_terrors(qtbot)
    click(button_named(hand.window, "Rulings…"))
    dialog = hand.window.findChild(RulingsDialog)
    dialog.boxes["sight"].setCurrentIndex(1)
    qtbot.keyClick(dialog.boxes["sight"], Qt.Key.Key_Return)
    start(hand)
    assert hand.match.state.settings.rulings["sight"] == "corners"
    again = set_up_technical_terrors(qtbot)
    start(again)
    assert again.match.state.settings.rulings["sight"] == "corners"


def test_continue_reopens_the_game_with_its_undo_history(qtbot):
    hand = set_up_technical_terrors(qtbot)
    start(hand)
    at_first = packed(hand.match)
    hand.click_space("K4")
    moved = packed(hand.match)
    hand.window.close()

    later = open_window(qtbot)
    assert list_saves()[0].thumbnail.startswith(b"\x89PNG")
    click(button_named(later.window, "Continue Technical Terrors"))
    assert packed(later.match) == moved != at_first
    later.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert packed(later.match) == at_first


def test_continue_finds_a_game_that_was_opened_from_another_folder(qtbot, tmp_path):
    save_match_as(start_mission("deep-rock/rival-07"), tmp_path / "sent.flareboard")
    hand = open_window(qtbot)
    hand.window.open_file(tmp_path / "sent.flareboard")
    hand.window.go_home()
    assert hand.window.centralWidget().continue_tile.save.title == "Cramped Cave"


def test_a_damaged_save_is_listed_and_explains_itself(qtbot):
    saves_folder().mkdir(parents=True, exist_ok=True)
    (saves_folder() / "broken.flareboard").write_bytes(b"SQLite format 3\0" + b"x" * 200)
    hand = open_window(qtbot)
    click(button_named(hand.window, "Saved games"))
    dialog = hand.window.findChild(SavesDialog)
    assert "damaged" in dialog.list.item(0).text()
    click(button_named(dialog, "Open"))
    assert "damaged" in hand.window.findChild(QMessageBox).text()
    assert hand.table is None


def test_a_damaged_save_is_listed_under_the_title_of_its_backup(qtbot):
    match = saved_game("deep-rock/rival-07", decisions=2)
    match.store.close()
    os.truncate(match.store.path, 9000)
    hand = open_window(qtbot)
    click(button_named(hand.window, "Saved games"))
    listed = hand.window.findChild(SavesDialog).list.item(0).text()
    assert listed.startswith("Cramped Cave\nThis save is damaged. Open it to restore a backup")


def test_a_title_that_looks_like_markup_stays_text(qtbot):
    missions_folder().mkdir(parents=True, exist_ok=True)
    text = (
        mission_paths()["deep-rock/rival-02"].read_text().replace("Technical Terrors", "<b>Mine</b> & more")
    )
    (missions_folder() / "odd.toml").write_text(text)
    hand = open_window(qtbot)
    tile = button_named(hand.window, "<b>Mine</b> & more")
    hand.window.centralWidget().finish_previews()
    assert "&lt;b&gt;Mine&lt;/b&gt; &amp; more" in tile.toolTip()
    click(tile)
    (title,) = [label for label in hand.window.findChildren(QLabel) if label.text() == "<b>Mine</b> & more"]
    assert title.textFormat() == Qt.TextFormat.PlainText


def test_a_game_begun_from_home_is_not_stalled_by_a_full_collection(qtbot, monkeypatch):
    collections = []
    monkeypatch.setattr("flareboard.garbage.collect_all", lambda: collections.append(True))
    monkeypatch.setattr("flareboard.ui.window._COLLECT_AFTER", 0)
    app.application()
    qtbot.addWidget(window := app.open_window(None, app.USUAL_SIZE))
    window.open_target(resolve_target("xcom/suppression"))
    qtbot.wait(20)
    assert not collections
    window.go_home()
    window.open_target(resolve_target("xcom/suppression"))  # At once: the first game is still to be freed.
    qtbot.waitUntil(lambda: bool(collections), timeout=30_000)


@pytest.mark.usefixtures("full_sweeps")
def test_a_table_opened_at_launch_is_freed_when_it_is_left_without_waiting_for_the_collector(qtbot):
    app.application()
    qtbot.addWidget(window := app.open_window(resolve_target("xcom/suppression"), app.USUAL_SIZE))
    view = weakref.ref(window.current_screen.controller.view)
    gc.disable()
    try:
        window.go_home()
        qtbot.waitUntil(lambda: view() is None, timeout=30_000)
    finally:
        gc.enable()


def test_a_new_mission_is_in_view_when_the_editor_is_left(qtbot):
    window = open_window(qtbot).window
    window.editor.new_mission("deep-rock")
    window.current_screen.save_controller.save()
    window.go_home()
    tile = window.current_screen.mission_tiles[-1]
    assert tile.entry.id.startswith("mine/") and window.focusWidget() is tile
    qtbot.waitUntil(lambda: tile.visibleRegion().boundingRect() == tile.rect())
