"""Opens the editor. A mission that cannot be opened is explained in a message box."""

from flareboard.files.drafts import Draft
from flareboard.tools.editing.session import Session
from flareboard.ui.model.screen import Navigator


class EditorLauncher:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator

    def new_mission(self, game_id: str) -> None:
        with self._navigator.problems_shown():
            self._navigator.edit(Session.new(game_id))

    def edit(self, target: str) -> None:
        with self._navigator.problems_shown():
            self._navigator.edit(Session.open(target))

    def resume(self, draft: Draft) -> None:
        with self._navigator.problems_shown():
            self._navigator.edit(Session.resume(draft))

    def enter_printed_map(self, mission_id: str) -> None:
        """A draft in which it is already being entered carries on."""
        with self._navigator.problems_shown():
            self._navigator.edit(session := Session.open(mission_id))
            if (session.recovered or session.saved).layout_source != "yours":
                self._navigator.current_screen.action_set["printed-map"].trigger()
