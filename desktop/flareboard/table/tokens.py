"""The tokenizer for lines of words, and the forms of a word that mean the same."""

import re
from functools import lru_cache
from typing import NamedTuple

from flareboard.table.wording import plural

SEPARATORS = frozenset({",", ";", ".", "&", "+", "and", "then"})
_FILLERS = ("the", "#")
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBER_WORDS = {word: number for number, word in enumerate(_NUMBERS.split())} | {"a": 1, "an": 1}
_DASH_OF_A_RANGE = r"(?<=\d)[-–](?=\d)"
# Quoted text, a number ("-1", "4+", "2x"), a word, or another mark. Hyphens, colons and slashes part words.
_TOKEN = re.compile(
    rf"""['’]s\b|["“](?:""|[^"”])*["”]|{_DASH_OF_A_RANGE}|(?:[-+−–]\s*)?\d+(?:\+(?!\d)| ?[xX×](?=\s))?"""
    r"""|[^\W\d_]+(?:['’][^\W\d_]+)*|[^\s:/–-]"""
)


class Token(NamedTuple):
    word: str  # In lower case, with plain apostrophes and signs.
    start: int
    typed: str

    @property
    def number(self) -> int | None:
        return int(self.word) if re.fullmatch(r"[-+]?\d+", self.word) else _NUMBER_WORDS.get(self.word)

    @property
    def quoted(self) -> str | None:
        is_quoted = len(self.typed) > 1 and self.typed[0] in '"“'
        return self.typed[1:-1].replace('""', '"') if is_quoted else None


@lru_cache(maxsize=4096)
def tokens_of(text: str) -> tuple[Token, ...]:
    found = (Token(_plain(match[0]), match.start(), match[0]) for match in _TOKEN.finditer(text))
    return tuple(token for token in found if token.word not in _FILLERS and token.typed not in ("'s", "’s"))


@lru_cache(maxsize=4096)
def _plain(word: str) -> str:
    plain = re.sub(r"['’\s]|(?<=\d) ?[+x×]", "", re.sub("[−–]", "-", word.casefold()))
    return "to" if word in ("-", "–") else plain


@lru_cache(maxsize=4096)
def forms_of(word: str) -> tuple[str, ...]:
    return (word, plural(word), f"{word}s") if word.isalpha() else (word,)


def is_same_word(one: str, other: str) -> bool:
    """Singular or plural."""
    return one in forms_of(other) or other in forms_of(one)
