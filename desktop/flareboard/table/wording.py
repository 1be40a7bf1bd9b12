"""Phrases that every game's log and refusals need."""

from collections.abc import Sequence


def counted(number: int, one: str, many: str = "") -> str:
    """Such as "1 space" or "3 spaces". `many` is for a plural that does not just add an s."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(names: Sequence[str], last_joined_by: str = "and") -> str:
    """Such as "Cole, Jared and Vivian"."""
    return f" {last_joined_by} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def from_to(who: str, start: str, end: str) -> str:
    """A move as the checklist gives it, such as "2 Workers: B2 → C2"."""
    return f"{who}: {start} → {end}"


def sentence(phrase: str) -> str:
    """With a capital first letter, and the rest as it was."""
    return phrase[:1].upper() + phrase[1:]
