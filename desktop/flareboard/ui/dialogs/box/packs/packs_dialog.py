"""The box packs that the player has taken, and the way to share or take one."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QWidget

from flareboard.files.packs import SUFFIX
from flareboard.files.receipts import list_receipts
from flareboard.games import GAMES
from flareboard.ui.base.dates import when
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import Dialog
from flareboard.ui.base.widgets.file_dialogs import choose_file
from flareboard.ui.dialogs.box.packs.removal import confirm_removal
from flareboard.ui.dialogs.box.packs.share_dialog import ShareDialog
from flareboard.ui.dialogs.box.packs.take_dialog import TakeDialog

_ABOUT = "A box pack is one file with another owner's missions, components and pictures."


class PacksDialog(Dialog):
    box_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__("Box packs", parent, (640, 420))
        self.taken = basic.named(QListWidget(), "Packs that you have taken")
        self._remove = basic.button("Remove…", self._remove_selected)
        share, take = basic.button("Share my box…", self._share), basic.button("Take a pack…", self._pick)
        self.setLayout(
            basic.column(
                basic.label("Box packs", 18, bold=True),
                basic.label(_ABOUT, role="muted"),
                basic.row(share, take, basic.STRETCH),
                6,
                basic.heading("Packs that you have taken"),
                self.taken,
                self.foot(self._remove, basic.button("Close", self.reject)),
                margin=16,
                grow=self.taken,
            )
        )
        self.box_changed.connect(self._list)
        self._list()

    def _list(self) -> None:
        self._receipts, problems = list_receipts()
        self._receipts.reverse()
        self.taken.clear()
        for receipt in self._receipts:
            games = {change.place.game for change in receipt.changes}
            titles = ", ".join(game.title for game_id, game in GAMES.items() if game_id in games)
            self.taken.addItem(f"{receipt.title}\n{when(receipt.taken)} · {titles}")
        self.taken.setCurrentRow(0)
        self._remove.setEnabled(bool(self._receipts))
        if problems:
            self.say_problem(problems[0])

    def _share(self) -> None:
        with basic.problems_shown(self):
            ShareDialog(self).open()

    def _pick(self) -> None:
        choose_file(self, "Take a pack", f"Packs (*{SUFFIX} *.zip)", self._offer)

    def _offer(self, path: Path) -> None:
        with basic.problems_shown(self):
            dialog = TakeDialog(path, self)
            dialog.box_changed.connect(self.box_changed)
            dialog.open()

    def _remove_selected(self) -> None:
        confirm_removal(self, self._receipts[max(0, self.taken.currentRow())], self.box_changed.emit)
