"""The stopwatch."""

import statistics
import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractEventDispatcher, QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

Figures = dict[str, float]
BEFORE_A_FIRST_MOVE = 2000  # Milliseconds, in which the table is painted and the sound loads.


def milliseconds_since(started: float) -> float:
    return 1000 * (time.perf_counter() - started)


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return milliseconds_since(started)


def timed_in_window(work: Callable[[], object]) -> float:
    """Until the window has drawn all that the work changed."""
    return timed(work) + timed(let_qt_catch_up)


def medians(times: int, *works: Callable[[], float]) -> list[float]:
    """Each work times itself. They take turns, so that whatever else the computer does slows all alike."""
    rounds = [[work() for work in works] for _ in range(times)]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def percentile_95(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def let_qt_catch_up() -> None:
    """Run the event loop until no layout or paint is pending, and free the widgets that are done with."""
    while QAbstractEventDispatcher.instance().processEvents(QEventLoop.ProcessEventsFlag.AllEvents):
        pass
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def idle(milliseconds: int) -> float:
    """Returns the CPU time used, in milliseconds."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    started = time.process_time()
    loop.exec()
    return 1000 * (time.process_time() - started)
