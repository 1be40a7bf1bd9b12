"""Starting Qt, and running the window."""

import gc
import os
import sys
from pathlib import Path

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from flareboard.errors import FlareboardError
from flareboard.files.disk import plain_os_errors
from flareboard.tools.editing.session import Session
from flareboard.tools.targets import Target
from flareboard.ui.base import art, text_size, theme
from flareboard.ui.base.error_reporting import avoid_wine_crash, report_errors
from flareboard.ui.base.window_geometry import restore_geometry
from flareboard.ui.scene.board_image import encoded
from flareboard.ui.window import Window

USUAL_SIZE = (1366, 768)
_OBJECTS_BETWEEN_COLLECTIONS = 5000
_ROUNDS_TO_SETTLE = 3  # Panels measure themselves, then their docks follow.
_PIXMAP_CACHE_KILOBYTES = 80_000  # The terrain and its overlays, on a screen at 200%.


def has_screen() -> bool:
    variables = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform != "linux" or any(os.environ.get(name) for name in variables)


def application(*, offscreen: bool = False) -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        # Windows has no fonts offscreen, and needs no screen of its own to draw a picture.
        platform = ["-platform", "offscreen"] if offscreen and sys.platform == "linux" else []
        avoid_wine_crash()
        app = QApplication(["flareboard", *platform])
    app.setApplicationName("Flareboard")
    app.setDesktopFileName("flareboard")  # By which Wayland finds the icon.
    theme.apply_theme(app)
    QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KILOBYTES)
    return app


def offer_to_restore(save: Path, size: tuple[int, int] | None) -> int:
    """Open at home, which meets a damaged save with the offer of its backup."""
    _start_at_text_size()
    window = open_window(None, size)
    window.open_file(save)
    return _keep_open(window)


def run(
    target: Target | Session | None, size: tuple[int, int] | None = None, screenshot: Path | None = None
) -> int:
    if not has_screen() and screenshot is None:
        raise FlareboardError("There is no screen to open a window on. Run Flareboard from your desktop.")
    if screenshot is None:
        _start_at_text_size()
        return _keep_open(open_window(target, size))
    application(offscreen=not has_screen())
    window = Window()
    window.resize(*(size or USUAL_SIZE))
    if target is None:
        window.go_home()
    elif isinstance(target, Session):
        window.editor.open(target)
    else:
        window.play(target.start(seed=0))  # A picture leaves no save behind, and changes none.
    window.show()
    _save_screenshot(window, screenshot)
    return 0


def open_window(
    target: Target | Session | None, size: tuple[int, int] | None, window: Window | None = None
) -> Window:
    window = window or Window()
    if size:
        window.resize(*size)
    else:
        restore_geometry(window)
    if target is None:
        window.go_home()
    elif isinstance(target, Session):
        window.editor.open(target)
    else:
        window.open_target(target, board_first=True)
        if window.table is None:  # It could not be drawn, and a way back is on offer.
            window.go_home()
    window.show()
    window.sweeper.stop()  # No screen has been left yet, and a sweep takes several frames.
    _collect_garbage_in_small_bites()
    return window


def _collect_garbage_in_small_bites() -> None:
    """A launch puts the collector off, and a search through all that it made would be felt in play."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _start_at_text_size() -> None:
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


def _keep_open(window: Window) -> int:
    """A window that closes for another text size is followed by one at the same place."""
    while True:
        status = _run_until_closed(window)
        if (return_to_place := window.menus.text_size.bookmark) is None:
            return status
        _start_at_text_size()
        window = Window()
        restore_geometry(window)
        return_to_place(window)
        window.show()


def _run_until_closed(window: Window) -> int:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if sys.platform == "darwin":
        from flareboard.ui.base.finder_files import FinderFiles

        FinderFiles(app, window)
    with report_errors(window, window.show_fault):
        return app.exec()


def _save_screenshot(window: Window, path: Path) -> None:
    QApplication.processEvents()
    if home := window.lobby.home:
        home.finish_previews()
    for _ in range(_ROUNDS_TO_SETTLE):
        QApplication.processEvents()
    with plain_os_errors(path, "written"):
        path.write_bytes(encoded(window.grab().toImage(), "PNG"))
