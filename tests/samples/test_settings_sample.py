"""Panels stay where the player put them in an earlier release."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from flareboard.files.home import settings_file
from flareboard.games import GAMES
from tests.support import start_mission
from tests.ui.hand import open_window


@pytest.mark.parametrize("game", GAMES)
def test_a_layout_with_every_panel_moved_below_the_board_is_restored(qtbot, game):
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).parent / "settings-0.2.0.ini", settings_file())
    docks = open_window(qtbot, start_mission(f"{game}/first-mission")).table.docks
    areas = {docks.dockWidgetArea(dock) for dock in docks.docks.values()}
    assert areas == {Qt.DockWidgetArea.BottomDockWidgetArea}
