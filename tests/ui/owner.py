"""An owner of the real box, who takes the autopilot's moves and tells each roll and card in the bar."""

from itertools import cycle
from random import Random

from PySide6.QtCore import Qt

from flareboard.table.card_lines import CardLines
from flareboard.tools.simulate import decide


class Owner:
    """`cards` has, for each deck, the lines of the real cards in the order in which they come up."""

    def __init__(self, hand, cards, seed=0, *, clicks_moves=False):
        self.clicks_moves = clicks_moves  # Otherwise the window is spared drawing them.
        self.hand, self.pilot, self.luck = hand, hand.match.setup.game.autopilot(), Random(seed)
        self.cards = {deck: cycle(lines) for deck, lines in cards.items()}
        self.rolls = self.told = 0

    def decide(self):
        hand, match = self.hand, self.hand.match
        question, before = match.question, match.store.cursor
        if question and question.kind in ("die", "card"):
            hand.controller.look_at(match)
            self._tell_roll() if question.kind == "die" else self._tell_card(question)
        elif not self.clicks_moves:
            decide(match, self.pilot)
        elif question is None:
            hand.take(self.pilot.act(match.view))
        else:
            hand.answer(self.pilot.answer(match.view, question))
        assert match.store.cursor == before + 1, hand.table.bar.line.label.text()

    def _tell_roll(self):
        hand, before = self.hand, self.hand.match.store.cursor
        self.rolls += 1
        for _ in hand.match.question.roll.dice:
            if hand.match.store.cursor == before:
                hand.press(self.luck.choice(hand.table.bar.content.choices).id)

    def _tell_card(self, question):
        if CardLines.of_deck(self.hand.match.view.box, question.subject) and question.subject in self.cards:
            self.told += 1
            self.hand.table.bar.line.field.insert(next(self.cards[question.subject]))
            self.hand.key(Qt.Key.Key_Return)
        else:
            self.hand.answer(self.luck.choice(question.options[:3]).id)
