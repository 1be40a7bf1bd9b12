"""Times the same decision as step 50 and as step 5,000 of a saved game."""

from contextlib import closing
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from flareboard.benchmark.tables import next_decision
from flareboard.benchmark.timing import Figures, let_qt_catch_up, medians, timed, timed_in_window
from flareboard.files.autosave import fresh_path
from flareboard.files.packed_game import PackedGame
from flareboard.files.save_file import write_save
from flareboard.files.saves import open_saved_match
from flareboard.table.luck import Luck
from flareboard.table.match import Match
from flareboard.table.setup import Setup
from flareboard.tools.simulate import play_out
from flareboard.ui.window import Window

EARLY, LATE = 50, 5000
DECISIONS = 60
REOPENINGS = 9


def measure_long_game(window: Window, setup: Setup) -> Figures:
    saves = early_and_late_saves(setup)
    figures = {"late_save_mb": saves[1].stat().st_size / 1e6}
    early, late = map(open_saved_match, saves)
    with closing(early.store), closing(late.store):
        works = [partial(timed, work) for m in (early, late) for work in (next_decision(m, m), m.undo)]
        early_act, early_undo, late_act, late_undo = medians(DECISIONS, *works)
    early_open, late_open = medians(REOPENINGS, *(partial(_reopen, window, save) for save in saves))
    readings = (partial(timed, partial(open_saved_match, save)) for save in saves)
    early_read, late_read = medians(REOPENINGS, *readings)
    return figures | {
        "late_decision_ratio": late_act / early_act,
        "late_undo_ratio": late_undo / early_undo,
        "late_reopen_ratio": late_open / early_open,
        "late_read_ratio": late_read / early_read,
    }


def early_and_late_saves(setup: Setup) -> list[Path]:
    """No real game is so long, so the late one's past is a whole game over and over."""
    match = Match.start(setup, Luck(0))
    play_out(match, setup.game.autopilot())
    whole = PackedGame.of(match)
    ending = whole.decisions[: min(EARLY, len(whole.decisions) - 2) + 1]
    saves = []
    for step in (len(ending) - 1, LATE):
        past = list(islice(cycle(whole.decisions), step + 1 - len(ending)))
        saves.append(fresh_path(setup.mission_id))
        write_save(saves[-1], PackedGame(whole.setup, whole.summary, [*past, *ending], step))
    return saves


def _reopen(window: Window, save: Path) -> float:
    window.go_home()
    let_qt_catch_up()
    return timed_in_window(partial(window.open_file, save))
