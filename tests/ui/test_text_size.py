"""Qt starts afresh for each text size, so this runs in a process of its own, on a screen of 1280x720."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from flareboard.ui.base import preferences, text_size

LAPTOP = {"screens": [{"name": "laptop", "x": 0, "y": 0, "width": 1280, "height": 720, "logicalDpi": 96}]}


def test_a_new_text_size_takes_effect_at_once_and_keeps_the_place(tmp_path):
    (tmp_path / "screens.json").write_text(json.dumps(LAPTOP))
    text_size.choose(200)  # On a larger screen, since unplugged.
    qt = {
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "PYTHONPATH": str(Path(__file__).parents[2]),
    }
    command = [sys.executable, "-m", "tests.ui.resizing"]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | qt, capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr.decode()
    assert json.loads(done.stdout) == {
        "offered": ["100%", "110%", "125%"],
        "at launch": 1.25,
        "set-up": [1.1, "zombicide/first-mission"],
        "table": [1, True, True],
        "trial": [1.25, True],
        "editor": ["Two", "One", "First Shift"],
        "fits": True,
        "remembered": 125,
    }


@pytest.mark.parametrize("stored", ["", "huge", "9000", "-125"])
def test_a_size_that_is_not_on_offer_is_ignored(stored):
    preferences.remember("text-size", stored)
    assert text_size.chosen() == 100
