"""Random clicks, drags and keys in the real window, on every screen: `python3 packaging/dev.py clicks`.

It fails on any exception, logged fault or crash, and on any attempt to leave its scratch folder.
"""

import argparse
import faulthandler
import logging
import os
import random
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from PySide6.QtCore import QEvent, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QFileDialog

from flareboard.files.catalogue import list_missions, own_copy_path, shipped_paths
from flareboard.files.home import log_file
from flareboard.files.saves import start_saved_match
from flareboard.games import GAMES
from flareboard.table.luck import Luck
from flareboard.table.state import Settings
from flareboard.tools.targets import resolve_target
from flareboard.ui import app
from flareboard.ui.base import preferences
from flareboard.ui.window import Window
from tests.ui import desktop
from tests.ui.monkey import Monkey

# Each sitting starts on the next of these, and goes wherever the clicks take it.
STARTS = [
    *(("table", game) for game in GAMES),
    ("home", "deep-rock"),
    ("editor", "deep-rock"),
    ("set-up", "zombicide"),
    *(("table", game) for game in GAMES),
    *(("editor", game) for game in GAMES),
    *(("set-up", game) for game in ("deep-rock", "dark-sector", "xcom")),
]
LONGEST_SITTING = 200
SCREENLESS_WARNINGS = ("This plugin does not support", "Mouse event at", "QFontDatabase: Cannot find font")
FORBIDDEN = ("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.startfile", "socket.connect")
CHANGES_A_PATH = ("os.remove", "os.rename", "os.mkdir", "shutil.rmtree", "sqlite3.connect")


class Faults(logging.Handler):
    """Each different fault is printed once."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = Counter()
        self.where = ""

    def add(self, kind, error, trace):
        self.note("".join(traceback.format_exception(kind, error, trace, limit=-8)))

    def emit(self, record):
        self.note(self.format(record))

    def hear_qt(self, _kind, _context, text):
        """With no screen, Qt grumbles about every pop-up, and on Windows about the system's fonts."""
        if not text.startswith(SCREENLESS_WARNINGS):
            self.note(f"Qt warned: {text}")

    def note(self, text):
        if text not in self.seen:
            print(f"\n{self.where}\n{text}", file=sys.stderr, flush=True)
        self.seen[text] += 1


def confine(folder, rng):
    """File dialogs answer with paths in `folder`. Links open nothing."""
    os.environ.update(FLAREBOARD_HOME=str(folder / "home"), HOME=str(folder), USERPROFILE=str(folder))
    Image.effect_mandelbrot((400, 300), (-2, -1, 1, 1), 50).save(folder / "picture.png")
    (folder / "nonsense.toml").write_text("game = [", encoding="utf-8")

    def to_open(*_):
        return str(rng.choice(["", *sorted(path for path in folder.iterdir() if path.is_file())])), ""

    def to_save(_parent, _title, suggested, *_):
        name = Path(suggested).name
        return str(rng.choice(["", folder / name, folder / name, folder / "gone" / name])), ""

    QFileDialog.getOpenFileName, QFileDialog.getSaveFileName = to_open, to_save
    QFileDialog.getOpenFileNames = lambda *details: ([*filter(None, to_open(*details)[:1])], "")
    QDesktopServices.openUrl = lambda _: True
    sys.dont_write_bytecode = True
    sys.addaudithook(lambda event, arguments: _refuse_to_leave(folder, event, arguments))


def _refuse_to_leave(folder, event, arguments):
    writes = event in CHANGES_A_PATH or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR))
    path = Path(arguments[0]) if writes and isinstance(arguments[0], str | Path) else folder
    if event in FORBIDDEN or (path.is_absolute() and not path.is_relative_to(folder)):
        raise AssertionError(f"It tried to leave the scratch folder: {event} {arguments}")


def start(window, screen, game, rng):
    mission = rng.choice([entry.id for entry in list_missions(game) if entry.id in shipped_paths()])
    if screen == "table" and not own_copy_path(mission).exists():  # The monkey's copy may be unplayable.
        by_hand = Settings(real_dice=rng.random() < 0.2, real_cards=rng.random() < 0.2)
        by_hand = by_hand.with_way("tracker") if rng.random() < 0.4 else by_hand
        window.play(start_saved_match(resolve_target(mission).setup, Luck(rng.getrandbits(32)), by_hand))
    elif screen == "editor":
        window.editor.edit(mission)
    elif screen != "home":
        window.set_up(mission)
    else:
        window.go_home()
    return mission


def sitting(number, events, rng, faults, done):
    preferences.remember("animation", rng.choice(["Off", "Off", "Fast"]))
    window, (screen, game) = Window(), STARTS[number % len(STARTS)]
    window.resize(*app.USUAL_SIZE)
    mission = start(window, screen, game, rng)
    window.show()
    monkey = Monkey(window, rng)
    for event in range(events):
        if not window.isVisible():
            break
        faults.where = f"Sitting {number}, from the {screen} of {mission}, event {event}:"
        top = monkey.top
        done[type(window.centralWidget() if top is window else top).__name__] += 1
        try:
            monkey.do_something()
        except Exception:
            faults.add(*sys.exc_info())
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    while popup := QApplication.activePopupWidget():
        popup.close()
    desktop.close_dialogs()
    window.close()
    window.deleteLater()
    desktop.settle()


def soak(events, seed, folder, on_screen):
    rng, faults, done = random.Random(seed), Faults(), Counter()
    confine(folder, rng)
    sys.excepthook = faults.add
    sys.unraisablehook = lambda lost: faults.add(lost.exc_type, lost.exc_value, lost.exc_traceback)
    logging.getLogger().addHandler(faults)
    qInstallMessageHandler(faults.hear_qt)
    app.application(offscreen=not on_screen)
    length, number = max(1, min(LONGEST_SITTING, events // len(STARTS))), 0
    while done.total() < events:
        sitting(number, min(length, events - done.total()), rng, faults, done)
        number += 1
    if log_file().exists():
        faults.note(log_file().read_text(encoding="utf-8"))
    return faults.seen, done


def main():
    parser = argparse.ArgumentParser("dev.py clicks")
    parser.add_argument("events", type=int, nargs="?", default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--on-screen", action="store_true", help="on Linux, where it is otherwise unseen")
    asked = parser.parse_args()
    faulthandler.enable()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        faults, done = soak(asked.events, asked.seed, Path(folder).resolve(), asked.on_screen)
    print(f"{done.total()} events, {len(faults)} faults, in {time.process_time():.0f} s of processor time")
    print(", ".join(f"{screen}: {number:,}" for screen, number in done.most_common()))
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
