"""The card that teaches a guided game, a lesson at a time."""

from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from flareboard.table.free_hand import TurnLesson
from flareboard.table.mission import Lesson
from flareboard.ui.look import theme
from flareboard.ui.play.seat import Seat
from flareboard.ui.widgets import basic

_WIDTH = 206


class Coach(QFrame):
    def __init__(self, seat: Seat, parent: QWidget) -> None:
        super().__init__(parent)
        self._seat = seat
        self._lessons = seat.match.setup.mission.lessons
        self._count = basic.heading("")
        self.title = basic.label(size=14, role="accent", bold=True)
        self._text = basic.label(size=12)
        self._back = basic.button("Back", lambda: self._turn(-1), "quiet")
        self.next = basic.button("Next", lambda: self._turn(+1))
        close = basic.named(QToolButton(), "Close the lessons")
        close.setIcon(seat.look.icon("icons/cross", theme.MUTED))
        close.setToolTip(close.accessibleName())
        close.clicked.connect(lambda: self._turn(len(self._lessons)))
        head = basic.row(self._count, basic.STRETCH, close)
        buttons = basic.row(self._back, basic.STRETCH, self.next)
        self.setLayout(basic.column(head, self.title, self._text, 2, buttons, spacing=4, margin=10))
        self.setProperty("role", "coach")
        self.hide()

    @property
    def lesson(self) -> Lesson | None:
        state = self._seat.match.state
        return (
            self._lessons[state.lesson] if state.lesson < len(self._lessons) and not state.outcome else None
        )

    def refresh(self) -> None:
        lesson, number = self.lesson, self._seat.match.state.lesson + 1
        self.setVisible(lesson is not None)
        if lesson is None:
            return
        self._count.setText(f"Lesson {number} of {len(self._lessons)}")
        self.title.setText(lesson.title)
        self._text.setText(lesson.text)
        self._back.setVisible(number > 1)
        self.next.setText("Skip" if lesson.until else "Next" if number < len(self._lessons) else "Finish")
        self.ensurePolished()  # The style sheet sets the fonts, and so the height.
        self.resize(_WIDTH, self.heightForWidth(_WIDTH))

    def _turn(self, pages: int) -> None:
        self._seat.act(TurnLesson(min(len(self._lessons), self._seat.match.state.lesson + pages)))
