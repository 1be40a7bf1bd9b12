"""Lines of words for the bar: one that tells a real card, and one that only runs effects."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import structs
from msgspec.structs import replace

from flareboard.table.card_lines import CardLines
from flareboard.table.components import Amendment
from flareboard.table.events import CardRef
from flareboard.table.line_drafts import Draft, Suggestion, draft_of
from flareboard.table.tokens import tokens_of
from flareboard.table.wording import sentence
from flareboard.tools.photo_cards import told_photo
from flareboard.tools.told_cards import CardTeller, Told
from flareboard.ui.base import preferences
from flareboard.ui.base.cards import CardFace
from flareboard.ui.model.marks import Preview
from flareboard.ui.model.match_controller import MatchController
from flareboard.ui.screens.play.bar_content import Choice, LineReading, LineSpec, word_choice

PlayCard = Callable[[str, Amendment | None], bool]  # Given its id, and the card itself if it is new.

_STAND_INS = "Stand-ins"
_TO_FINISH = "…"
_LONGEST_LABEL = 44


def effects_line(
    line_id: str,
    lines: CardLines,
    example: str,
    run: Callable[[Any], bool],
    preview: Callable[[Any], Preview],
) -> LineSpec:
    """`run` is given the card that the words make, named only if they name it. Nothing is remembered."""

    def read(text: str) -> LineReading:
        draft = likeliest_first(draft_of(lines, text), example)
        if draft.card is None:
            return LineReading(draft, trouble_with(draft))
        card = structs.replace(draft.card, name=draft.name)
        return LineReading(draft, sentence(lines.say(card)), partial(run, card), preview=preview(card))

    return LineSpec(line_id, example, read)


def likeliest_first(draft: Draft, example: str) -> Draft:
    """The example's words lead, in its order, so their buttons stay in place from one click to the next."""
    order = [token.word for token in tokens_of(example)]

    def place(word: Suggestion) -> int:
        return order.index(word.label.casefold()) if word.label.casefold() in order else len(order)

    return draft._replace(next_words=tuple(sorted(draft.next_words, key=place)))


def trouble_with(draft: Draft) -> str:
    if not draft.fixes:
        return draft.error
    return f"{draft.error} Tab takes it." if draft.wrong else f'Tab completes "{draft.fixes[0].label}".'


def _common_choice(line: str, tell: Callable[[str], bool], preview: Callable[[], Preview]) -> Choice:
    if not line.endswith(_TO_FINISH):
        return Choice(f"line {line}", sentence(line), "", partial(tell, line), preview=preview)
    start = line.removesuffix(_TO_FINISH)
    return word_choice(Suggestion(sentence(start.strip(" ,")) + _TO_FINISH, start))


class CardLine:
    """Tells a card of one deck by its words, name or number, among `ids`. A new one is kept in My box."""

    def __init__(
        self, controller: MatchController, deck: str, play: PlayCard, ids: Sequence[str] | None = None
    ) -> None:
        self._controller, self._deck, self._play = controller, deck, play
        self._game, self._box = controller.match.setup.game, controller.play.box
        self._cards = self._box.cards(deck)
        self.example = next(iter(self._game.common_lines(deck)), "")
        self.teller = CardTeller(self._game, self._box, deck, preferences.card_uses(self._game.id, deck))
        # A draw gives `ids`, and goes on to ask what a photo does. With no draw, the line must say it too.
        self.untold = [card_id for card_id, card in self._cards.items() if card.untold and ids is None]
        told = (card_id for card_id, card in self._cards.items() if not card.untold)
        self._ids = self.teller.ranked(told if ids is None else ids)

    def spec(self, line_id: str) -> LineSpec:
        is_numbered = any(getattr(card, "numbers", ()) for card in self._cards.values())
        wanted = "Type its number, or what it does" if is_numbered else "Type what it does"
        placeholder = f"{wanted}: {self.example}" if self.example else "Type its name"
        return LineSpec(line_id, placeholder, self._read, starts_with_number=is_numbered)

    def choices(self) -> list[Choice]:
        """Real cards, then what cards commonly do. Stand-ins are listed only when asked for."""
        common = self.common_choices(self._tell_line)
        real = [self._choice(each) for each in self._ids if not self._is_stand_in(each)]
        has_stand_ins = len(real) < len(self._ids)
        return [*real, *common, *[word_choice(Suggestion(_STAND_INS, _STAND_INS))] * has_stand_ins]

    def common_choices(self, tell: Callable[[str], bool]) -> list[Choice]:
        lines = self.teller.common_lines()
        return [_common_choice(line, tell, partial(self._line_preview, line)) for line in lines]

    def _line_preview(self, line: str) -> Preview:
        card = draft_of(self.teller.lines, line).card if self.teller.lines else None
        return self._controller.view.card_preview(self._controller.play, card) if card else Preview()

    def tell(self, told: Told) -> bool:
        """Whether it was played. Raises FlareboardError if the rules could not play such a card."""
        amendment = self.teller.amendment(told)
        if not self._play(told.id, amendment):
            return False
        preferences.count_card_use(self._game.id, self._deck, told.id)
        if amendment:
            self._controller.card_told.emit(amendment)
        return True

    def _read(self, text: str) -> LineReading:
        """A real card's whole name or number comes first, then words, and then a part of a name."""
        if text.strip().casefold() == _STAND_INS.casefold():
            ours = [self._choice(each) for each in self._ids if self._is_stand_in(each)]
            return LineReading(message="These are our own cards, and not the real ones.", found=ours)
        teller = self.teller
        draft = likeliest_first(draft_of(teller.lines, text), self.example) if teller.lines else Draft()
        if ":" in text and (named := teller.called(text.partition(":")[0], self.untold)):
            return self._about_photo(draft, Told(named[0], self._cards[named[0]]))
        called = teller.called(text, self._ids)
        found = list(dict.fromkeys([*called, *teller.search(text, self._ids)]))
        real = [each for each in found if not self._is_stand_in(each)]
        if called and called[0] in real:
            return self._known(Draft(), real)
        if draft.card:
            return self._offer(draft, teller.told(draft.card, draft.name), real)
        if not real and (photos := teller.search(text, self.untold)):
            return LineReading(message="Which photo is it?", found=[*map(self._photo_choice, photos)])
        if (
            real or called or (found and not draft.is_unfinished)
        ):  # Only a stand-in can be meant, if no other.
            return self._known(draft, real or found)
        if teller.lines is None:
            return LineReading(Draft(), "No card has that name so far.")
        if (number := text.strip("# ")).isdecimal():
            example = f"{number}: {self.example.rpartition(': ')[2]}"
            return LineReading(Draft(), f'A new number. Add a colon, and what it does: "{example}"')
        could_be_a_name = draft.wrong and not draft.wrong.start and ":" not in text
        if not could_be_a_name:
            return LineReading(draft, trouble_with(draft))
        trouble = draft.error if draft.fixes else "No card has that name so far."
        return LineReading(draft, f"{trouble} After a new name, type a colon and what it does.")

    def _about_photo(self, draft: Draft, photo: Told) -> LineReading:
        if draft.card:
            return self._offer(draft, told_photo(self.teller, photo, draft.card), [])
        trouble = trouble_with(draft) if draft.wrong else "Type what it does."
        return LineReading(draft, trouble, card=self._face(photo))

    def _photo_choice(self, card_id: str) -> Choice:
        name = self._cards[card_id].name
        return replace(self._choice(card_id), label=name, types=f"{name}: ")

    def _known(self, draft: Draft, ids: list[str]) -> LineReading:
        forgiven = Draft(next_words=draft.next_words) if draft.wrong else draft
        return self._offer(forgiven, Told(ids[0], self._cards[ids[0]]), ids[1:])

    def _offer(self, draft: Draft, told: Told, others: list[str]) -> LineReading:
        name, words = told.card.name, self.teller.words(told.card)
        message = words if words.startswith(name) else ": ".join(filter(None, (name, words)))
        if told.card.source == "stand-in":
            message = f"Our stand-in {message}"
        found = [self._choice(each) for each in others if each != told.id]
        preview = self._controller.view.card_preview(self._controller.play, told.card)
        return LineReading(draft, message, partial(self.tell, told), self._face(told), found, preview)

    def _tell_line(self, line: str) -> bool:
        assert self.teller.lines
        return self.tell(self.teller.told(self.teller.lines.read(line)))

    def _choice(self, card_id: str) -> Choice:
        told, label = Told(card_id, self._cards[card_id]), self.teller.label(card_id)
        face = self._face(told)
        short = label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1].rstrip(" ,") + "…"
        preview = partial(self._controller.view.card_preview, self._controller.play, told.card)
        return Choice(card_id, short, face.art, partial(self.tell, told), card=face, preview=preview)

    def _face(self, told: Told) -> CardFace:
        play = self._controller.play
        if self._cards.get(told.id) != told.card:
            play = self._game.play_type(play.state, self.teller.box_with(told), play.mission, play.choices)
        return self._controller.view.card_face(play, CardRef(self._deck, told.id))

    def _is_stand_in(self, card_id: str) -> bool:
        return self._cards[card_id].source == "stand-in"
