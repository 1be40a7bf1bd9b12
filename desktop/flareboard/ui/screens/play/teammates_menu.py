"""The menu that lists the heroes, each ticked while the autopilot plays it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from flareboard.table.seating import swap_hands
from flareboard.ui.base.widgets.basic import plain_caption
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.screen import PlayScreen


class TeammatesMenu(QMenu):
    def __init__(self, parent: QWidget, table: Callable[[], PlayScreen | None]) -> None:
        super().__init__("Hand over to the autopilot", parent)
        self._table = table
        self.aboutToShow.connect(self._list_heroes)

    def _list_heroes(self) -> None:
        self.clear()
        if table := self._table():
            controller = table.controller
            for hero in controller.match.setup.game.seating().heroes(controller.play):
                action = self.addAction(plain_caption(hero.name), partial(_swap, controller, hero.id))
                action.setCheckable(True)
                action.setChecked(hero.id in controller.match.state.teammates)


def _swap(controller: MatchController, hero: str) -> None:
    controller.act(swap_hands(controller.play, hero))
