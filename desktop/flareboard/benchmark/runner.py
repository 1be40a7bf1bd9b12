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
from flareboard.files.catalogue import GUIDED_MISSION, installed_games, list_missions

LAUNCHES = 11
_PROBE = """
import sys
from flareboard import cli
cli.collect_garbage_rarely()
from flareboard.benchmark.probe import main
main(*sys.argv[1:])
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
    "repaint",
    "repaint-200",
    "activation",
    "decisions",
    "long-game",
    "editor",
    "playtest",
)
_OF_THE_PROGRAM = ("routes", "largest", "memory")  # Measured once, and reported for every mission.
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
    return [mission for mission in missions if not mission.endswith(GUIDED_MISSION)][:2][-1]


def _measure(part: str, mission: str) -> Figures:
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "FLAREBOARD_HOME": home}
        if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            environment.setdefault("QT_QPA_PLATFORM", "offscreen")
        if part == "launch":
            return _launches(mission, environment)
        if part == "repaint-200":
            environment |= {"QT_SCALE_FACTOR": "2", "QT_ENABLE_HIGHDPI_SCALING": "0"}
        probe = subprocess.run(
            [sys.executable, "-c", _PROBE, part, mission],
            env=environment,
            stdout=subprocess.PIPE,
            check=False,
        )
    if probe.returncode:
        raise FlareboardError(f'The benchmark\'s part "{part}" failed on {mission}.')
    figures: Figures = json.loads(probe.stdout)
    return figures


def _launches(mission: str, environment: dict[str, str]) -> Figures:
    """The two take turns, so that whatever else the computer is doing slows both alike."""
    launches = [
        _launch(["-c", _BARE_WINDOW], environment) + _launch(["-c", _PROBE, "launch", mission], environment)
        for _ in range(LAUNCHES)
    ]
    bare, drawn, ready = (statistics.median(times) for times in zip(*launches, strict=True))
    return {"launch_ms": drawn, "bare_ms": bare, "launch_ratio": drawn / bare, "ready_ms": ready}


def _launch(arguments: list[str], environment: dict[str, str]) -> list[float]:
    """Milliseconds from starting Python until each line that it prints."""
    started = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], env=environment, stdout=subprocess.PIPE) as child:
        times = [1000 * (time.perf_counter() - started) for _ in child.stdout or ()]
    if child.returncode:
        raise FlareboardError("The benchmark's window did not open.")
    return times
