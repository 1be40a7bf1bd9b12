"""Typing a number sets a figure."""

from PySide6.QtCore import QObject, QTimer

from flareboard.ui.base.widgets.scale import Scale
from flareboard.ui.model.match_controller import MatchController

_NEXT_DIGIT_MILLISECONDS = 700


class TypedNumber(QObject):
    """It takes effect as soon as another digit would be too much, or else at a pause or the next decision."""

    def __init__(self, controller: MatchController, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._scale: Scale | None = None
        self._number = 0
        self._pause = QTimer(self, singleShot=True, interval=_NEXT_DIGIT_MILLISECONDS)
        self._pause.timeout.connect(self.finish)
        controller.interrupted.connect(self.finish)
        controller.leaving.connect(self.finish)

    def add_digit(self, scale: Scale, digit: int) -> None:
        if self._scale and self._scale.cells != scale.cells:
            self.finish()
        self._scale, self._number = self._scale or scale, 10 * self._number + digit
        if not self._number or 0 < scale.most < 10 * self._number:
            self.finish()
        else:
            self._controller.notice_posted.emit(f"{scale.label}: {self._number}…")
            self._pause.start()

    def finish(self) -> None:
        scale, number = self._scale, self._number
        self._scale, self._number = None, 0
        self._pause.stop()
        if scale:
            self._controller.notice_posted.emit("")
            scale.set(number)
