"""Free hand, which is always on in the Tracker: drag any piece, select anything, press what a card says."""

from collections.abc import Collection, Sequence
from functools import partial

from msgspec.structs import replace

from flareboard.table.card_lines import CardLines
from flareboard.table.free_hand import EndGame
from flareboard.table.state import Outcome, Space
from flareboard.ui.model.commands import TrackerCardLine
from flareboard.ui.model.dashboards import Status
from flareboard.ui.model.marks import Area, Mark, Preview
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.screens.play.bar_content import BarContent, Choice, LineSpec
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.tools.card_line import CardLine, effects_line
from flareboard.ui.screens.play.tools.free_hand_menu import FreeHandMenu
from flareboard.ui.screens.play.tools.play import PlayTool
from flareboard.ui.screens.play.tools.tool import Tool


class FreeHandTool(PlayTool):
    """`asking` is the tool of a question that waits. It keeps the bar, and the spaces that answer it."""

    def __init__(self, controller: MatchController, board_area: BoardArea, asking: Tool | None) -> None:
        super().__init__(controller)
        self._board_area, self._asking = board_area, asking
        self.hint = "Drag any piece. Click one for its reach and figures, or a space to measure from it."

    def bar_content(self) -> BarContent:
        controller = self.controller
        content = self._asking.bar_content() if self._asking else self._own_content()
        if not controller.play.is_tracker:
            leave = partial(controller.set_mode, "play")
            done = Choice("done", "Done", "icons/check", leave, "Leave Free hand (F)", primary=True)
            others = [replace(choice, primary=False) for choice in content.extras]
            content = replace(content, extras=[*others, done])
        return content

    def status(self) -> Status:
        return self._asking.status() if self._asking else super().status()

    def overlay(self) -> Sequence[Mark]:
        marks = self._asking.overlay() if self._asking else super().overlay()
        space = self.controller.selected_space
        return (
            [*marks, Area([space], "choice", "strong" if self.controller.view.has_map else "outline")]
            if space
            else marks
        )

    def targets(self) -> Collection[Space]:
        return self._asking.targets() if self._asking else super().targets()

    def hover(self, spot: BoardHit) -> Preview:
        controller, start = self.controller, self.controller.selected_space
        if self._asking and spot.space in self.targets():
            return self._asking.hover(spot)
        if start and spot.space and controller.view.has_map and spot.space not in self.targets():
            return controller.view.measure(controller.play, start, spot.space)
        return super().hover(spot)

    def click(self, spot: BoardHit) -> None:
        controller = self.controller
        if controller.is_dragging:  # It was put down where it was picked up.
            controller.select(spot.piece)
        elif self._asking and spot.space in self.targets():
            self._asking.click(spot)
        elif spot.piece or spot.space in self.targets():
            super().click(spot)
        else:
            controller.select(None, None if spot.space == controller.selected_space else spot.space)

    def lift(self, piece_id: str) -> None:
        self.controller.select(piece_id, is_dragging=True)

    def drop(self, piece_id: str, spot: BoardHit) -> None:
        controller, play = self.controller, self.controller.play
        action = controller.view.drop_action(play, play.piece(piece_id), spot.space) if spot.space else None
        if action is None or not controller.act(action):
            controller.select(None)

    def _own_content(self) -> BarContent:
        content = super().bar_content()
        more = self._open_table_menu
        table = Choice(
            "table", "Table…", "icons/box", more, "Pieces, decks, tracks, dice, and ending the game"
        )
        extras, line = [*self._verdict(), table, *content.extras], self._line()
        return replace(content, prompt="What the card says (key /)" if line else "", extras=extras, line=line)

    def _open_table_menu(self) -> None:
        area = self._board_area
        FreeHandMenu(self.controller, area).pop_up_for_table(area.mapToGlobal(area.rect().bottomRight()))

    def _verdict(self) -> list[Choice]:
        """The ending that the rules or the player's ticks have come to, which is only offered."""
        play, game = self.controller.play, self.controller.match.setup.game
        verdict = play.state.verdict
        if verdict is None and play.state.ticks and all(each.done for each in game.ticked_objectives(play)):
            verdict = Outcome(won=True, reason="Every objective is ticked.")
        if verdict is None:
            return []
        label, art = ("End: won", "icons/trophy") if verdict.won else ("End: lost", "icons/skull")
        end = partial(self.controller.act, EndGame(verdict.won))
        return [Choice("verdict", label, art, end, verdict.reason, badge="!")]

    def _line(self) -> LineSpec | None:
        controller = self.controller
        line = controller.view.tracker_line(controller.play, controller.selected)
        if isinstance(line, TrackerCardLine):
            tell = line.action_for
            cards = CardLine(controller, line.deck, lambda card, new: controller.act(tell(card, new)))
            hint = f'{line.example}, or "photo"' if cards.untold else line.example
            return replace(cards.spec("card"), placeholder=hint, takes_keyboard=line.takes_keyboard)
        if line is None or (lines := CardLines.of_deck(controller.play.box, line.deck)) is None:
            return None
        return effects_line(
            "effects",
            lines,
            line.example,
            lambda card: controller.act(line.action_for(card)),
            partial(controller.view.card_preview, controller.play),
        )
