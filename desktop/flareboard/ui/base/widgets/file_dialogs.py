"""Asking which file to open, and where to write one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from flareboard.errors import FlareboardError
from flareboard.files.disk import is_there
from flareboard.ui.base import preferences
from flareboard.ui.base.widgets import basic


def choose_file(
    parent: QWidget, title: str, kinds: str, on_chosen: Callable[[Path], object], folder: Path | None = None
) -> None:
    """`kinds` is a name filter, such as "Sheets (*.csv)"."""
    if name := QFileDialog.getOpenFileName(parent, title, str(folder or _last_folder()), _or_any(kinds))[0]:
        on_chosen(_noting_folder(name))


def choose_files(parent: QWidget, title: str, kinds: str, on_chosen: Callable[[list[Path]], object]) -> None:
    if names := QFileDialog.getOpenFileNames(parent, title, str(_last_folder()), _or_any(kinds))[0]:
        on_chosen([*map(_noting_folder, names)])


def _last_folder() -> Path:
    return Path(preferences.text("last-folder") or Path.home())


def _noting_folder(name: str) -> Path:
    preferences.remember("last-folder", str(Path(name).parent))
    return Path(name)


def _or_any(kinds: str) -> str:
    return f"{kinds};;All files (*)"


def write_chosen_file(parent: QWidget, title: str, name: str, write: Callable[[Path], object]) -> Path | None:
    """Ask where, suggesting `name`. Returns the file if it was written, and otherwise says why not."""
    suffix = Path(name).suffix
    suggested = _last_folder() / name.replace("/", "-")
    chosen, _ = QFileDialog.getSaveFileName(parent.window(), title, str(suggested), f"*{suffix}")
    if not chosen:
        return None
    path = _noting_folder(chosen if chosen.lower().endswith(suffix) else chosen + suffix)
    with basic.problems_shown(parent.window()):
        if path != Path(chosen) and is_there(path):  # The dialog asked only about the name as typed.
            raise FlareboardError(f"{path.name} exists already. Pick it in the list to replace it.")
        write(path)
        return path
    return None
