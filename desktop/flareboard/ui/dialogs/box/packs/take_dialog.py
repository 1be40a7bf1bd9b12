"""What a box pack holds and would replace, and taking all or part of it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from flareboard.files.box_packs import read_box_pack
from flareboard.tools.box_sharing.parts import contents
from flareboard.tools.box_sharing.taking import OfferedPack
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import TaskDialog
from flareboard.ui.dialogs.box.packs.parts_tree import PartsTree
from flareboard.ui.dialogs.box.packs.removal import confirm_removal

_TAKEN = "It is in My box, for new games. Game > Box packs can remove it later."


class TakeDialog(TaskDialog):
    box_changed = Signal()

    def __init__(self, path: Path, parent: QWidget) -> None:
        """Raises FlareboardError if the pack, or a My box file that it would change, cannot be read."""
        with basic.waiting():
            offer = OfferedPack(read_box_pack(path, checks_pictures=False))
        super().__init__("Take a box pack", parent, (820, 600), "Nothing was taken. ")
        self._offer = offer
        self.tree = PartsTree(offer.pack.parts, offer.effects)
        self._keep_own = basic.button("Keep my own", lambda: self.tree.untick("replaces-yours"))
        self._take = basic.button("Take into My box", self._fetch_pictures, "primary")
        self._take_back = basic.button("Take it back", self._remove)
        self._take_back.hide()
        self._close = basic.button("Cancel", self.reject)
        buttons = self._keep_own, self._take_back, self._close, self._take
        self.setLayout(
            basic.column(
                basic.label(offer.pack.title, 18, bold=True),
                basic.label(f"{contents(offer.pack)}. Untick what you do not want.", role="muted"),
                self.tree,
                self.foot(*buttons),
                margin=16,
                grow=self.tree,
            )
        )
        self.task_bar.busy_changed.connect(self._show_outcome)
        self.tree.ticked.connect(self._show_outcome)
        self._show_outcome()
        self._take.setFocus()

    def _show_outcome(self) -> None:
        effects = [self._offer.effects[part] for part in self.tree.chosen]
        own, has_page = effects.count("replaces-yours"), any(part.page for part in self.tree.chosen)
        is_worth_taking = has_page or bool({*effects} - {"same"})
        is_idle = not self.task_bar.is_busy
        self.tree.setEnabled(is_idle)
        self._keep_own.setVisible(is_idle and own > 0)
        self._take.setEnabled(is_idle and is_worth_taking)
        if not is_idle:
            self.say("")
        elif own:
            self.say(f"It replaces {own} of your own. Removing the pack brings that back.")
        elif effects and not is_worth_taking:
            self.say("You have all of this already.")
        else:
            self.say("Nothing of your own is replaced.")

    def _fetch_pictures(self) -> None:
        task = partial(self._offer.fetch_pictures, self.tree.chosen)
        self.task_bar.start("Copying its pictures…", task, self._take_chosen)

    def _take_chosen(self, _: None) -> None:
        """The task bar reports a refusal."""
        with basic.waiting():
            self._receipt = self._offer.take(self.tree.chosen)
        self.tree.setEnabled(False)
        self._take.hide()
        self._keep_own.hide()
        self._take_back.show()
        self._close.setText("Close")
        self._close.setFocus()
        self.say(_TAKEN, "good")
        self.box_changed.emit()

    def _remove(self) -> None:
        confirm_removal(self, self._receipt, self._on_removed)

    def _on_removed(self) -> None:
        self._take_back.hide()
        self.box_changed.emit()
