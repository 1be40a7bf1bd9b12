"""Imports a pack into the player's missions."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from flareboard.errors import FlareboardError
from flareboard.table.setup import Setup
from flareboard.tools.targets import Target, mission_setup
from flareboard.ui.base.widgets import basic


def keep_and_set_up(window: QWidget, target: Target, show_setup: Callable[[Setup], object]) -> None:
    """Asks first if the pack was imported before, and the player has changed it since."""

    def go_on(*, keep_changes: bool) -> None:
        try:
            target.keep(keep_changes=keep_changes)
            show_setup(mission_setup(target.setup.mission_id) if changed else target.setup)
        except FlareboardError as error:
            basic.show_problem(window, str(error))

    if not (changed := target.changed_since_kept()):
        go_on(keep_changes=True)
        return
    question = (
        f"You have changed {target.setup.mission.title} since you imported it. Importing it again replaces "
        f"your {', '.join(changed)}, which is then kept among the earlier versions."
    )
    answers: dict[str, Callable[[], object]] = {
        "Keep my changes": lambda: go_on(keep_changes=True),
        "Replace them": lambda: go_on(keep_changes=False),
    }
    basic.ask(window, question, answers)
