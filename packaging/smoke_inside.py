"""The part of the smoke test that runs inside an installed copy, on that copy's own Python.

usage: smoke_inside.py FOLDER    FOLDER holds photo.heic, and receives the screenshots
"""

import multiprocessing
import pkgutil
import sys
import time
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication, QWidget

import flareboard
from flareboard.files.own_pictures import keep_picture, picture_file
from flareboard.files.resources import ASSETS
from flareboard.files.saves import list_saves
from flareboard.tools.playtest import USUAL_GAMES
from flareboard.tools.targets import resolve_target
from flareboard.ui.app import open_window
from flareboard.ui.base import preferences
from flareboard.ui.base.sizes import USUAL_SIZE
from flareboard.ui.base.sound.device import open_mixer
from flareboard.ui.base.sound.mixer import Samples, load
from flareboard.ui.base.startup import application
from flareboard.ui.dialogs.help import pages
from flareboard.ui.dialogs.help.manual import ManualDialog
from flareboard.ui.screens.editor.screen import EditorScreen
from flareboard.ui.screens.editor.surprise_dialog import SurpriseDialog
from flareboard.ui.screens.editor.trace.dialog import TraceDialog
from flareboard.ui.screens.play.screen import PlayScreen
from flareboard.ui.screens.play.timeline.game_summary import GameSummary
from flareboard.ui.window import Window

MISSION = "deep-rock/first-mission"
_MOST_DECISIONS = 500
_PATIENCE_SECONDS = 60
_PATIENCE_WITH_A_PLAYTEST = 200


def main(folder: Path) -> None:
    import_every_module()
    application()
    window = open_window(resolve_target(MISSION), USUAL_SIZE)
    play_to_the_end(window)
    photograph(window, folder / "played.png")
    import_pictures(window, folder)
    read_help(window, folder)
    check_the_font()
    play_every_sound()
    playtest_in_the_editor(window, folder)
    be_surprised(window, folder)
    window.close()


def import_every_module() -> None:
    """Much is imported late or by name, so a library that a build has lost would not show at the start."""
    names = [module.name for module in pkgutil.walk_packages(flareboard.__path__, "flareboard.")]
    for name in names:
        if name != "flareboard.__main__":
            import_module(name)
    print(f"ok: {len(names) - 1} modules import")


def play_to_the_end(window: Window) -> None:
    assert isinstance(window.current_screen, PlayScreen)
    preferences.remember("animation", "Off")
    controller, path = window.current_screen.controller, window.current_screen.save_path
    match, player = controller.match, controller.match.setup.game.autopilot()
    for _ in range(_MOST_DECISIONS):
        if match.state.outcome:
            break
        if question := match.question:
            assert controller.answer(player.answer(match.view, question))
        else:
            assert controller.act(player.act(match.view))
        QApplication.processEvents()
    assert match.state.outcome
    (recap,) = window.findChildren(GameSummary)
    wait_until(lambda: recap.reader.story.is_read)
    assert any(save.path == path for save in list_saves())
    print("ok: a game is played to its end in the window, and saved")


def import_pictures(window: Window, folder: Path) -> None:
    page = Image.radial_gradient("L").convert("RGB").resize((900, 600))
    for suffix in ("png", "jpg", "webp", "avif", "tif", "gif", "bmp", "pdf"):
        page.save(folder / f"page.{suffix}")
    window.editor.edit(MISSION)
    assert isinstance(window.current_screen, EditorScreen)
    for path in [folder / "photo.heic", *folder.glob("page.*")]:
        assert picture_file(keep_picture(path))
        if path.suffix in (".heic", ".pdf"):
            window.current_screen.trace(path)
            photograph_tracing(window, folder / f"tracing-{path.suffix[1:]}.png")
        if path.stem == "page":
            path.unlink()
    print("ok: every kind of picture imports")


def photograph_tracing(window: Window, picture: Path) -> None:
    (dialog,) = [dialog for dialog in window.findChildren(TraceDialog) if dialog.isVisible()]
    wait_until(dialog.corners.isVisible)
    photograph(dialog, picture)
    dialog.hide()


def read_help(window: Window, folder: Path) -> None:
    notices = ["GNU LESSER GENERAL PUBLIC LICENSE", "SIL OPEN FONT LICENSE", "\nminiaudio ", "\ncffi "]
    for page, phrases in (("guide", ["Start mission"]), ("licences", notices)):
        pages.show_manual(window, f"{page}.md")
        (dialog,) = [dialog for dialog in window.findChildren(ManualDialog) if dialog.isVisible()]
        assert all(phrase in dialog.page.toPlainText() for phrase in phrases)
        photograph(dialog, folder / f"{page}.png")
        dialog.close()
    print("ok: Help holds the guide and the licences")


def check_the_font() -> None:
    assert QFontInfo(QApplication.font()).family() == "Inter"
    assert "Inter" in QFontDatabase.applicationFontFamilies(0)
    print("ok: the bundled font is in use")


def play_every_sound() -> None:
    """The null device takes samples at a real one's pace."""
    names = [path.stem for path in (ASSETS / "sounds").glob("*.wav")]
    assert names and all(load(name).any() for name in names)
    peaks: list[float] = []
    with open_mixer(["NULL"]) as mixer:
        assert mixer
        read = mixer.read

        def listen(count: int) -> Samples:
            peaks.append((samples := read(count)).max())
            return samples

        mixer.read = listen  # type: ignore[method-assign]
        for name in names:
            mixer.add(name, 1)
        wait_until(lambda: any(peaks) and not peaks[-1])
    print(f"ok: {len(names)} sounds decode, and the null device plays them to their end")


def playtest_in_the_editor(window: Window, folder: Path) -> None:
    # A worker begins by importing the main module. Let that be the one that the launchers start.
    sys.modules["__main__"].__spec__ = find_spec("flareboard.guarded")
    window.editor.edit(MISSION)
    assert isinstance(window.current_screen, EditorScreen)
    panel, actions = window.current_screen.playtest, window.current_screen.action_set
    actions["playtest"].trigger()
    wait_until(lambda: bool(multiprocessing.active_children()))
    actions["stop-playtest"].trigger()
    wait_until(lambda: not multiprocessing.active_children())
    actions["playtest"].trigger()
    wait_until(lambda: not panel.task_bar.is_busy, _PATIENCE_WITH_A_PLAYTEST)
    report = panel.report_panel.report
    assert report, panel.note.text()
    assert (report.games, report.unfinished) == (USUAL_GAMES, 0)
    photograph(window, folder / "playtest.png")
    print(f"ok: a playtest in the background stops when told, and then wins {report.won} of {report.games}")


def be_surprised(window: Window, folder: Path) -> None:
    window.show_surprise("zombicide")
    (dialog,) = window.findChildren(SurpriseDialog)
    wait_until(lambda: not dialog.task_bar.is_busy, _PATIENCE_WITH_A_PLAYTEST)
    assert dialog.found, dialog.message.text()
    photograph(dialog, folder / "surprise.png")
    dialog.close()
    print("ok: Surprise me makes a mission")


def wait_until(holds: Callable[[], bool], seconds: int = _PATIENCE_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline
        QApplication.processEvents()
        time.sleep(0.05)


def photograph(widget: QWidget, picture: Path) -> None:
    QApplication.processEvents()
    assert widget.grab().save(str(picture))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
