"""The table: the board in the middle, panels docked round it, and the bar below."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence

from flareboard.errors import FlareboardError
from flareboard.files.branches import branch_saved_match
from flareboard.files.records import update_records
from flareboard.table.engine import Advance
from flareboard.table.events import Event
from flareboard.table.luck import fresh_luck
from flareboard.table.match import Match
from flareboard.table.questions import Question
from flareboard.table.setup import Setup
from flareboard.table.state import Way
from flareboard.table.store import Store
from flareboard.tools.campaigns.teams import keep_team
from flareboard.ui.base import preferences
from flareboard.ui.base.error_reporting import catch_and_report
from flareboard.ui.base.image_bytes import encoded
from flareboard.ui.base.sound.speaker import speaker
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.painted_panel import PaintedPanel
from flareboard.ui.base.widgets.scale import Scale
from flareboard.ui.dialogs.briefing import BriefingDialog
from flareboard.ui.dialogs.sharing import share
from flareboard.ui.model.actions import ActionSet, ActionSpec, MenuId
from flareboard.ui.model.campaign_play import after_game
from flareboard.ui.model.game_view import OverlayToggle
from flareboard.ui.model.marks import Preview
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.model.screen import Bookmark, Navigator, Screen
from flareboard.ui.model.views import load_view
from flareboard.ui.scene.playback import Playback
from flareboard.ui.screens.play.action_bar import ActionBar
from flareboard.ui.screens.play.actions import play_actions, view_actions
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.checklist_arrows import ChecklistArrows
from flareboard.ui.screens.play.corrections import TableCorrections
from flareboard.ui.screens.play.fault_banner import FaultBanner
from flareboard.ui.screens.play.full_screen import FullScreen
from flareboard.ui.screens.play.panels.dock_provider import DockProvider
from flareboard.ui.screens.play.panels.docks import Docks
from flareboard.ui.screens.play.save_banner import SaveBanner
from flareboard.ui.screens.play.teammate_strip import TeammateStrip
from flareboard.ui.screens.play.teammates import TeammateController
from flareboard.ui.screens.play.timeline.controller import TimelineController
from flareboard.ui.screens.play.tools.manager import ToolManager
from flareboard.ui.screens.play.typed_number import TypedNumber

_IDLE_MILLISECONDS = 1500
_THUMBNAIL_HEIGHT = 180
_NUDGES = {"+": 1, "=": 1, "-": -1}
_TEAMMATES_STOPPED = (
    "The autopilot is stuck, and has stopped. Make its move yourself, then press A to play on."
)
_BRANCHED = "This is a new game, with fresh dice and shuffles. The original is among your saved games."


def _roll_asked_about(question: Question | None) -> list[Event]:
    """What leads up to a question about dice that have been rolled, such as whether to reroll."""
    is_about_roll = question and question.kind != "die" and any(event.dice for event in question.lead_up)
    return question.lead_up if question and is_about_roll else []


class PlayScreen(Screen):
    def __init__(self, navigator: Navigator, match: Match) -> None:
        super().__init__(navigator, match.setup.game.id, match.setup.mission.title)
        self.controller = controller = MatchController(match, load_view(self.game_id), self)
        self.board_area = area = BoardArea(controller)
        self.bar = ActionBar(controller.game_art, area)
        self.docks = Docks(controller, area)
        if isinstance(controller.view, DockProvider):
            for item in controller.view.board_items(controller):
                area.scene.addItem(item)
        self.arrows = ChecklistArrows(controller, area.board)
        self.full_screen = FullScreen(area, self.docks, self.arrows)
        self.teammates = TeammateController(controller)
        self.teammate_strip = TeammateStrip(controller, self.teammates, self.bar, self)
        self.tool_manager = ToolManager(controller, area, self.bar, self.teammates, self._list_new_card)
        self.playback = Playback(area.board, match.engine, self)
        self._typed = TypedNumber(controller, self)
        self.corrections = TableCorrections(controller, self)
        self.saving = SaveBanner(controller, self)
        self.faults = FaultBanner(controller, self)
        self.setLayout(column := basic.column(self.saving, self.faults, self.docks, self.bar, spacing=0))
        column.setStretchFactor(self.docks, 1)
        self.timeline = TimelineController(area, self.playback, self.tool_manager, self.bar, column)
        self.action_set = ActionSet(self, self._menus(), self.cancel_drag)
        self._question = match.question  # The one on show.
        self._summary_timer = QTimer(self, singleShot=True, interval=_IDLE_MILLISECONDS)
        self._summary_timer.timeout.connect(self.write_summary)
        controller.interrupted.connect(self._interrupt)
        controller.advanced.connect(self._replay)
        controller.rewound.connect(self._show_rewound)
        self.teammates.failed.connect(partial(self.faults.show_fault, text=_TEAMMATES_STOPPED))
        self.playback.reached.connect(self._narrate)
        self.playback.previewed.connect(area.spotlight)
        self.playback.captioned.connect(lambda text: area.show_preview(Preview(caption=text)))
        self.playback.tumbled.connect(area.tumble_dice)
        self.playback.turned.connect(area.drawn.turn)
        self.playback.staged.connect(area.stage)
        self.playback.stepped.connect(controller.show_step)
        self.playback.cued.connect(speaker.play)
        self.playback.skipped.connect(speaker.stop)
        self.playback.finished.connect(self._catch_up)
        self.timeline.branch_requested.connect(self._branch)
        area.end_screen.home_requested.connect(navigator.go_home)
        area.end_screen.find_after_game = partial(after_game, navigator, match, is_saved=bool(self.save_path))
        for signal in (controller.changed, controller.selection_changed, controller.ticked):
            signal.connect(self.action_set.refresh)
        self._show_table()

    # What the window asks

    @property
    def save_path(self) -> Path | None:
        return None if self.saving.autosave is None else self.saving.autosave.path

    def enter(self) -> None:
        self.docks.restore_layout()
        self.tool_manager.update_tool()
        self.docks.lay_out_now()

    def confirm_leave(self, leave: Callable[[], object]) -> bool:
        return self.saving.confirm_leave(leave)

    def leave(self) -> None:
        """Put the game away. Every step is saved already, so this adds only its picture."""
        self.timeline.close()
        self.playback.skip()
        self.full_screen.leave()
        self.docks.remember_layout()
        with catch_and_report():
            self.write_summary()
        with suppress(FlareboardError):  # The save still holds the team.
            keep_team(self.controller.match)
        self._summary_timer.stop()
        self.controller.leaving.emit()
        self.controller.match.store.close()
        if self.controller.match.state.outcome:
            update_records()  # Now, as the save may be gone by the next launch.

    def bookmark(self) -> Bookmark:
        match = self.controller.present
        game = self.save_path or (match.setup, match.store)
        return partial(_reopen, game, self.board_area.board.degrees, set(self.controller.view.toggles_on))

    def set_way(self, way: Way) -> None:
        self.controller.set_way(way)

    def cancel_drag(self) -> None:
        self.board_area.board.cancel_drag()

    def show_error(self, error: Exception) -> bool:
        self.faults.show_fault(error)
        return True

    def rules_topic(self) -> str:
        armed, question = self.controller.armed, self.controller.match.question
        if self.controller.is_page_open:
            armed = next((each for each in self.controller.commands if each.opens_page), None)
        command, topic = armed.id if armed else "", question.topic if question else ""
        return self.controller.view.reference_topic(self.controller.play, command, topic)

    def share_mission(self) -> None:
        share(self.controller.play.mission, self.corrections.printed_box(), self.window())

    def match_to_correct(self) -> MatchController:
        self.timeline.close()
        return self.controller

    # Actions

    def _menus(self) -> dict[MenuId, list[ActionSpec]]:
        area, tools, save = self.board_area, self.tool_manager, QKeySequence.StandardKey.Save
        return {
            "game": [ActionSpec("save-copy", "Save a copy…", self.saving.save_copy, (save,), "save")],
            "play": play_actions(area, tools, self.teammates, self.playback, self.timeline, self.full_screen),
            "view": view_actions(area, tools, self.docks, self.full_screen),
            "help": [ActionSpec("briefing", "Briefing", self.show_briefing, (), "flag")],
        }

    def show_briefing(self) -> None:
        controller = self.controller
        BriefingDialog(controller.match.setup, controller.view, controller.play, self).open()

    def _branch(self, step: int) -> None:
        if not self.confirm_leave(partial(self._branch, step)):
            return
        try:
            self.navigator.play(branch_saved_match(self.controller.present, step, fresh_luck()))
        except FlareboardError as error:
            self.controller.notice_posted.emit(str(error))
        else:
            if isinstance(table := self.navigator.current_screen, PlayScreen):
                table.controller.notice_posted.emit(_BRANCHED)

    # Showing the game

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit, plus or minus sets the figure pointed at or selected. Other keys go to the bar."""
        key = event.text().strip()
        if not key or event.isAutoRepeat():
            return
        self.playback.skip()
        if key in _NUDGES:
            self._typed.finish()
        scale = self._figure_for_keys()
        if scale and key.isdecimal():
            self._typed.add_digit(scale, int(key))
        elif scale and key in _NUDGES:
            scale.set(scale.value + _NUDGES[key])
        else:
            self.bar.press_key(key)

    def _figure_for_keys(self) -> Scale | None:
        pointed = (panel.pointed_scale for panel in self.findChildren(PaintedPanel))
        return next(filter(None, pointed), self.tool_manager.strip.first_figure)

    def write_summary(self) -> None:
        """The picture and the line by which the save is listed."""
        view, play, autosave = self.controller.view, self.controller.play, self.saving.autosave
        if autosave is not None and not self.controller.in_timeline:
            smooth = Qt.TransformationMode.SmoothTransformation
            picture = self.board_area.board.grab().toImage().scaledToHeight(_THUMBNAIL_HEIGHT, smooth)
            status = f"{view.round_name} {play.state.round} · {view.status(play).title}"
            autosave.set_summary(status, play.state.outcome, encoded(picture, "PNG"))

    def _interrupt(self) -> None:
        self.cancel_drag()
        self.playback.skip()

    def _replay(self, advance: Advance) -> None:
        if (advance.events or advance.snapshot.question) and not self._question:
            self.board_area.clear_spotlight()
        elif advance.events:
            self.board_area.hold_spotlight()
        seen, lead_up = _roll_asked_about(self._question), _roll_asked_about(advance.snapshot.question)
        with self.board_area.arranged_once():
            self.playback.play(advance.beats, preferences.pace(), seen, lead_up)
            if self.playback.playing:
                self.tool_manager.watch()
                self.action_set.refresh()

    def _narrate(self, event: Event) -> None:
        self.docks.log.add(event)
        self.board_area.spotlight(event)
        if event.kind != "roll" and self.playback.is_animating:
            self.board_area.dice.put_away_after(event)

    def _show_rewound(self) -> None:
        speaker.stop()
        self.board_area.clear_spotlight()
        self._catch_up()

    def _catch_up(self) -> None:
        with self.board_area.arranged_once():
            self._show_table()
            self.tool_manager.update_tool()
        self.docks.lay_out_now()

    def _show_table(self) -> None:
        controller, question = self.controller, self.controller.match.question
        self._question = question
        with catch_and_report():
            self.board_area.show_table()
            for event in question.lead_up if question else ():
                self.board_area.spotlight(event)
        controller.catch_up()
        self._summary_timer.start()

    def _list_new_card(self, deck: str) -> None:
        from flareboard.ui.dialogs.box.new_card import NewCardDialog

        NewCardDialog(self.controller, deck, self).open()


def _reopen(
    game: Path | tuple[Setup, Store], degrees: int, toggles: set[OverlayToggle], navigator: Navigator
) -> None:
    if isinstance(game, Path):
        navigator.open_file(game)
    else:
        navigator.try_out(Match(*game))
    if isinstance(table := navigator.current_screen, PlayScreen):
        table.board_area.board.turn_by(degrees)
        for toggle in toggles ^ table.controller.view.toggles_on:
            table.controller.flip_toggle(toggle)
