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
from typing import NamedTuple

import flareboard
from flareboard.errors import FlareboardError
from flareboard.files.catalogue import GUIDED_MISSION, installed_games, list_missions

LAUNCHES = 7
_PROBE = """
import sys
from flareboard import cli
cli.collect_garbage_rarely()
from flareboard.ui.benchmark.probe import main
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


class Measure(NamedTuple):
    key: str
    label: str
    target: float | None = None  # The figure should be no more than this.


MEASURES = (
    Measure("launch_ms", "Launch to a drawn board, ms"),
    Measure("bare_ms", "A bare Qt window, ms"),
    Measure("launch_ratio", "Launch over bare, times", 3),
    Measure("ready_ms", "Launch to panels and legal moves, ms"),
    Measure("repaint_ms", "Full repaint with overlays, ms", 8),
    Measure("enemies", "Enemies in the activation"),
    Measure("activation_ms", "Full enemy activation, ms", 16),
    Measure("decision_ms", "Decision and its save, 95th percentile, ms", 16),
    Measure("slowest_decision_ms", "Decision and its save, slowest, ms", 16),
    Measure("painting_ms", "Editor frame on a tenfold board, 95th, ms", 16),
    Measure("stroke_end_ms", "Editor: ending a stroke there, median, ms"),
    Measure("memory_mb", "Peak memory, MB", 200),
)
Figures = dict[str, float]


def run(missions: Sequence[str], as_json: bool) -> int:
    compileall.compile_dir(Path(flareboard.__file__).parent, quiet=2)  # As installing it would have.
    results = {mission: _measure(mission) for mission in missions or map(_mission_of, installed_games())}
    print(json.dumps(results, indent=2) if as_json else "\n\n".join(map(_report, results.items())))
    return 0


def _mission_of(game_id: str) -> str:
    """A game's second real mission, where it has one: the first is often the smallest."""
    missions = [entry.id for entry in list_missions(game_id) if entry.id.startswith(f"{game_id}/")]
    return [mission for mission in missions if not mission.endswith(GUIDED_MISSION)][:2][-1]


def _measure(mission: str) -> Figures:
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "FLAREBOARD_HOME": home}
        if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            environment.setdefault("QT_QPA_PLATFORM", "offscreen")
        # Taking turns, so that whatever else the computer is doing slows both alike.
        launches = [
            _launch(["-c", _BARE_WINDOW], environment)
            + _launch(["-c", _PROBE, "launch", mission], environment)
            for _ in range(LAUNCHES)
        ]
        played = subprocess.check_output([sys.executable, "-c", _PROBE, "play", mission], env=environment)
        painted = subprocess.check_output([sys.executable, "-c", _PROBE, "paint", mission], env=environment)
    bare, drawn, ready = (statistics.median(times) for times in zip(*launches, strict=True))
    figures = {"launch_ms": drawn, "bare_ms": bare, "launch_ratio": drawn / bare, "ready_ms": ready}
    return {
        key: round(figure, 2) for key, figure in (figures | json.loads(played) | json.loads(painted)).items()
    }


def _launch(arguments: list[str], environment: dict[str, str]) -> list[float]:
    """Milliseconds from starting Python until each line that it prints."""
    started = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], env=environment, stdout=subprocess.PIPE) as child:
        times = [1000 * (time.perf_counter() - started) for _ in child.stdout or ()]
    if child.returncode:
        raise FlareboardError("The benchmark's window did not open.")
    return times


def _report(result: tuple[str, Figures]) -> str:
    mission, figures = result
    lines = [mission]
    for key, label, target in MEASURES:
        if key in figures:
            verdict = "" if target is None else f"{'within' if figures[key] <= target else 'OVER'} {target}"
            lines.append(f"  {label:<44}{figures[key]:>8.1f}  {verdict}".rstrip())
    return "\n".join(lines)
