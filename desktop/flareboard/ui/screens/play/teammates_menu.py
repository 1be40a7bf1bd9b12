"""The menu that lists the heroes, each ticked while the autopilot plays it."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from flareboard.table.seating import swap_hands
from flareboard.ui.base.widgets.basic import plain_caption
from flareboard.ui.model.match_controller import MatchController


class TeammatesMenu(QMenu):
    def __init__(self, controller: MatchController, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self.aboutToShow.connect(self._list_heroes)

    def _list_heroes(self) -> None:
        self.clear()
        match = self._controller.match
        for hero in match.setup.game.seating().heroes(match.view):
            action = self.addAction(plain_caption(hero.name), partial(self._swap, hero.id))
            action.setCheckable(True)
            action.setChecked(hero.id in match.state.teammates)

    def _swap(self, hero: str) -> None:
        self._controller.act(swap_hands(self._controller.play, hero))
