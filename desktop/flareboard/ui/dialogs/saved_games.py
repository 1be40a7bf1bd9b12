"""Every saved game, finished or not, and the unreadable ones with their reason."""

from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from flareboard.files.saves import SaveSummary, list_saves, newest_backup
from flareboard.games import GAMES
from flareboard.tools.campaigns.teams import delete_game, is_campaign_victory
from flareboard.ui.base.art import GameArt
from flareboard.ui.base.dates import when
from flareboard.ui.base.image_bytes import decoded
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import Dialog


def _describe_unreadable(save: SaveSummary) -> str:
    """A file's name means little to a player, so a damaged save goes by its backup's title."""
    if save.is_damaged and (backup := newest_backup(save.path)):
        return f"{backup.title}\nThis save is damaged. Open it to restore a backup ({when(backup.modified)})."
    return f"{save.title}\n{(save.problem or '').replace(str(save.path), 'This save')}"


def _describe(save: SaveSummary) -> str:
    if save.problem or save.game not in GAMES:
        return _describe_unreadable(save)
    progress = save.status if save.outcome is None else "Won" if save.outcome.won else "Lost"
    details = [GAMES[save.game].title, progress, when(save.modified)]
    return f"{save.title}\n{' · '.join(filter(None, details))}"


class SavesDialog(Dialog):
    picked = Signal(Path)
    timeline_requested = Signal(Path)

    def __init__(self, in_play: Path | None, parent: QWidget) -> None:
        super().__init__("Saved games", parent, (620, 520))
        self._in_play = in_play
        self.list = basic.named(QListWidget(), "Saved games")
        self.list.setIconSize(QSize(64, 56))
        self.list.setWordWrap(True)
        self.list.itemActivated.connect(self._open)
        self._saves: list[SaveSummary] = []
        self._about = basic.label(role="muted")
        self._buttons = [
            basic.button("Delete…", self._confirm_delete),
            basic.button("Timeline", self._open_timeline, icon=GameArt().icon("clock")),
            basic.button("Open", self._open, "primary"),
        ]
        foot = basic.row(
            self._buttons[0], basic.STRETCH, basic.button("Close", self.reject), *self._buttons[1:]
        )
        self.setLayout(basic.column(self._about, self.list, foot, spacing=12, margin=16))
        self._reload()

    def _reload(self) -> None:
        self._saves = list_saves()
        self.list.clear()
        for save in self._saves:
            picture = QPixmap.fromImage(decoded(save.thumbnail or b"", "PNG"))
            icon = (
                GameArt().icon("warning" if save.problem else "logo") if picture.isNull() else QIcon(picture)
            )
            QListWidgetItem(icon, _describe(save), self.list)
        self.list.setCurrentRow(0)
        self._about.setText(
            "Every step is saved as you play." if self._saves else "No game has been started yet."
        )
        for button in self._buttons:
            button.setEnabled(bool(self._saves))

    def _open(self) -> None:
        self.accept()
        self.picked.emit(self._saves[self.list.currentRow()].path)

    def _open_timeline(self) -> None:
        self.accept()
        self.timeline_requested.emit(self._saves[self.list.currentRow()].path)

    def _confirm_delete(self) -> None:
        save = self._saves[self.list.currentRow()]
        if save.path == self._in_play:
            basic.show_problem(self, "That game is on the table now. Go home first, and then delete it.")
            return
        question = f"Delete this game of {save.title} for good?"
        if is_campaign_victory(save.path):
            question += "\n\nIts campaign keeps the victory, and whatever the team carries on."
        elif save.outcome:
            question += "\n\nIts result stays in your records."
        basic.confirm(self, question, "Delete", lambda: self._delete(save))

    def _delete(self, save: SaveSummary) -> None:
        with basic.problems_shown(self, "The game was not deleted. "):
            delete_game(save.path)
        self._reload()
