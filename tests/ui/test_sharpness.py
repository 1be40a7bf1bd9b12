"""Boards, panels and buttons keep pictures of themselves, which need all the pixels of a screen at 200%."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from tests.support import start_mission
from tests.ui.hand import open_window
from tests.ui.sharpness import is_sharp


def test_what_we_paint_is_sharp_at_twice_the_scale():
    command, twice = [sys.executable, "-m", "tests.ui.sharpness"], os.environ | {"QT_SCALE_FACTOR": "2"}
    said = subprocess.check_output(
        command, cwd=Path(__file__).parents[2], env=twice, timeout=120
    ).splitlines()
    assert said.count(b"sharp Board") == 4
    assert [line for line in said if not line.startswith(b"sharp")] == []


@pytest.mark.parametrize("mode", list(Qt.TransformationMode))
def test_an_enlarged_picture_would_be_noticed(qtbot, mode):
    picture = open_window(qtbot, start_mission("dark-sector/standard")).table.bar.grab().toImage()
    assert not is_sharp(picture.scaledToWidth(2 * picture.width(), mode))
