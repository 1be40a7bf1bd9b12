"""A line while it is being typed: the card so far, or the word at fault, and what could be typed next."""

from contextlib import suppress
from typing import Any, NamedTuple

from flareboard.table.card_lines import CardLines, LineError


class Suggestion(NamedTuple):
    label: str
    line: str  # The whole line, once this is taken.


class Draft(NamedTuple):
    card: Any = None
    name: str = ""  # What stood before a colon.
    error: str = ""
    wrong: range = range(0)  # The letters that were not understood.
    fixes: tuple[Suggestion, ...] = ()  # For the word that is half typed, or wrong.
    next_words: tuple[Suggestion, ...] = ()

    @property
    def is_unfinished(self) -> bool:
        """Whether more typing could still make it a card."""
        return bool(self.error) and not self.wrong


def draft_of(lines: CardLines, text: str, card: Any = None, *, may_name: bool = True) -> Draft:
    """Parse a line so far. A name may come first, as in "Ambush: 2 Grunts at exit 1"."""
    whole = _draft(lines, "", text, card)
    name, colon, rest = text.partition(":")
    if whole.card or not (may_name and colon and name.strip()):
        return whole
    named = _draft(lines, name + colon, rest, card)._replace(name=" ".join(name.split()))
    return max(named, whole, key=lambda draft: draft.wrong.start if draft.wrong else len(text))


def _draft(lines: CardLines, before: str, line: str, card: Any) -> Draft:
    def completions(typed: str) -> tuple[Suggestion, ...]:
        return tuple(
            Suggestion(text.strip(), f"{before}{typed[:start]}{text} ")
            for start, text in lines.complete(typed)
        )

    endings = completions(line) if line[-1:].isalpha() else ()
    fixes = tuple(each for each in endings if len(each.line) > len(before + line) + 1)
    following = () if fixes else completions(f"{line.rstrip()} " if before or line else "")
    try:
        return Draft(lines.read(line, card), fixes=fixes, next_words=following)
    except LineError as error:
        if len(fixes) == 1:  # The line shows the only way to finish the word, so that is no guess.
            with suppress(LineError):
                return Draft(lines.read(fixes[0].line[len(before) :], card), fixes=fixes)
        if fixes or lines.could_go_on(line, error):
            return Draft(error=str(error), fixes=fixes, next_words=following)
        start, end = error.position, error.position + len(error.word)
        mended = Suggestion(error.nearest, before + line[:start] + error.nearest + line[end:])
        wrong = range(len(before) + start, len(before) + end)
        return Draft(error=str(error), wrong=wrong, fixes=(mended,) if error.nearest else ())
