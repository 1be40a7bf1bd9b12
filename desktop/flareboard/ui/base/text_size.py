"""The size of text. All that is drawn grows with it, so no layout can clip or overlap."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtGui import QGuiApplication, QScreen

from flareboard.ui.base import preferences
from flareboard.ui.base.sizes import is_big_enough

USUAL = 100
PERCENTAGES = (USUAL, 110, 125, 150, 175, 200)
_QT_SCALE = "QT_SCALE_FACTOR"
_KEY = "text-size"


def chosen() -> int:
    return next((size for size in PERCENTAGES if str(size) == preferences.text(_KEY)), USUAL)


def choose(percentage: int) -> None:
    preferences.remember(_KEY, str(percentage))


def in_use() -> int:
    app = QGuiApplication.instance()
    return int((app and app.property(_KEY)) or USUAL)


def fits(percentage: int, screen: QScreen) -> bool:
    return percentage == USUAL or is_big_enough(screen, percentage / in_use())


def largest_that_fits(most: int) -> int:
    screens = QGuiApplication.screens()
    fitting = (size for size in PERCENTAGES if any(fits(size, screen) for screen in screens))
    return max((size for size in fitting if size <= most), default=USUAL)


@contextmanager
def starting_qt_at(percentage: int) -> Iterator[None]:
    """Qt reads its scale only as it starts. The programs that we open must not inherit it."""
    own_scale = os.environ.get(_QT_SCALE, "")
    if percentage != USUAL:
        os.environ[_QT_SCALE] = str(_as_factor(own_scale) * percentage / USUAL)
    yield
    if own_scale:
        os.environ[_QT_SCALE] = own_scale
    else:
        os.environ.pop(_QT_SCALE, None)
    if app := QGuiApplication.instance():
        app.setProperty(_KEY, percentage)


def _as_factor(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return 1
