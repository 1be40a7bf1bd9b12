"""The window's ways into the editor and back. The editor is imported only when it is first wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from flareboard.files.drafts import Draft
from flareboard.table.luck import fresh_luck
from flareboard.table.match import Match
from flareboard.table.setup import Setup
from flareboard.table.state import Settings
from flareboard.tools.editing.session import Session
from flareboard.ui.base import preferences

if TYPE_CHECKING:
    from flareboard.ui.screens.editor.screen import EditorScreen
    from flareboard.ui.window import Window


class EditorLauncher:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.screen: EditorScreen | None = None  # It waits out of sight while its mission is tried.

    @property
    def shown(self) -> EditorScreen | None:
        return self.screen if self._window.centralWidget() is self.screen else None

    @property
    def is_waiting(self) -> bool:
        return self.screen is not None and self.shown is None

    def new_mission(self, game_id: str) -> None:
        with self._window.problems_shown():
            self.open(Session.new(game_id))

    def surprise(self, game_id: str) -> None:
        from flareboard.ui.screens.editor.surprise_dialog import SurpriseDialog

        with self._window.problems_shown():
            dialog = SurpriseDialog(game_id, self._window)
            dialog.play_wanted.connect(self._window.set_up)
            dialog.edit_wanted.connect(self.edit)
            dialog.open()

    def edit(self, target: str) -> None:
        with self._window.problems_shown():
            self.open(Session.open(target))

    def enter_printed_map(self, mission_id: str) -> None:
        """A draft in which it is already being entered carries on."""
        self.edit(mission_id)
        if (editor := self.shown) and editor.controller.mission.layout_source != "yours":
            editor.enter_printed_map()

    def resume(self, draft: Draft) -> None:
        with self._window.problems_shown():
            self.open(Session.resume(draft))

    def open(self, session: Session) -> None:
        from flareboard.ui.screens.editor.screen import EditorScreen

        screen = EditorScreen(session)
        screen.home_wanted.connect(self._window.go_home)
        screen.play_wanted.connect(self._start_trial)
        screen.surprise_wanted.connect(self.surprise)
        screen.retitled.connect(self._window.name_screen)
        self._show(screen)

    def try_out(self, match: Match) -> None:
        screen = self.screen
        assert screen is not None
        self._put_aside(screen)
        self.screen = None
        try:
            self._window.play(match)
        except Exception:
            self._show(screen)
            raise
        self.screen = screen
        self._window.menus.refresh()

    def go_back(self) -> None:
        if screen := self.screen:
            self.screen = None
            self._show(screen)

    def close(self) -> None:
        """The window is moving on to another screen."""
        if screen := self.screen:
            screen.playtest.work.stop()
            self._put_aside(screen)
            screen.deleteLater()
            self.screen = None

    def _show(self, screen: EditorScreen) -> None:
        mission = screen.controller.mission
        preferences.remember("game", mission.game)
        self._window.show_screen(screen, mission.game, mission.title)
        self.screen = screen
        self._window.menus.refresh()
        screen.take_focus()

    def _put_aside(self, screen: EditorScreen) -> None:
        if self.shown:
            screen.leave()
            self._window.takeCentralWidget()

    def _start_trial(self, setup: Setup) -> None:
        """A trial leaves no save behind."""
        settings = Settings(rulings=preferences.rulings(setup.game))
        with self._window.problems_shown():
            self.try_out(Match.start(setup, fresh_luck(), settings))
