"""Runs the program, and changes its text size on one screen after another.

Each process makes one of the visits, and prints what it finds.
"""

import json
import os
import sys
from contextlib import nullcontext
from pathlib import Path
from zlib import crc32

from msgspec.json import encode
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from flareboard import guarded
from flareboard.files.saves import save_match_as
from flareboard.ui import app
from flareboard.ui.base import handover, text_size
from flareboard.ui.window import Window
from tests.ui.desktop import menu_named


def sizes(window):
    menu = menu_named(window, "Text size")
    menu.aboutToShow.emit()
    return {action.text(): action for action in menu.actions() if action.isEnabled()}


def digest(window):
    return str(crc32(encode(window.current_screen.controller.match.state, order="sorted")))


def play_a_move(window):
    controller = window.current_screen.controller
    controller.act(controller.match.legal_actions()[0])
    os.environ["STATE"] = digest(window)


def at_home(window):
    window.set_up("zombicide/first-mission")
    return {"offered": list(sizes(window)), "at launch": window.devicePixelRatioF()}, "110%"


def at_the_set_up(window):
    found = [window.devicePixelRatioF(), window.current_screen.setup.mission_id]
    window.current_screen.start.click()
    play_a_move(window)
    return {"set-up": found}, "100%"


def at_the_table(window):
    match = window.current_screen.controller.match
    found = [window.devicePixelRatioF(), digest(window) == os.environ["STATE"], match.can_undo]
    window.editor.edit("deep-rock/first-mission")
    desk = window.current_screen.controller
    for title in ("One", "Two"):
        desk.change("Rename", replace(desk.mission, title=title))
    desk.history.undo()
    window.current_screen.play_now()
    play_a_move(window)
    return {"table": found}, "125%"


def in_the_trial(window):
    found = {"trial": [window.devicePixelRatioF(), digest(window) == os.environ["STATE"]]}
    save_match_as(window.current_screen.controller.match, save := Path("cave.flareboard").resolve())
    window.back_to_editor()
    desk, titles = window.current_screen.controller, []
    for step in (desk.history.redo, *[desk.history.undo] * 2):
        step()
        titles.append(desk.mission.title)
    found |= {"editor": titles, "fits": window.screen().geometry().contains(window.geometry())}
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(str(save)))
    found["from the Finder"] = window.current_screen.save_path.name
    return found | {"remembered": text_size.chosen()}, None


def visit(window):
    number = int(os.environ.get("VISIT", "0"))
    os.environ["VISIT"] = str(number + 1)
    found, size = (at_home, at_the_set_up, at_the_table, in_the_trial)[number](window)
    print(json.dumps(found), flush=True)
    if size:
        sizes(window)[size].trigger()
    else:
        window.close()


def main():
    show = Window.show

    def show_and_visit(window):
        show(window)
        QTimer.singleShot(0, lambda: visit(window))

    Window.show = show_and_visit
    handover._WITHOUT_A_LAUNCHER = (*handover._WITHOUT_A_LAUNCHER[:-1], __spec__.name)
    app.report_errors = lambda *_: nullcontext()
    sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
    guarded.error_log.record = lambda error: sys.excepthook(type(error), error, error.__traceback__)
    return guarded.main(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
