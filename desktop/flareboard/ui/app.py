"""Opens the window, and runs Qt's event loop."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from flareboard import garbage
from flareboard.errors import FlareboardError
from flareboard.files.disk import plain_os_errors
from flareboard.table.state import Settings, Way
from flareboard.tools.editing.session import Session
from flareboard.tools.targets import Target
from flareboard.ui.base import text_size
from flareboard.ui.base.error_reporting import report_errors
from flareboard.ui.base.image_bytes import encoded
from flareboard.ui.base.sizes import USUAL_SIZE
from flareboard.ui.base.sound.speaker import speaker
from flareboard.ui.base.startup import Application, application, has_screen
from flareboard.ui.base.window_geometry import restore_geometry
from flareboard.ui.model.screen import Bookmark
from flareboard.ui.window import Window

_ROUNDS_TO_SETTLE = 3  # Panels measure themselves, then their docks follow.

Size = tuple[int, int]


def run(
    target: Target | Session | Path | None,
    size: Size | None = None,
    screenshot: Path | None = None,
    way: Way | None = None,
) -> int:
    if screenshot and not isinstance(target, Path):
        _save_screenshot(target, size, screenshot, way)
        return 0
    if not has_screen():
        raise FlareboardError("There is no screen to open a window on. Run Flareboard from your desktop.")
    return _keep_open(partial(open_window, target, size, way), text_size.chosen())


def open_window(target: Target | Session | Path | None, size: Size | None, way: Way | None = None) -> Window:
    window = Window()
    if size:
        window.resize(*size)
    else:
        restore_geometry(window)
    if isinstance(target, Session):
        window.edit(target)
    elif isinstance(target, Target):
        window.open_target(target, way)
    window.show()
    if isinstance(target, Path):
        window.open_file(target)  # A box pack, a campaign or a damaged save opens over the home screen.
    garbage.finish_launch()
    return window


def _keep_open(opening: Callable[[], Window], percentage: int) -> int:
    """Run at that text size. For any other, a new process takes over."""
    app = application(percentage=percentage)
    # Only once Qt has started does it say whether a screen has room for that size.
    if (fitting := text_size.largest_that_fits(percentage)) != text_size.in_use():
        return _start_again(opening, fitting)
    window = opening()
    if isinstance(app, Application):
        app.file_opened.connect(window.open_file)
    with report_errors(window, lambda error: window.current_screen.show_error(error)), speaker.switched_on():
        status = app.exec()
    if window.reopen_at:
        return _start_again(partial(_reopen, window.reopen_at), text_size.chosen())
    return status


def _start_again(opening: Callable[[], Window], percentage: int) -> int:
    from flareboard.ui.base.handover import hand_over

    return hand_over(partial(_keep_open, opening, percentage))


def _reopen(bookmarks: list[Bookmark]) -> Window:
    window = Window()
    restore_geometry(window)
    for bookmark in bookmarks:
        bookmark(window)
    window.show()
    garbage.finish_launch()
    return window


def _save_screenshot(target: Target | Session | None, size: Size | None, path: Path, way: Way | None) -> None:
    from flareboard.ui.screens.home.screen import HomeScreen

    application(offscreen=not has_screen())
    window = Window()
    window.resize(*(size or USUAL_SIZE))
    if isinstance(target, Session):
        window.edit(target)
    elif target:
        settings = Settings().with_way(way or target.setup.mission.way or "screen")
        # A picture leaves no save behind, and changes none.
        window.play(target.start(0, settings.with_fewer_questions()))
        if way:
            window.current_screen.set_way(way)
    window.show()
    QApplication.processEvents()
    if isinstance(window.current_screen, HomeScreen):
        window.current_screen.finish_previews()
    for _ in range(_ROUNDS_TO_SETTLE):
        QApplication.processEvents()
    with plain_os_errors(path, "written"):
        path.write_bytes(encoded(window.grab().toImage(), "PNG"))
