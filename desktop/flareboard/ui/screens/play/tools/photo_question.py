"""Saying what a photographed card does, the first time that it comes up."""

from functools import partial

from msgspec.structs import replace

from flareboard.table.components import Card
from flareboard.table.line_drafts import Draft, draft_of
from flareboard.table.play import LEAVE_TO_LUCK
from flareboard.table.questions import Question
from flareboard.tools.photo_cards import told_photo
from flareboard.tools.told_cards import Told
from flareboard.ui.base.cards import CardFace
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.bar_content import BarContent, Choice, LineReading, LineSpec
from flareboard.ui.screens.play.tools.card_line import CardLine, likeliest_first, trouble_with
from flareboard.ui.screens.play.tools.question import QuestionTool


class PhotoQuestionTool(QuestionTool):
    def __init__(self, controller: MatchController, question: Question) -> None:
        super().__init__(controller, question)
        deck, card_id = question.subject, question.options[0].id
        self._cards = controller.play.box.cards(deck)
        self._photo = Told(card_id, self._cards[card_id])
        self._line = CardLine(controller, deck, controller.answer)
        self._face = CardFace(self._photo.card.name, self._photo.card.art)

    def bar_content(self) -> BarContent:
        hint = f"This time it is played as: {self._line.teller.words(self._photo.card)}."
        later = partial(self.controller.answer, LEAVE_TO_LUCK)
        placeholder = f"Type what it does: {self._line.example}"
        return BarContent(
            self._question.prompt,
            self._line.common_choices(self._tell_line),
            [*self._cutting_in(), Choice("later", "Ask me next time", "icons/skip", later, hint)],
            line=LineSpec(self._question.key, placeholder, self._read, takes_keyboard=True, card=self._face),
        )

    def _read(self, text: str) -> LineReading:
        """Words, or the name of a card that it is a copy of."""
        teller = self._line.teller
        assert teller.lines
        draft = likeliest_first(draft_of(teller.lines, text), self._line.example)
        if draft.card:
            return self._offer(draft, draft.card, draft.name)
        told = [
            card_id for card_id, card in self._cards.items() if card.source != "stand-in" and not card.untold
        ]
        if same := teller.called(text, told):
            return self._offer(Draft(), self._cards[same[0]], self._cards[same[0]].name)
        return LineReading(draft, trouble_with(draft))

    def _offer(self, draft: Draft, like: Card, name: str) -> LineReading:
        told = told_photo(self._line.teller, self._photo, like, name)
        words = self._line.teller.words(told.card)
        return LineReading(draft, words, partial(self._line.tell, told), replace(self._face, text=words))

    def _tell_line(self, line: str) -> bool:
        teller = self._line.teller
        assert teller.lines
        return self._line.tell(told_photo(teller, self._photo, teller.lines.read(line)))
