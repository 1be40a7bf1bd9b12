"""Work for worker processes, which must be able to import it."""

import ctypes
import os
import sys
import time

from flareboard.errors import FlareboardError


def square_after(pause_and_number):
    pause, number = pause_and_number
    time.sleep(pause)
    return number**2


def priority():
    if sys.platform == "win32":
        return ctypes.windll.kernel32.GetPriorityClass(ctypes.c_void_p(-1))
    return os.nice(0)


def describe_myself(_):
    import flareboard.tools.playtest  # noqa: F401

    return "PySide6" in sys.modules, priority()


def never_end(_):
    print("working", flush=True)
    time.sleep(60)


def fail(how):
    if how == "crash":
        os._exit(3)
    raise FlareboardError("The deck is empty.") if how == "refuse" else KeyError("wolf")
