"""Entering how a campaign's mission ended at the real table, and what the team carries on."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from flareboard.table.carry_over import AnyCarryOver, Carried
from flareboard.table.mission import SetupField
from flareboard.table.setup import Setup
from flareboard.tools.campaigns.stages import enter_result
from flareboard.ui.base import theme
from flareboard.ui.base.art import game_art_for
from flareboard.ui.base.sizes import size_to_fit
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox
from flareboard.ui.model.views import load_view
from flareboard.ui.screens.home.setup_form import SetupForm

_SIZE, _SIZE_WITH_TEAM = (520, 170), (980, 620)
_FORM_WIDTH = 430


class ResultDialog(basic.Dialog):
    def __init__(self, setup: Setup, rule: AnyCarryOver | None, parent: QWidget) -> None:
        """With no `rule`, nothing carries over, and only the outcome is asked."""
        super().__init__("Enter a result", parent)
        game_art = game_art_for(setup.game.id)
        self._setup, self._rule = setup, rule
        self.boxes: dict[str, ComboBox] = {}
        self._grid = basic.column()
        asks_more = bool(self._fields())
        lead = "How did it end at your table?"
        if asks_more:
            lead += " For a victory, first say who played and what they have left."
        elif rule:
            lead += " Nothing carries over from a result that is entered here."
        won = basic.button(
            "We won", partial(self._enter, won=True), "primary", game_art.icon("icons/trophy", theme.INK)
        )
        lost = basic.button("We lost", partial(self._enter, won=False), icon=game_art.icon("icons/skull"))
        page = self._team_page() if asks_more else None
        foot = basic.row(basic.button("Cancel", self.reject), basic.STRETCH, lost, won)
        title = basic.label(setup.mission.title, 20, bold=True)
        self.setLayout(basic.column(title, basic.label(lead, role="muted"), page, foot, margin=16, grow=page))
        size_to_fit(self, *(_SIZE_WITH_TEAM if asks_more else _SIZE))
        won.setFocus()

    def _fields(self) -> list[SetupField]:
        setup, rule = self._setup, self._rule
        brought = (setup.campaign and setup.campaign.carried) or Carried()
        return list(rule.result_fields(setup.box, setup.choices, brought)) if rule else []

    def _team_page(self) -> QWidget:
        self.form = SetupForm(self._setup, load_view(self._setup.game.id))
        self.form.setFixedWidth(_FORM_WIDTH)
        self.form.changed.connect(self._show_fields)
        self._show_fields()
        sides = (basic.column(self.form, basic.STRETCH), basic.column(self._grid, basic.STRETCH))
        return basic.scroll_area(basic.container(basic.row(*sides, 4, spacing=16, grow=sides[1])))

    def _show_fields(self) -> None:
        """A column for each hero. What was answered already stays."""
        self._setup, answers = replace(self._setup, choices=self.form.choices), self._answers()
        fields = self._fields()
        heroes = list(dict.fromkeys(field.group for field in fields if field.group))
        rows = list(dict.fromkeys(field.label for field in sorted(fields, key=lambda each: not each.group)))
        self.boxes, grid = {}, QGridLayout()
        grid.setSpacing(5)
        for column, hero in enumerate(heroes, 1):
            grid.addWidget(basic.heading(hero), 0, column)
            grid.setColumnStretch(column, 1)
        for row, label in enumerate(rows, 1):
            grid.addWidget(basic.label(label, 12, "muted", wrap=False), row, 0)
        for field in sorted(fields, key=lambda each: not each.group):
            box = self.boxes[field.id] = _drop_down(field, answers.get(field.id, field.default[0]))
            grid.addWidget(
                box, rows.index(field.label) + 1, heroes.index(field.group) + 1 if field.group else 1
            )
        basic.clear(self._grid)
        self._grid.addWidget(basic.container(grid))

    def _answers(self) -> dict[str, str]:
        return {field: box.currentData() for field, box in self.boxes.items()}

    def _enter(self, *, won: bool) -> None:
        setup, rule = self._setup, self._rule
        with basic.problems_shown(self, "The result was not saved. "):
            carried = rule.from_result(setup.box, setup.choices, self._answers()) if rule else None
            enter_result(setup, won=won, carried=carried)
            self.accept()


def _drop_down(field: SetupField, picked: str) -> ComboBox:
    box = basic.named(ComboBox(), f"{field.group} {field.label}".strip())
    box.setFont(theme.font(12))
    box.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for pick in field.picks:
        box.addItem(pick.label, pick.id)
    box.setCurrentIndex(max(0, box.findData(picked)))
    return box
