"""What a card does as one line of words, such as "2 Grunts at exit 1, activate": written, read, completed."""

import re
from contextlib import suppress
from copy import copy
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple, Self

import msgspec
from msgspec import inspect

from flareboard.errors import FlareboardError
from flareboard.table.components import Box
from flareboard.table.line_parser import LineParser, keywords_of, line_template
from flareboard.table.phrases import NOTHING, Writer, component_type, components_for, fields_of
from flareboard.table.templates import Worded, fields_in, parsed
from flareboard.table.token_memo import Notes, Trie
from flareboard.table.tokens import SEPARATORS, tokens_of
from flareboard.table.wording import listed, sentence

LONGEST_LINE = 1000  # Characters.
_MOST_LISTED = 6
_LINES_NOTED = 8  # A keystroke asks about the same few lines several times.


class LineError(FlareboardError):
    """A parse error. `word` starts at `position` in the line, and is empty if the line stops short."""

    def __init__(self, message: str, position: int, word: str = "", nearest: str = "") -> None:
        super().__init__(message)
        self.position, self.word, self.nearest = position, word, nearest


class Completion(NamedTuple):
    start: int  # `text` replaces the line from here on.
    text: str


class CardLines:
    """The lines of one type of card, or of any other record with a wording, in the names of one box."""

    def __init__(self, box: Box, card_type: Any, deck: str = "") -> None:
        self._box, self._type, self._deck = box, card_type, deck
        self._memo: Trie = {}
        self._notes = lru_cache(_LINES_NOTED)(self._notes_on)
        self.fields = fields_in(parsed(line_template(card_type)))  # Those that a line can set.

    @classmethod
    def of_deck(cls, box: Box, deck: str) -> Self | None:
        """The lines of a deck's cards. None if they have no effects, as caves have not."""
        card_type = component_type(box, box.decks[deck].section)
        return cls(box, card_type, box.deck_field(deck)) if issubclass(card_type, Worded) else None

    def say(self, card: Any) -> str:
        """The card's line for display. It is much quicker than `write`, but may not read back."""
        return str(self._type.shortened(_LineWriter(self._box).phrase(card))) or NOTHING

    def write(self, card: Any) -> str:
        """A line that reads back as the card. It quotes ids where names are ambiguous."""
        line = self.say(card)
        with suppress(LineError):
            if self.read(line, card) == card:
                return line
        return _IdWriter(self._box).phrase(card) or NOTHING

    def default_name(self, card: Any) -> str:
        """What a card is called if the player gives it no name."""
        return str(msgspec.structs.replace(card, name=sentence(self.say(card))).as_new().name)

    def is_default_name(self, name: str, card: Any) -> bool:
        """With or without the number that tells namesakes apart, as in "Swarm +1 (2)"."""
        return re.sub(r" \(\d+\)$", "", name) == self.default_name(card)

    def read(self, line: str, card: Any = None) -> Any:
        """`card` with its effects replaced, or else a new one, named by the line. Raises LineError."""
        if len(line) > LONGEST_LINE:
            raise LineError(f"A line can have at most {LONGEST_LINE} characters.", LONGEST_LINE)
        if all(token.word in SEPARATORS for token in tokens_of(line)):
            raise LineError(f'Say what the card does, or "{NOTHING}".', len(line))
        readings = (
            self._readings(line) or self._readings(self._type.spelt_out(line)) or self._with_commas(line)
        )
        cards = [self._card(values, line, card) for values in readings]
        if other := next((each for each in cards if each != cards[0]), None):
            one, another = (_LineWriter(self._box).phrase(each) for each in (cards[0], other))
            raise LineError(f'This could mean "{one}" or "{another}".', 0, line)
        return cards[0]

    def complete(self, line: str) -> list[Completion]:
        """The words that can finish the one being typed, or follow the last, in the templates' order."""
        if len(line) > LONGEST_LINE:
            return []
        before = re.sub(r"[^\W\d_]+\Z", "", line)
        begun, expected = line[len(before) :].casefold(), self._expected_after(before)
        expected = expected or self._expected_after(self._after_last_joint(before))
        offers = [each for each in expected if each.casefold().startswith(begun)]
        gap = " " if before[-1:].strip(' ("-') and not begun else ""
        return [Completion(len(before), gap + each) for each in offers]

    def could_go_on(self, line: str, error: LineError) -> bool:
        """Whether more typing can mend the fault: half of "then", a bare sign, or half of some shorthand."""
        word, joints = error.word.casefold(), self._type.joints
        is_last = line[error.position :] == error.word
        if is_last and any(each.startswith(word) for each in (*SEPARATORS, *joints, "-")):
            return True
        if word not in joints:
            return not word
        rest = self._after_last_joint(line)
        return not tokens_of(rest) or (not self._readings(rest) and self.could_go_on(rest, self._error(rest)))

    def _after_last_joint(self, line: str) -> str:
        joints = [each for each in tokens_of(line) if each.word in self._type.joints]
        return line[joints[-1].start + len(joints[-1].typed) :] if joints else line

    def _expected_after(self, line: str) -> list[str]:
        return [*self._notes(line).expected.get(len(tokens_of(line)), ())]

    def _readings(self, line: str) -> list[dict[str, Any]]:
        return self._parser(line).readings(self._type)

    def _notes_on(self, line: str) -> Notes:
        parser = self._parser(line)
        parser.readings(self._type)
        return parser.notes()

    def _with_commas(self, line: str) -> list[dict[str, Any]]:
        """Error recovery by inserting a token: a comma, wherever reading stops. Or else raises LineError."""
        mended, stop, reached = line, (error := self._error(line)), 0
        while stop.word and stop.position > reached:
            mended, reached = f"{mended[: stop.position]},{mended[stop.position :]}", stop.position + 1
            if readings := self._readings(mended):
                return readings
            stop = self._error(mended)
        if (spelt_out := self._type.spelt_out(line)) != line:  # The fault may lie beyond the shorthand.
            later = self._error(spelt_out)
            if later.nearest and (position := line.find(later.word)) > error.position:
                raise LineError(str(later), position, later.word, later.nearest)
        raise error

    def _parser(self, line: str) -> LineParser:
        return LineParser(line, self._box, keywords_of(self._type), self._memo)

    def _card(self, values: dict[str, Any], line: str, card: Any) -> Any:
        fields = fields_of(self._type)
        values = {name: copy(fields[name].default) for name in self.fields} | values
        if card is not None:
            values |= {"untold": False} if "untold" in fields else {}
            return msgspec.structs.replace(card, **values)
        new = {"name": line.strip(), "source": "yours"} | ({"deck": self._deck} if self._deck else {})
        return self._type(**{name: value for name, value in new.items() if name in fields}, **values)

    def _error(self, line: str) -> LineError:
        """The error at the furthest token that any reading reached."""
        notes, tokens = self._notes(line), tokens_of(line)
        at = min(notes.refusals, default=max([*notes.expected, *notes.wanted, *notes.problems]))
        problem = (notes.problems | notes.refusals).get(at, "")
        expected = notes.expected.get(at, {})
        options = [*filter(None, [notes.wanted.get(at)]), *(f'"{each}"' for each in expected)]
        if len(options) > _MOST_LISTED:
            options[_MOST_LISTED:] = ["the like"]
        hint = f"Expected {listed(options, 'or')}." if options else ""
        if notes.wanted.get(at) == "":
            hint = "The words before it make a whole card."
        if at == len(tokens):
            return LineError(problem or f"The line stops short. {hint}".strip(), len(line))
        word, position, typed = tokens[at]
        fitting = {each.word: each.typed for phrase in expected for each in tokens_of(phrase)[:1]}
        known = {each: each for each in (NOTHING, *keywords_of(self._type))}
        close = (words[each] for words in (fitting, known) for each in get_close_matches(word, words, n=1))
        nearest = "" if problem else next(close, "")
        if nearest.casefold() == word:
            nearest = ""  # A known word in the wrong place.
        hint = problem or (f'Did you mean "{nearest}"?' if nearest else hint)
        return LineError(f'"{typed}" is not understood here. {hint}'.strip(), position, typed, nearest)


class _LineWriter(Writer):
    def template(self, record: Worded) -> str:
        kind: type = type(record)
        return line_template(kind)


class _IdWriter(_LineWriter):
    def name(self, value: str, kind: inspect.Type, record: Worded, is_plural: bool) -> str:
        is_component = value in components_for(kind, self._box)
        return f'"{value}"' if is_component else super().name(value, kind, record, is_plural)
