"""Times Start mission. It imports nothing that the home screen would have to load."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from flareboard.benchmark.timing import Figures, idle, timed_in_window
from flareboard.ui.screens.home.screen import HomeScreen
from flareboard.ui.window import Window

_AT_HOME, _AT_SETUP = 1000, 600  # Milliseconds of idling.


def measure_start(window: Window, mission: str) -> Figures:
    home = window.current_screen
    assert isinstance(home, HomeScreen)
    _click(home.game_tiles[mission.partition("/")[0]])
    idle(_AT_HOME)
    _click(next(tile for tile in home.mission_tiles if tile.entry.id == mission))
    idle(_AT_SETUP)
    start = window.focusWidget()  # The set-up screen gives it to Start mission.
    start_ms = timed_in_window(lambda: _click(start))
    assert window.current_screen.save_path, "No game began."
    return {"start_ms": start_ms}


def _click(button: QWidget) -> None:
    at, left = button.rect().center(), Qt.MouseButton.LeftButton
    for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
        event = QMouseEvent(kind, at, button.mapToGlobal(at), left, left, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(button, event)
