"""The benchmark's child process. It opens a mission as `flareboard open` does."""

import json

from flareboard.tools.targets import resolve_target
from flareboard.ui import app
from flareboard.ui.base import preferences
from flareboard.ui.window import Window


def main(part: str, mission: str) -> None:
    qt = app.application()
    window = Window()
    if part == "launch":
        window.board_drawn.connect(lambda: print("drawn", flush=True))
    target = resolve_target(mission)
    app.open_window(target, app.USUAL_SIZE, window)
    qt.processEvents()
    window.repaint()
    if part == "launch":
        print("ready", flush=True)
    elif part == "memory":
        from flareboard.benchmark.memory import measure_memory

        preferences.remember("animation", "Off")
        print(json.dumps(measure_memory(window)))
    else:
        from flareboard.benchmark.workloads import WORKLOADS  # No part of a launch.

        preferences.remember("animation", "Off")
        print(json.dumps(WORKLOADS[part](window, target.setup)))
    window.close()
