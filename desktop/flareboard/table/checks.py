"""Validation that every game's mission and box checks share. Each problem is a sentence."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from flareboard.errors import did_you_mean
from flareboard.limits import MOST_PIECES
from flareboard.table.components import Box


def unknown(what: str, used: Iterable[str], known: Collection[str]) -> Iterator[str]:
    """A sentence for each id that is used and not known."""
    for word in dict.fromkeys(used):
        if word not in known:
            yield f'There is no {what} "{word}".{did_you_mean(word, known)}'


def missing(box: Box, required: Mapping[str, Iterable[str]]) -> Iterator[str]:
    """`required` has, for each section of the box, the ids that the rules name."""
    for section, ids in required.items():
        for key in ids:
            if key not in getattr(box, section):
                yield f'The rules need "{key}" among the {section.replace("_", " ")}.'


def too_many_pieces(number: int) -> str | None:
    return f"The map has too many pieces: the limit is {MOST_PIECES:,}." if number > MOST_PIECES else None
