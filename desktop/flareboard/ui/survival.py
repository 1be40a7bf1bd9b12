"""Carrying on after an unexpected error while drawing."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QTimer


@contextmanager
def survived() -> Iterator[None]:
    """What follows the block still runs. The error is reported like any other that nothing caught."""
    try:
        yield
    except Exception as error:
        QTimer.singleShot(0, partial(_report, error))  # Later, as at launch nothing listens yet.


def _report(error: Exception) -> None:
    sys.excepthook(type(error), error, error.__traceback__)
