"""Answering the rules: in the bar, and on the board where an answer has a space."""

from collections.abc import Collection, Sequence
from functools import partial

from flareboard.table.odds import Answering
from flareboard.table.questions import Option, Question
from flareboard.table.state import Space
from flareboard.ui.model.dashboards import Status
from flareboard.ui.model.marks import Area, Mark, Preview, Route
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.scene.board_widget import BoardHit
from flareboard.ui.screens.play.bar_content import BarContent, Choice
from flareboard.ui.screens.play.tools.offers import command_choice, with_odds
from flareboard.ui.screens.play.tools.tool import Tool

_FEW_ANSWERS = 24  # More filled spaces than this would hide the board.
_SHOWN_ANYWAY = 3  # The first answers, such as Stay, fit in the bar whatever follows them.


class QuestionTool(Tool):
    def __init__(self, controller: MatchController, question: Question) -> None:
        super().__init__(controller)
        self._question = question
        self._placed = [option for option in question.options if option.space is not None]

    def status(self) -> Status:
        return self.controller.view.status_while_asking(self.controller.play, self._question)

    def bar_content(self) -> BarContent:
        options = self._question.options
        return BarContent(
            self._question.prompt,
            [self._choice(option) for option in options],
            [*self._cutting_in(), *self._ways_out()],
            on_board=bool(self._placed) and all(option.space for option in options[_SHOWN_ANYWAY:]),
        )

    def overlay(self) -> Sequence[Mark]:
        spaces = [option.space for option in self._placed if option.space]
        routes = [Route(option.path, "choice", faint=True) for option in self._placed if option.path]
        style = self.controller.view.answer_style if len(set(spaces)) <= _FEW_ANSWERS else "outline"
        return [*super().overlay(), Area([*spaces, *self._question.spaces], "warning", style), *routes]

    def targets(self) -> Collection[Space]:
        return {option.space for option in self._placed if option.space}

    def hover(self, spot: BoardHit) -> Preview:
        options = self._options_at(spot)
        return self._preview(options[0]) if len(options) == 1 else super().hover(spot)

    def click(self, spot: BoardHit) -> None:
        options = self._options_at(spot)
        if len(options) == 1:
            self.controller.answer(options[0].id)
        elif options:
            self.controller.notice_posted.emit("Several answers share that space. Pick one in the bar.")
        elif spot.piece:
            super().click(spot)
        else:
            self.controller.notice_posted.emit(f"Answer this first: {self._question.prompt}")

    def _cutting_in(self) -> list[Choice]:
        commands = self.controller.commands
        return [command_choice(self.controller, each) for each in commands if each.offers and not each.hidden]

    def _options_at(self, spot: BoardHit) -> list[Option]:
        options = [option for option in self._placed if option.space == spot.space]
        return [option for option in options if option.id == spot.piece] or options

    def _preview(self, option: Option) -> Preview:

        controller, answering = self.controller, Answering.of(self.controller.match.snapshot, option.id)
        marks: list[Mark] = [Area([option.space], "choice", "strong")] if option.space else []
        caption = f"{option.label}: {option.hint}" if option.hint else option.label
        plain = Preview([*marks, Route(option.path, "choice")], caption if marks or option.hint else "")
        preview = plain.joined(controller.view.answer_preview(controller.play, answering.step, option))
        return with_odds(
            preview, partial(controller.match.setup.game.answer_odds, controller.play, answering)
        )

    def _choice(self, option: Option) -> Choice:
        pick = partial(self.controller.answer, option.id)
        art = self.controller.game_art.of_option(option.art, self.controller.play.box)
        return Choice(option.id, option.label, art, pick, preview=partial(self._preview, option))

    def _ways_out(self) -> list[Choice]:
        question, controller = self._question, self.controller
        if question.kind == "tie":
            settle = partial(controller.change_settings, "Ties are settled automatically", auto_ties=True)
            hint = "Stop asking. Auto ties, at the top of the window, switches this back."
            return [Choice("auto-ties", "Settle ties for me", "icons/skip", settle, hint)]
        return []
