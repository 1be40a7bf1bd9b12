"""The card that teaches a guided game, a lesson at a time."""

from PySide6.QtWidgets import QFrame, QWidget

from flareboard.table.free_hand import TurnLesson
from flareboard.table.mission import Lesson
from flareboard.ui.play.seat import Seat
from flareboard.ui.widgets import basic

_WIDTH = 268


class Coach(QFrame):
    def __init__(self, seat: Seat, parent: QWidget) -> None:
        super().__init__(parent)
        self._seat = seat
        self._lessons = seat.match.setup.mission.lessons
        self._count = basic.heading("")
        self.title = basic.label(size=15, role="accent", bold=True)
        self._text = basic.label()
        self._back = basic.button("Back", lambda: self._turn(-1), "quiet")
        self.next = basic.button("Next", lambda: self._turn(+1))
        close = basic.button("Close", lambda: self._turn(len(self._lessons)), "quiet")
        buttons = basic.row(close, basic.STRETCH, self._back, self.next, spacing=2)
        self.setLayout(basic.column(self._count, self.title, self._text, 2, buttons, spacing=4, margin=12))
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
        self.resize(_WIDTH, self.heightForWidth(_WIDTH))

    def _turn(self, pages: int) -> None:
        self._seat.act(TurnLesson(min(len(self._lessons), self._seat.match.state.lesson + pages)))
