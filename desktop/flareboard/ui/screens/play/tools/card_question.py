"""Saying which real card has turned up: by a button, or by a line of words."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from flareboard.table.card_lines import CardLines
from flareboard.table.components import Card
from flareboard.table.play import LEAVE_TO_LUCK
from flareboard.table.questions import Question
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.bar_content import BarContent, Choice
from flareboard.ui.screens.play.tools.card_line import CardLine
from flareboard.ui.screens.play.tools.photo_gallery import PhotoGallery
from flareboard.ui.screens.play.tools.question import QuestionTool


class CardQuestionTool(QuestionTool):
    def __init__(
        self,
        controller: MatchController,
        question: Question,
        list_new_card: Callable[[str], None],
        parent: QWidget,
    ) -> None:
        super().__init__(controller, question)
        self._list_new_card, self._parent = list_new_card, parent

    def bar_content(self) -> BarContent:
        controller, question, deck = self.controller, self._question, self._question.subject
        line = CardLine(controller, deck, controller.answer, [option.id for option in question.options])
        ways_out = [Choice("luck", "Draw for me", "icons/shuffle", partial(controller.answer, LEAVE_TO_LUCK))]
        if CardLines.of_deck(controller.play.box, deck) is None:  # Words cannot draw a cave.
            form = partial(self._list_new_card, deck)
            ways_out.insert(0, Choice("unlisted", "Card not listed", "icons/plus", form))
        cards = controller.play.box.cards(deck)
        photos = {each.id: cards[each.id] for each in question.options if cards[each.id].is_photographed}
        gallery = Choice("photos", "All the photos", "icons/picture", partial(self._show_photos, photos))
        this_draw = f"{question.key} of {controller.play.state.decks[deck].remaining}"
        return BarContent(
            question.prompt,
            [*[gallery] * (len(photos) > 1), *line.choices()],
            [*self._cutting_in(), *ways_out],
            compact=line.teller.lines is None,
            line=replace(line.spec(this_draw), takes_keyboard=True),
        )

    def _show_photos(self, photos: Mapping[str, Card]) -> None:
        PhotoGallery(photos, self.controller.game_art, self.controller.answer, self._parent).open()
