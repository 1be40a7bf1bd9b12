"""Real cards that the player tells in words: finding the known ones, naming a new one, and keeping it."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import chain, count
from typing import Any, NamedTuple

from msgspec.structs import replace

from flareboard.errors import FlareboardError
from flareboard.files import my_box
from flareboard.files.boxes import corrected_box, with_components
from flareboard.table.card_lines import CardLines
from flareboard.table.components import Amendment, Box, Card
from flareboard.table.game import AnyGame
from flareboard.table.phrases import figures_of
from flareboard.table.templates import Worded
from flareboard.table.tokens import SEPARATORS, tokens_of
from flareboard.table.wording import sentence
from flareboard.tools.box_editing import Key, unused_id, with_drafts


class Told(NamedTuple):
    id: str
    card: Card


class CardTeller:
    """Enters real cards for one deck of a game in play. `uses` counts how often each id was drawn."""

    def __init__(self, game: AnyGame, box: Box, deck: str, uses: Mapping[str, int] | None = None) -> None:
        self.lines = CardLines.of_deck(box, deck) if game.common_lines(deck) else None
        self._game, self._box, self._deck, self._uses = game, box, deck, uses or {}
        self._cards, self._section = box.cards(deck), box.decks[deck].section
        self._told = {card_id: card for card_id, card in self._cards.items() if not card.untold}

    def ranked(self, ids: Iterable[str]) -> list[str]:
        """The player's own, then real cards, then stand-ins; within each, the most used and commonest."""

        def rank(card_id: str) -> tuple[bool, bool, int, int]:
            card = self._cards[card_id]
            return card.source == "stand-in", card.source != "yours", -self._uses.get(card_id, 0), -card.count

        return sorted(ids, key=rank)

    def common_lines(self) -> list[str]:
        """The game's common lines, less its example and any that a card of the player's already does."""
        real = [_words(self.words(card)) for card in self._told.values() if card.source == "yours"]
        lines = self._game.common_lines(self._deck)[1:]
        return [line for line in lines if _words(line) not in real]

    def called(self, text: str, ids: Iterable[str]) -> list[str]:
        """The cards with just this name, or with this number printed on them."""
        words = _words(text.lstrip("# "))
        numbers = {
            each: [[str(number)] for number in getattr(self._cards[each], "numbers", ())] for each in ids
        }
        return [
            each for each in self.ranked(numbers) if words in (_words(self._cards[each].name), *numbers[each])
        ]

    def search(self, text: str, ids: Iterable[str]) -> list[str]:
        """The cards with a name in which each typed word begins one. A number alone is no part of a name."""
        typed = _words(text)
        if all(word.isdecimal() for word in typed):
            return []
        names = {each: _words(self._cards[each].name) for each in self.ranked(ids)}
        return [each for each, name in names.items() if all(_begins_one(word, name) for word in typed)]

    def label(self, card_id: str) -> str:
        """Its name, or what it does if the player gave it none."""
        card = self._cards[card_id]
        return self.words(card) if self._has_default_name(card) else card.name

    def words(self, card: Card) -> str:
        return sentence(self.lines.say(card)) if self.lines else card.text

    def told(self, read: Any, name: str = "") -> Told:
        """The real card that already does this, or else a new one. It has no copies, so that no deck that
        is drawn on screen changes: at a real table it takes a stand-in's place each time that it turns up."""
        new: Card = replace(read, name=self.words(read), count=0).as_new()
        alike = [
            Told(each, self._cards[each])
            for each in self.ranked(self._told)
            if self._cards[each].source != "stand-in" and figures_of(self._cards[each]) == figures_of(new)
        ]
        for known in alike:
            if not name or _words(name) == _words(known.card.name):
                return known
        for known in alike:
            if self._has_default_name(known.card):
                return Told(known.id, replace(known.card, name=self.unused_name(name)))
        return self.added(replace(new, name=self.unused_name(name or new.name)))

    def added(self, card: Card) -> Told:
        """A new card with its id, which My box may have already, as when another game has told it."""
        kept = self._box
        with suppress(FlareboardError):
            kept = corrected_box(self._game.id)
        same = (each for each, other in getattr(kept, self._section).items() if other == card)
        return Told(next(same, None) or unused_id(card.name, self._box, kept), card)

    def unused_name(self, name: str) -> str:
        taken = {card.name for card in self._cards.values() if card.source != "stand-in"}
        names = chain([name], (f"{name} ({number})" for number in count(2)))
        return next(each for each in names if each not in taken)

    def box_with(self, told: Told) -> Box:
        return with_drafts(self._box, {Key(self._section, told.id): told.card})

    def amendment(self, told: Told) -> Amendment | None:
        """What adds it to the game, or None if it is known. Raises FlareboardError if it is unplayable."""
        if self._cards.get(told.id) == told.card:
            return None
        lack = told.card.lacks() if isinstance(told.card, Worded) else ""
        if problem := lack or next(iter(self._game.box_problems(self.box_with(told))), ""):
            raise FlareboardError(problem)
        return Key(self._section, told.id).amendment(told.card)

    def _has_default_name(self, card: Card) -> bool:
        return card.source == "yours" and bool(self.lines and self.lines.is_default_name(card.name, card))


def keep_card(game_id: str, card: Amendment) -> None:
    """Put it in My box for later games. Raises FlareboardError if that box could not then be read."""
    with_components(game_id, corrected_box(game_id), my_box.as_document([card]))
    my_box.remember(game_id, card)


def _words(text: str) -> list[str]:
    return [token.word for token in tokens_of(text) if token.word not in SEPARATORS]


def _begins_one(typed: str, name: list[str]) -> bool:
    return any(word == typed or (typed.isalpha() and word.startswith(typed)) for word in name)
