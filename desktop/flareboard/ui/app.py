"""Opens the window, and runs Qt's event loop."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from flareboard import garbage
from flareboard.errors import FlareboardError
from flareboard.files.disk import plain_os_errors
from flareboard.table.state import Settings, Way
from flareboard.tools.editing.session import Session
from flareboard.tools.targets import Target
from flareboard.ui.base.error_reporting import report_errors
from flareboard.ui.base.finder_files import FinderFiles
from flareboard.ui.base.sizes import USUAL_SIZE
from flareboard.ui.base.sound.speaker import speaker
from flareboard.ui.base.startup import application, has_screen, start_at_text_size
from flareboard.ui.base.window_geometry import restore_geometry
from flareboard.ui.scene.board_image import encoded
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
    start_at_text_size()
    return _keep_open(open_window(target, size, way))


def offer_to_restore(save: Path, size: Size | None) -> int:
    """Open at home, which meets a damaged save with the offer of its backup."""
    start_at_text_size()
    window = open_window(None, size)
    window.open_file(save)
    return _keep_open(window)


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
    if isinstance(target, Path):  # A box pack, which is offered over the home screen.
        window.open_file(target)
    garbage.finish_launch()
    return window


def _keep_open(window: Window) -> int:
    """A window that closes for another text size is followed by one at the same place."""
    while True:
        status = _run_until_closed(window)
        if not (bookmarks := window.reopen_at):
            return status
        start_at_text_size()
        window = Window()
        restore_geometry(window)
        for bookmark in bookmarks:
            bookmark(window)
        window.show()


def _run_until_closed(window: Window) -> int:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if sys.platform == "darwin":
        FinderFiles(app, window).opened.connect(window.open_file)
    with report_errors(window, lambda error: window.current_screen.show_error(error)), speaker.switched_on():
        return app.exec()


def _save_screenshot(target: Target | Session | None, size: Size | None, path: Path, way: Way | None) -> None:
    from flareboard.ui.screens.home.screen import HomeScreen

    application(offscreen=not has_screen())
    window = Window()
    window.resize(*(size or USUAL_SIZE))
    if isinstance(target, Session):
        window.edit(target)
    elif target:
        settings = Settings().with_way(way or target.setup.mission.way or "screen")
        window.play(target.start(0, settings))  # A picture leaves no save behind, and changes none.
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
