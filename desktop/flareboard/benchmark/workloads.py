"""The parts of the benchmark that run in an open window, each in a process of its own."""

from collections.abc import Callable

from flareboard.benchmark.animating import measure_animation
from flareboard.benchmark.crowds import measure_activation
from flareboard.benchmark.deciding import measure_decisions, measure_playtest
from flareboard.benchmark.largest import measure_largest
from flareboard.benchmark.long_games import measure_long_game
from flareboard.benchmark.painting import measure_painting
from flareboard.benchmark.repainting import measure_repaint, measure_sharp_repaint
from flareboard.benchmark.routes import measure_routes
from flareboard.benchmark.sheets import measure_sheet
from flareboard.benchmark.teammates import measure_teammates
from flareboard.benchmark.timing import Figures
from flareboard.table.setup import Setup
from flareboard.ui.window import Window

WORKLOADS: dict[str, Callable[[Window, Setup], Figures]] = {
    "repaint": measure_repaint,
    "repaint-200": measure_sharp_repaint,
    "animation": measure_animation,
    "routes": lambda _, __: measure_routes(),
    "largest": lambda window, _: measure_largest(window),
    "activation": lambda _, setup: measure_activation(setup),
    "decisions": measure_decisions,
    "long-game": measure_long_game,
    "sheet": lambda _, __: measure_sheet(),
    "editor": measure_painting,
    "teammates": lambda _, setup: measure_teammates(setup),
    "playtest": lambda _, setup: measure_playtest(setup),
}
