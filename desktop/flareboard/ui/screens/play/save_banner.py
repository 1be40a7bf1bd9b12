"""Says when the game is not being saved, keeps trying, and offers another place."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from flareboard.files.autosave import Autosave
from flareboard.files.saves import SUFFIX, move_save, save_match_as
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.file_dialogs import write_chosen_file
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.banner import Banner

_RETRY_MILLISECONDS = 3000


class SaveBanner(Banner):
    def __init__(self, controller: MatchController, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self._file_name = f"{controller.match.setup.mission_id}{SUFFIX}"
        self._abandoning = self._was_in_trouble = False
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        store = controller.match.store
        self.autosave = store if isinstance(store, Autosave) else None  # A trial from the editor has none.
        self._path = self.autosave.path if self.autosave is not None else None
        if self.autosave is not None:
            self.autosave.tried_to_save = partial(self._show_news, self.autosave)
            self._retry.timeout.connect(self.autosave.save)
            self._show_news(self.autosave)

    def save_copy(self) -> None:
        write = partial(save_match_as, self._controller.present)
        if path := write_chosen_file(self, "Save a copy", self._file_name, write):
            self._controller.notice_posted.emit(f"Saved as {path.name}.")

    def confirm_leave(self, leave: Callable[[], object]) -> bool:
        """Whether the table can be left now. If there are unsaved moves, ask, and `leave` may follow."""
        autosave = self.autosave
        if autosave is None or not autosave.trouble or self._abandoning:
            return True
        autosave.save()
        if autosave.trouble:
            answers: dict[str, Callable[[], object]] = {
                "Save elsewhere…": lambda: self._save_elsewhere(autosave) and leave(),
                "Leave without saving": partial(self._abandon, leave),
            }
            basic.ask(self.window(), f"Your latest moves are not saved.\n\n{autosave.trouble}", answers)
        return not autosave.trouble

    def _abandon(self, leave: Callable[[], object]) -> None:
        self._abandoning = True
        leave()
        self._abandoning = False

    def _save_elsewhere(self, autosave: Autosave) -> Path | None:
        if path := write_chosen_file(self, "Save elsewhere", self._file_name, partial(move_save, autosave)):
            self._path = path
            self.say("Saved", f"This game is kept in {path} from now on.", {"Close": self.dismiss})
            self._retry.stop()
            self._was_in_trouble = False
        return path

    def _show_news(self, autosave: Autosave) -> None:
        if autosave.trouble:
            text = f"{autosave.trouble} You can play on, and Flareboard keeps trying."
            self.say("Not saved", text, {"Save elsewhere…": partial(self._save_elsewhere, autosave)})
            self._retry.start()
        elif autosave.path != self._path:
            self._path = autosave.path
            text = "Another window or program has changed this save, so yours goes on as a separate game."
            self.say("Two games", f"{text} Both are kept.", {"Close": self.dismiss})
        elif self._was_in_trouble:
            self.dismiss()
            self._controller.notice_posted.emit("Your moves have now been saved.")
        self._was_in_trouble = bool(autosave.trouble)
