"""The benchmark's child process. It opens a mission as `flareboard open` does."""

import json

from flareboard.tools.targets import resolve_target
from flareboard.ui import app
from flareboard.ui.base import preferences
from flareboard.ui.base.sizes import USUAL_SIZE
from flareboard.ui.base.startup import application


def main(part: str, mission: str) -> None:
    qt = application()
    target = resolve_target(mission)
    window = app.open_window(target, USUAL_SIZE)
    while not window.windowHandle().isExposed():
        qt.processEvents()
    window.repaint()
    if part == "launch":
        print("drawn\nready", flush=True)
    elif part == "memory":
        from flareboard.benchmark.memory import measure_memory

        preferences.remember("animation", "Off")
        print(json.dumps(measure_memory(window)))
    else:
        from flareboard.benchmark.workloads import WORKLOADS  # No part of a launch.

        preferences.remember("animation", "Off")
        print(json.dumps(WORKLOADS[part](window, target.setup)))
    window.close()
