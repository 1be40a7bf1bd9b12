"""The table: the board in the middle, panels docked round it, and the bar below."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from flareboard.table.engine import Advance
from flareboard.table.events import Event
from flareboard.ui.base import preferences
from flareboard.ui.base.error_reporting import survived
from flareboard.ui.base.widgets import basic
from flareboard.ui.dialogs.rulings import RulingsDialog
from flareboard.ui.model.marks import Preview
from flareboard.ui.scene.board_image import encoded
from flareboard.ui.scene.playback import Playback
from flareboard.ui.screens.play.action_bar import Bar
from flareboard.ui.screens.play.board_area import Stage
from flareboard.ui.screens.play.fault_banner import FaultBanner
from flareboard.ui.screens.play.panels.docks import Docks
from flareboard.ui.screens.play.save_banner import SaveBanner
from flareboard.ui.screens.play.teammate_strip import TeammateStrip
from flareboard.ui.screens.play.teammates import Teammates
from flareboard.ui.screens.play.timeline.controller import TimelineDoor
from flareboard.ui.screens.play.tools.manager import Pointer

_IDLE_MILLISECONDS = 1500
_THUMBNAIL_HEIGHT = 180
_TEAMMATES_STOPPED = (
    "The autopilot is stuck, and has stopped. Make its move yourself, then press A to play on."
)


class PlayScreen(QWidget):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage
        self.seat = seat = stage.seat
        seat.setParent(self)
        match = seat.match
        self.bar = Bar(seat.look, self.stage)
        self.docks = Docks(seat, self.stage)
        self.teammates = Teammates(seat)
        self.teammate_strip = TeammateStrip(seat, self.teammates, self.bar, self)
        self.pointer = Pointer(seat, self.stage, self.bar, self.teammates, self._list_new_card)
        self.playback = Playback(self.stage.scene, match.engine, self)
        self.saving = SaveBanner(seat, self)
        self.faults = FaultBanner(seat, self)
        self.setLayout(column := basic.column(self.saving, self.faults, self.docks, self.bar, spacing=0))
        column.setStretchFactor(self.docks, 1)
        self.timeline = TimelineDoor(self, column)
        self._answering = match.question is not None
        self._describer = QTimer(self, singleShot=True, interval=_IDLE_MILLISECONDS)
        self._describer.timeout.connect(self._describe_save)
        seat.interrupted.connect(self._interrupt)
        seat.advanced.connect(self._replay)
        seat.rewound.connect(self._show_rewound)
        self.teammates.failed.connect(partial(self.faults.show_fault, text=_TEAMMATES_STOPPED))
        self.playback.reached.connect(self._narrate)
        self.playback.stepped.connect(seat.show_step)
        self.playback.finished.connect(self._catch_up)
        self._show_table()

    def cancel(self) -> None:
        """Step back from whatever is in hand, as Esc does."""
        if self.playback.playing:
            self.playback.skip()
        elif self.seat.armed:
            self.seat.arm(None)
        else:
            self.seat.set_mode("play")

    @property
    def save_path(self) -> Path | None:
        return None if self.saving.autosave is None else self.saving.autosave.path

    def edit_rulings(self) -> None:
        match = self.seat.match
        apply = partial(self.seat.change_settings, "Rulings changed")
        RulingsDialog(
            match.setup.game, match.state.settings.rulings, lambda new: apply(rulings=new), self
        ).open()

    def show_briefing(self) -> None:
        setup = self.seat.match.setup
        notes = [f"{heading}\n{text}" for heading, text in self.seat.view.briefing_notes(self.seat.play)]
        basic.show_message(self, setup.mission.title, "\n\n".join([setup.mission.briefing.strip(), *notes]))

    def topic_in_hand(self) -> str:
        seat, question = self.seat, self.seat.match.question
        return seat.view.reference_topic(
            seat.play, seat.armed.id if seat.armed else "", question.topic if question else ""
        )

    def leave(self) -> None:
        """Put the game away. Every step is saved already, so this adds only its picture."""
        self.timeline.close()
        self.playback.skip()
        self.docks.remember_layout()
        with survived():
            self._describe_save()
        self._describer.stop()
        self.seat.leaving.emit()
        self.seat.match.store.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A bar button's key presses it."""
        if event.text().strip() and not event.isAutoRepeat():
            self.playback.skip()
            self.bar.press_key(event.text().upper())

    def _describe_save(self) -> None:
        seat, autosave = self.seat, self.saving.autosave
        if autosave is not None and not seat.looking_back:
            smooth = Qt.TransformationMode.SmoothTransformation
            picture = self.stage.board.grab().toImage().scaledToHeight(_THUMBNAIL_HEIGHT, smooth)
            status = f"{seat.view.round_name} {seat.match.state.round} · {seat.view.status(seat.play).title}"
            autosave.set_summary(status, seat.match.state.outcome, encoded(picture, "PNG"))

    def _interrupt(self) -> None:
        self.stage.board.cancel_drag()
        self.playback.skip()

    def _replay(self, advance: Advance) -> None:
        if (advance.events or advance.snapshot.question) and not self._answering:
            self.stage.clear_spotlight()
        self.playback.play(advance.beats, preferences.PACES[preferences.animation()])
        if self.playback.playing:
            self.pointer.watch()

    def _narrate(self, event: Event) -> None:
        self.docks.log.add(event)
        self.stage.spotlight(event)
        if event.kind != "roll":
            self.stage.show_preview(
                Preview(caption=f"{event.text} ({event.why})" if event.why else event.text)
            )

    def _show_rewound(self) -> None:
        self.stage.clear_spotlight()
        self._catch_up()

    def _catch_up(self) -> None:
        self._show_table()
        self.pointer.take_up_tool()

    def _show_table(self) -> None:
        seat, question = self.seat, self.seat.match.question
        self._answering = question is not None
        with survived():
            self.stage.show_table()
            for event in question.lead_up if question else ():
                self.stage.spotlight(event)
        with survived():
            self.bar.show_status(seat.view.status(seat.play))
        seat.catch_up()
        self._describer.start()

    def _list_new_card(self, deck: str) -> None:
        from flareboard.ui.dialogs.box.new_card import NewCardDialog

        NewCardDialog(self.seat, deck, self).open()
