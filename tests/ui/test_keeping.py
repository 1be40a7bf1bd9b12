"""What the player sees when a save cannot be written or read, or the program is at fault."""

import os
from zipfile import ZipFile

import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from flareboard.files.saves import copy_of_saved_match, open_saved_match, start_saved_match
from flareboard.games import GAMES
from flareboard.games.deep_rock.actions import Move
from flareboard.table.free_hand import ChangeSettings
from flareboard.table.luck import Luck
from flareboard.table.state import Settings
from flareboard.tools.targets import mission_setup
from flareboard.ui.base.error_reporting import report_errors
from flareboard.ui.model.views import load_view
from tests.files.obstacles import locked, vanished_folder
from tests.support import packed
from tests.ui.caves import in_the_hall, only
from tests.ui.hand import button_named, click, open_window


def saved_match(game_id="dark-sector"):
    return start_saved_match(mission_setup(f"{game_id}/first-mission"), Luck(1))


def take_a_step(hand):
    player, match = hand.match.setup.game.autopilot(), hand.match
    if match.question:
        assert hand.controller.answer(player.answer(match.view, match.question))
    else:
        assert hand.controller.act(player.act(match.view))


@pytest.fixture
def chosen(tmp_path, monkeypatch):
    """The name, without its suffix, that is typed into any file dialog."""
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "chosen"), ""))
    return tmp_path / "chosen"


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_that_cannot_be_saved_plays_on_and_is_offered_another_place(qtbot, chosen, game_id):
    hand = open_window(qtbot, saved_match(game_id))
    with vanished_folder(hand.table.save_path):
        take_a_step(hand)
        assert "its folder is missing" in hand.table.saving.text
        click(button_named(hand.table.saving, "Save elsewhere…"))
        take_a_step(hand)
    assert packed(copy_of_saved_match(chosen.with_suffix(".flareboard"))) == packed(hand.match)


def test_leaving_asks_first_while_moves_are_unsaved_and_the_warning_goes_once_they_are(qtbot):
    hand = open_window(qtbot, saved_match())
    with locked(hand.table.save_path):
        take_a_step(hand)
        for leave in (hand.window.close, hand.window.go_home):
            leave()
            click(button_named(hand.window, "Cancel"))
            assert hand.table.saving.isVisible()
    take_a_step(hand)
    assert hand.table.saving.isHidden()
    with locked(hand.table.save_path):
        take_a_step(hand)
        hand.window.go_home()
        click(button_named(hand.window, "Leave without saving"))
    assert hand.table is None


def test_the_second_window_to_move_is_told_that_it_has_its_own_game(qtbot):
    first = saved_match()
    hand = open_window(qtbot, open_saved_match(first.store.path))
    first.act(ChangeSettings(Settings(real_dice=True)))
    take_a_step(hand)
    assert "separate game" in hand.table.saving.text


def test_home_points_out_a_damaged_save_and_restores_its_backup(qtbot):
    match = saved_match()
    match.act(ChangeSettings(Settings(real_dice=True)))
    match.store.close()
    os.truncate(match.store.path, 9000)
    hand = open_window(qtbot)
    click(button_named(hand.window, "Your latest game needs attention…"))
    assert "damaged" in hand.window.findChild(QMessageBox).text()
    click(button_named(hand.window, "Restore the backup"))
    assert packed(hand.match) == packed(match)


def test_a_fault_in_a_rule_offers_a_report_with_the_position(qtbot, monkeypatch, chosen):
    hand = in_the_hall(qtbot)
    before = packed(hand.match)
    with monkeypatch.context() as broken:
        broken.setattr(Move, "perform", lambda *_: 1 / 0)
        hand.click_space("B2")
    hand.click_space("B3")
    assert only(hand, "gunner").at == "B3"
    click(button_named(hand.table.faults, "Save a report…"))
    with ZipFile(chosen.with_suffix(".zip")) as report:
        report.extractall(chosen)
    details = (chosen / "error.txt").read_text(encoding="utf-8")
    assert "ZeroDivisionError" in details
    assert "Move(by='gunner', target='B2'" in details
    assert packed(copy_of_saved_match(chosen / "position.flareboard")) == before


@pytest.mark.parametrize("part", ["sprites", "status"])
def test_play_survives_a_fault_in_a_view(qtbot, monkeypatch, part):
    hand = in_the_hall(qtbot)
    with report_errors(hand.window, hand.table.show_error), monkeypatch.context() as broken:
        broken.setattr(type(hand.controller.view), part, lambda *_: 1 / 0)
        hand.click_space("B3")
        hand.click_space("B5")
        qtbot.waitUntil(hand.table.faults.isVisible)
    assert only(hand, "gunner").at == "B5"
    assert "Play on, or undo" in hand.table.faults.text


def test_a_position_that_cannot_be_drawn_can_be_opened_a_step_earlier(qtbot, monkeypatch):
    match, view = saved_match(), type(load_view("dark-sector"))
    before, layout = packed(match), view.layout
    match.act(ChangeSettings(Settings(real_dice=True)))
    hand = open_window(qtbot)
    monkeypatch.setattr(
        view, "layout", lambda v, play: 1 / 0 if play.state.settings.real_dice else layout(v, play)
    )
    hand.window.open_file(match.store.path)
    click(button_named(hand.window, "Undo one step"))
    assert packed(hand.match) == before
