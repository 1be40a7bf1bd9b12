"""Imports a pack into the player's missions."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from flareboard.files.catalogue import PACK_MISSION
from flareboard.table.setup import Setup
from flareboard.tools.targets import Target, mission_setup
from flareboard.ui.base.widgets import basic
from flareboard.ui.screens.editor.versions import describe_loss


def keep_and_set_up(window: QWidget, target: Target, show_setup: Callable[[Setup], object]) -> None:
    """Asks first if the pack was imported before, and the player has changed it since."""

    def go_on(*, keep_changes: bool) -> None:
        with basic.problems_shown(window):
            target.keep(keep_changes=keep_changes)
            show_setup(mission_setup(target.setup.mission_id) if changed else target.setup)

    if not (changed := target.changed_since_kept()):
        go_on(keep_changes=True)
        return
    title = target.setup.mission.title
    lost = [describe_loss(target.setup.mission_id, target.setup.mission)] if PACK_MISSION in changed else []
    if changed != [PACK_MISSION]:
        lost.append("Its components or pictures go back to the pack's.")
    question = "\n\n".join(
        [
            f'You have changed "{title}" since you imported it. Replacing it would mean:',
            *lost,
            "Your mission stays under Earlier versions.",
        ]
    )
    answers: dict[str, Callable[[], object]] = {
        "Keep my changes": lambda: go_on(keep_changes=True),
        "Replace them": lambda: go_on(keep_changes=False),
    }
    basic.ask(window, question, answers)
