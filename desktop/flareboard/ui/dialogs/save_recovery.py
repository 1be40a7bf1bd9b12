"""Recovery of a saved game that does not open: restore a backup, or undo a step."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from flareboard.files import error_log
from flareboard.files.save_file import DamagedSaveError
from flareboard.files.saves import newest_backup, restore_saved_match
from flareboard.table.match import Match
from flareboard.ui.base.dates import when
from flareboard.ui.base.widgets import basic

Play = Callable[[Match], object]


def offer_backup(window: QWidget, damage: DamagedSaveError, play: Play) -> None:
    backup = newest_backup(damage.path)
    if backup is None:
        basic.show_problem(window, f"{damage}\n\nIt has no backup on this computer.")
        return
    details = " · ".join(filter(None, [backup.title, backup.status, when(backup.modified)]))
    question = f"{damage}\n\nIts newest backup: {details}"
    basic.ask(
        window, question, {"Restore the backup": lambda: _restore(window, damage.path, backup.path, play)}
    )


def play_or_step_back(window: QWidget, match: Match, play: Play) -> None:
    """A position that cannot be drawn must not lock the player out of the game."""

    def step_back() -> None:
        match.undo(one_move=True)
        play_or_step_back(window, match, play)

    try:
        play(match)
    except DamagedSaveError:
        raise
    except Exception as error:
        if not match.can_undo:
            raise
        question = f"An unexpected error keeps this position from being shown.\n\n{error_log.record(error)}"
        basic.ask(window, question, {"Undo one step": step_back})


def _restore(window: QWidget, path: Path, backup: Path, play: Play) -> None:
    with basic.problems_shown(window):
        play_or_step_back(window, restore_saved_match(path, backup), play)
