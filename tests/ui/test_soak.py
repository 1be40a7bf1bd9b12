"""A quick slice of the window's soak, in a process of its own, since a crash is among what it looks for."""

import os
import subprocess
import sys
from pathlib import Path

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
