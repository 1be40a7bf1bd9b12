"""Starting Qt."""

import os
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from flareboard.ui.base import art, text_size, theme
from flareboard.ui.base.error_reporting import avoid_wine_crash

_STYLE = "Fusion"
_PIXMAP_CACHE_KILOBYTES = 80_000  # The terrain and its overlays, on a screen at 200%.


def has_screen() -> bool:
    variables = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform != "linux" or any(os.environ.get(name) for name in variables)


def application(*, offscreen: bool = False) -> QApplication:
    app = QApplication.instance()
    if isinstance(app, QApplication):
        app.setStyle(_STYLE)  # Slower than naming it at the start, as PySide must wrap the style.
    else:
        # Windows has no fonts offscreen, and needs no screen of its own to draw a picture.
        platform = ["-platform", "offscreen"] if offscreen and sys.platform == "linux" else []
        avoid_wine_crash()
        # Handing each small fill to Qt's threads takes twice the work of doing it.
        os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
        # macOS offers each word of the command line as a file to open, unless Qt knows it as an argument.
        words = sys.orig_argv[1:] if sys.platform == "darwin" else []
        app = QApplication(["flareboard", "-style", _STYLE, *platform, *words])
    # On a Mac, Tab would skip the buttons.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    app.setApplicationName("Flareboard")
    app.setDesktopFileName("flareboard")  # By which Wayland finds the icon.
    theme.apply_theme(app)
    QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KILOBYTES)
    return app


def start_at_text_size() -> None:
    """Only once Qt has started does it say whether a screen has room for that size."""
    chosen = text_size.chosen()
    _restart_qt(chosen)
    if (fitting := text_size.largest_that_fits(chosen)) != chosen:
        _restart_qt(fitting)


def _restart_qt(percentage: int) -> None:
    if isinstance(app := QApplication.instance(), QApplication):
        if percentage == text_size.in_use():
            return
        art.forget_pictures()
        app.shutdown()
    with text_size.starting_qt_at(percentage):
        application()
