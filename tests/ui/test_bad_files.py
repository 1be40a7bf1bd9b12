"""No file in the player's folder, however bad, stops the program from starting or playing."""

import os

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel

from flareboard import cli
from flareboard.files.boxes import shipped_box
from flareboard.files.catalogue import load_mission, mission_paths
from flareboard.files.my_box import my_box_file
from flareboard.files.own_pictures import own_pictures
from flareboard.files.packs import import_pack
from flareboard.games import GAMES
from flareboard.tools.box_editing import Key, keep
from flareboard.tools.targets import resolve_target
from flareboard.ui import app
from flareboard.ui.base.image_bytes import decoded, encoded
from tests.files.test_packs import SAMPLE
from tests.support import start_mission
from tests.ui import tour
from tests.ui.editor.pen import at_home
from tests.ui.hand import button_named, click, open_window

PICTURE = f"own-{'0' * 20}.png"
FILES = [
    "settings.ini",
    "flareboard.log",
    "moved-saves.txt",
    "records.jsonl",
    "saves/bad.flareboard",
    "backups/bad/1.flareboard",
    "missions/bad.toml",
    "my-copies/deep-rock/rival-01.toml",
    "drafts/bad.json",
    "drafts/bad.backdrop",
    "my-box/deep-rock.toml",
    f"pictures/{PICTURE}",
    "packs/bad/mission.toml",
    "packs/bad/components.toml",
]
FOLDERS = sorted({name.partition("/")[0] for name in FILES if "/" in name})
SPOILERS = {
    "noise": lambda path: path.write_bytes(bytes(range(256)) * 9),
    "empty": lambda path: path.write_bytes(b""),
    "other text": lambda path: path.write_text(
        '[General]\ngame = "x"\ngeometry = 3\nanimation = [\n{"a": 1}'
    ),
    "folder": lambda path: path.mkdir(),
}
if os.name != "nt":
    SPOILERS |= {"looping link": lambda path: path.symlink_to(path)}


def words_on(window):
    return "\n".join(label.text() for label in window.findChildren(QLabel) if label.isVisible())


def start_and_play(qtbot):
    """Returns the words of the home screen."""
    app.application()
    window = app.open_window(None, None)
    qtbot.addWidget(window)
    window.centralWidget().finish_previews()
    words = words_on(window)
    for show in (window.show_saves, window.show_my_box):
        show()
        tour.close_dialogs()
    window.open_target(resolve_target("deep-rock/first-mission"))
    tour.close_dialogs()
    assert window.current_screen.controller.act(window.current_screen.controller.match.legal_actions()[0])
    return words


@pytest.mark.parametrize("spoiler", SPOILERS)
def test_every_file_is_bad(qtbot, home, spoiler):
    for name in FILES:
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        SPOILERS[spoiler](home / name)
    words = start_and_play(qtbot)
    assert "rival-01.toml" in words


@pytest.mark.parametrize("spoiler", SPOILERS)
def test_a_picture_that_my_box_names_is_bad(qtbot, home, spoiler):
    (home / "pictures").mkdir()
    SPOILERS[spoiler](home / "pictures" / PICTURE)
    gunner = replace(shipped_box("deep-rock").dwarves["gunner"], art=PICTURE.replace(".png", "~gunner"))
    keep("deep-rock", {Key("dwarves", "gunner"): gunner})
    hand = open_window(qtbot, start_mission("deep-rock/first-mission"))
    assert not hand.window.grab().isNull()
    assert set(own_pictures()) <= {PICTURE.removesuffix(".png")}


def test_a_file_lies_where_each_folder_should(qtbot, home):
    for name in FOLDERS:
        (home / name).write_text("A file")
    assert "Flareboard" in start_and_play(qtbot)
    assert {(home / name).read_text() for name in FOLDERS} == {"A file"}


@pytest.mark.parametrize(
    "content", ["{", '{"name": "", "origin": "", "game": "x", "title": "", "mission": {}}']
)
def test_a_draft_that_cannot_be_read_is_named_and_left_alone(qtbot, home, content):
    (path := home / "drafts" / "bad.json").parent.mkdir()
    path.write_text(content)
    assert f"The draft {path} is damaged." in words_on(at_home(qtbot, "xcom").window)
    assert path.read_text() == content


@pytest.mark.parametrize("game_id", GAMES)
def test_play_goes_on_with_a_damaged_my_box_which_is_named_and_kept(qtbot, capsys, game_id):
    (path := my_box_file(game_id)).parent.mkdir()
    path.write_text(typed := "[dice.mine]\nnmae = 'Mine'")
    notice = f'{path}, line 2, in dice > mine: "nmae" is not known here. Did you mean "name"?'
    pen = at_home(qtbot, game_id)
    assert notice in words_on(pen.window)
    pen.window.set_up(f"{game_id}/first-mission")
    pen.press("Start mission")
    assert notice in pen.message
    pen.answer("OK")
    assert pen.hand.match.legal_actions() or pen.hand.match.question
    assert cli.main(["check", f"{game_id}/first-mission"]) == 0
    assert notice in capsys.readouterr().err
    assert path.read_text() == typed


def test_a_misnamed_file_is_named_on_the_home_screen(qtbot, home):
    (home / "missions").mkdir()
    (home / "missions/cave.toml.txt").write_text("")
    assert any(
        "cave.toml.txt is not read" in label.text()
        for label in open_window(qtbot).window.findChildren(QLabel)
    )


@pytest.mark.parametrize(
    ("answer", "title"), [("Keep my changes", "My Force"), ("Replace them", "Brute Force")]
)
def test_a_second_import_asks_before_it_replaces_a_change(qtbot, answer, title):
    mission_id, window = import_pack(SAMPLE), open_window(qtbot).window
    path = mission_paths()[mission_id]
    path.write_bytes(path.read_bytes().replace(b"Brute Force", b"My Force"))
    window.open_file(SAMPLE)
    assert load_mission(mission_id).title == "My Force"
    assert "My Force" in words_on(window)
    click(button_named(window, answer))
    assert window.current_screen.setup.mission.title == load_mission(mission_id).title == title


def test_a_picture_inside_a_file_reaches_only_the_parser_of_its_own_format(qapp):
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    image = QImage.fromData(drawing)
    assert decoded(encoded(image, "PNG"), "PNG").width() == 9
    assert decoded(drawing, "PNG").isNull()
