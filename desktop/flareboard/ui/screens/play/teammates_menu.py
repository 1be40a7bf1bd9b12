"""The menu that lists the heroes, each ticked while the autopilot plays it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from flareboard.table.seating import swap_hands
from flareboard.ui.base.widgets.basic import plain_caption
from flareboard.ui.model.match_controller import Seat
from flareboard.ui.screens.play.screen import PlayScreen


class TeammatesMenu(QMenu):
    def __init__(self, parent: QWidget, table: Callable[[], PlayScreen | None]) -> None:
        super().__init__("Hand over to the autopilot", parent)
        self._table = table
        self.aboutToShow.connect(self._list_heroes)

    def _list_heroes(self) -> None:
        self.clear()
        if table := self._table():
            seat = table.seat
            for hero in seat.match.setup.game.seating().heroes(seat.play):
                action = self.addAction(plain_caption(hero.name), partial(_swap, seat, hero.id))
                action.setCheckable(True)
                action.setChecked(hero.id in seat.match.state.teammates)


def _swap(seat: Seat, hero: str) -> None:
    seat.act(swap_hands(seat.play, hero))
