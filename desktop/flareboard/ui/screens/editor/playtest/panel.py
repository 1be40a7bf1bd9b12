"""The side panel's playtest: its setting, its progress, and whether its report still holds."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QGraphicsScene, QWidget

from flareboard.table.setup import Setup, complete_choices
from flareboard.table.state import Settings
from flareboard.tools.editing.document import Document
from flareboard.tools.playtest import USUAL_GAMES, Played, Report, playtest
from flareboard.ui.base import preferences, theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox
from flareboard.ui.base.widgets.task_bar import TaskBar
from flareboard.ui.model.views import load_view
from flareboard.ui.screens.editor.controller import EditorController
from flareboard.ui.screens.editor.playtest.heat_map import HeatItem
from flareboard.ui.screens.editor.playtest.report import ReportPanel

_SETTINGS = {"easiest": "Easiest", "standard": "Standard", "hardest": "Hardest"}
_STALE_OPACITY = 0.4
_INVITATION = (
    f"The autopilot plays the mission {USUAL_GAMES} times while you carry on. Stop it when you like."
)
_STALE = "Out of date: the mission has changed since this playtest."


class _Test(NamedTuple):
    document: Document
    setting: str
    played: list[Played]  # The worker thread adds each game as it ends.


class PlaytestPanel(QWidget):
    def __init__(
        self, controller: EditorController, scene: QGraphicsScene | None, start: Callable[[], object]
    ) -> None:
        super().__init__()
        self._controller = controller
        self._latest: _Test | None = None
        self._shown: _Test | None = None  # The previous one stays until the latest has a game to show.
        self._failure = ""
        self.setting = ComboBox("Playtest setting", _SETTINGS)
        self._run = basic.button("Playtest", start, icon=controller.game_art.icon("icons/dice"))
        self.note = basic.label(size=12)
        self.task_bar = TaskBar(in_a_panel=True)
        self.report_panel = ReportPanel(load_view(controller.mission.game), on_map=scene is not None)
        self.heat = HeatItem()
        self.heat_shown = QCheckBox("Show damage on the map")
        self._has_map = scene is not None
        if scene is not None:
            scene.addItem(self.heat)
        self._controls = basic.container(basic.row(self.setting, self._run))
        parts = (self._controls, self.task_bar, self.note, self.report_panel, self.heat_shown)
        self.setLayout(basic.column(basic.heading("Playtest"), *parts, spacing=5))

        self.task_bar.failed.connect(self._fail)
        self.task_bar.progressed.connect(self._sync)
        for signal in (self.task_bar.busy_changed, controller.committed, self.heat_shown.toggled):
            signal.connect(self._refresh)
        self._refresh()

    @property
    def is_stale(self) -> bool:
        """Undoing the change makes the report good again."""
        if self._shown is None:
            return False
        tested, now = self._shown.document, self._controller
        return (tested.mission, tested.box) != (now.mission, now.document.box)

    def start(self) -> None:
        """The mission must have no problems."""
        document, setting = self._controller.document, self.setting.currentData()
        game, mission, box = document.game, document.mission, document.box
        easiest, hardest = setting == "easiest", setting == "hardest"
        choices, _ = complete_choices(game, mission, box, easiest=easiest, hardest=hardest)
        setup, settings = Setup(game, "", mission, box, choices), Settings(rulings=preferences.rulings(game))
        self._latest, self._failure = _Test(document, setting, []), ""
        task = partial(playtest, setup, USUAL_GAMES, settings=settings, each=self._latest.played.append)
        self.task_bar.start("Starting…", lambda progress: task(progress=progress), lambda _: self._sync())

    def _sync(self) -> None:
        """The report grows with each game, so stopping early loses nothing."""
        test, shown = self._latest, self.report_panel.report
        assert test is not None
        report = Report(list(test.played))
        is_new = test is not self._shown
        if not report.games or (not is_new and shown and shown.games == report.games):
            return
        self._shown = test
        self.task_bar.say(f"Played {report.games} of {USUAL_GAMES}")
        self.report_panel.show_report(report)
        if self._has_map:
            self.heat.lay(report.damage, self._controller.renderer.view.layout(test.document.table))
        if is_new:
            self.heat_shown.setChecked(True)
        self._refresh()

    def _fail(self, message: str) -> None:
        self._failure = f"The playtest did not finish. {message}"
        self._refresh()

    def _refresh(self) -> None:
        is_stale = self.is_stale
        self._controls.setVisible(not self.task_bar.is_busy)
        self.report_panel.setVisible(self._shown is not None)
        self.heat_shown.setVisible(bool(self.heat.damage))
        self.heat.setVisible(self.heat_shown.isChecked())
        self.heat.setOpacity(_STALE_OPACITY if is_stale else 1)
        if self._failure:
            self._set_note(self._failure, theme.BAD)
        elif is_stale:
            self._set_note(_STALE, theme.WARNING)
        elif self._shown:
            self._set_note(f"By the autopilot, at the {_SETTINGS[self._shown.setting].lower()} setting.")
        else:
            self._set_note(_INVITATION)

    def _set_note(self, text: str, colour: str = theme.MUTED) -> None:
        if text != self.note.text():
            self.note.setText(text)
            self.note.setStyleSheet(f"color: {colour}")
