"""An error that escapes from the painting of a scene takes PySide, and the whole program, down with it."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

P = ParamSpec("P")


def guarded(paint: Callable[P, None]) -> Callable[P, None]:
    """The error is reported like any other, and the rest of the frame is drawn."""

    @wraps(paint)
    def paint_or_report(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            paint(*args, **kwargs)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)

    return paint_or_report
