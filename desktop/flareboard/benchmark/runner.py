"""Runs the probes, each in a fresh process, and reports their figures."""

import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import flareboard
from flareboard.benchmark.measures import report
from flareboard.errors import FlareboardError, did_you_mean
from flareboard.files.catalogue import GUIDED_GAMES, installed_games, list_missions

LAUNCHES, STARTS = 11, 3
_PROBE = """
import sys
from flareboard import cli, garbage
garbage.collect_garbage_rarely()
from flareboard.benchmark.probe import prepare
sys.exit(cli.main(prepare(*sys.argv[1:])))
"""
_BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow
app = QApplication([])
window = QMainWindow()
window.setCentralWidget(QLabel("Bare"))
window.resize(1366, 768)
window.show()
while not window.windowHandle().isExposed():
    app.processEvents()
window.repaint()
print("drawn", flush=True)
"""


_OF_A_MISSION = (
    "launch",
    "start",
    "repaint",
    "repaint-200",
    "animation",
    "activation",
    "decisions",
    "long-game",
    "editor",
    "teammates",
    "playtest",
)
# Measured once, and reported for every mission.
_OF_THE_PROGRAM = ("home", "routes", "largest", "sheet", "cutting", "photographed", "memory")
PARTS = (*_OF_A_MISSION, *_OF_THE_PROGRAM)

Figures = dict[str, float]


def run(missions: Sequence[str], as_json: bool, parts: Sequence[str] = ()) -> int:
    for part in parts:
        if part not in PARTS:
            raise FlareboardError(f'The benchmark has no part "{part}".{did_you_mean(part, PARTS)}')
    for mission in missions:
        if mission.partition("/")[0] not in installed_games():  # The probes run in an empty data folder.
            raise FlareboardError(
                f'The benchmark times only the shipped missions, and "{mission}" is not one.'
            )
    missions = missions or [_mission_of(game_id) for game_id in installed_games()]
    compileall.compile_dir(Path(flareboard.__file__).parent, quiet=2)  # As installing it would have.

    def measured(mission: str, among: Sequence[str]) -> Figures:
        found = (_measure(part, mission) for part in among if part in parts or not parts)
        return {key: round(figure, 2) for figures in found for key, figure in figures.items()}

    shared = measured(missions[0], _OF_THE_PROGRAM)
    results = {mission: measured(mission, _OF_A_MISSION) | shared for mission in missions}
    print(json.dumps(results, indent=2) if as_json else report(results))
    return 0


def _mission_of(game_id: str) -> str:
    """A game's second real mission, where it has one: the first is often the smallest."""
    missions = [entry.id for entry in list_missions(game_id) if entry.id.startswith(f"{game_id}/")]
    return [mission for mission in missions if not mission.endswith(GUIDED_GAMES)][:2][-1]


def _measure(part: str, mission: str) -> Figures:
    if part == "launch":
        table, bare = _launches(part, mission)
        return {"launch_ms": table, "bare_ms": bare, "launch_ratio": table / bare, "ready_ms": table}
    if part == "home":
        home, bare = _launches(part, mission)
        return {"home_ms": home, "home_bare_ms": bare, "home_ratio": home / bare}
    runs = [json.loads(_run(_PROBE, part, mission)[0]) for _ in range(STARTS if part == "start" else 1)]
    return {key: statistics.median(figures[key] for figures in runs) for key in runs[0]}


def _launches(part: str, mission: str) -> list[float]:
    """Ours and a bare window's. They take turns, so that whatever else the computer does slows both alike."""
    turns = [[_run(code, part, mission)[1] for code in (_PROBE, _BARE_WINDOW)] for _ in range(LAUNCHES)]
    return [statistics.median(times) for times in zip(*turns, strict=True)]


def _run(code: str, part: str, mission: str) -> tuple[bytes, float]:
    """The line that a new process prints, and the milliseconds from starting Python until then."""
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "FLAREBOARD_HOME": home, "FLAREBOARD_DEBUG": "1"}
        if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            environment.setdefault("QT_QPA_PLATFORM", "offscreen")
        if part == "repaint-200":
            environment |= {"QT_SCALE_FACTOR": "2", "QT_ENABLE_HIGHDPI_SCALING": "0"}
        command, started = [sys.executable, "-c", code, part, mission], time.perf_counter()
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as child:
            lines = [(line, 1000 * (time.perf_counter() - started)) for line in child.stdout or ()]
    if child.returncode:
        raise FlareboardError(f'The benchmark\'s part "{part}" failed on {mission}.')
    return lines[0]
