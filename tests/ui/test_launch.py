"""What a launch loads, and what it leaves for later. Nothing here depends on how long anything takes."""

import json
import subprocess
import sys

import pytest

from flareboard.benchmark import runner
from flareboard.files.catalogue import list_missions, shipped_missions
from flareboard.games import GAMES, load_game
from flareboard.ui.window import Window

# On a slow computer the sound would otherwise load before the end.
_SOUND_LATER = "from flareboard.ui.base.sound import speaker; speaker._SECONDS_TO_LAUNCH = 600; "
_LIST_MODULES = "import atexit, json, sys; atexit.register(lambda: print(json.dumps(list(sys.modules))))"


def modules_loaded_by(part, mission=""):
    command = [sys.executable, "-c", _SOUND_LATER + _LIST_MODULES + runner._PROBE, part, mission]
    drawn, modules = subprocess.run(command, capture_output=True, check=True, text=True).stdout.splitlines()
    assert drawn == "drawn"
    return set(json.loads(modules))


def test_a_launch_to_the_table_loads_no_other_screen_or_game():
    modules = modules_loaded_by("launch", "deep-rock/rival-02")
    assert "flareboard.ui.screens.play.screen" in modules
    unwanted = (
        "ui.screens.home.screen",
        "ui.screens.editor.screen",
        "games.deep_rock.editor.kit",
        "games.xcom",
    )
    assert modules & {"chardet", "numpy", "PIL", *(f"flareboard.{name}" for name in unwanted)} == set()


def test_a_launch_to_the_home_screen_loads_no_table():
    modules = modules_loaded_by("home")
    assert "flareboard.ui.screens.home.screen" in modules
    unwanted = ("ui.model.game_view", "ui.scene", "ui.screens.play", "games.deep_rock", "tools.reports")
    assert modules & {f"flareboard.{name}" for name in unwanted} == set()


def test_the_home_screen_works_only_once_it_is_painted_and_then_comes_to_rest(qtbot):
    qtbot.addWidget(window := Window())
    window.go_home()
    home = window.current_screen
    home.show_game("dark-sector")
    assert not home._idle_timer.isActive()
    window.show()
    qtbot.waitUntil(lambda: all(tile.objective for tile in home.mission_tiles), timeout=30_000)
    qtbot.waitUntil(lambda: not home._idle_timer.isActive(), timeout=30_000)


@pytest.mark.parametrize("game_id", GAMES)
def test_the_home_screen_says_of_a_game_what_loading_it_would(game_id):
    assert GAMES[game_id].has_map == (load_game(game_id).designer() is not None)
    listed = {entry.id: (entry.title, entry.level) for entry in list_missions(game_id)}
    assert listed == {name: (each.title, each.level) for name, each in shipped_missions(game_id).items()}
