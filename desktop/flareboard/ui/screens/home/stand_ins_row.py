"""How much of a mission and its team is still a stand-in, as a button that leads through just those."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from flareboard.files.boxes import corrected_box
from flareboard.table.setup import Setup
from flareboard.tools.stand_ins import components_in_use
from flareboard.ui.base.widgets import basic
from flareboard.ui.model.game_view import AnyView

_TIP = "Of the cards and figures that this mission and team use. Go through them, with your box at hand."


class StandInsRow(QWidget):
    box_changed = Signal()

    def __init__(self, view: AnyView, setup: Setup) -> None:
        super().__init__()
        self._view = view
        self.button = basic.button("", self._review, "quiet", view.game_art.icon("icons/stand-in"), _TIP)
        self.setLayout(basic.row(basic.STRETCH, self.button, basic.STRETCH))
        self.show_setup(setup)

    def show_setup(self, setup: Setup) -> None:
        used = components_in_use(setup)
        self._setup, self.keys = setup, [key for key, each in used.items() if each.has_stand_ins]
        count = f"Stand-ins: {len(self.keys)} of {len(used)}. Check them…"
        self.button.setText(count if self.keys else "No stand-ins in this mission")
        self.button.setEnabled(bool(self.keys))

    def _review(self) -> None:
        from flareboard.ui.dialogs.box.correcting.review_dialog import ReviewDialog

        with basic.problems_shown(self):
            corrected_box(self._setup.game.id)  # A damaged one could keep nothing.
            dialog = ReviewDialog(self._view, self._setup.box, self.keys, self.window())
            dialog.finished.connect(self.box_changed)
            dialog.open()
