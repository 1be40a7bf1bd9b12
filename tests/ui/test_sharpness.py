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


@pytest.mark.parametrize("scale", ["1.5", "2"])
def test_what_we_paint_is_sharp_on_a_fine_screen(scale):
    command, scaled = [sys.executable, "-m", "tests.ui.sharpness"], os.environ | {"QT_SCALE_FACTOR": scale}
    said = subprocess.check_output(
        command, cwd=Path(__file__).parents[2], env=scaled, timeout=120
    ).splitlines()
    assert said.count(b"sharp Board") == 4
    assert [line for line in said if not line.startswith(b"sharp")] == []


BLOCKY, SMOOTH = Qt.TransformationMode


# A blocky enlargement by 1.5 keeps its edges, so that one would get past.
@pytest.mark.parametrize(("mode", "scale"), [(SMOOTH, 1.5), (SMOOTH, 2), (BLOCKY, 2)])
def test_an_enlarged_picture_would_be_noticed(qtbot, mode, scale):
    picture = open_window(qtbot, start_mission("dark-sector/standard")).table.bar.grab().toImage()
    assert not is_sharp(picture.scaledToWidth(round(scale * picture.width()), mode))
