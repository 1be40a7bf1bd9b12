"""The card that teaches a guided game, a lesson at a time."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QToolButton

from flareboard.table.free_hand import TurnLesson
from flareboard.table.mission import Lesson
from flareboard.ui.base import theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.model.match_controller import MatchController


def current_lesson(controller: MatchController) -> Lesson | None:
    lessons, state = controller.match.setup.mission.lessons, controller.match.state
    teaching = not state.outcome and not controller.in_timeline
    return lessons[state.lesson] if teaching and state.lesson < len(lessons) else None


class LessonPanel(QFrame):
    turned = Signal()  # To another lesson, or to none.

    def __init__(self, controller: MatchController) -> None:
        super().__init__()
        self._controller = controller
        self._lessons = controller.match.setup.mission.lessons
        self.lesson: Lesson | None = None
        self._count = basic.heading("")
        self.title = basic.label(size=14, role="accent", bold=True)
        self._text = basic.label(size=12)
        self._back = basic.button("Back", lambda: self._turn(-1), "quiet")
        self.next = basic.button("Next", lambda: self._turn(+1))
        close = basic.named(QToolButton(), "Close the lessons")
        close.setIcon(controller.game_art.icon("icons/cross", theme.MUTED))
        close.setToolTip(close.accessibleName())
        close.clicked.connect(lambda: self._turn(len(self._lessons)))
        head = basic.row(self._count, basic.STRETCH, close)
        buttons = basic.row(self._back, basic.STRETCH, self.next)
        self.setLayout(basic.column(head, self.title, self._text, 2, buttons, spacing=4, margin=10))
        self.setProperty("role", "coach")
        controller.changed.connect(self._refresh)

    def _refresh(self) -> None:
        lesson = current_lesson(self._controller)
        if lesson is not self.lesson:
            self.lesson = lesson
            if lesson:
                self._show_lesson(lesson, self._controller.match.state.lesson + 1)
            self.turned.emit()

    def _show_lesson(self, lesson: Lesson, number: int) -> None:
        self._count.setText(f"Lesson {number} of {len(self._lessons)}")
        self.title.setText(lesson.title)
        self._text.setText(lesson.text)
        self._back.setVisible(number > 1)
        self.next.setText("Skip" if lesson.until else "Next" if number < len(self._lessons) else "Finish")

    def _turn(self, pages: int) -> None:
        self._controller.act(TurnLesson(min(len(self._lessons), self._controller.match.state.lesson + pages)))
