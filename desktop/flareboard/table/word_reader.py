"""The line parser's lowest level: matching a phrase, or a short form of a name, at a token."""

from collections.abc import Set

from flareboard.table.phrases import NOTHING
from flareboard.table.token_memo import Readings, TokenReader, Trie
from flareboard.table.tokens import SEPARATORS, forms_of, is_same_word, tokens_of

_ALSO_NOTHING = ("nothing happens", "no effect")
_SHORTEST_FORM = 3  # Letters.


class WordReader(TokenReader):
    def __init__(self, line: str, keywords: Set[str], memo: Trie) -> None:
        super().__init__(line, memo)
        self._keywords = keywords

    def _short_forms(self, name: str, at: int) -> set[int]:
        """Where some of a name's words in a row end, or the first letters of one: "spitter", "praet"."""
        words, ends = [token.word for token in tokens_of(name)], set[int]()
        for first in range(len(words)):
            for end, word in enumerate(words[first:], at + 1):
                if (token := self.token(end - 1)) is None:
                    break
                is_start = len(token.word) >= _SHORTEST_FORM and word.startswith(token.word)
                if not (is_start or is_same_word(word, token.word)):
                    break
                if any(self._could_name(each.word) for each in self.tokens[at:end]):
                    ends.add(end)
        return ends

    def _could_name(self, word: str) -> bool:
        singulars = (word.removesuffix("s"), word.removesuffix("es"))
        forms = (*forms_of(word), *singulars)
        return word.isalpha() and SEPARATORS.isdisjoint(forms) and self._keywords.isdisjoint(forms)

    def _text(self, text: str, at: int, offer: bool = True) -> set[int]:
        """Where these words end, if they are here. Their commas and articles may be left out."""
        ends = {at}
        for known in tokens_of(text):
            if known.word == ",":
                ends |= {self._after_separators(end) for end in ends}
                continue
            is_article = known.word in ("a", "an")
            for end in ends if offer else ():
                self.note("expected", end, text[known.start :].strip(" ,:"))
            matched = {end + 1 for end in ends if self._is(end, known.word)}
            if not (ends := matched | ends if is_article else matched):
                break
        return ends

    def _is(self, at: int, word: str) -> bool:
        if (token := self.token(at)) is None:
            return False
        return token.number == 1 if word in ("a", "an") else is_same_word(token.word, word)

    def _nothing(self, at: int) -> set[int]:
        def read() -> Readings:
            phrases = (NOTHING, *_ALSO_NOTHING)
            return [(end, None) for each in phrases for end in self._text(each, at, each == NOTHING)]

        return {end for end, _ in self.remembered(NOTHING, at, read)}

    def _after_separators(self, at: int) -> int:
        while (token := self.token(at)) and token.word in SEPARATORS:
            at += 1
        return at
