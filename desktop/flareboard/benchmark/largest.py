"""Times opening the largest board of Zones that a file may hold, beside one with a ninth of its cells."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from flareboard.benchmark.memory import peak_memory
from flareboard.benchmark.timing import Figures, timed_in_window
from flareboard.limits import MOST_CELLS_ACROSS
from flareboard.tools.targets import resolve_target
from flareboard.ui.window import Window

_FIRST_LETTER = 0x4E00  # A Zone is named by one letter, and Chinese has enough of them.
_BORDERS = "   |="  # Gaps, a wall and a door.


def zone_mission(side: int) -> str:
    """A square map with a Zone for each cell. Its borders are drawn by lot, but its top row is open."""
    random, rim = Random(0), "+-" * side + "+"
    lines = [rim]
    for row in range(side):
        letters = [chr(_FIRST_LETTER + row * side + column) for column in range(side)]
        cells = "".join(letter + random.choice(_BORDERS if row else " ") for letter in letters)
        lines += [f"|{cells[:-1]}|", "".join(f"+{random.choice(_BORDERS)}" for _ in letters) + "+"]
    drawing = "\n".join([*lines[:-1], rim])
    return f"""
game = "zombicide"
title = "{side} by {side}"
start = "A1"
goals = [{{ do = "escape" }}]
pieces = [{{ kind = "exit", at = "B1" }}, {{ kind = "spawn-zone", at = "{chr(_FIRST_LETTER + side - 1)}" }}]
map = '''
{drawing}
'''
"""


def measure_largest(window: Window) -> Figures:
    """From reading the file to a table that can be played. The first opening only loads the game's code."""
    _, ninth, whole = (_open(window, side) for side in (3, MOST_CELLS_ACROSS // 3, MOST_CELLS_ACROSS))
    figures = {"largest_zones_s": whole / 1000, "largest_zones_ratio": whole / ninth}
    return figures | peak_memory("largest_zones_mb")


def _open(window: Window, side: int) -> float:
    with TemporaryDirectory() as folder:
        path = Path(folder, "zones.toml")
        path.write_text(zone_mission(side), encoding="utf-8")
        return timed_in_window(lambda: window.open_target(resolve_target(str(path))))
