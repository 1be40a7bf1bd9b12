"""Typing a number sets a figure."""

from PySide6.QtCore import QObject, QTimer

from flareboard.ui.base.widgets.scale import Scale
from flareboard.ui.model.match_controller import MatchController

_NEXT_DIGIT_MILLISECONDS = 700


class TypedNumber(QObject):
    """Digits in quick succession are one number. It waits for another only while that would still fit."""

    def __init__(self, controller: MatchController, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._scale: Scale | None = None
        self._number = 0
        self._is_waiting = False
        self._pause = QTimer(self, singleShot=True, interval=_NEXT_DIGIT_MILLISECONDS)
        self._pause.timeout.connect(self.finish)
        for signal in (controller.interrupted, controller.selection_changed, controller.leaving):
            signal.connect(self.finish)

    def add_digit(self, scale: Scale, digit: int) -> None:
        if self._scale and (self._scale.label, self._scale.cells) != (scale.label, scale.cells):
            self.finish()
        number, self._is_waiting = 10 * self._number + digit, False
        waits = number > 0 and not 0 < scale.most < 10 * number
        self._controller.notice_posted.emit(f"{scale.label}: {number}…" if waits else "")
        if not waits:
            scale.set(number)
        self._scale, self._number, self._is_waiting = scale, number, waits
        self._pause.start()

    def finish(self) -> None:
        scale, number, was_waiting = self._scale, self._number, self._is_waiting
        self._scale, self._number, self._is_waiting = None, 0, False
        self._pause.stop()
        if scale and was_waiting:
            self._controller.notice_posted.emit("")
            scale.set(number)
