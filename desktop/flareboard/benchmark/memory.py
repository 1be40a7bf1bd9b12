"""Measures the whole process after an evening of many games."""

import sys
from itertools import cycle, islice

from flareboard.benchmark.tables import next_decision, table_in
from flareboard.benchmark.timing import Figures, let_qt_catch_up
from flareboard.files.catalogue import installed_games, list_missions
from flareboard.files.saves import start_saved_match
from flareboard.table.luck import Luck
from flareboard.tools.targets import mission_setup
from flareboard.ui.window import Window

GAMES_OPENED = 20
DECISIONS_IN_EACH = 25


def measure_memory(window: Window) -> Figures:
    """The peak, with the games taking turns, each through its missions, and the home screen between."""
    missions = cycle([cycle(list_missions(game_id)) for game_id in installed_games()])
    for seed, of_game in enumerate(islice(missions, GAMES_OPENED + 1)):
        window.go_home()
        let_qt_catch_up()
        window.play(start_saved_match(mission_setup(next(of_game).id), Luck(seed)))
        controller = table_in(window).controller
        while controller.match.store.cursor < DECISIONS_IN_EACH and not controller.match.state.outcome:
            next_decision(controller.match, controller)()
            let_qt_catch_up()
    return peak_memory("memory_mb")


def peak_memory(key: str) -> Figures:
    """In megabytes. It is not measured on Windows."""
    if sys.platform == "win32":
        return {}
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return {key: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6}
