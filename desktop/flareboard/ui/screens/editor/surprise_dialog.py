"""Surprise me: a new mission from a seed, an objective, a size and a difficulty, to play or edit."""

from functools import partial
from random import randrange

from PySide6.QtCore import QRectF, Signal, SignalInstance
from PySide6.QtGui import QHideEvent, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from flareboard.table.designing import SIZES
from flareboard.table.engine import Engine
from flareboard.table.play import AnyPlay
from flareboard.table.setup import Setup
from flareboard.tools import playtest_words
from flareboard.tools.difficulty import DIFFICULTIES
from flareboard.tools.editing.session import Session
from flareboard.tools.surprise import LARGEST_SEED, MOST_TESTED, Surprise, Wish, objectives, surprise
from flareboard.ui.base import paint, theme
from flareboard.ui.base.art import game_art_for
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox, SpinBox
from flareboard.ui.base.widgets.dialog import Dialog
from flareboard.ui.base.widgets.task_bar import TaskBar
from flareboard.ui.model.views import load_view
from flareboard.ui.scene.board_image import paint_board

_STORY_WIDTH = 300
_VEIL = 150  # Over a draft that has yet to pass its test.
_STOPPED = "Stopped. Change a choice, or ask for another one."


class DraftPreview(QWidget):
    def __init__(self, game_id: str) -> None:
        super().__init__()
        self.play: AnyPlay | None = None
        self._is_draft = False
        self._view = load_view(game_id)
        self.setAccessibleName("Map of the new mission")

    def show_map(self, setup: Setup | None, *, is_draft: bool = False) -> None:
        self.play, self._is_draft = None, is_draft
        if setup:
            self.play = Engine(setup).laid_out_view()
            self._view.hide_the_deal(self.play)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smoothly(self) as painter:
            room = QRectF(self.rect())
            paint.plate(painter, room, theme.BACKGROUND, theme.LINE, radius=10)
            if self.play is None:
                paint.line(painter, room, "?", theme.font(120, bold=True), theme.RAISED, paint.CENTRE)
                return
            paint_board(painter, self._view, self.play, paint.inset(room, 8))
            if self._is_draft:
                paint.plate(painter, room, theme.colour(theme.BACKGROUND, _VEIL), theme.LINE, radius=10)


class SurpriseDialog(Dialog):
    """Either signal brings the id under which the mission has joined the player's own."""

    play_requested = Signal(str)
    edit_requested = Signal(str)

    def __init__(self, game_id: str, parent: QWidget) -> None:
        super().__init__("Surprise me", parent, (1000, 620))
        self.found: Surprise | None = None
        self._game_id = game_id
        self._drafts: list[Setup] = []  # The worker thread adds each as it comes to be tested.
        self._drafts_shown = 0
        self.objective, self.map_size, self.difficulty = ComboBox(), ComboBox(), ComboBox()
        self.seed = SpinBox(maximum=LARGEST_SEED)
        self.task_bar = TaskBar(in_a_panel=True)
        self.preview = DraftPreview(game_id)
        self.title, self.briefing = basic.label(size=20, bold=True), basic.label()
        self._goals = basic.label(bold=True)
        self.verdict = basic.label(size=12, role="muted")
        game_art = game_art_for(game_id)
        self._another = basic.button("Another one", self.make_another, icon=game_art.icon("icons/shuffle"))
        edit, play = partial(self._save, self.edit_requested), partial(self._save, self.play_requested)
        self._edit = basic.button("Edit", edit, icon=game_art.icon("icons/pencil"))
        self._play = basic.button("Play", play, "primary", game_art.icon("icons/play", theme.INK))
        self._fill_choices()
        self._lay_out()

        for choice in (self.objective, self.map_size, self.difficulty):
            choice.activated.connect(self.make)
        self.seed.valueChanged.connect(self.make)
        self.task_bar.progressed.connect(self._show_latest_draft)
        self.task_bar.failed.connect(self.message.setText)
        self.task_bar.busy_changed.connect(
            lambda: self.message.setText("" if self.task_bar.is_busy else _STOPPED)
        )
        self.make()

    def hideEvent(self, event: QHideEvent) -> None:
        """However it is closed, by itself or with the window."""
        if not event.spontaneous():
            self.task_bar.stop()

    def make(self) -> None:
        size = SIZES[self.map_size.currentIndex()]
        objective, difficulty = self.objective.currentData(), self.difficulty.currentData()
        wish = Wish(self._game_id, self.seed.value(), objective, size, difficulty)
        self._show(None)
        self._drafts, self._drafts_shown = [], 0
        task = partial(surprise, wish, testing=self._drafts.append)
        self.task_bar.start("Making a draft…", lambda progress: task(progress=progress), self._show)

    def make_another(self) -> None:
        self.seed.setValue((self.seed.value() + 1) % (LARGEST_SEED + 1))

    def _fill_choices(self) -> None:
        for objective, kind in objectives(self._game_id).items():
            self.objective.add_choice(kind.name, objective, kind.hint)
        self.objective.setCurrentIndex(randrange(self.objective.count()))
        self.map_size.addItems([size.title() for size in SIZES])
        self.map_size.setCurrentIndex(SIZES.index("medium"))
        self.difficulty.add_choice("Any", None, "The quickest to make.")
        for level, difficulty in DIFFICULTIES.items():
            self.difficulty.add_choice(difficulty.name, level, difficulty.hint)
        self.seed.setValue(randrange(LARGEST_SEED))
        self.seed.setKeyboardTracking(False)
        self.seed.setToolTip("The same seed and choices make the same mission.")

    def _lay_out(self) -> None:
        choices = {
            "Objective": self.objective,
            "Size": self.map_size,
            "Difficulty": self.difficulty,
            "Seed": self.seed,
        }
        head = basic.row(*map(_labelled, choices, choices.values()), self._another, basic.STRETCH, spacing=16)
        words = (self.task_bar, self.message, self.title, self.briefing, self._goals, self.verdict)
        story = basic.scroll_area(basic.column(*words, basic.STRETCH, spacing=12))
        story.setFixedWidth(_STORY_WIDTH)
        note = basic.label("Play or Edit adds it to your missions.", 12, "muted", wrap=False)
        foot = basic.row(note, basic.STRETCH, basic.button("Close", self.reject), self._edit, self._play)
        body = basic.row(self.preview, story, spacing=16)
        self.setLayout(basic.column(head, body, foot, spacing=12, margin=16, grow=body))
        self._another.setFocus()

    def _show_latest_draft(self) -> None:
        if (number := len(self._drafts)) > self._drafts_shown:
            self._drafts_shown = number
            self.preview.show_map(self._drafts[number - 1], is_draft=True)
            self.task_bar.say(f"Playtesting draft {number} of {MOST_TESTED} at most…")

    def _show(self, found: Surprise | None) -> None:
        self.found = found
        self.preview.show_map(found.setup if found else None)
        for part in (self.title, self.briefing, self._goals, self.verdict):
            part.setVisible(found is not None)
        self.message.setVisible(found is None)
        for button in (self._edit, self._play):
            button.setEnabled(found is not None)
        if found:
            self._describe(found)

    def _describe(self, found: Surprise) -> None:
        setup, report = found
        self.title.setText(setup.mission.title)
        self.briefing.setText(setup.mission.briefing)
        self._goals.setText("\n".join(f"• {goal.text}" for goal in setup.game.objectives(self.preview.play)))
        self.verdict.setText(
            f"The autopilot won {report.won} of {report.games} games at the easiest setting. "
            f"{playtest_words.length(report)}\n\nThe mission and its map are stand-ins, made by Flareboard."
        )

    def _save(self, saved: SignalInstance) -> None:
        if not self.found:  # The button has just taken a typed seed, whose mission is yet to be seen.
            return
        with basic.problems_shown(self, "The mission was not saved. "):
            session = Session.new(self._game_id)
            session.save(self.found.setup.mission)
            self.accept()
            saved.emit(session.origin)


def _labelled(name: str, field: QWidget) -> QLayout:
    return basic.row(basic.label(name, role="muted", wrap=False), basic.named(field, name), spacing=6)
