"""Shares jobs among worker processes, one for each core, which end as soon as they are not wanted."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from flareboard.errors import FlareboardError
from flareboard.files import error_log
from flareboard.garbage import collect_garbage_rarely

JobT = TypeVar("JobT")
ResultT = TypeVar("ResultT")

_MOST_WORKERS = 60  # Windows cannot wait for many more at once.
_TICK_SECONDS = 0.05
_STARTING = -1  # In place of a job's number.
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

    `work` must be a module's function. `tick` is called many times a second, and may raise to stop.
    """
    pool = _Pool(jobs)
    try:
        pool.start(work, workers or cores())
        while pool.is_busy:
            tick()
            yield from pool.collect()
    except (EOFError, OSError) as error:
        advice = "The computer may be short of memory. Try again."
        raise FlareboardError(f"A background process stopped unexpectedly. {advice}") from error
    finally:
        pool.kill()


class _Pool:
    """A process pool. Each worker is known by our end of its pipe, and gets a job when it asks for one."""

    def __init__(self, jobs: Iterable[object]) -> None:
        self._jobs: Iterator[tuple[int, object]] = enumerate(jobs)
        self._processes: dict[Any, BaseProcess] = {}
        self._doing: dict[Any, int] = {}
        self._done: dict[int, Any] = {}
        self._due = 0

    @property
    def is_busy(self) -> bool:
        return bool(self._doing)

    def start(self, work: Callable[[Any], object], most: int) -> None:
        first_jobs = list(islice(self._jobs, most))
        self._jobs = chain(first_jobs, self._jobs)
        for _ in first_jobs:
            ours, theirs = _SPAWN.Pipe()
            process = _SPAWN.Process(target=_serve, args=(work, theirs), daemon=True)
            with theirs:
                process.start()
            self._processes[ours], self._doing[ours] = process, _STARTING

    def collect(self) -> Iterator[Any]:
        ready: list[Any] = wait(list(self._doing), _TICK_SECONDS)
        # On Windows, a worker that dies as it starts leaves its pipe open.
        if not all(self._processes[pipe].is_alive() for pipe in self._doing):
            raise EOFError
        for pipe in ready:
            self._done[self._doing.pop(pipe)] = pipe.recv()
            for number, job in islice(self._jobs, 1):
                pipe.send(job)
                self._doing[pipe] = number
        while self._due in self._done:
            result = self._done.pop(self._due)
            if isinstance(result, FlareboardError):
                raise result
            self._due += 1
            yield result

    def kill(self) -> None:
        for process in self._processes.values():
            process.kill()
        for pipe, process in self._processes.items():
            process.join()
            pipe.close()


# In a worker


def _serve(work: Callable[[Any], object], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which then ends its workers.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _lower_priority()
    collect_garbage_rarely()
    with suppress(EOFError, OSError):
        pipe.send(None)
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
    """A parent that is killed cannot end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _lower_priority() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(_NICENESS)
