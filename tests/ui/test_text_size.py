"""A new process takes over for each text size, so this runs apart, on a screen of 1280x720."""

import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication

from flareboard.files.catalogue import shipped_missions
from flareboard.ui.base import preferences, text_size
from flareboard.ui.base.startup import application
from tests.ui.hand import open_window

LAPTOP = {"screens": [{"name": "laptop", "x": 0, "y": 0, "width": 1280, "height": 720, "logicalDpi": 96}]}


def test_a_new_text_size_takes_effect_at_once_and_keeps_the_place(tmp_path):
    (tmp_path / "screens.json").write_text(json.dumps(LAPTOP))
    text_size.choose(200)  # On a larger screen, since unplugged.
    qt = {
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "PYTHONPATH": os.pathsep.join([str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH", "")]),
    }
    command = [sys.executable, "-m", "tests.ui.resizing"]
    # The timeout only ends a hang: five launches take minutes on a busy Windows machine.
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | qt, capture_output=True, timeout=600)
    assert done.returncode == 0 and b"Traceback" not in done.stderr, done.stderr.decode()
    lines = done.stdout.splitlines()  # The pipe closes only when the last of the processes has ended.
    assert {key: found for line in lines for key, found in json.loads(line).items()} == {
        "offered": ["100%", "110%", "125%"],
        "at launch": 1.25,
        "set-up": [1.1, "zombicide/first-mission"],
        "table": [1, True, True],
        "trial": [1.25, True],
        "editor": ["Two", "One", "First Shift"],
        "fits": True,
        "remembered": 125,
        "from the Finder": "cave.flareboard",
    }


@pytest.mark.parametrize("stored", ["", "huge", "9000", "-125"])
def test_a_size_that_is_not_on_offer_is_ignored(stored):
    preferences.remember("text-size", stored)
    assert text_size.chosen() == 100


@pytest.mark.parametrize("game", ["dark-sector", "xcom"])  # The test above goes through the others.
def test_the_place_in_each_game_can_be_sent_to_another_process(qtbot, game):
    window, mission = open_window(qtbot).window, min(shipped_missions(game))
    for go_there in (window.set_up, window.editor.edit, lambda _: window.current_screen.play_now()):
        go_there(mission)
        before = window.current_screen
        pickle.loads(pickle.dumps(before.bookmark()))(window)
        assert window.current_screen is not before
        assert type(window.current_screen) is type(before)


def test_the_bundled_font_is_the_one_in_use():
    application()
    assert QFontDatabase.applicationFontFamilies(0)[0] == QFontInfo(QApplication.font()).family() == "Inter"
