"""Runs the program, changes its text size on one screen after another, and prints what it finds each time."""

import json
import os
import sys
from contextlib import nullcontext

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from flareboard.ui import app
from flareboard.ui.base import text_size
from flareboard.ui.window import Window
from tests.ui.desktop import menu_named


def choose(window, percentage):
    menu = menu_named(window, "Text size")
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == f"{percentage}%").trigger()


def play_a_move(window):
    controller = window.current_screen.controller
    controller.act(controller.match.legal_actions()[0])
    return controller.match.state


def visit():
    """Each yield ends a window, and is given the next."""
    window = yield
    menu_named(window, "Text size").aboutToShow.emit()
    offered = [action.text() for action in menu_named(window, "Text size").actions() if action.isEnabled()]
    found = {"offered": offered, "at launch": window.devicePixelRatioF()}
    window.set_up("zombicide/first-mission")
    window = yield choose(window, 110)
    found["set-up"] = [window.devicePixelRatioF(), window.centralWidget().setup.mission_id]
    window.centralWidget().start.click()
    state = play_a_move(window)
    window = yield choose(window, 100)
    match = window.current_screen.controller.match
    found["table"] = [window.devicePixelRatioF(), match.state == state, match.can_undo]
    window.editor.edit("deep-rock/first-mission")
    desk = window.current_screen.controller
    for title in ("One", "Two"):
        desk.change("Rename", replace(desk.mission, title=title))
    desk.history.undo()
    window.current_screen.play_now()
    state = play_a_move(window)
    window = yield choose(window, 125)
    found["trial"] = [window.devicePixelRatioF(), window.current_screen.controller.match.state == state]
    window.back_to_editor()
    desk, titles = window.current_screen.controller, []
    for step in (desk.history.redo, *[desk.history.undo] * 2):
        step()
        titles.append(desk.mission.title)
    found |= {"editor": titles, "fits": window.screen().geometry().contains(window.geometry())}
    print(json.dumps(found | {"remembered": text_size.chosen()}))
    yield window.close()


def main():
    visitor, show = visit(), Window.show
    next(visitor)

    def show_and_visit(window):
        show(window)
        QTimer.singleShot(0, lambda: visitor.send(window))

    Window.show = show_and_visit
    app.report_errors = lambda *_: nullcontext()
    sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
    return app.run(None)


if __name__ == "__main__":
    sys.exit(main())
