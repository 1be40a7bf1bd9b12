"""A strip above the table, for news that must not be missed and must not stop play."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QFrame, QWidget

from flareboard.errors import FlareboardError
from flareboard.ui.widgets import basic


class Banner(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = ""
        self._row = basic.row()
        self._row.setContentsMargins(12, 6, 12, 6)
        self.setLayout(self._row)
        self.setProperty("role", "banner")
        self.hide()

    def say(self, heading: str, text: str, buttons: Mapping[str, Callable[[], object]]) -> None:
        if text == self.text:
            return
        self.dismiss()
        self.text = text
        self._row.addWidget(basic.label(heading, 14, bold=True, wrap=False))
        self._row.addSpacing(6)
        self._row.addWidget(basic.label(text, 12), stretch=1)
        for name, pressed in buttons.items():
            self._row.addWidget(button := basic.button(name, pressed))
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the board.
        self.show()

    def dismiss(self) -> None:
        self.text = ""
        basic.clear(self._row)
        self.hide()

    def write_chosen_file(self, title: str, name: str, write: Callable[[Path], object]) -> Path | None:
        """Ask where, suggesting `name`. Returns the file, if it was written."""
        suffix = Path(name).suffix
        suggested = Path.home() / name.replace("/", "-")
        chosen, _ = QFileDialog.getSaveFileName(self.window(), title, str(suggested), f"*{suffix}")
        if not chosen:
            return None
        path = Path(chosen if chosen.endswith(suffix) else chosen + suffix)
        try:
            if path != Path(chosen) and path.exists():  # The dialog asked only about the name as typed.
                raise FlareboardError(f"{path.name} exists already. Pick it in the list to replace it.")
            write(path)
        except FlareboardError as error:
            basic.show_problem(self.window(), str(error))
            return None
        return path
