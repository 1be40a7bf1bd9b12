"""Quick slices of the window's soak and kills, each in a process of its own, since it may crash."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.ui.kills import Player

ROOT = Path(__file__).parents[2]
SABOTAGE = """
import subprocess, sys
from tests.ui import monkey, soak
monkey.Monkey.do_something = lambda _: subprocess.call([sys.executable, "-V"])
sys.exit(soak.main())
"""


def python(*arguments):
    run = {"cwd": ROOT, "env": os.environ, "capture_output": True, "text": True, "timeout": 300}
    return subprocess.run([sys.executable, *arguments], **run)


def test_random_clicks_and_keys_cause_no_fault():
    done = python("-m", "tests.ui.soak", "250")
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("250 events, 0 faults")
    assert all(
        screen in done.stdout for screen in ("HomeScreen", "SetupScreen", "PlayScreen", "EditorScreen")
    )


def test_the_soak_fails_if_another_program_is_started():
    done = python("-c", SABOTAGE, "1")
    assert done.returncode == 1
    assert "It tried to leave the scratch folder: subprocess.Popen" in done.stderr
    assert "Python 3" not in done.stdout


def test_a_killed_window_opens_again_with_nothing_lost():
    done = python("-m", "tests.ui.kills", "1")
    assert done.stdout.startswith("Nothing was lost. Kills: 1."), done.stderr


def test_the_kills_fail_if_a_completed_step_is_lost(tmp_path):
    player = Player("play", "deep-rock/rival-02", tmp_path)
    for word, state in [("found", 0), ("doing", 1), ("found", 1), ("doing", 2), ("done", 2), ("doing", 3)]:
        player.follow(word, state)
    with pytest.raises(SystemExit, match=r"it opened at 1, and not at one of \[2, 3\]"):
        player.follow("found", 1)
