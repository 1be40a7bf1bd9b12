"""Says that an unexpected error has happened, and offers a report of it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from flareboard.files.autosave import Autosave
from flareboard.files.fault_report import write_report
from flareboard.files.packed_game import PackedGame
from flareboard.ui.base.widgets.file_dialogs import write_chosen_file
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.banner import Banner

_STEP_FAILED = "That step was not taken, and the game is as it was. Try another move, or use Free hand."
_DRAWING_FAILED = "The game is safe, but part of the table may be out of date. Play on, or undo."


class FaultBanner(Banner):
    def __init__(self, controller: MatchController, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        controller.step_failed.connect(partial(self.show_fault, text=_STEP_FAILED))

    def show_fault(self, error: Exception, text: str = _DRAWING_FAILED) -> None:
        match = self._controller.match
        position = match.store.game.copy() if isinstance(match.store, Autosave) else PackedGame.of(match)
        buttons = {"Save a report…": lambda: self._save_report(error, position), "Close": self.dismiss}
        self.dismiss()
        self.say("Unexpected error", text, buttons)

    def _save_report(self, error: Exception, position: PackedGame) -> None:

        write = partial(write_report, error=error, game=position)
        if path := write_chosen_file(self, "Save a report", "flareboard-report.zip", write):
            self.dismiss()
            self._controller.notice_posted.emit(
                f"Saved as {path.name}. It holds the error and the game as it stood."
            )
