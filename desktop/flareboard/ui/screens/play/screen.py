"""The table: the board in the middle, panels docked round it, and the bar below."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from flareboard.table.engine import Advance
from flareboard.table.events import Event
from flareboard.ui.base import preferences
from flareboard.ui.base.error_reporting import catch_and_report
from flareboard.ui.base.widgets import basic
from flareboard.ui.dialogs.rulings import RulingsDialog
from flareboard.ui.model.marks import Preview
from flareboard.ui.scene.board_image import encoded
from flareboard.ui.scene.playback import Playback
from flareboard.ui.screens.play.action_bar import ActionBar
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.fault_banner import FaultBanner
from flareboard.ui.screens.play.panels.docks import Docks
from flareboard.ui.screens.play.save_banner import SaveBanner
from flareboard.ui.screens.play.teammate_strip import TeammateStrip
from flareboard.ui.screens.play.teammates import TeammateController
from flareboard.ui.screens.play.timeline.controller import TimelineController
from flareboard.ui.screens.play.tools.manager import ToolManager

_IDLE_MILLISECONDS = 1500
_THUMBNAIL_HEIGHT = 180
_TEAMMATES_STOPPED = (
    "The autopilot is stuck, and has stopped. Make its move yourself, then press A to play on."
)


class PlayScreen(QWidget):
    def __init__(self, board_area: BoardArea) -> None:
        super().__init__()
        self.board_area = board_area
        self.controller = controller = board_area.controller
        controller.setParent(self)
        match = controller.match
        self.bar = ActionBar(controller.game_art, self.board_area)
        self.docks = Docks(controller, self.board_area)
        self.teammates = TeammateController(controller)
        self.teammate_strip = TeammateStrip(controller, self.teammates, self.bar, self)
        self.tool_manager = ToolManager(
            controller, self.board_area, self.bar, self.teammates, self._list_new_card
        )
        self.playback = Playback(self.board_area.scene, match.engine, self)
        self.saving = SaveBanner(controller, self)
        self.faults = FaultBanner(controller, self)
        self.setLayout(column := basic.column(self.saving, self.faults, self.docks, self.bar, spacing=0))
        column.setStretchFactor(self.docks, 1)
        self.timeline = TimelineController(self, column)
        self._answering = match.question is not None
        self._describer = QTimer(self, singleShot=True, interval=_IDLE_MILLISECONDS)
        self._describer.timeout.connect(self._describe_save)
        controller.interrupted.connect(self._interrupt)
        controller.advanced.connect(self._replay)
        controller.rewound.connect(self._show_rewound)
        self.teammates.failed.connect(partial(self.faults.show_fault, text=_TEAMMATES_STOPPED))
        self.playback.reached.connect(self._narrate)
        self.playback.stepped.connect(controller.show_step)
        self.playback.finished.connect(self._catch_up)
        self._show_table()

    def cancel(self) -> None:
        """Step back from whatever is in hand, as Esc does."""
        if self.playback.playing:
            self.playback.skip()
        elif self.controller.armed:
            self.controller.arm(None)
        else:
            self.controller.set_mode("play")

    @property
    def save_path(self) -> Path | None:
        return None if self.saving.autosave is None else self.saving.autosave.path

    def edit_rulings(self) -> None:
        match = self.controller.match
        apply = partial(self.controller.change_settings, "Rulings changed")
        RulingsDialog(
            match.setup.game, match.state.settings.rulings, lambda new: apply(rulings=new), self
        ).open()

    def show_briefing(self) -> None:
        setup = self.controller.match.setup
        notes = [
            f"{heading}\n{text}"
            for heading, text in self.controller.view.briefing_notes(self.controller.play)
        ]
        basic.show_message(self, setup.mission.title, "\n\n".join([setup.mission.briefing.strip(), *notes]))

    def current_topic(self) -> str:
        controller, question = self.controller, self.controller.match.question
        return controller.view.reference_topic(
            controller.play,
            controller.armed.id if controller.armed else "",
            question.topic if question else "",
        )

    def leave(self) -> None:
        """Put the game away. Every step is saved already, so this adds only its picture."""
        self.timeline.close()
        self.playback.skip()
        self.docks.remember_layout()
        with catch_and_report():
            self._describe_save()
        self._describer.stop()
        self.controller.leaving.emit()
        self.controller.match.store.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A bar button's key presses it."""
        if event.text().strip() and not event.isAutoRepeat():
            self.playback.skip()
            self.bar.press_key(event.text().upper())

    def _describe_save(self) -> None:
        controller, autosave = self.controller, self.saving.autosave
        if autosave is not None and not controller.in_timeline:
            smooth = Qt.TransformationMode.SmoothTransformation
            picture = self.board_area.board.grab().toImage().scaledToHeight(_THUMBNAIL_HEIGHT, smooth)
            status = f"{controller.view.round_name} {controller.match.state.round} · {controller.view.status(controller.play).title}"
            autosave.set_summary(status, controller.match.state.outcome, encoded(picture, "PNG"))

    def _interrupt(self) -> None:
        self.board_area.board.cancel_drag()
        self.playback.skip()

    def _replay(self, advance: Advance) -> None:
        if (advance.events or advance.snapshot.question) and not self._answering:
            self.board_area.clear_spotlight()
        self.playback.play(advance.beats, preferences.PACES[preferences.animation()])
        if self.playback.playing:
            self.tool_manager.watch()

    def _narrate(self, event: Event) -> None:
        self.docks.log.add(event)
        self.board_area.spotlight(event)
        if event.kind != "roll":
            self.board_area.show_preview(
                Preview(caption=f"{event.text} ({event.why})" if event.why else event.text)
            )

    def _show_rewound(self) -> None:
        self.board_area.clear_spotlight()
        self._catch_up()

    def _catch_up(self) -> None:
        self._show_table()
        self.tool_manager.update_tool()

    def _show_table(self) -> None:
        controller, question = self.controller, self.controller.match.question
        self._answering = question is not None
        with catch_and_report():
            self.board_area.show_table()
            for event in question.lead_up if question else ():
                self.board_area.spotlight(event)
        with catch_and_report():
            self.bar.show_status(controller.view.status(controller.play))
        controller.catch_up()
        self._describer.start()

    def _list_new_card(self, deck: str) -> None:
        from flareboard.ui.dialogs.box.new_card import NewCardDialog

        NewCardDialog(self.controller, deck, self).open()
