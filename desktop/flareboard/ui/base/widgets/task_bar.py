"""Runs a background task in a worker thread, with a progress bar and a Stop button."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from flareboard.errors import FlareboardError
from flareboard.files.progress import Progress
from flareboard.ui.base import preferences, theme
from flareboard.ui.base.widgets import basic

ResultT = TypeVar("ResultT")

_POLL_MS = 20
_BAR_STEPS = 100
_WORKER = ThreadPoolExecutor(1)  # Only one, so that two huge pictures are never open at once.


def progress_bar() -> QProgressBar:
    bar = basic.named(QProgressBar(textVisible=False), "Progress")
    bar.setFixedHeight(6)
    bar.setStyleSheet(
        f"QProgressBar {{ background: {theme.INK}; border: none; }} ::chunk {{ background: {theme.INFO}; }}"
    )
    return bar


class _Job(Generic[ResultT]):
    """The thread touches no widget, so a job can outlive its dialog."""

    def __init__(
        self, thread: Executor, task: Callable[[Progress], ResultT], on_done: Callable[[ResultT], object]
    ) -> None:
        self.fraction, self.is_wanted, self.on_done = 0.0, True, on_done
        self.future: Future[ResultT] = thread.submit(task, self._report)

    def _report(self, fraction: float) -> None:
        if not self.is_wanted:
            raise CancelledError
        self.fraction = fraction


class TaskBar(QWidget):
    busy_changed = Signal()
    progressed = Signal(float)
    failed = Signal(str)

    def __init__(self, *, in_a_panel: bool = False) -> None:
        """A panel's task runs while the player edits, so it has its own thread. Its bar is narrow."""
        super().__init__()
        self._thread = ThreadPoolExecutor(1) if in_a_panel else _WORKER
        self._job: _Job[Any] | None = None
        self._animates = True
        self._label = basic.label(wrap=False)
        self._bar = progress_bar()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        stop = basic.button("Stop", self.stop)
        if in_a_panel:
            self.setLayout(basic.row(basic.column(self._label, self._bar, spacing=4), stop, spacing=12))
        else:
            self._bar.setFixedWidth(220)
            self.setLayout(basic.row(self._label, self._bar, stop, spacing=12))
        self.hide()

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def start(
        self, label: str, task: Callable[[Progress], ResultT], on_done: Callable[[ResultT], object]
    ) -> None:
        """`on_done` runs in the window's thread, unless the task fails or is stopped."""
        self.stop()
        self._job = _Job(self._thread, task, on_done)
        self.say(label)
        self._show_fraction(0)
        self._timer.start()
        self.show()
        self.busy_changed.emit()

    def say(self, label: str) -> None:
        self._animates = preferences.pace() > 0
        self._label.setText(label)

    def stop(self) -> None:
        if job := self._job:
            job.is_wanted, self._job = False, None
            job.future.cancel()
            self._timer.stop()
            self.hide()
            self.busy_changed.emit()

    def _poll(self) -> None:
        job = self._job
        assert job is not None
        self._show_fraction(job.fraction)
        self.progressed.emit(job.fraction)
        if job.future.done():
            self.stop()
            try:
                job.on_done(job.future.result())
            except FlareboardError as error:
                self.failed.emit(str(error))

    def _show_fraction(self, fraction: float) -> None:
        """Until there is progress to show, the bar is a busy indicator, unless animation is off."""
        pulses = not fraction and self._animates
        self._bar.setMaximum(0 if pulses else _BAR_STEPS)
        self._bar.setValue(round(fraction * _BAR_STEPS))
