"""Handing the window over to a new process, since Qt reads its scale only as it starts."""

import pickle
import subprocess
import sys
from collections.abc import Callable

_ENTRY = ("-m", "flareboard.guarded", "--take-over")
_AS_THE_LAUNCHERS_DO = ("-I", "-B", "-X", "utf8", "-X", "faulthandler")


def hand_over(call: Callable[[], int]) -> int:
    """Pickle `call` down a pipe to a new process, which outlives this one."""
    options = _AS_THE_LAUNCHERS_DO if sys.flags.isolated else ("-P",)
    pickled = pickle.dumps(call)
    successor = subprocess.Popen([sys.executable, *options, *_ENTRY], stdin=subprocess.PIPE)
    assert successor.stdin
    with successor.stdin as pipe:
        pipe.write(pickled)
    return 0


def take_over() -> int:
    call: Callable[[], int] = pickle.load(sys.stdin.buffer)
    return call()
