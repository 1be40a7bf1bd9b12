"""A save that is double-clicked, or named on the command line, has the same ways back as any other."""

import os

import pytest

from flareboard import cli
from flareboard.files.backups import Backups
from flareboard.table.free_hand import ChangeSettings
from flareboard.table.state import Settings
from flareboard.ui import app
from flareboard.ui.model.views import load_view
from tests.endings import saved_game
from tests.files.test_save_checks import spoil
from tests.support import packed
from tests.ui.hand import button_named, click


@pytest.fixture
def launched(qtbot, monkeypatch):
    """The windows that the command line opens, which are left to the test instead of the event loop."""
    windows = []

    def keep_open(opening, percentage):
        app.application()
        window = opening()
        qtbot.addWidget(window)
        windows.append(window)
        return 0

    monkeypatch.setattr(app, "_keep_open", keep_open)
    return windows


@pytest.fixture
def match():
    match = saved_game("dark-sector/first-mission")
    match.act(ChangeSettings(Settings(real_dice=True)))
    match.store.close()
    return match


def test_a_damaged_save_is_met_with_the_offer_of_its_backup(launched, match):
    os.truncate(match.store.path, 9000)
    assert cli.main([str(match.store.path)]) == 0
    click(button_named(launched[0], "Restore the backup"))
    assert packed(launched[0].current_screen.controller.match) == packed(match)


def test_a_save_that_makes_no_sense_is_met_with_the_same_offer(launched, match):
    spoil(match.store.path, lambda snapshot: snapshot["state"]["tracks"].update(might=5_000_000))
    assert cli.main([str(match.store.path)]) == 0
    click(button_named(launched[0], "Restore the backup"))
    assert packed(launched[0].current_screen.controller.match) == packed(match)


def test_without_a_backup_it_is_a_plain_failure(launched, match, capsys, monkeypatch):
    monkeypatch.delenv("FLAREBOARD_DEBUG", raising=False)
    os.truncate(match.store.path, 9000)
    Backups(match.store.path).delete()
    assert cli.main([str(match.store.path)]) == cli.FAILED
    assert "damaged" in capsys.readouterr().err
    assert launched == []


def test_a_position_that_cannot_be_drawn_is_offered_a_step_earlier(launched, match, monkeypatch):
    view = type(load_view("dark-sector"))
    layout = view.layout
    monkeypatch.setattr(
        view, "layout", lambda v, play: 1 / 0 if play.state.settings.real_dice else layout(v, play)
    )
    assert cli.main([str(match.store.path)]) == 0
    click(button_named(launched[0], "Undo one step"))
    assert launched[0].current_screen.controller.match.store.cursor == 0
