"""Free hand for the tracks."""

from functools import partial

from PySide6.QtWidgets import QWidget

from flareboard.table.free_hand import SetTrack
from flareboard.ui.base.widgets import basic
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.panels.table_dialog import TableDialog


class TrackDialog(TableDialog):
    def __init__(self, controller: MatchController, parent: QWidget) -> None:
        height = min(560, 90 + 36 * len(controller.match.state.tracks))
        super().__init__(controller, "Tracks", parent, (380, height))
        self._rows = basic.column(spacing=4)
        self.set_content(basic.column(basic.scroll_area(self._rows)))

    def refresh(self) -> None:
        basic.clear(self._rows)
        for track, value in self.controller.match.state.tracks.items():
            self._rows.addLayout(
                self.stepper(self.controller.play.box.tracks[track].name, value, partial(SetTrack, track))
            )
        self._rows.addStretch()
