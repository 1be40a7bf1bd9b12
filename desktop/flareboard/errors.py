"""Failures that are the player's to read."""

from collections.abc import Iterable
from difflib import get_close_matches


class FlareboardError(Exception):
    """Its message is a plain sentence that names the cause."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that names the nearest known word, or lists a few."""
    words = sorted(known)
    by_lower_case = {each.lower(): each for each in words}
    if nearest := get_close_matches(word.lower(), by_lower_case, n=1):
        return f' Did you mean "{by_lower_case[nearest[0]]}"?'
    return f" Choose from: {', '.join(words)}." if 0 < len(words) <= 12 else ""
