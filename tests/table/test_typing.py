import subprocess
import sys
from pathlib import Path

import flareboard

SOURCE = Path(flareboard.__file__).parent.parent
SCRIPT = """
import dataclasses
import msgspec
from flareboard.table.play import AnyPlay

def read(play: AnyPlay) -> None:
    print(play.state.round, play.state.no_such_field)
    dataclasses.replace(play.state.settings, tracker=True)
    msgspec.structs.replace(play.state.settings, tracker=True)
    msgspec.structs.replace(play.state.settings, no_such_field=True)
"""


def test_mypy_refuses_a_field_that_no_state_has_and_the_wrong_replace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MYPYPATH", str(SOURCE))
    (tmp_path / "mypy.ini").write_text(f"[mypy]\nplugins = {SOURCE.parent / 'packaging/mypy_structs.py'}")
    # In a process of its own, since mypy raises the recursion limit for good.
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", "--no-error-summary", "-c", SCRIPT]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    assert [line.partition("  [")[0] for line in report.splitlines() if ": error: " in line] == [
        '<string>:7: error: "State" has no attribute "no_such_field"',
        "<string>:8: error: This is a Struct: use msgspec.structs.replace",
        '<string>:10: error: Unexpected keyword argument "no_such_field" for "replace" of "Settings"',
    ]
