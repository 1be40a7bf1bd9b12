"""The player's place in one window, to be found again in another. It holds nothing of Qt's."""

from collections.abc import Callable
from functools import partial

from flareboard.ui.screens.editor.screen import EditorScreen
from flareboard.ui.screens.home.setup_screen import SetupScreen
from flareboard.ui.screens.play.screen import PlayScreen
from flareboard.ui.window import Window

Bookmark = Callable[[Window], object]


def bookmark(window: Window) -> Bookmark:
    screen, editor = window.centralWidget(), window.editor.screen
    steps = [_in_editor(editor)] if editor else []
    if isinstance(screen, PlayScreen):
        steps.append(_at_table(screen))
    elif isinstance(screen, SetupScreen):
        steps.append(partial(Window.show_setup, setup=screen.setup))

    def return_to(new: Window) -> None:
        for step in steps:
            step(new)
        if not new.centralWidget():
            new.go_home()

    return return_to


def _in_editor(editor: EditorScreen) -> Bookmark:
    session, past, page = editor.save_controller.session, editor.controller.past(), editor.tabs.currentIndex()
    session.recovered = None  # It is the first step of the past.

    def return_to(window: Window) -> None:
        window.editor.open(session)
        if reopened := window.editor.shown:
            reopened.controller.restore_history(past)
            reopened.tabs.setCurrentIndex(page)

    return return_to


def _at_table(table: PlayScreen) -> Bookmark:
    match, path = table.controller.present, table.save_path
    degrees, toggles = table.board_area.board.degrees, set(table.controller.view.toggles_on)

    def return_to(window: Window) -> None:
        if path:
            window.open_file(path)
        else:
            window.editor.try_out(match)
        if reopened := window.table:
            reopened.board_area.board.turn_by(degrees)
            for lens in toggles ^ reopened.controller.view.toggles_on:
                reopened.controller.flip_toggle(lens)

    return return_to
