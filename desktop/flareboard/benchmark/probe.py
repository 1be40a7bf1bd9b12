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
    else:
        print(json.dumps(_figures(part, window, mission)))
    window.close()


def _figures(part: str, window: Window, mission: str) -> dict[str, float]:
    """Each part imports only what it needs, since the rest would count in its time or its memory."""
    if part == "start":
        from flareboard.benchmark.starting import measure_start

        return measure_start(window, mission)
    preferences.remember("animation", "Off")
    if part == "memory":
        from flareboard.benchmark.memory import measure_memory

        return measure_memory(window)
    if part in ("cutting", "photographed"):
        from flareboard.benchmark.photos import measure_cutting, measure_photographed

        return measure_cutting() if part == "cutting" else measure_photographed(window, mission)
    from flareboard.benchmark.workloads import WORKLOADS

    return WORKLOADS[part](window, mission_setup(mission))
