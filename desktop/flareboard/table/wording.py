"""Phrases that every game's log and refusals need."""

import re
from collections.abc import Sequence


def counted(number: int, one: str, many: str = "") -> str:
    """Such as "1 space" or "3 spaces". `many` is for a plural that does not just add an s."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def plural(name: str) -> str:
    """Such as "Grunts", "enemies" or "flame dice"."""
    endings = (r"\bdie", "dice"), (r"(?<=[^aeiou])y", "ies"), ("sis", "ses"), (r"(s|x|ch|sh)", r"\1es")
    for ending, many in endings:
        if re.search(f"{ending}$", name):
            return re.sub(f"{ending}$", many, name)
    return f"{name}s"


def listed(names: Sequence[str], last_joined_by: str = "and") -> str:
    """Such as "Cole, Jared and Vivian"."""
    return f" {last_joined_by} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def from_to(who: str, start: str, end: str) -> str:
    """A move as the checklist gives it, such as "2 Workers: B2 → C2"."""
    return f"{who}: {start} → {end}"


def sentence(phrase: str) -> str:
    """With a capital first letter, and the rest as it was."""
    return phrase[:1].upper() + phrase[1:]
