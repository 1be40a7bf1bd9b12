"""The mission on one page: its story, objectives, special rules and ways to lose."""

from PySide6.QtWidgets import QWidget

from flareboard.table.play import AnyPlay
from flareboard.table.setup import Setup
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.dialog import Dialog
from flareboard.ui.model.game_view import SPECIAL_RULES, AnyView


def _sections(setup: Setup, view: AnyView, play: AnyPlay) -> dict[str, list[str]]:
    """Each heading with its lines. A rule that the game's own notes give is not repeated."""
    notes = {heading: [*filter(None, text.splitlines())] for heading, text in view.briefing_notes(play)}
    told = notes.pop(SPECIAL_RULES, [])
    rules = [rule for rule in setup.game.special_rules(setup.mission, setup.box) if rule not in "".join(told)]
    return {
        "Objectives": [objective.text for objective in setup.game.objectives(play)],
        SPECIAL_RULES: [*told, *rules],
        **notes,
        "You lose if": setup.game.ways_to_lose(setup.mission),
    }


class BriefingDialog(Dialog):
    def __init__(self, setup: Setup, view: AnyView, play: AnyPlay, parent: QWidget) -> None:
        super().__init__("Briefing", parent, (660, 560))
        parts: list[basic.Part] = [
            basic.label(setup.mission.title, 24, bold=True),
            basic.label(setup.mission.briefing.strip(), 13, "muted"),
        ]
        for heading, lines in _sections(setup, view, play).items():
            if lines:
                parts += [12, basic.heading(heading), *(basic.label(f"•  {line}") for line in lines)]
        page = basic.scroll_area(basic.column(*parts, basic.STRETCH, spacing=4))
        foot = basic.row(basic.STRETCH, basic.button("Close", self.reject, "primary"))
        self.setLayout(basic.column(page, foot, spacing=10, margin=20))
