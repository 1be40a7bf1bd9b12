"""The contract between the window and the screen that it shows. Neither imports the other."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from operator import methodcaller
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QWidget

from flareboard.games import GAMES
from flareboard.table.match import Match
from flareboard.table.setup import Setup
from flareboard.table.state import Settings, Way
from flareboard.tools.editing.session import Session
from flareboard.ui.base import theme
from flareboard.ui.base.widgets import basic
from flareboard.ui.model.actions import ActionSet

if TYPE_CHECKING:  # The home screen has no use for a table's model.
    from flareboard.ui.model.match_controller import MatchController


class Navigator(Protocol):
    """What a screen may ask of the window."""

    @property
    def current_screen(self) -> "Screen": ...

    def go_home(self) -> None: ...

    def set_up(self, mission_id: str) -> None:
        """A mission that cannot be played opens in the editor, which lists why."""

    def show_setup(self, setup: Setup) -> None: ...

    def show_campaigns(self, game_id: str, campaign_id: str = "") -> None: ...

    def start(self, setup: Setup, settings: Settings) -> None: ...

    def play(self, match: Match) -> None: ...

    def play_again(self, setup: Setup) -> None: ...

    def edit(self, session: Session) -> None: ...

    def try_out(self, match: Match) -> None:
        """Play, while the editor waits out of sight."""

    def open_file(self, path: Path) -> None: ...

    def show_saves(self) -> None: ...

    def show_my_box(self) -> None: ...

    def show_box_packs(self) -> None: ...

    def show_surprise(self, game_id: str) -> None: ...

    def problems_shown(self) -> AbstractContextManager[None]:
        """Within it, a FlareboardError is shown in a message box."""


Bookmark = Callable[[Navigator], object]  # Takes a new process to the same place, so it is pickled.


class Screen(QWidget):
    """What fills the window. Its `windowTitle` names it in the title bar."""

    def __init__(self, navigator: Navigator, game_id: str = "", title: str = "") -> None:
        super().__init__()
        self.navigator = navigator
        self.game_id = game_id
        self.accent = GAMES[game_id].accent if game_id else theme.ACCENT
        self.action_set = ActionSet(self, {})
        self.setWindowTitle(title)

    @property
    def save_path(self) -> Path | None:
        """The saved game that is open here."""
        return None

    @property
    def edited_mission(self) -> str:
        """The id of the mission that is being edited here, if any."""
        return ""

    def enter(self) -> None:
        """Called once it is in the window."""

    def confirm_leave(self, leave: Callable[[], object]) -> bool:
        """Whether it can be left now. If there are unsaved changes, ask, and `leave` may follow."""
        return True

    def leave(self) -> None:
        """Called before it is deleted."""

    def write_summary(self) -> None:
        """Bring up to date the line by which its save is listed, if it has one."""

    def bookmark(self) -> Bookmark:
        return methodcaller("go_home")

    def set_way(self, way: Way) -> None:
        """Change the way to play, if a game is on show."""

    def cancel_drag(self) -> None:
        """Called before a menu action runs."""

    def accept_drop(self, path: Path) -> bool:
        """Whether it took a dropped file, which the window otherwise opens."""
        return False

    def show_error(self, error: Exception) -> bool:
        """Whether it has a better place for an unexpected error than a message box."""
        return False

    def rules_topic(self) -> str:
        """The heading at which the rules reference opens."""
        return ""

    def share_mission(self) -> None:
        basic.show_message(self, "Share as a pack", "Pick the mission that you want to share first.")

    def match_to_correct(self) -> "MatchController | None":
        """The game in play, which corrections in My box can reach."""
        return None

    def reload_box(self) -> None:
        """Called when My box, or the list of saves, may have changed."""
