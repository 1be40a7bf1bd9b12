"""The benchmark's child process. It opens a mission as `flareboard open` does."""

import json
import sys

from flareboard import cli
from flareboard.tools.targets import resolve_target


def main(task: str, mission: str) -> None:
    cli.collect_garbage_rarely()
    from flareboard.ui import app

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
    else:
        from flareboard.ui.benchmark.workloads import measure_play  # No part of a launch.

        print(json.dumps(measure_play(window, mission)))
    window.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
