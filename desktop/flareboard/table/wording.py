"""Phrases that every game's log and refusals need."""


def counted(number: int, one: str, many: str = "") -> str:
    """Such as "1 space" or "3 spaces". `many` is for a plural that does not just add an s."""
    return f"{number} {one if number == 1 else many or one + 's'}"
