"""The table's way into the timeline and out again. The timeline itself is imported when it is wanted."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QBoxLayout

from flareboard.errors import FlareboardError
from flareboard.table.luck import fresh_luck

if TYPE_CHECKING:
    from flareboard.ui.screens.play.screen import PlayScreen
    from flareboard.ui.screens.play.timeline.bar import TimelineBar
    from flareboard.ui.window import Window

_BRANCHED = "This is a new game, with fresh dice and shuffles. The original is among your saved games."


class TimelineController(QObject):
    def __init__(self, table: PlayScreen, column: QBoxLayout) -> None:
        super().__init__(table)
        self._table, self._column = table, column
        self.shown: TimelineBar | None = None
        table.board_area.end_screen.timeline_wanted.connect(self.open)

    @property
    def _window(self) -> Window:
        return cast("Window", self._table.window())

    def open(self, step: int | None = None) -> None:
        """At that step, or at the present."""
        timeline = self.shown or self._show()
        if step is not None:
            timeline.replay.go_to(step)

    def close(self) -> None:
        if self.shown is None:
            return
        table = self._table
        self.shown.put_away()
        self.shown = None
        table.bar.show()
        table.controller.look_at(table.controller.present)

    def toggle(self) -> None:
        if self.shown:
            self.close()
        else:
            self.open()

    def _show(self) -> TimelineBar:
        from flareboard.ui.screens.play.timeline.bar import TimelineBar

        table = self._table
        table.controller.set_mode("play")
        self.shown = timeline = TimelineBar(table.board_area, table.playback, table.tool_manager, table)
        timeline.close_wanted.connect(self.close)
        timeline.branch_wanted.connect(self._branch)
        table.bar.hide()
        self._column.addWidget(timeline)
        timeline.show()
        timeline.scrubber.setFocus()
        self._window.menus.add_timeline_menu(timeline.menu)
        return timeline

    def _branch(self, step: int) -> None:
        from flareboard.files.branches import branch_saved_match

        table = self._table
        if table.saving.holds_back(partial(self._branch, step)):
            return
        try:
            branch = branch_saved_match(table.controller.present, step, fresh_luck())
        except FlareboardError as error:
            table.controller.notice_posted.emit(str(error))
        else:
            window = self._window
            window.play(branch)
            if new_table := window.table:
                new_table.controller.notice_posted.emit(_BRANCHED)
