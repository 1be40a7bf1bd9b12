"""The program opens no connection, even where a briefing or the manual holds an address."""

import json
import select
import socket
import subprocess
import sys

import pytest

from flareboard.games import GAMES
from tests.ui.markup import type_markup_everywhere

WATCHED = """
import json, sys
from pathlib import Path

heard, folder, address = [], Path(sys.argv[1]), sys.argv[2]
WAYS_OUT = ("socket.", "urllib.", "http.", "webbrowser.")
sys.addaudithook(lambda event, _: heard.append(event) if event.startswith(WAYS_OUT) else None)

from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices
from flareboard import cli
from flareboard.files.packs import export_pack, import_pack
from flareboard.games import GAMES
from flareboard.tools.targets import resolve_target
from flareboard.ui import app
from flareboard.ui.base import startup
from flareboard.ui.dialogs.help.manual import ManualDialog

class Browser(QObject):
    @Slot(QUrl)
    def visit(self, url):
        heard.append(url.toString())

qt, browser = startup.application(), Browser()
QDesktopServices.setUrlHandler("http", browser, "visit")
window = app.open_window(None, app.USUAL_SIZE)
for game_id in GAMES:
    target = resolve_target(mission := f"{game_id}/first-mission")
    for show in (window.set_up, window.editor.edit, lambda _: window.open_target(target)):
        show(mission)
        window.grab()
    window.current_screen.show_briefing()
    qt.processEvents()
export_pack(target.setup.mission, target.setup.box, folder / "pack.flarepack")
cli.main(["render", import_pack(folder / "pack.flarepack"), "-o", str(folder / "sheet.pdf")])

(folder / "page.md").write_text(f"# Page\\n\\n[a link]({address}) ![a picture]({address}) <{address}>")
manual = ManualDialog(str(folder / "page.md"), window)
manual.grab()
manual.page.anchorClicked.emit(QUrl(address))
qt.processEvents()
by_the_program = list(heard)
__import__("socket").socket().close()
print(json.dumps([by_the_program, heard, "PySide6.QtNetwork" in sys.modules]))
"""


@pytest.fixture
def listener():
    """Our own, so that even a failure reaches nothing beyond this test."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server


def test_nothing_is_fetched_and_no_socket_is_made(listener, tmp_path):
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/x.png"
    for game_id in GAMES:
        type_markup_everywhere(game_id, f'<img src="{address}"> ![x]({address})')
    command = [sys.executable, "-c", WATCHED, tmp_path, address]
    watched = subprocess.run(command, capture_output=True, text=True)
    assert (watched.returncode, "Traceback" in watched.stderr) == (0, False), watched.stderr
    by_the_program, with_a_trial_socket, has_qt_network = json.loads(watched.stdout)
    assert (by_the_program, with_a_trial_socket, has_qt_network) == ([], ["socket.__new__"], False)
    assert select.select([listener], [], [], 0)[0] == []
    assert (tmp_path / "sheet.pdf").exists()
