"""The bar that goes with the page."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from flareboard.table.questions import Question
from flareboard.ui.model.marks import Mark, Preview
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.screens.play.bar_content import BarContent, Choice
from flareboard.ui.screens.play.tools.question import QuestionTool
from flareboard.ui.screens.play.tools.tool import Tool


class GearTool(Tool):
    def __init__(
        self, controller: MatchController, page: QWidget, prompt: str, uses: Sequence[Choice]
    ) -> None:
        super().__init__(controller)
        self.page, self._prompt, self._uses = page, prompt, uses

    def bar_content(self) -> BarContent:
        close = partial(self.controller.show_page, False)
        done = Choice("done", "Done", "icons/check", close, "Back to the board (Esc)", primary=True)
        return BarContent(self._prompt, self._uses, [done])

    def overlay(self) -> Sequence[Mark]:
        return ()

    def hover(self, spot: BoardHit) -> Preview:
        return Preview()


class PageQuestionTool(QuestionTool):
    """The answer may depend on the board, so a button turns from the page to it and back."""

    def __init__(
        self, controller: MatchController, question: Question, page: QWidget | None, turn: Choice
    ) -> None:
        super().__init__(controller, question)
        self.page, self._turn = page, turn

    def bar_content(self) -> BarContent:
        content = super().bar_content()
        return replace(content, extras=[*content.extras, self._turn], on_board=self.page is not None)

    def overlay(self) -> Sequence[Mark]:
        return () if self.page else super().overlay()

    def hover(self, spot: BoardHit) -> Preview:
        return Preview() if self.page else super().hover(spot)
