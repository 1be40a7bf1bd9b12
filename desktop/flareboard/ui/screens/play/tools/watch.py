"""The board and the bar while a turn is replayed."""

from msgspec.structs import replace

from flareboard.ui.model.marks import Mark
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.screens.play.bar_content import BarContent, Choice
from flareboard.ui.screens.play.tools.tool import Tool


class WatchTool(Tool):
    """`after` is the bar that will follow."""

    def __init__(self, controller: MatchController, after: BarContent, *, mid_turn: bool) -> None:
        super().__init__(controller)
        self._after, self._mid_turn = after, mid_turn

    def bar_content(self) -> BarContent:
        """Mid-turn the buttons stay, and act at once. Otherwise Skip keeps clear of End turn's place."""
        if self._mid_turn:
            return self._after
        skip = Choice(
            "skip", "Skip", "icons/skip", self.controller.interrupted.emit, "Space, or click the board"
        )
        waiting = [replace(choice, pick=skip.pick, dimmed=True) for choice in self._after.extras]
        return BarContent(extras=[skip, *waiting])

    def overlay(self) -> list[Mark]:
        return []

    def click(self, spot: BoardHit) -> None:
        self.controller.interrupted.emit()

    def lift(self, piece_id: str) -> None:
        self.controller.interrupted.emit()
