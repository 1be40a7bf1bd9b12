"""The timeline, which takes the place of the bar while the player looks back."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QWidget

from flareboard.table.match import Match
from flareboard.ui.base.sizes import BAR_HEIGHT
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox
from flareboard.ui.base.widgets.input_guard import allow_repeats
from flareboard.ui.model.actions import ActionSet, ActionSpec
from flareboard.ui.scene.playback import Playback
from flareboard.ui.screens.play.bar_button import BarButton, ButtonSpec
from flareboard.ui.screens.play.bar_content import Choice
from flareboard.ui.screens.play.bar_status import StatusPanel
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.timeline.replay import Replay
from flareboard.ui.screens.play.timeline.scrubber import Scrubber
from flareboard.ui.screens.play.timeline.story_reader import StoryReader
from flareboard.ui.screens.play.tools.manager import ToolManager

_SPEEDS = {"½×": 0.5, "1×": 1.0, "2×": 2.0, "4×": 4.0, "8×": 8.0}
_LINES_QUOTED = 4
_BRANCH_HINT = "Start a new game at this step, with fresh dice and shuffles. This game stays as it is."


class TimelineBar(QFrame):
    branch_requested = Signal(int)
    close_requested = Signal()

    def __init__(
        self, board_area: BoardArea, playback: Playback, tool_manager: ToolManager, parent: QWidget | None
    ) -> None:
        super().__init__(parent)
        self._controller = controller = board_area.controller
        self.replay = Replay(board_area, playback, tool_manager, self)
        self._reader = StoryReader(controller.present, self)
        self.story = self._reader.story
        self.scrubber = Scrubber(self.story, controller.game_art.accent)
        self.scrubber.actionTriggered.connect(lambda: self.replay.go_to(self.scrubber.sliderPosition()))
        self._plate = StatusPanel(controller.game_art, self)
        self._plate.setFixedSize(self._plate.size())
        self._speed = self._speed_box()
        self._play = self._button("Play", "play", self.replay.play_or_pause, "Watch from here (Space)")
        self._pause = self._button("Pause", "pause", self.replay.pause, "Space")
        self.action_set = ActionSet(self, {"play": self._action_specs()})
        self.setProperty("role", "bar")
        self.setFixedHeight(BAR_HEIGHT)
        self._lay_out()
        self.replay.changed.connect(self._show_step)
        self._reader.progressed.connect(self._show_step)
        controller.look_at(self.replay.past)
        self._reader.read_on()

    def put_away(self) -> None:
        self._reader.stop()
        self.replay.close()
        self.hide()
        self.deleteLater()

    def _lay_out(self) -> None:
        row = basic.row(
            self._plate,
            allow_repeats(
                self._button("Back", "chevron-left", partial(self._step_by, -1), "One step back (Left)")
            ),
            self._play,
            self._pause,
            allow_repeats(
                self._button("Next", "chevron-right", partial(self._step_by, +1), "One step on (Right)")
            ),
            self._speed,
            self.scrubber,
            self._button("Continue from here", "branch", self._branch, _BRANCH_HINT),
            self._button("Close", "cross", self.close_requested.emit, "Back to the game (Esc)"),
            spacing=5,
        )
        row.setContentsMargins(0, 0, 9, 0)
        self.setLayout(row)

    def _button(self, label: str, icon: str, pressed: Callable[[], object], hint: str) -> BarButton:
        choice = Choice(icon, label, f"icons/{icon}", pressed, hint)
        button = BarButton(self._controller.game_art, ButtonSpec(choice))
        button.clicked.connect(lambda: pressed())
        return button

    def _speed_box(self) -> QComboBox:
        box = ComboBox("Replay speed")
        box.setToolTip("Replay speed (Up, Down)")
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for label, speed in _SPEEDS.items():
            box.addItem(label, speed)
        box.setCurrentIndex(box.findData(self.replay.speed))
        box.currentIndexChanged.connect(self._set_speed)
        return box

    def _action_specs(self) -> list[ActionSpec]:
        replay, rounds, held = self.replay, self.story.round_starts, partial(ActionSpec, repeats=True)
        # fmt: off
        return [
            ActionSpec("play", "Play or pause", replay.play_or_pause, ("Space",)),
            held("faster", "Faster", partial(self._change_speed, +1), ("Up",)),
            held("slower", "Slower", partial(self._change_speed, -1), ("Down",)),
            held("back", "Previous step", partial(self._step_by, -1), ("Left",)),
            held("next", "Next step", partial(self._step_by, +1), ("Right",)),
            held("round-back", "Previous round", lambda: self._go_back_to(rounds.values()), ("Ctrl+Left",)),
            held("next-round", "Next round", lambda: self._go_on_to(rounds.values()), ("Ctrl+Right",)),
            held("moment-back", "Previous key moment", lambda: self._go_back_to(self._key_steps()),
                 ("Shift+Left",)),
            held("next-moment", "Next key moment", lambda: self._go_on_to(self._key_steps()),
                 ("Shift+Right",)),
            ActionSpec("first", "First step", partial(replay.go_to, 0), ("Home",)),
            ActionSpec("last", "Last step", partial(replay.go_to, replay.last_step), ("End",)),
            ActionSpec("branch", "Continue from here as a new game", self._branch, ("Ctrl+Return",)),
            ActionSpec("close", "Close the timeline", self.close_requested.emit, ("Esc",)),
        ]
        # fmt: on

    def _set_speed(self) -> None:
        self.replay.speed = self._speed.currentData()

    def _change_speed(self, by: int) -> None:
        self._speed.setCurrentIndex(max(0, min(self._speed.currentIndex() + by, len(_SPEEDS) - 1)))

    def _step_by(self, steps: int) -> None:
        self.replay.go_to(self.replay.step + steps)

    def _key_steps(self) -> list[int]:
        return [moment.step for moment in self.story.moments]

    def _go_back_to(self, steps: Iterable[int]) -> None:
        self.replay.go_to(max((step for step in steps if step < self.replay.step), default=0))

    def _go_on_to(self, steps: Iterable[int]) -> None:
        replay = self.replay
        replay.go_to(min((step for step in steps if step > replay.step), default=replay.last_step))

    def _branch(self) -> None:
        self.replay.pause()
        self.branch_requested.emit(self.replay.step)

    def _show_step(self) -> None:
        replay, controller = self.replay, self._controller
        self.scrubber.setValue(replay.step)
        if self._pause.isVisibleTo(self) != replay.playing:
            self._swap_play_and_pause()
        if replay.step == replay.past.store.cursor:
            self.scrubber.describe(self._what_happened(replay.past))
            self._plate.show_status(controller.view.status(controller.play))

    def _swap_play_and_pause(self) -> None:
        shown, hidden = (self._pause, self._play) if self.replay.playing else (self._play, self._pause)
        shown.show()
        if hidden.hasFocus():
            shown.setFocus()
        hidden.hide()

    def _what_happened(self, past: Match) -> str:
        step = past.store.cursor
        news = [moment.text for moment in self.story.moments if moment.step == step]
        events = [event.text for event in past.store.events(step) if event.kind != "roll"]
        asked = [past.question.prompt] if past.question else []
        return " · ".join(news or [*events, *asked][:_LINES_QUOTED]) if step else "The game is set up"
