"""Which tool the game calls for now."""

from collections.abc import Callable

from flareboard.table.questions import UNTOLD
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.board_area import BoardArea
from flareboard.ui.screens.play.end_screen import EndTool
from flareboard.ui.screens.play.page import Page
from flareboard.ui.screens.play.teammates import TeammateController
from flareboard.ui.screens.play.tools.advice import AdviceTool
from flareboard.ui.screens.play.tools.card_question import CardQuestionTool
from flareboard.ui.screens.play.tools.free_hand import FreeHandTool
from flareboard.ui.screens.play.tools.photo_question import PhotoQuestionTool
from flareboard.ui.screens.play.tools.play import AimTool, PlayTool
from flareboard.ui.screens.play.tools.question import QuestionTool
from flareboard.ui.screens.play.tools.roll import RollTool
from flareboard.ui.screens.play.tools.tool import Tool


class ToolChooser:
    def __init__(
        self,
        controller: MatchController,
        board_area: BoardArea,
        teammates: TeammateController,
        page: Page | None,
        list_new_card: Callable[[str], None],
    ) -> None:
        self._controller, self._board_area, self._teammates = controller, board_area, teammates
        self._page, self._list_new_card = page, list_new_card

    def choose(self) -> Tool:
        controller = self._controller
        if controller.in_timeline:
            return Tool(controller)
        if controller.armed:
            return AimTool(controller, controller.armed)
        is_ours = not (self._teammates.move and self._teammates.in_control)
        if self._page and is_ours and (tool := self._page.tool()):
            return tool
        if controller.by_hand:
            return FreeHandTool(controller, self._board_area, self._question_tool())
        if self._teammates.move and self._teammates.in_control:
            return AdviceTool(controller, self._teammates.move.advice)
        if controller.match.state.outcome and not controller.match.question:
            return EndTool(controller, self._board_area.end_screen)
        return self._question_tool() or PlayTool(controller)

    def _question_tool(self) -> Tool | None:
        controller = self._controller
        if (question := controller.match.question) and question.kind == "card":
            if question.key.startswith(UNTOLD):
                return PhotoQuestionTool(controller, question)
            return CardQuestionTool(controller, question, self._list_new_card, self._board_area)
        if question and question.kind == "die":
            return RollTool(controller, question, self._board_area)
        return QuestionTool(controller, question) if question else None
