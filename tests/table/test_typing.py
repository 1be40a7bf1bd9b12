import subprocess
import sys
from pathlib import Path

import flareboard

SCRIPT = """
from flareboard.table.play import AnyPlay

def read(play: AnyPlay) -> object:
    return play.state.round, play.state.no_such_field
"""


def test_a_field_that_no_state_has_fails_mypy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MYPYPATH", str(Path(flareboard.__file__).parent.parent))
    # In a process of its own, since mypy raises the recursion limit for good.
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", "--no-error-summary", "-c", SCRIPT]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    assert report == '<string>:5: error: "State" has no attribute "no_such_field"  [attr-defined]\n'
