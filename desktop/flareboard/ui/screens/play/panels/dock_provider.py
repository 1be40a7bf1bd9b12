"""How a game's view adds panels of its own."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from PySide6.QtWidgets import QGraphicsItem, QWidget

from flareboard.ui.model.match_controller import MatchController

# The shared panels' ids.
TEAM, MISSION, DECKS, LOG = "Team", "Mission", "Decks", "Log"


class Dock(NamedTuple):
    id: str  # Saved layouts hold it, so it never changes.
    title: str
    widget: QWidget
    left: bool = False
    replaces: str = ""  # The id of a shared panel whose place it takes.


class DockProvider(ABC):
    @abstractmethod
    def docks(self, controller: MatchController) -> list[Dock]:
        """Called once, when play starts."""

    def board_items(self, controller: MatchController) -> list[QGraphicsItem]:
        """Parts of the board that change between decisions, as a clock does. Called once, after `docks`."""
        return []
