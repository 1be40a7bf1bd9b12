"""Starting Qt."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QPixmapCache
from PySide6.QtWidgets import QApplication

from flareboard.ui.base import text_size, theme
from flareboard.ui.base.error_reporting import avoid_wine_crash

_STYLE = "Fusion"
_PIXMAP_CACHE_KILOBYTES = 80_000  # The terrain and its overlays, on a screen at 200%.


class Application(QApplication):
    """macOS hands over a double-clicked file as an event, where other systems pass an argument."""

    file_opened = Signal(Path)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def has_screen() -> bool:
    variables = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform != "linux" or any(os.environ.get(name) for name in variables)


def application(*, offscreen: bool = False, percentage: int = text_size.USUAL) -> QApplication:
    app = QApplication.instance()
    if isinstance(app, QApplication):
        app.setStyle(_STYLE)  # Slower than naming it at the start, as PySide must wrap the style.
    else:
        avoid_wine_crash()
        # Handing each small fill to Qt's threads takes twice the work of doing it.
        os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
        with text_size.starting_qt_at(percentage):
            app = Application(["flareboard", "-style", _STYLE, *_system_arguments(offscreen)])
    # On a Mac, Tab would skip the buttons.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    app.setApplicationName("Flareboard")
    app.setDesktopFileName("flareboard")  # By which Wayland finds the icon.
    theme.apply_theme(app)
    QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KILOBYTES)
    return app


def _system_arguments(offscreen: bool) -> list[str]:
    if sys.platform == "darwin":
        return sys.orig_argv[1:]  # Or each word would come back as a file to open.
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM", "").startswith("offscreen"):
        return []
    if offscreen:
        return ["-platform", "offscreen"]
    return ["-platformtheme", "xdgdesktopportal"]  # For the desktop's own file dialog.
