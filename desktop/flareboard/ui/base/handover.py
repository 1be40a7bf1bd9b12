"""Handing the window over to a new process, since Qt reads its scale only as it starts."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable

LAUNCHER = "FLAREBOARD_LAUNCHER"  # Each launcher in packaging/ sets this variable to its own path.
_WITHOUT_A_LAUNCHER = (sys.executable, "-P", "-m", "flareboard.guarded")


def hand_over(call: Callable[[], int]) -> int:
    """Pickle `call` down a pipe to a new process, which outlives this one.

    An installed copy goes through its launcher again, since that is what reports a crash.
    """
    program = (os.environ[LAUNCHER],) if LAUNCHER in os.environ else _WITHOUT_A_LAUNCHER
    pickled = pickle.dumps(call)
    successor = subprocess.Popen([*program, "--take-over"], stdin=subprocess.PIPE)
    assert successor.stdin
    with successor.stdin as pipe:
        pipe.write(pickled)
    return 0


def take_over() -> int:
    call: Callable[[], int] = pickle.load(sys.stdin.buffer)
    return call()
