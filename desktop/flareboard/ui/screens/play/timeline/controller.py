"""Opens and closes the timeline, whose bar takes the place of the action bar."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QBoxLayout, QMenu, QWidget

from flareboard.ui.scene.playback import Playback
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.tools.manager import ToolManager

if TYPE_CHECKING:
    from flareboard.ui.screens.play.timeline.bar import TimelineBar


class TimelineController(QObject):
    branch_requested = Signal(int)  # A new game, from that step.

    def __init__(
        self, area: BoardArea, playback: Playback, tools: ToolManager, action_bar: QWidget, column: QBoxLayout
    ) -> None:
        super().__init__(area)
        self._area, self._playback, self._tools = area, playback, tools
        self._action_bar, self._column = action_bar, column
        self.shown: TimelineBar | None = None
        self.menu = QMenu(area)
        self.menu.menuAction().setVisible(False)
        area.end_screen.timeline_requested.connect(self.open)

    def open(self, step: int | None = None) -> None:
        """At that step, or at the present."""
        timeline = self.shown or self._show()
        if step is not None:
            timeline.replay.go_to(step)

    def close(self) -> None:
        if self.shown is None:
            return
        self.menu.clear()
        self.menu.menuAction().setVisible(False)
        self.shown.put_away()
        self.shown = None
        self._action_bar.show()
        self._area.controller.look_at(self._area.controller.present)

    def toggle(self) -> None:
        if self.shown:
            self.close()
        else:
            self.open()

    def _show(self) -> "TimelineBar":
        from flareboard.ui.screens.play.timeline.bar import TimelineBar

        self._area.controller.set_mode("play")
        self.shown = bar = TimelineBar(self._area, self._playback, self._tools, self._column.parentWidget())
        bar.close_requested.connect(self.close)
        bar.branch_requested.connect(self.branch_requested)
        self._action_bar.hide()
        self._column.addWidget(bar)
        bar.show()
        bar.scrubber.setFocus()
        self.menu.addActions([bar.action_set[spec.id] for spec in bar.action_set.specs])
        self.menu.menuAction().setVisible(True)
        return bar
