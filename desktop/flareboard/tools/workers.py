"""Shares jobs among worker processes, one for each core, which end as soon as they are not wanted."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from flareboard.errors import FlareboardError
from flareboard.files import error_log

JobT = TypeVar("JobT")
ResultT = TypeVar("ResultT")

_MOST_WORKERS = 60  # Windows cannot wait for many more at once.
_TICK_SECONDS = 0.05
_NICENESS = 10
_BELOW_NORMAL_PRIORITY = 0x4000
_SPAWN = multiprocessing.get_context("spawn")  # A fork would copy Qt, and Windows has none.


def cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(allowed or 1, _MOST_WORKERS)


def in_parallel(
    work: Callable[[JobT], ResultT],
    jobs: Iterable[JobT],
    *,
    workers: int | None = None,
    tick: Callable[[], object] = lambda: None,
) -> Generator[ResultT, None, None]:
    """The result of each job, in the order of the jobs, whichever worker did it.

    `work` is pickled, once for each worker. `tick` is called many times a second, and may raise to stop.
    """
    crew = _Crew(work, jobs)
    try:
        crew.hire(workers or cores())
        while crew.is_busy:
            tick()
            yield from crew.collect()
    except (EOFError, OSError) as error:
        advice = "The computer may be short of memory. Try again."
        raise FlareboardError(f"A background process stopped unexpectedly. {advice}") from error
    finally:
        crew.dismiss()


class _Crew:
    def __init__(self, work: Callable[[Any], Any], jobs: Iterable[Any]) -> None:
        self._work = work
        self._jobs = enumerate(jobs)
        self._processes: dict[Any, multiprocessing.process.BaseProcess] = {}  # By our end of its pipe.
        self._doing: dict[Any, int] = {}
        self._done: dict[int, Any] = {}
        self._due = 0

    @property
    def is_busy(self) -> bool:
        return bool(self._doing)

    def hire(self, most: int) -> None:
        """All are started before any is spoken to, since a long message waits for its reader."""
        first_jobs = {self._start(): job for _, job in zip(range(most), self._jobs, strict=False)}
        for pipe, job in first_jobs.items():
            pipe.send(self._work)
            self._assign(pipe, *job)

    def collect(self) -> Generator[Any, None, None]:
        ready: list[Any] = wait(list(self._doing), _TICK_SECONDS)
        for pipe in ready:
            self._done[self._doing.pop(pipe)] = pipe.recv()
            if job := next(self._jobs, None):
                self._assign(pipe, *job)
        while self._due in self._done:
            result = self._done.pop(self._due)
            if isinstance(result, FlareboardError):
                raise result
            self._due += 1
            yield result

    def dismiss(self) -> None:
        for process in self._processes.values():
            process.kill()
        for pipe, process in self._processes.items():
            process.join()
            pipe.close()

    def _start(self) -> Any:
        ours, theirs = _SPAWN.Pipe()
        process = _SPAWN.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:
            process.start()
        self._processes[ours] = process
        return ours

    def _assign(self, pipe: Connection, number: int, job: object) -> None:
        pipe.send(job)
        self._doing[pipe] = number


# In a worker


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which then ends its workers.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _give_way()
    with suppress(EOFError, OSError):
        work = pipe.recv()
        while True:
            pipe.send(_result_or_failure(work, pipe.recv()))


def _result_or_failure(work: Callable[[Any], object], job: object) -> object:
    try:
        return work(job)
    except FlareboardError as error:
        return FlareboardError(str(error))  # A subclass might not survive the pipe.
    except Exception as error:
        return FlareboardError(f"A background process met an unexpected error. {error_log.record(error)}")


def _end_with_parent() -> None:
    """A parent that is killed dismisses nobody."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _give_way() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(_NICENESS)
