"""The benchmark's child process. It opens a mission as `flareboard open` does."""

import json

from flareboard.tools.targets import resolve_target
from flareboard.ui import app
from flareboard.ui.window import Window


def main(task: str, mission: str) -> None:
    qt = app.application()
    window = Window()
    if task == "launch":
        window.board_drawn.connect(lambda: print("drawn", flush=True))
    app.open_window(resolve_target(mission), app.USUAL_SIZE, window)
    qt.processEvents()
    window.repaint()
    if task == "launch":
        print("ready", flush=True)
    elif task == "paint":
        from flareboard.ui.benchmark.painting import measure_painting

        print(json.dumps(measure_painting(window, mission)))
    else:
        from flareboard.ui.benchmark.workloads import measure_play  # No part of a launch.

        print(json.dumps(measure_play(window, mission)))
    window.close()
