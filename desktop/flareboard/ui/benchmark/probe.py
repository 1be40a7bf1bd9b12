"""The benchmark's child process. It opens a mission as `flareboard open` does."""

import json

from flareboard.tools.targets import resolve_target
from flareboard.ui import app


def main(task: str, mission: str) -> None:
    qt = app.application()
    window = app.open_window(resolve_target(mission), app.USUAL_SIZE)
    while not window.windowHandle().isExposed():
        qt.processEvents()
    window.repaint()
    if task == "launch":
        print("drawn", flush=True)
        while window.table and not window.table.pointer.has_tool:
            qt.processEvents()
        window.repaint()
        print("ready", flush=True)
    elif task == "paint":
        from flareboard.ui.benchmark.painting import measure_painting

        print(json.dumps(measure_painting(window, mission)))
    else:
        from flareboard.ui.benchmark.workloads import measure_play  # No part of a launch.

        print(json.dumps(measure_play(window, mission)))
    window.close()
