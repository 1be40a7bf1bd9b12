"""Autosaves a dialog's unsaved changes, for recovery after a crash."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from flareboard.files.box_drafts import Edit, read_box_draft, write_box_draft
from flareboard.ui.base.widgets.dialog import Dialog

_DELAY_MS = 250


class DraftAutosave(QTimer):
    """Call `note_change` after each change. Closing the dialog, which asks first, drops the draft."""

    def __init__(self, dialog: Dialog, game_id: str, name: str, edits: Callable[[], list[Edit]]) -> None:
        super().__init__(dialog, singleShot=True, interval=_DELAY_MS)
        self._dialog, self._game_id, self._name, self._edits = dialog, game_id, name, edits
        self._written: list[Edit] = []
        self.timeout.connect(lambda: self._write(edits()))
        dialog.finished.connect(self._drop)

    def recover(self, restore: Callable[[list[Edit]], bool], notice: str) -> None:
        """Pass the draft that a crash left to `restore`. One that it declines stays for another time."""
        with self._dialog.problems_said():
            if (edits := read_box_draft(self._game_id, self._name)) and restore(edits):
                self._written = edits
                self._dialog.say(notice, "accent")

    def note_change(self) -> None:
        if self._written and not self._edits():  # At once, or a crash would put it over what has been saved.
            self._drop()
        elif not self.isActive():  # Or steady typing would put it off for ever.
            self.start()

    def _drop(self) -> None:
        self.stop()
        self._write([])

    def _write(self, edits: list[Edit]) -> None:
        if edits != self._written:
            with self._dialog.problems_said("A crash would lose what is not saved. "):
                write_box_draft(self._game_id, self._name, edits)
                self._written = edits
