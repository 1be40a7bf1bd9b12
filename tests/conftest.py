import gc
import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from flareboard import garbage
from flareboard.files import boxes, catalogue
from flareboard.games import GAMES, Listing
from tests.support import start_mission
from tests.toy import TOY_BOARDS
from tests.toy import game as toy_game

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the command does.
# Or each of the many processes that the tests start would compile the whole program again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
garbage.collect_garbage_rarely()  # As the command does.

WINDOW_TESTS = Path(__file__).parent / "ui"

settings.register_profile(
    "quick",
    max_examples=25,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("quick")
# Hypothesis would parse each loaded module for constants, so examples would vary with what ran before.
providers.is_local_module_file = lambda path: False


def pytest_collection_finish():
    gc.freeze()  # The modules and the tests themselves all stay.


@pytest.fixture(scope="session", autouse=True)
def _home_for_shared_fixtures(tmp_path_factory):
    """Fixtures that outlive a test must not see the developer's own folder either."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FLAREBOARD_HOME", str(tmp_path_factory.mktemp("shared-home")))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty FLAREBOARD_HOME for each test."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("FLAREBOARD_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _clean_slate(request, home):
    yield
    if "qapp" in request.fixturenames or request.path.is_relative_to(WINDOW_TESTS):
        from tests.ui.clean_slate import clear_away

        clear_away()


@pytest.fixture(autouse=True)
def _short_sweeps(request, monkeypatch):
    """Otherwise each change of screen would search all that the earlier tests left behind."""
    if "full_sweeps" not in request.fixturenames:
        monkeypatch.setattr(gc, "unfreeze", lambda: None)


@pytest.fixture
def full_sweeps():
    """The window collects its garbage just as it does outside the tests."""


@pytest.fixture
def toy(monkeypatch):
    """Makes the toy game the only one installed."""
    monkeypatch.setitem(GAMES, "toy", Listing("Toy", "", "toy", "#ffffff"))
    monkeypatch.setitem(sys.modules, "flareboard.games.toy.game", toy_game)
    for module in (boxes, catalogue):
        monkeypatch.setattr(module, "BOARDS", TOY_BOARDS)
    return toy_game.GAME


@pytest.fixture
def chase(toy):
    """A match of the toy game: a runner with 9 health, one wolf and 12 spaces to go."""
    return start_mission("toy/chase")


@pytest.fixture(scope="session")
def qapp(qapp):
    """With our fonts and theme, even if no window has opened yet. Windows has no other font off screen."""
    from flareboard.ui.base.startup import application

    return application()


@pytest.fixture
def inputs(qapp):
    from tests.ui.inputs import Inputs  # Qt loads only for the window's tests.

    with Inputs() as counted:
        yield counted


@pytest.fixture
def no_trial_set_ups(monkeypatch):
    """Saving My box tries every mission. That takes most of the time, and has tests of its own."""
    monkeypatch.setattr("flareboard.tools.box_editing.shipped_missions", lambda _: {})


@pytest.fixture
def owner_at_home(qtbot, monkeypatch, no_trial_set_ups):
    """A hand on the home screen, which is spared its pictures of boards."""
    from PySide6.QtGui import QImage

    from tests.ui.hand import open_window

    monkeypatch.setattr("flareboard.ui.screens.home.idle_work.board_image", lambda *_: QImage())
    return open_window(qtbot)
