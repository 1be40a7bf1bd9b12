"""The screens before a game: home and set-up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from flareboard.table.setup import Setup
from flareboard.tools.targets import with_present_box
from flareboard.ui.screens.home.screen import HomeScreen
from flareboard.ui.screens.home.setup_screen import SetupScreen

if TYPE_CHECKING:
    from flareboard.ui.window import Window


class Lobby:
    def __init__(self, window: Window) -> None:
        self._window = window

    @property
    def home(self) -> HomeScreen | None:
        screen = self._window.centralWidget()
        return screen if isinstance(screen, HomeScreen) else None

    @property
    def setup(self) -> Setup | None:
        """The game that is being set up."""
        screen = self._window.centralWidget()
        return screen.setup if isinstance(screen, SetupScreen) else None

    def show_home(self) -> None:
        window, editor, home = self._window, self._window.editor, HomeScreen()
        home.mission_picked.connect(window.set_up)
        home.save_picked.connect(window.open_file)
        home.saves_wanted.connect(window.show_saves)
        home.my_box_wanted.connect(window.show_my_box)
        home.own.new_wanted.connect(editor.new_mission)
        home.own.surprise_wanted.connect(editor.surprise)
        home.own.edit_wanted.connect(editor.edit)
        home.own.printed_map_wanted.connect(editor.enter_printed_map)
        home.own.draft_picked.connect(editor.resume)
        window.show_screen(home, "", "")

    def show_setup(self, setup: Setup) -> None:
        window, screen = self._window, SetupScreen(setup)
        screen.back_wanted.connect(window.go_home)
        screen.start_wanted.connect(window.start)
        screen.edit_wanted.connect(window.editor.edit)
        screen.printed_map_wanted.connect(window.editor.enter_printed_map)
        window.show_screen(screen, setup.game.id, setup.mission.title)

    def take_up_my_box(self) -> None:
        """A game that has yet to start gets the box as it is now."""
        if home := self.home:
            home.show_game(home.game_id)
        elif setup := self.setup:
            with self._window.problems_shown():
                if (present := with_present_box(setup)).box != setup.box:
                    self.show_setup(present)
