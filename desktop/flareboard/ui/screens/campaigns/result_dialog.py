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
from flareboard.ui.base.widgets import basic
from flareboard.ui.base.widgets.controls import ComboBox
from flareboard.ui.base.widgets.dialog import Dialog
from flareboard.ui.model.views import load_view
from flareboard.ui.screens.home.setup_form import SetupForm

_FORM_WIDTH, _NUMBER_WIDTH = 430, 80
_SCROLL_BAR = 24
_MOST_COLUMNS, _COLUMNS_OF_MANY = 4, 3


class ResultDialog(Dialog):
    def __init__(self, setup: Setup, rule: AnyCarryOver | None, parent: QWidget) -> None:
        """With no `rule`, nothing carries over, and only the outcome is asked."""
        super().__init__("Enter a result", parent, (1100, 640) if rule else (520, 170))
        game_art = game_art_for(setup.game.id)
        self._setup, self._rule = setup, rule
        self.boxes: dict[str, ComboBox] = {}
        self._grid = basic.column()
        lead = "How did it end at your table?"
        if rule:
            lead += " For a victory, first say who played and what they carry on."
        won = basic.button(
            "We won", partial(self._enter, won=True), "primary", game_art.icon("icons/trophy", theme.INK)
        )
        lost = basic.button("We lost", partial(self._enter, won=False), icon=game_art.icon("icons/skull"))
        page = self._team_page() if rule else None
        foot = basic.row(basic.button("Cancel", self.reject), basic.STRETCH, lost, won)
        title = basic.label(setup.mission.title, 20, bold=True)
        self.setLayout(basic.column(title, basic.label(lead, role="muted"), page, foot, margin=16, grow=page))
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
        return basic.scroll_area(basic.row(*sides, 4, spacing=16, grow=sides[1]))

    def _show_fields(self) -> None:
        """The team's own fields, and then a column for each hero. What was answered already stays."""
        self._setup, answers = replace(self._setup, choices=self.form.choices), self._answers()
        fields = self._fields()
        self.boxes = {each.id: _drop_down(each, answers.get(each.id, each.default[0])) for each in fields}
        heroes = list(dict.fromkeys(field.group for field in fields if field.group))
        columns = _MOST_COLUMNS if len(heroes) <= _MOST_COLUMNS else _COLUMNS_OF_MANY
        basic.clear(self._grid)
        for field in (each for each in fields if not each.group):
            (box := self.boxes[field.id]).setMinimumWidth(_NUMBER_WIDTH)
            label = basic.label(field.label, 12, "muted", wrap=False)
            self._grid.addWidget(basic.container(basic.row(label, box, basic.STRETCH)))
        for first in range(0, len(heroes), columns):
            self._add_heroes(heroes[first : first + columns], fields, min(columns, len(heroes)))

    def _add_heroes(self, heroes: list[str], fields: list[SetupField], columns: int) -> None:
        self._grid.addWidget(basic.container(grid := QGridLayout()))
        grid.setSpacing(5)
        for column in range(1, columns + 1):
            grid.setColumnStretch(column, 1)
        for column, hero in enumerate(heroes, 1):
            grid.addWidget(basic.heading(hero), 0, column)
            own = [field for field in fields if field.group == hero]
            for row, field in enumerate(own, 1):
                grid.addWidget(self.boxes[field.id], row, column)
                if column == 1 and field.fewest:
                    grid.addWidget(basic.label(field.label, 12, "muted", wrap=False), row, 0)
            places = [self.boxes[field.id] for field in own if not field.fewest]
            for box in places:
                box.currentIndexChanged.connect(lambda _, places=places: _show_one_empty(places))
            _show_one_empty(places)

    def _answers(self) -> dict[str, str]:
        return {field: box.currentData() for field, box in self.boxes.items()}

    def _enter(self, *, won: bool) -> None:
        setup, rule = self._setup, self._rule
        with basic.problems_shown(self, "The result was not saved. "):
            carried = rule.from_result(setup.box, setup.choices, self._answers()) if rule else None
            enter_result(setup, won=won, carried=carried)
            self.accept()


def _show_one_empty(places: list[ComboBox]) -> None:
    """So that a list grows as it is filled."""
    spare = [box for box in places if not box.currentData()][1:]
    for box in places:
        box.setHidden(box in spare)


def _drop_down(field: SetupField, picked: str) -> ComboBox:
    labels = {pick.id: pick.label for pick in field.picks}
    box = ComboBox(f"{field.group} {field.label}".strip(), labels, picked)
    box.setFont(theme.font(12))
    box.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + _SCROLL_BAR)
    return box
