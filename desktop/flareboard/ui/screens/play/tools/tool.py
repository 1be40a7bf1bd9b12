"""What the board and the bar mean at the moment. One tool is current at a time."""

from collections.abc import Collection, Sequence

from PySide6.QtWidgets import QWidget

from flareboard.table.state import Space
from flareboard.ui.model.dashboards import Status
from flareboard.ui.model.marks import Mark, Preview
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.screens.play.bar_content import BarContent


class Tool:
    """By itself, it lets the player look: a click selects a piece."""

    remembers_clicks = False  # Whether a click changes what the tool itself shows.
    hint = ""  # Under a map, while the pointer is on nothing.
    page: QWidget | None = None  # Takes the board's place while this tool is current.

    def __init__(self, controller: MatchController) -> None:
        self.controller = controller

    def status(self) -> Status:
        return self.controller.view.status(self.controller.play)

    def bar_content(self) -> BarContent:
        return BarContent()

    def overlay(self) -> Sequence[Mark]:
        return self.controller.view.overlay(self.controller.play, self.controller.selected)

    def targets(self) -> Collection[Space]:
        """The spaces where a click would act, for the keyboard to go through."""
        return ()

    def hover(self, spot: BoardHit) -> Preview:
        if spot.space is None:
            return Preview()
        return self.controller.view.pointing(self.controller.play, self.controller.selected, spot.space)

    def click(self, spot: BoardHit) -> None:
        self.inspect(spot)

    def inspect(self, spot: BoardHit) -> None:
        """Select the piece, or let go of it, whatever a click there would do."""
        selected = self.controller.selected
        self.controller.select(None if selected and selected.id == spot.piece else spot.piece)

    def lift(self, piece_id: str) -> None:
        """A drag has begun."""

    def drop(self, piece_id: str, spot: BoardHit) -> None:
        self.click(spot)

    def turn(self) -> None:
        """Turn whatever is being aimed."""
