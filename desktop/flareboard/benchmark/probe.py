"""The benchmark's child process: the `flareboard` command itself, with a part in place of its event loop."""

import json
from functools import partial

from PySide6.QtWidgets import QApplication

from flareboard.tools.targets import mission_setup
from flareboard.ui.base import preferences
from flareboard.ui.base.sound.speaker import speaker
from flareboard.ui.window import Window

_OPENED_AT_HOME = ("home", "start")


def prepare(part: str, mission: str) -> list[str]:
    """Returns the arguments for the command."""
    setattr(QApplication, "exec", staticmethod(partial(_measure, part, mission)))  # noqa: B010
    speaker.backends = ["NULL"]  # Sound is mixed as usual, and thrown away.
    return ["open", "--size", "1366x768", *([] if part in _OPENED_AT_HOME else [mission])]


def _measure(part: str, mission: str) -> None:
    (window,) = (widget for widget in QApplication.topLevelWidgets() if isinstance(widget, Window))
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    window.repaint()
    if part in ("launch", "home"):
        print("drawn", flush=True)
    elif part == "start":
        from flareboard.benchmark.starting import measure_start

        print(json.dumps(measure_start(window, mission)))
    elif part == "memory":
        from flareboard.benchmark.memory import measure_memory

        preferences.remember("animation", "Off")
        print(json.dumps(measure_memory(window)))
    elif part in ("cutting", "photographed"):
        from flareboard.benchmark import photos

        preferences.remember("animation", "Off")
        is_cutting = part == "cutting"
        print(
            json.dumps(
                photos.measure_cutting() if is_cutting else photos.measure_photographed(window, mission)
            )
        )
    else:
        from flareboard.benchmark.workloads import WORKLOADS

        preferences.remember("animation", "Off")
        print(json.dumps(WORKLOADS[part](window, mission_setup(mission))))
    window.close()
