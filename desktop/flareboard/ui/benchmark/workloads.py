"""The parts of the benchmark that run in an open window, each in a process of its own."""

from collections.abc import Callable

from flareboard.table.setup import Setup
from flareboard.ui.benchmark.crowds import measure_activation
from flareboard.ui.benchmark.deciding import measure_decisions, measure_playtest
from flareboard.ui.benchmark.largest import measure_largest
from flareboard.ui.benchmark.long_games import measure_long_game
from flareboard.ui.benchmark.painting import measure_painting
from flareboard.ui.benchmark.repainting import measure_repaint, measure_sharp_repaint
from flareboard.ui.benchmark.routes import measure_routes
from flareboard.ui.benchmark.timing import Figures
from flareboard.ui.window import Window

WORKLOADS: dict[str, Callable[[Window, Setup], Figures]] = {
    "repaint": measure_repaint,
    "repaint-200": measure_sharp_repaint,
    "routes": lambda _, __: measure_routes(),
    "largest": lambda window, _: measure_largest(window),
    "activation": lambda _, setup: measure_activation(setup),
    "decisions": measure_decisions,
    "long-game": measure_long_game,
    "editor": measure_painting,
    "playtest": lambda _, setup: measure_playtest(setup),
}
