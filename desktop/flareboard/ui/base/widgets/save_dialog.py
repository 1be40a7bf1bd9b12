"""Asking where to write a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from flareboard.errors import FlareboardError
from flareboard.files.disk import is_there
from flareboard.ui.base.widgets import basic


def write_chosen_file(parent: QWidget, title: str, name: str, write: Callable[[Path], object]) -> Path | None:
    """Ask where, suggesting `name`. Returns the file if it was written, and otherwise says why not."""
    suffix = Path(name).suffix
    suggested = Path.home() / name.replace("/", "-")
    chosen, _ = QFileDialog.getSaveFileName(parent.window(), title, str(suggested), f"*{suffix}")
    if not chosen:
        return None
    path = Path(chosen if chosen.lower().endswith(suffix) else chosen + suffix)
    with basic.problems_shown(parent.window()):
        if path != Path(chosen) and is_there(path):  # The dialog asked only about the name as typed.
            raise FlareboardError(f"{path.name} exists already. Pick it in the list to replace it.")
        write(path)
        return path
    return None
