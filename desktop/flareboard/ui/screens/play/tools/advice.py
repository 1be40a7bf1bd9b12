"""The autopilot's choice on the board: a teammate's next move, or a suggestion for the player."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from flareboard.table.state import Space
from flareboard.table.teammates import AnyAdvice
from flareboard.ui.model.commands import Offer
from flareboard.ui.model.marks import Area, Mark, Preview, Route, Tag
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.screens.play.bar_content import BarContent, Choice
from flareboard.ui.screens.play.tools.offers import offer_preview
from flareboard.ui.screens.play.tools.tool import Tool


class AdviceTool(Tool):
    """By itself it is for a teammate's move, which the player only looks at."""

    def __init__(self, controller: MatchController, advice: AnyAdvice) -> None:
        super().__init__(controller)
        self.advice = advice

    def overlay(self) -> Sequence[Mark]:
        return [Area(self.advice.spaces, "choice", self.controller.view.answer_style)]


class SuggestionTool(AdviceTool):
    def __init__(self, controller: MatchController, advice: AnyAdvice) -> None:
        super().__init__(controller, advice)
        self._preview = self._as_if_pointed_at()

    def bar_content(self) -> BarContent:
        dismiss = Choice("cancel", "Not now", "icons/cross", lambda: self.controller.arm(None), "Esc")
        take = Choice("take-suggestion", "Do it", "icons/check", self._take, self.advice.what, primary=True)
        return BarContent(f"Suggested: {self.advice.what}", extras=[dismiss, take], detail=self.advice.reason)

    def overlay(self) -> Sequence[Mark]:
        tags = [Tag(space, "Suggested", "choice") for space in self.advice.spaces[-1:]]
        return [*self._preview.marks, *super().overlay(), *tags]

    def targets(self) -> Collection[Space]:
        return self.advice.spaces

    def hover(self, spot: BoardHit) -> Preview:
        return replace(self._preview, marks=())

    def click(self, spot: BoardHit) -> None:
        if spot.space in self.advice.spaces:
            self._take()
        else:
            self.controller.arm(None)

    def _as_if_pointed_at(self) -> Preview:
        controller, choice, question = self.controller, self.advice.choice, self.controller.match.question
        if isinstance(choice, str):
            options = question.options if question else []
            routes = [Route(option.path, "choice") for option in options if option.id == choice]
            return Preview(routes, question.prompt if question else "")
        offers = (
            offer for command in controller.commands for offer in command.offers if offer.action == choice
        )
        return offer_preview(controller, next(offers, Offer(choice, self.advice.what)))

    def _take(self) -> None:
        choice = self.advice.choice
        if isinstance(choice, str):
            self.controller.answer(choice)
        else:
            self.controller.act(choice)
